#include "core/formats/bots/dialogflow_entities.h"
#include "core/formats/bots/dialogflow_rows.h"
#include "core/formats/json_edit.h"
#include "core/formats/json_writer.h"
#include "core/formats/output_bundle.h"
#include "core/formats/span_text.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner::dialogflow {
namespace {

constexpr std::int64_t phrasesInIntent = 2000;
constexpr Loss manyPhrases{
    "many_phrases",
    QT_TRANSLATE_N_NOOP("Tr",
                        "%Ln row(s) are past the 2,000 that Dialogflow allows an intent. They were written too.")};

/// Adds the intents that every agent of the edition has.
void addOwnIntents(const Edition& edition, std::vector<IntentRows>& intents, Losses& losses) {
    if (edition.hasOneFallback) {
        IntentRows negatives{.name = std::string(edition.fallbackName), .isNegative = true};
        const auto isNegative = [&](const IntentRows& intent) {
            return intent.isNegative || intent.name == negatives.name;
        };
        for (IntentRows& intent : intents) {
            if (isNegative(intent)) {
                losses.note(loss::respeltName, intent.name != negatives.name ? 1 : 0);
                std::ranges::move(intent.rows, std::back_inserter(negatives.rows));
            }
        }
        std::erase_if(intents, isNegative);
        intents.push_back(std::move(negatives));
    }
    if (!edition.welcomeName.empty() && std::ranges::count(intents, edition.welcomeName, &IntentRows::name) == 0) {
        intents.push_back({.name = std::string(edition.welcomeName)});
    }
}

/// The entity that each slot's spans name first.
using StatedTypes = std::map<std::string, std::string>;

StatedTypes statedIn(const IntentRows& intent) {
    StatedTypes types;
    for (const Row& row : intent.rows) {
        for (const Span& span : row.meaning.spans()) {
            if (span.details.empty() || types.contains(span.label)) {
                continue;
            }
            if (Details details(span); !details.type.empty()) {
                types[span.label] = std::move(details.type);
            }
        }
    }
    return types;
}

class Writer {
public:
    Writer(const Edition& edition, const QString& path, Losses& losses)
        : m_edition(edition), m_losses(losses), m_bundle(path), m_names(losses), m_entities(m_names, losses) {}

    void write(const Outgoing& outgoing) {
        std::vector<IntentRows> intents = rowsByIntent(
            outgoing, m_losses, [&](const std::string& name) { return shortened(name, m_edition.intentNameLength); });
        addOwnIntents(m_edition, intents, m_losses);
        chooseLanguage(outgoing, intents);
        m_entities.addLists(outgoing.lists, m_defaultLanguage);
        for (const IntentRows& intent : intents) {
            m_statedAnywhere.merge(statedIn(intent));
        }
        FileStems intentStems;
        for (const IntentRows& intent : intents) {
            writeIntent(intent, intentStems.take(intent.name));
        }
        FileStems entityStems;
        for (const Entity& entity : std::move(m_entities).finish()) {
            const QString stem = entityStems.take(entity.name);
            writeDefinition(m_edition.entities, stem, m_edition.entity(entity));
            for (const auto& [language, entries] : entity.entries) {
                writeList(m_edition.entities, stem, language, entriesOf(m_edition, entries, language));
            }
        }
        m_languages.erase(m_defaultLanguage);
        std::vector<std::string> languages{m_defaultLanguage};
        languages.insert(languages.end(), m_languages.begin(), m_languages.end());
        for (const File& file : m_edition.frame(outgoing.botName, languages)) {
            writeFile(file);
        }
        m_bundle.commit();
    }

private:
    /// One intent as it is being written.
    struct Draft {
        Intent intent;
        StatedTypes stated{};
        std::map<std::string, std::size_t> parameters{};
        std::map<std::string, std::set<std::string>> ids{};
        std::map<std::string, std::vector<std::string>> phrases{};
    };

    /// An agent's default language must be one that it has phrases in.
    void chooseLanguage(const Outgoing& outgoing, std::span<const IntentRows> intents) {
        m_usualLanguage = languageCode(outgoing.language);
        if (m_usualLanguage.empty()) {
            fail(Tr::tr("Dialogflow does not know the language “%1”.").arg(qt(outgoing.language)));
        }
        m_defaultLanguage = m_usualLanguage;
        bool isFirst = true;
        for (const IntentRows& intent : intents) {
            for (const Row& row : intent.rows) {
                const std::string language = Marks(m_edition, row).language;
                if (language.empty() || language == m_usualLanguage) {
                    m_defaultLanguage = m_usualLanguage;
                    return;
                }
                m_defaultLanguage = std::exchange(isFirst, false) ? language : m_defaultLanguage;
            }
        }
    }

    void writeIntent(const IntentRows& rows, const QString& stem) {
        Draft draft{.intent = {.name = rows.name, .isFallback = rows.isNegative}, .stated = statedIn(rows)};
        for (const Row& row : rows.rows) {
            noteUnheld(row, {.metadata = true, .spanDetails = true}, m_losses);
            const Marks marks(m_edition, row);
            const std::string& language = marks.language.empty() ? m_usualLanguage : marks.language;
            Phrase phrase = phraseFor(row, marks, rows.name, language, draft.ids[language], m_losses);
            phrase.parts = partsOf(row, language, draft);
            draft.phrases[language].push_back(m_edition.phrase(phrase));
        }
        writeDefinition(m_edition.intents, stem, m_edition.intent(draft.intent, parametersOf(m_edition, draft.intent)));
        for (const auto& [language, phrases] : draft.phrases) {
            m_losses.note(manyPhrases, std::max<std::int64_t>(0, std::ssize(phrases) - phrasesInIntent));
            writeList(m_edition.intents, stem, language, phrases);
        }
    }

    std::string partsOf(const Row& row, const std::string& language, Draft& draft) {
        std::vector<std::string> parts;
        std::set<std::string> seen;
        for (const TextPiece& piece : piecesOf(row)) {
            Part part{.text = std::string(piece.text)};
            if (piece.span != nullptr) {
                Parameter& parameter = parameterFor(piece.span->label, draft);
                parameter.isList = !seen.insert(parameter.name).second || parameter.isList;
                const Details details(*piece.span);
                const std::string wanted = details.type.empty() ? parameter.type : entityFor(details.type);
                part.slot = parameter.name;
                part.type = m_edition.hasTypedParts ? wanted : parameter.type;
                m_losses.note(loss::spanDetails, details.hasMore || part.type != wanted ? 1 : 0);
                if (!isSystemEntity(part.type)) {
                    m_entities.addSpan(part.type, language, part.text, details.value);
                }
            }
            parts.push_back(m_edition.part(part));
        }
        return jsonArray(parts);
    }

    /// A span that was marked in Gleaner names no entity, so it takes that of the slot's other spans.
    Parameter& parameterFor(const std::string& slot, Draft& draft) {
        std::vector<Parameter>& parameters = draft.intent.parameters;
        const std::string& name = m_names.of(slot);
        const auto [place, isNew] = draft.parameters.try_emplace(name, parameters.size());
        if (isNew) {
            const StatedTypes& stated =
                draft.stated.contains(slot) || m_entities.has(name) ? draft.stated : m_statedAnywhere;
            parameters.push_back({.name = name, .type = entityFor(stated.contains(slot) ? stated.at(slot) : slot)});
        }
        return parameters[place->second];
    }

    std::string entityFor(const std::string& type) { return isSystemEntity(type) ? type : m_names.of(type); }

    void writeDefinition(const Shelf& shelf, const QString& stem, std::string json) {
        writeFile({.name = definitionFile(shelf, stem), .json = std::move(json)});
    }

    void writeFile(const File& file) {
        OutputFile output = m_bundle.add(file.name);
        output.write(JsonStyle{.hugsLists = m_edition.hugsLists}.document(file.json));
        output.commit();
    }

    void writeList(const Shelf& shelf, const QString& stem, const std::string& language,
                   std::span<const std::string> items) {
        m_languages.insert(language);
        OutputFile output = m_bundle.add(languageFile(shelf, stem, language));
        output.write(m_edition.wrapsLists ? std::string("{").append(jsonString(shelf.listKey)).append(": [") : "[");
        std::string_view separator = "\n  ";
        for (const std::string& item : items) {
            output.write(std::exchange(separator, ",\n  "));
            output.write(item);
        }
        output.writeLine(m_edition.wrapsLists ? "\n]}" : "\n]");
        output.commit();
    }

    const Edition& m_edition;
    Losses& m_losses;
    OutputBundle m_bundle;
    Identifiers m_names;
    Entities m_entities;
    StatedTypes m_statedAnywhere;
    std::string m_usualLanguage; ///< Of rows that name none.
    std::string m_defaultLanguage;
    std::set<std::string> m_languages;
};

} // namespace

void write(const Edition& edition, const Outgoing& outgoing, const QString& path, Losses& losses) {
    Writer(edition, path, losses).write(outgoing);
}

QString definitionFile(const Shelf& shelf, const QString& stem) {
    return QString::fromUtf8(shelf.folder) + QString::fromUtf8(shelf.definition).arg(stem);
}

QString languageFile(const Shelf& shelf, const QString& stem, std::string_view language) {
    return QString::fromUtf8(shelf.folder) + QString::fromUtf8(shelf.languageFile).arg(stem, qt(language));
}

std::vector<std::string> parametersOf(const Edition& edition, const Intent& intent) {
    std::vector<std::string> items(intent.parameters.size());
    std::ranges::transform(intent.parameters, items.begin(),
                           [&](const Parameter& parameter) { return edition.parameter(parameter, intent); });
    return items;
}

} // namespace gleaner::dialogflow
