#include "core/formats/bots/dialogflow_agent.h"
#include "core/formats/bots/dialogflow_names.h"
#include "core/formats/json_writer.h"
#include "core/formats/span_text.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner::dialogflow {
namespace {

constexpr Loss outsideAgent{
    "outside_agent",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln file(s) are no part of the Dialogflow agent, and were passed over.")};
constexpr Loss olderPhrase{
    "older_phrases",
    QT_TRANSLATE_N_NOOP(
        "Tr", "%Ln phrase(s) of an older layout were passed over, since their intent has a newer file of phrases.")};

constexpr Loss responses{"responses",
                         QT_TRANSLATE_N_NOOP("Tr", "%Ln intent(s) have responses, which stay in the agent.")};
constexpr Loss contexts{"contexts",
                        QT_TRANSLATE_N_NOOP("Tr", "%Ln intent(s) need or set contexts, which stay in the agent.")};
constexpr Loss otherPart{"without_examples",
                         QT_TRANSLATE_N_NOOP("Tr", "%Ln file(s) hold flows, responses or settings, and no phrases.")};

/// An export has an empty text message for an intent that says nothing.
bool hasMessage(TreeValue response) {
    const auto speaks = [](TreeValue holder) {
        return holder["speech"].size() > 0 || !holder["speech"].text().empty();
    };
    return speaks(response) || std::ranges::any_of(response["messages"], [&](TreeValue message) {
               const std::string_view type = message["type"].text();
               return speaks(message) || (!type.empty() && type != "0" && type != "message");
           });
}

bool hasContexts(TreeValue intent) {
    return intent["contexts"].size() > 0 || std::ranges::any_of(intent["responses"], [](TreeValue response) {
               return response["affectedContexts"].size() > 0;
           });
}

bool isPart(TreeValue part) {
    return part.isObject() && part["text"].size() == 0;
}

/// Older agents mark phrases as templates that name no entity, and are just words.
bool isPattern(TreeValue phrase, TreeValue parts) {
    const auto namesEntity = [](TreeValue part) { return part["text"].text().find('@') != std::string_view::npos; };
    return (phrase["isTemplate"].isTrue() || phrase["type"].text() == "TEMPLATE") &&
           (!parts.isList() || std::ranges::any_of(parts, namesEntity));
}

class Reader {
public:
    Reader(const Edition& edition, Input& input, RowSink& sink) : m_edition(edition), m_input(input), m_sink(sink) {}

    void read(const Agent& agent) {
        m_language = readDefinition(m_input, agent.settings).root()[m_edition.languageKey].string();
        double done = 0;
        for (const Item& item : agent.intents) {
            m_fraction = done++ / static_cast<double>(agent.intents.size());
            readIntent(item);
        }
        for (const Item& item : agent.entities) {
            readEntity(item);
        }
    }

private:
    void enter(const QString& file) {
        m_file = file;
        m_sink.enter(m_input.isBundle() ? m_input.bundle().describe(file) : m_input.name(), m_fraction);
    }

    /// Whether a language's file has taken over from the list in the definition.
    [[nodiscard]] bool hasNewerFile(const Item& item) const {
        return std::ranges::any_of(item.languages, [&](const auto& file) {
            return m_language.empty() || languageCode(file.first) == languageCode(m_language);
        });
    }

    void readIntent(const Item& item) {
        const Tree definition = readDefinition(m_input, item.definition);
        const TreeValue root = definition.root();
        m_intent = intentIn(root, item);
        m_types = typesOf(m_intent);
        // API.AI kept the phrases in the intent's own file, and at first only as templates.
        const TreeValue ownPhrases = listIn(root, m_edition.intents);
        enter(item.definition);
        m_sink.note(responses, root["responses"].line(), std::ranges::any_of(root["responses"], hasMessage) ? 1 : 0);
        m_sink.note(contexts, root["contexts"].line(), hasContexts(root) ? 1 : 0);
        if (hasNewerFile(item)) {
            m_sink.note(olderPhrase, ownPhrases.line(), static_cast<std::int64_t>(ownPhrases.size()));
        } else {
            readPhrases(ownPhrases, m_language);
        }
        if (ownPhrases.size() == 0 && item.languages.empty()) {
            m_sink.note(loss::pattern, root["templates"].line(), static_cast<std::int64_t>(root["templates"].size()));
            m_sink.note(outsideAgent, 0, root.firstOf({"displayName", "name"}) ? 0 : 1);
        }
        for (const auto& [language, file] : item.languages) {
            const Tree phrases = readLanguageFile(m_input, file, m_edition.intents);
            enter(file);
            readPhrases(listIn(phrases.root(), m_edition.intents), language);
        }
    }

    void readPhrases(TreeValue phrases, const std::string& language) {
        if (phrases && !phrases.isList()) {
            m_sink.refuse(Tr::tr("“%1” is not a list").arg(qt(phrases.key())), phrases.line());
        }
        std::size_t index = 0;
        for (const TreeValue phrase : phrases) {
            const TreeValue parts = phrase[m_edition.partsKey];
            if (isPattern(phrase, parts)) {
                m_sink.note(loss::pattern, phrase.line());
            } else if (!parts.isList() || !std::ranges::all_of(parts, isPart)) {
                m_sink.reject(
                    Tr::tr("a training phrase needs “%1”, a list of objects with its text").arg(qt(m_edition.partsKey)),
                    phrase.line());
            } else {
                readPhrase(phrase, language, index);
            }
            ++index;
        }
    }

    void readPhrase(TreeValue phrase, const std::string& language, std::size_t index) {
        Record record;
        RowBuilder builder(record);
        for (const TreeValue written : phrase[m_edition.partsKey]) {
            const Part part = partIn(written, m_types);
            if (part.slot.empty()) {
                builder.add(part.text);
            } else {
                const bool isPlain = part.type.empty() || part.type == part.slot;
                builder.add(part.text, part.slot,
                            isPlain ? std::string() : JsonObject().text(spanKey::type, part.type).json());
            }
        }
        if (isBlank(record.text)) {
            m_sink.note(loss::textlessRow, phrase.line());
            return;
        }
        record.meaning.intent = m_intent.name;
        record.isNegative = m_intent.isFallback;
        record.place = placeOf(m_file, index);
        record.metadata = metadataOf(phrase, record.text, language);
        m_sink.accept(record, phrase.line());
    }

    [[nodiscard]] std::string metadataOf(TreeValue phrase, std::string_view text, std::string_view language) const {
        language = language.empty() ? phrase[m_edition.phraseLanguageKey].text() : language;
        JsonObject metadata;
        // An id that Gleaner made from the row says nothing new.
        if (const std::string_view id = phrase["id"].text();
            !id.empty() && id != stableId({m_intent.name, language, text})) {
            metadata.text(rowKey::id, id);
        }
        if (!language.empty()) {
            metadata.text(rowKey::language, language);
        }
        if (const std::int32_t count = phrase[m_edition.countKey].integer().value_or(0); count > m_edition.usualCount) {
            metadata.count(m_edition.countKey, count);
        }
        return metadata.jsonOrEmpty();
    }

    void readEntity(const Item& item) {
        const Tree definition = readDefinition(m_input, item.definition);
        const TreeValue root = definition.root();
        EntityList list{.kind = hasPatterns(root) ? EntityList::Kind::regex : EntityList::Kind::lookup,
                        .name = nameIn(root, item),
                        .language = m_language};
        if (!hasNewerFile(item)) {
            readEntries(listIn(root, m_edition.entities), list);
        }
        for (const auto& [language, file] : item.languages) {
            const Tree entries = readLanguageFile(m_input, file, m_edition.entities);
            enter(file);
            list.language = language;
            readEntries(listIn(entries.root(), m_edition.entities), list);
        }
    }

    void readEntries(TreeValue entries, EntityList values) {
        for (const TreeValue entry : entries) {
            EntityList synonyms{.kind = EntityList::Kind::synonym,
                                .name = valueIn(entry),
                                .entity = values.name,
                                .language = values.language};
            if (isBlank(synonyms.name)) {
                continue;
            }
            values.entries.push_back(synonyms.name);
            for (const TreeValue synonym : entry["synonyms"]) {
                if (synonym.text() != synonyms.name && !isBlank(synonym.text())) {
                    synonyms.entries.push_back(synonym.string());
                }
            }
            if (!synonyms.entries.empty() && values.kind == EntityList::Kind::lookup) {
                m_sink.keep(std::move(synonyms));
            }
        }
        if (!values.entries.empty()) {
            m_sink.keep(std::move(values));
        }
    }

    const Edition& m_edition;
    Input& m_input;
    RowSink& m_sink;
    std::string m_language; ///< The agent's default.
    double m_fraction = 0;
    QString m_file;
    Intent m_intent;
    Types m_types;
};

/// Those that are read, and the one that only names the export's version.
std::set<QString> filesOf(const Agent& agent) {
    std::set<QString> files{agent.settings, agent.top + QStringLiteral("package.json")};
    for (const std::vector<Item>* items : {&agent.intents, &agent.entities}) {
        for (const Item& item : *items) {
            files.insert(item.definition);
            for (const auto& [language, file] : item.languages) {
                files.insert(file);
            }
        }
    }
    return files;
}

bool isInside(const QString& file, const std::set<QString>& folders) {
    for (qsizetype slash = file.indexOf(u'/'); slash >= 0; slash = file.indexOf(u'/', slash + 1)) {
        if (folders.contains(file.left(slash + 1))) {
            return true;
        }
    }
    return folders.contains(QString());
}

} // namespace

void read(const Edition& edition, Input& input, RowSink& sink) {
    std::set<QString> folders;
    std::set<QString> known;
    for (const Agent& agent : requiredAgentsIn(edition, input)) {
        Reader(edition, input, sink).read(agent);
        folders.insert(agent.top);
        known.merge(filesOf(agent));
    }
    for (const QString& file : input.files()) {
        if (!known.contains(file)) {
            sink.enter(input.bundle().describe(file));
            sink.note(isInside(file, folders) ? otherPart : outsideAgent, 0);
        }
    }
}

} // namespace gleaner::dialogflow
