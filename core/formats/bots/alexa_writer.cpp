#include "core/formats/bots/alexa_writer.h"

#include "core/formats/bots/alexa_spelling.h"
#include "core/formats/bots/entity_values.h"
#include "core/formats/bots/service_rules.h"
#include "core/formats/json_writer.h"
#include "core/formats/output_file.h"
#include "core/formats/span_text.h"
#include "core/pool/key_index.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

constexpr Loss placeholder{"placeholders",
                           QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) became placeholders. Their words are among the "
                                                     "values of the slot's type, unless that is one of Amazon's.")};
constexpr Loss repeatedSample{
    "repeated", QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) give the same sample as another. It is written once."), true};
constexpr Loss unspeakable{
    "unspeakable",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) were left out, since Alexa refuses a sample with digits, without "
                              "words, or with a search query that is alone or beside another slot."),
    true};
constexpr Loss punctuation{
    "punctuation",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln text(s) lost the symbols that Alexa refuses, or got spaces around slots.")};
constexpr Loss builtInSlot{
    "built_in_slots",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) are plain words, since Amazon's own intents take no slots.")};
constexpr Loss longValue{
    "long_values",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln slot value(s) are longer than Alexa's 140 characters, and were left out.")};

/// The type of each label.
using Types = std::map<std::string, std::string>;

void addTypes(const IntentRows& intent, Types& types) {
    for (const Row& row : intent.rows) {
        for (const Span& span : row.meaning.spans()) {
            // Alexa no longer takes literals.
            if (const std::string type = textUnder(spanKey::type, span.details);
                !type.empty() && type != "AMAZON.LITERAL") {
                types.try_emplace(span.label, type);
            }
        }
    }
}

class ModelWriter {
public:
    ModelWriter(const Outgoing& outgoing, Losses& losses)
        : m_outgoing(outgoing), m_losses(losses), m_names(alexaName, losses), m_typeNames(alexaName, losses) {}

    void write(const QString& path) {
        const std::vector<IntentRows> intents = rowsForService(m_outgoing, "AMAZON.FallbackIntent", m_names, m_losses);
        addLists(intents);
        std::vector<std::string> intentItems;
        for (const std::string_view required : requiredAlexaIntents) {
            if (std::ranges::count(intents, required, &IntentRows::name) == 0) {
                intentItems.push_back(JsonObject().text("name", required).raw("samples", "[]").json());
            }
        }
        std::ranges::for_each(intents, [&](const IntentRows& intent) { addTypes(intent, m_usualTypes); });
        std::ranges::transform(intents, std::back_inserter(intentItems),
                               [&](const IntentRows& intent) { return intentJson(intent); });
        std::vector<std::string> typeItems;
        typeItems.reserve(m_values.size());
        for (const auto& [type, values] : m_values) {
            typeItems.push_back(typeJson(type, values));
        }

        OutputFile file(path);
        file.write("{\n  \"interactionModel\": {\n    \"languageModel\": {\n      \"invocationName\": ");
        file.write(jsonString(alexaInvocationName(m_outgoing.botName)));
        file.write(",\n      \"intents\": ");
        writeListInLines(intentItems, 6, std::bind_front(&OutputFile::write, &file));
        file.write(",\n      \"types\": ");
        file.write(jsonListInLines(typeItems, 6));
        file.write("\n    }\n  }\n}\n");
        file.commit();
    }

private:
    /// One intent, as far as it is written.
    struct Draft {
        bool takesSlots = true;
        Types types{};
        std::map<std::string, std::string> slots{}; ///< Each one's type, both as Alexa names them.
        std::vector<std::string> samples{};
        KeyIndex<TwinKey> seen{std::size_t{0}};
    };

    void addLists(std::span<const IntentRows> intents) {
        m_losses.note(loss::entityList,
                      std::ranges::count(m_outgoing.lists, EntityList::Kind::regex, &EntityList::kind));
        for (const auto& [entity, languages] : valuesByEntity(m_outgoing.lists, intents, m_losses)) {
            for (const auto& [language, values] : languages) {
                for (const EntityValues::Value& value : values.all()) {
                    m_values[entity].add(value.name, value.synonyms);
                }
            }
        }
    }

    std::string intentJson(const IntentRows& intent) {
        Draft draft{.takesSlots = !intent.name.starts_with(amazonPrefix)};
        addTypes(intent, draft.types);
        for (const Row& row : intent.rows) {
            addSample(row, draft);
        }
        std::vector<std::string> slots;
        slots.reserve(draft.slots.size());
        for (const auto& [name, type] : draft.slots) {
            slots.push_back(JsonObject().text("name", name).text("type", type).json());
        }
        JsonObject json;
        json.text("name", intent.name);
        if (!slots.empty()) {
            json.raw("slots", jsonArray(slots));
        }
        return json.raw("samples", jsonListInLines(draft.samples, 8)).json();
    }

    /// A span that was marked in Gleaner names no type, and takes that of the others.
    [[nodiscard]] const std::string& typeOf(const Span& span, const Draft& draft) const {
        const Types& types = draft.types.contains(span.label) ? draft.types : m_usualTypes;
        const auto known = types.find(span.label);
        return known != types.end() ? known->second : span.label;
    }

    void addSample(const Row& row, Draft& draft) {
        std::vector<SamplePart> parts;
        std::map<std::string_view, int> uses;
        std::vector<std::pair<std::string, std::string>> slots;
        bool hasQuery = false;
        for (const TextPiece& piece : piecesOf(row)) {
            if (piece.span == nullptr || !draft.takesSlots) {
                parts.push_back({.text = piece.text});
                continue;
            }
            // A name stands for one type in a model, and for one place in a sample.
            const std::string& type = typeOf(*piece.span, draft);
            const std::string& name = m_names.of(piece.span->label, std::to_string(++uses[piece.span->label]) + type);
            parts.push_back({.text = name, .isSlot = true});
            slots.emplace_back(name, m_typeNames.of(type));
            hasQuery = hasQuery || type == "AMAZON.SearchQuery";
            addValue(type, piece);
        }
        const AlexaSample sample = alexaSample(parts);
        const bool isBadQuery = hasQuery && (slots.size() > 1 || trimmed(sample.text).find(' ') == std::string::npos);
        if (sample.text.empty() || isBadQuery) {
            m_losses.note(unspeakable);
        } else if (!draft.seen.insert(twinKeyOf(sample.text)).second) {
            m_losses.note(repeatedSample);
        } else {
            draft.samples.push_back(jsonString(sample.text));
            draft.slots.insert(slots.begin(), slots.end());
            m_losses.note(punctuation, sample.isRespelt ? 1 : 0);
            noteLosses(row, draft);
        }
    }

    void addValue(const std::string& type, const TextPiece& piece) {
        if (type.starts_with(amazonPrefix)) {
            return;
        }
        EntityValues& values = m_values[type];
        const std::string words = qt(piece.text).simplified().toStdString();
        if (const std::string value = textUnder(spanKey::value, piece.span->details); !value.empty()) {
            values.add(value, std::span(&words, value != words ? 1 : 0));
        } else if (!values.knows(words)) {
            values.add(words);
        }
    }

    void noteLosses(const Row& row, const Draft& draft) {
        noteUnheld(row, {.spanDetails = draft.takesSlots}, m_losses);
        m_losses.note(draft.takesSlots ? placeholder : builtInSlot, std::ssize(row.meaning.spans()));
        for (const Span& span : draft.takesSlots ? row.meaning.spans() : std::span<const Span>()) {
            const bool isHeld = std::ranges::all_of(fieldsOf(span.details), [&](const JsonField& field) {
                return field.name == spanKey::type ? field.text == typeOf(span, draft)
                                                   : field.name == spanKey::value && !field.text.empty();
            });
            m_losses.note(loss::spanDetails, isHeld ? 0 : 1);
        }
    }

    std::string typeJson(const std::string& type, const EntityValues& values) {
        const auto isTooLong = [&](const std::string& value) {
            const bool isLong = countCodePoints(value) > 140;
            m_losses.note(longValue, isLong ? 1 : 0);
            return isLong;
        };
        const auto valueJson = [](const std::string& name, std::span<const std::string> synonyms) {
            return JsonObject()
                .raw("name", JsonObject().text("value", name).raw("synonyms", jsonOf(synonyms)).json())
                .json();
        };
        std::vector<std::string> items;
        for (EntityValues::Value value : values.all()) {
            std::erase_if(value.synonyms, isTooLong);
            if (!isTooLong(value.name)) {
                items.push_back(valueJson(value.name, value.synonyms));
            }
        }
        const std::string& name = m_typeNames.of(type);
        if (items.empty()) { // A type must have a value.
            items.push_back(valueJson(name, {}));
        }
        return JsonObject().text("name", name).raw("values", jsonListInLines(items, 8)).json();
    }

    const Outgoing& m_outgoing;
    Losses& m_losses;
    ServiceNames m_names; ///< An intent and a slot must not share one.
    ServiceNames m_typeNames;
    Types m_usualTypes;
    std::map<std::string, EntityValues> m_values;
};

} // namespace

void writeAlexaModel(const Outgoing& outgoing, const QString& path, Losses& losses) {
    ModelWriter(outgoing, losses).write(path);
}

} // namespace gleaner
