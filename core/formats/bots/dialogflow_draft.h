#pragma once

#include "core/formats/bots/dialogflow_agent.h"
#include "core/formats/bots/dialogflow_names.h"
#include "core/formats/bots/dialogflow_wordings.h"
#include "core/formats/json_edit.h"

#include <deque>

namespace gleaner::dialogflow {

/// One file of an agent, with the changes to it so far.
struct Document {
    Tree tree;
    JsonEdit edit;
    bool isNew = false;
    std::vector<TreeValue> phrases; ///< Listed when the first is asked for.

    Document(Tree parsed, const JsonStyle& usual) : tree(std::move(parsed)), edit(tree, JsonStyle::of(tree, usual)) {}
};

/// An intent of the agent, with what it gains.
struct IntentDraft {
    Item item;
    Intent intent;                                           ///< Of its parameters, it has only the new ones.
    Types types{};                                           ///< Of all of them.
    std::map<std::string, std::vector<std::string>> added{}; ///< Phrases as JSON, by language.
    std::map<std::string, std::int64_t> removed{};           ///< By language.
    std::map<std::string, std::size_t> newParameters{};      ///< Where each stands in `intent`.
    std::map<QString, std::string> spellings{};              ///< Of the parameters, by their folded names.
};

/// An agent's files as they are being changed, in memory.
class AgentDraft {
public:
    /// A phrase that the agent has.
    struct Found {
        IntentDraft* intent;
        Document* document;
        TreeValue phrase;
        std::string language;
    };

    /// Refuses an input that is not one whole agent.
    AgentDraft(const Edition& edition, Input& input);

    [[nodiscard]] const std::deque<IntentDraft>& intents() const { return m_intents; }
    IntentDraft* intentNamed(std::string_view name);
    /// The one that applies in any context, or null.
    IntentDraft* fallback() { return m_fallback; }
    IntentDraft& addIntent(Intent intent);
    /// As the agent spells it, or empty if it has none such.
    [[nodiscard]] std::string entityNamed(std::string_view name) const;
    void addEntity(const Entity& entity);
    /// An entity of the agent that matches only what it lists gains the wording, if it lacks that.
    void addWording(std::string_view entity, const std::string& language, Wording wording);
    /// The agent's nearest language, which it gains if need be. For an empty one, its default.
    std::string languageFor(const std::string& code);
    /// Refuses a place that is not there, or that was asked for before.
    Found take(const std::string& place);

    std::vector<FileChange> finish() &&;

private:
    void load(const Item& item);
    Document& definitionIn(const QString& file);
    Document& listFile(const QString& file, const Shelf& shelf);
    Document& create(const QString& name, std::string_view json);
    Document& createList(const Shelf& shelf, const QString& stem, std::string_view language);
    void apply(const IntentDraft& draft);
    void apply(const Item& entity, const std::string& language, std::span<const Wording> wordings);
    void recount(const IntentDraft& draft, Document& definition);

    const Edition& m_edition;
    Input& m_input;
    Agent m_agent;
    JsonStyle m_style;
    bool m_isInline = false; ///< As in API.AI's exports, phrases and entries stand in the definitions.
    std::map<QString, Document> m_documents;
    std::deque<IntentDraft> m_intents;
    IntentDraft* m_fallback = nullptr;
    std::map<QString, IntentDraft*> m_intentsByName;
    std::map<QString, std::pair<IntentDraft*, std::string>> m_owners;  ///< Of each file, with its language.
    std::map<QString, std::pair<std::string, const Item*>> m_entities; ///< With their names, by the folded ones.
    std::map<std::pair<const Item*, std::string>, std::vector<Wording>> m_wordings; ///< By entity and language.
    FileStems m_intentStems;
    FileStems m_entityStems;
    std::string m_defaultLanguage;
    std::map<std::string, std::string> m_languages; ///< As the files spell them, by their codes.
    std::vector<std::string> m_newLanguages;
};

} // namespace gleaner::dialogflow
