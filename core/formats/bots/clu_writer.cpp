#include "core/formats/bots/clu_writer.h"

#include "core/formats/bots/entity_values.h"
#include "core/formats/bots/service_rules.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/formats/output_file.h"
#include "core/formats/span_text.h"
#include "core/pool/key_index.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <xxhash.h>

#include <algorithm>

namespace gleaner {
namespace {

constexpr std::int32_t longestText = 500;
constexpr qsizetype longestName = 50;

constexpr Loss longText{
    "too_long", QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) are longer than the 500 characters of CLU, and were left out."),
    true};
constexpr Loss repeatedText{
    "repeated", QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) repeat a text, which CLU refuses. The first was kept."), true};
constexpr Loss pastQuota{"past_quota",
                         QT_TRANSLATE_N_NOOP("Tr", "CLU takes 50,000 utterances, 500 intents, 350 entities and 20 "
                                                   "regular expressions. The file has %Ln too many.")};

std::string allowedName(std::string_view name, int number) {
    QString allowed = qt(name);
    std::ranges::replace_if(allowed, [](QChar letter) { return QStringView(u":$&%*()+~#/?").contains(letter); }, u'_');
    const QString suffix = number > 1 ? QStringLiteral("_%1").arg(number) : QString();
    allowed.truncate(longestName - suffix.size());
    allowed.chop(!allowed.isEmpty() && allowed.back().isHighSurrogate() ? 1 : 0);
    return (allowed.trimmed() + suffix).toStdString();
}

std::string projectName(std::string name) {
    std::erase_if(name, [](unsigned char byte) {
        return byte >= 0x80 || (std::isalnum(byte) == 0 && byte != '_' && byte != '-' && byte != '.');
    });
    name.erase(0, name.find_first_not_of("_-."));
    return name.empty() ? "bot" : name.substr(0, longestName);
}

/// CLU knows some languages only with a region or a script.
std::string languageCode(std::string_view language) {
    static const std::map<std::string, std::string> variants{
        {"en", "en-us"}, {"pt", "pt-br"}, {"zh", "zh-hans"}, {"zh-cn", "zh-hans"}, {"zh-tw", "zh-hant"}};
    std::string code = plainKey(language);
    std::ranges::replace(code, '_', '-');
    const auto variant = variants.find(code);
    return variant != variants.end() ? variant->second : code;
}

std::string categoryJson(const std::string& name) {
    return JsonObject().text("category", name).json();
}

class ProjectWriter {
public:
    ProjectWriter(const Outgoing& outgoing, Losses& losses)
        : m_outgoing(outgoing), m_losses(losses), m_language(languageCode(outgoing.language)),
          m_entityNames(allowedName, losses) {}

    void write(const QString& path) {
        ServiceNames intentNames(allowedName, m_losses);
        const std::vector<IntentRows> intents = rowsForService(m_outgoing, "None", intentNames, m_losses);
        std::vector<std::string> categories{categoryJson("None")};
        for (const IntentRows& intent : intents) {
            if (!intent.isNegative) {
                categories.push_back(categoryJson(intent.name));
            }
            std::ranges::for_each(intent.rows, [&](const Row& row) { addUtterance(row, intent.name); });
        }
        const std::vector<std::string> entities = entitiesOf(intents);
        const auto past = [](std::int64_t count, std::int64_t most) { return std::max<std::int64_t>(count - most, 0); };
        m_losses.note(pastQuota, past(std::ssize(m_utterances), 50'000) + past(std::ssize(categories), 500) +
                                     past(std::ssize(entities), 350) + past(m_expressions, 20));

        OutputFile file(path);
        file.write("{\n  \"projectFileVersion\": \"2023-04-01\",\n  \"stringIndexType\": \"Utf16CodeUnit\",\n");
        file.write("  \"metadata\": ");
        file.write(JsonObject()
                       .text("projectKind", "Conversation")
                       .text("projectName", projectName(m_outgoing.botName))
                       .text("language", m_language)
                       .truth("multilingual", m_isMultilingual)
                       .raw("settings", JsonObject().count("confidenceThreshold", 0).json())
                       .json());
        file.write(",\n  \"assets\": {\n    \"projectKind\": \"Conversation\",\n    \"intents\": ");
        file.write(jsonListInLines(categories, 4));
        file.write(",\n    \"entities\": ");
        file.write(jsonListInLines(entities, 4));
        file.write(",\n    \"utterances\": ");
        writeListInLines(m_utterances, 4, std::bind_front(&OutputFile::write, &file));
        file.write("\n  }\n}\n");
        file.commit();
    }

private:
    struct Components {
        std::map<std::string, std::vector<std::string>> synonyms; ///< JSON for each language, by value.
        std::vector<std::string> values;                          ///< In their order.
        std::vector<std::string> expressions;
    };

    std::string use(const std::string& language) {
        std::string code = language.empty() ? m_language : languageCode(language);
        m_isMultilingual = m_isMultilingual || code != m_language;
        return code;
    }

    void addUtterance(const Row& row, const std::string& intent) {
        const UnitMap units(row.text, UnitMap::Unit::utf16);
        if (units.position(Offset{countCodePoints(row.text)}) > longestText) {
            m_losses.note(longText);
            return;
        }
        JsonObject utterance;
        utterance.text("text", row.text).text("intent", intent);
        std::string language = m_language;
        bool holdsMetadata = true;
        for (const JsonField& field : fieldsOf(row.metadata)) {
            const std::string value = plainKey(field.text);
            if (field.name == rowKey::language && !value.empty()) {
                language = use(value);
                utterance.text("language", language);
            } else if (field.name == rowKey::split && (value == "train" || value == "test")) {
                utterance.text("dataset", value == "train" ? "Train" : "Test");
            } else {
                holdsMetadata = false;
            }
        }
        const std::uint64_t ofLanguage = XXH3_64bits(language.data(), language.size());
        if (!m_texts.insert(XXH3_64bits_withSeed(row.text.data(), row.text.size(), ofLanguage)).second) {
            m_losses.note(repeatedText);
            return;
        }
        noteUnheld(row, {.metadata = holdsMetadata}, m_losses);
        m_utterances.push_back(utterance.raw("entities", labelsOf(row, units)).json());
    }

    std::string labelsOf(const Row& row, const UnitMap& units) {
        std::vector<std::string> labels;
        labels.reserve(row.meaning.spans().size());
        for (const Span& span : row.meaning.spans()) {
            const std::string& name = m_entityNames.of(span.label);
            m_entities.try_emplace(name);
            const std::string type = textUnder(spanKey::type, span.details);
            m_entitiesOfType[type.empty() ? span.label : type].insert(name);
            labels.push_back(JsonObject()
                                 .text("category", name)
                                 .count("offset", units.position(span.start))
                                 .count("length", units.position(span.end) - units.position(span.start))
                                 .json());
        }
        return jsonArray(labels);
    }

    /// CLU has no slots, so a list goes to each label that its entity fills.
    std::set<std::string> ownersOf(const std::string& list) {
        const auto known = m_entitiesOfType.find(list);
        return known != m_entitiesOfType.end() ? known->second : std::set{m_entityNames.of(list)};
    }

    void addValues(Components& entity, const std::string& language, const EntityValues& values) {
        for (const auto& [name, synonyms] : values.all()) {
            const auto [known, isNew] = entity.synonyms.try_emplace(name);
            if (isNew) {
                entity.values.push_back(name);
            }
            // CLU matches only the synonyms, never the key.
            std::vector<std::string> spellings = synonyms;
            if (std::ranges::none_of(synonyms,
                                     [&](const std::string& one) { return plainKey(one) == plainKey(known->first); })) {
                spellings.insert(spellings.begin(), name);
            }
            known->second.push_back(
                JsonObject().text("language", use(language)).raw("values", jsonOf(spellings)).json());
        }
    }

    void addExpressions(const std::string& entity, const EntityList& list) {
        std::vector<std::string>& expressions = m_entities[entity].expressions;
        for (const std::string& pattern : list.entries) {
            expressions.push_back(
                JsonObject()
                    .text("regexKey", allowedName(list.name, static_cast<int>(expressions.size()) + 1))
                    .text("language", use(list.language))
                    .text("regexPattern", pattern)
                    .json());
        }
        m_expressions += std::ssize(list.entries);
    }

    std::vector<std::string> entitiesOf(std::span<const IntentRows> intents) {
        for (const auto& [entity, languages] : valuesByEntity(m_outgoing.lists, intents, m_losses)) {
            for (const auto& [language, values] : languages) {
                for (const std::string& owner : ownersOf(entity)) {
                    addValues(m_entities[owner], language, values);
                }
            }
        }
        for (const EntityList& list : m_outgoing.lists) {
            if (list.kind != EntityList::Kind::regex) {
                continue;
            }
            for (const std::string& owner : ownersOf(list.name)) {
                addExpressions(owner, list);
            }
        }
        std::vector<std::string> entities;
        entities.reserve(m_entities.size());
        for (const auto& [name, components] : m_entities) {
            entities.push_back(entityJson(name, components));
        }
        return entities;
    }

    static std::string entityJson(const std::string& name, const Components& components) {
        JsonObject entity;
        entity.text("category", name).text("compositionSetting", "combineComponents");
        std::vector<std::string> sublists;
        sublists.reserve(components.values.size());
        for (const std::string& value : components.values) {
            sublists.push_back(
                JsonObject().text("listKey", value).raw("synonyms", jsonArray(components.synonyms.at(value))).json());
        }
        if (!sublists.empty()) {
            entity.raw("list", JsonObject().raw("sublists", jsonListInLines(sublists, 6)).json());
        }
        if (!components.expressions.empty()) {
            entity.raw("regex", JsonObject().raw("expressions", jsonArray(components.expressions)).json());
        }
        return entity.json();
    }

    const Outgoing& m_outgoing;
    Losses& m_losses;
    std::string m_language;
    bool m_isMultilingual = false;
    ServiceNames m_entityNames;
    std::map<std::string, Components> m_entities;
    std::map<std::string, std::set<std::string>> m_entitiesOfType;
    std::int64_t m_expressions = 0;
    std::vector<std::string> m_utterances;
    KeyIndex<std::uint64_t> m_texts; ///< A hash of each with its language.
};

} // namespace

void writeCluProject(const Outgoing& outgoing, const QString& path, Losses& losses) {
    ProjectWriter(outgoing, losses).write(path);
}

} // namespace gleaner
