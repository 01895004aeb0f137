#include "core/formats/bots/dialogflow_draft.h"
#include "core/formats/bots/dialogflow_entities.h"
#include "core/formats/bots/dialogflow_parts.h"
#include "core/formats/bots/dialogflow_rows.h"
#include "core/formats/json_writer.h"
#include "core/formats/span_text.h"

namespace gleaner::dialogflow {
namespace {

class Rewriter {
public:
    Rewriter(const Edition& edition, Input& input, Losses& losses)
        : m_edition(edition), m_losses(losses), m_agent(edition, input), m_names(losses), m_entities(m_names, losses) {
        for (const IntentDraft& intent : m_agent.intents()) {
            for (const auto& [slot, type] : intent.types) {
                m_agentsSlots.insert(slot);
                if (!type.empty()) {
                    m_usualTypes.try_emplace(folded(slot), type);
                }
            }
        }
    }

    void apply(const BotEdit& edit) {
        if (edit.row && edit.row->meaning.intent.empty() && !edit.isNegative) {
            m_losses.note(loss::intentlessRow);
        } else if (edit.row) {
            edit.place.empty() ? add(*edit.row, edit.isNegative)
                               : change(m_agent.take(edit.place), *edit.row, edit.isNegative);
        } else if (!edit.place.empty()) {
            remove(m_agent.take(edit.place));
        }
    }

    std::vector<FileChange> finish() && {
        for (const Entity& entity : std::move(m_entities).finish()) {
            m_agent.addEntity(entity);
        }
        return std::move(m_agent).finish();
    }

private:
    using Found = AgentDraft::Found;

    /// Where a phrase is going.
    struct Target {
        IntentDraft* intent;
        std::string language;
        bool wasThere = false;
    };

    static void remove(const Found& found) {
        found.document->edit.remove(found.phrase);
        ++found.intent->removed[found.language];
    }

    void add(const Row& row, bool isNegative) {
        const Marks marks(m_edition, row);
        const Target target{.intent = &intentFor(row.meaning.intent, isNegative),
                            .language = m_agent.languageFor(marks.language)};
        Phrase phrase = phraseFor(row, marks, target.intent->intent.name, target.language, m_ids, m_losses);
        phrase.parts = partsOf(row, {}, target);
        target.intent->added[target.language].push_back(m_edition.phrase(phrase));
    }

    void change(const Found& found, const Row& row, bool isNegative) {
        const std::string language = Marks(m_edition, row).language;
        const bool keepsName = folded(row.meaning.intent) == folded(found.intent->intent.name);
        Target target{.intent = keepsName ? found.intent : &intentFor(row.meaning.intent, isNegative),
                      .language = language.empty() || language == languageCode(found.language)
                                      ? found.language
                                      : m_agent.languageFor(language)};
        target.wasThere = target.intent == found.intent;
        const std::string parts = partsOf(row, oldPartsOf(found, row.text), target);
        if (target.wasThere && target.language == found.language) {
            if (!parts.empty()) {
                found.document->edit.replace(found.phrase[m_edition.partsKey], parts);
            }
            return;
        }
        const Tree phrase = treeOf(sourceOf(found.document->tree, found.phrase));
        JsonEdit moved(phrase, {});
        if (!parts.empty()) {
            moved.replace(phrase.root()[m_edition.partsKey], parts);
        }
        if (const TreeValue said = phrase.root()[m_edition.phraseLanguageKey];
            said && target.language != found.language) {
            moved.replace(said, jsonString(target.language));
        }
        target.intent->added[target.language].push_back(moved.result());
        remove(found);
    }

    [[nodiscard]] OldParts oldPartsOf(const Found& found, std::string_view text) const {
        const TreeValue written = found.phrase[m_edition.partsKey];
        std::vector<OldParts::Old> parts;
        parts.reserve(written.size());
        for (const TreeValue part : written) {
            parts.push_back({.part = partIn(part, found.intent->types), .json = sourceOf(found.document->tree, part)});
        }
        return {std::move(parts), text};
    }

    IntentDraft& intentFor(const std::string& wanted, bool isNegative) {
        if (IntentDraft* known = m_agent.intentNamed(wanted); known != nullptr) {
            return *known;
        }
        const bool isTheFallback = isNegative && (wanted.empty() || m_edition.hasOneFallback);
        const std::string name =
            isTheFallback ? std::string(m_edition.fallbackName) : shortened(wanted, m_edition.intentNameLength);
        IntentDraft* intent =
            isTheFallback && m_agent.fallback() != nullptr ? m_agent.fallback() : m_agent.intentNamed(name);
        intent = intent != nullptr ? intent : &m_agent.addIntent({.name = name, .isFallback = isNegative});
        if (!wanted.empty() && intent->intent.name != wanted && m_respelt.insert(wanted).second) {
            m_losses.note(loss::respeltName);
        }
        return *intent;
    }

    /// As JSON, or empty if the old ones say the same.
    std::string partsOf(const Row& row, const OldParts& before, const Target& target) {
        std::vector<std::string> parts;
        std::set<std::string> seen;
        bool isSame = before.hadSameTextWith(row.meaning.spans().size());
        std::size_t first = 0;
        for (const TextPiece& piece : piecesOf(row)) {
            if (piece.span == nullptr) {
                before.addGap(m_edition, first, piece.text, parts);
            } else {
                const OldParts::Old* old = before.at(first, piece.text.size());
                old = old != nullptr && folded(old->part.slot) == folded(piece.span->label) ? old : nullptr;
                const Part part = spanPart(piece, old != nullptr ? &old->part : nullptr, target);
                const bool isKept = old != nullptr && old->part.slot == part.slot &&
                                    (old->part.type == part.type || !m_edition.hasTypedParts);
                parts.push_back(isKept ? std::string(old->json) : m_edition.part(part));
                isSame = isSame && isKept;
                if (IntentDraft& intent = *target.intent;
                    !seen.insert(part.slot).second && intent.newParameters.contains(part.slot)) {
                    intent.intent.parameters[intent.newParameters[part.slot]].isList = true;
                }
            }
            first += piece.text.size();
        }
        return isSame ? std::string() : jsonArray(parts);
    }

    /// `old` is the part that had this text and slot, or null. A parameter that the intent has decides the entity.
    Part spanPart(const TextPiece& piece, const Part* old, const Target& target) {
        const Details details(*piece.span);
        if (old != nullptr && target.wasThere && (details.type.empty() || details.type == old->type)) {
            return *old;
        }
        IntentDraft& intent = *target.intent;
        const std::string& label = piece.span->label;
        const std::string stated = details.type.empty() && old != nullptr ? old->type : details.type;
        Part part{.text = std::string(piece.text), .slot = parameterName(intent, label)};
        const auto [parameter, isNew] = intent.types.try_emplace(part.slot);
        const bool isTyped = !parameter->second.empty();
        part.type = isTyped ? parameter->second : entityFor(stated, label);
        parameter->second = part.type;
        if (isNew) {
            intent.newParameters[part.slot] = intent.intent.parameters.size();
            intent.intent.parameters.push_back({.name = part.slot, .type = part.type});
            m_usualTypes.try_emplace(folded(label), part.type);
        }
        if (m_newEntities.contains(part.type)) {
            m_entities.addSpan(part.type, target.language, part.text, details.value);
        } else if (old == nullptr || old->type != part.type) {
            m_agent.addWording(part.type, target.language, {.text = part.text, .value = details.value});
        }
        const bool losesType = isTyped && !details.type.empty() && folded(details.type) != folded(part.type);
        m_losses.note(loss::spanDetails, details.hasMore || losesType ? 1 : 0);
        return part;
    }

    /// A name that the agent uses is allowed, whatever it looks like.
    std::string parameterName(IntentDraft& intent, const std::string& label) {
        if (const auto known = intent.spellings.find(folded(label)); known != intent.spellings.end()) {
            return known->second;
        }
        const std::string name = m_agentsSlots.contains(label) ? label : m_names.of(label);
        return intent.spellings.try_emplace(folded(name), name).first->second;
    }

    std::string entityFor(const std::string& stated, const std::string& label) {
        const std::string& wanted = stated.empty() ? label : stated;
        if (isSystemEntity(wanted)) {
            return wanted;
        }
        if (std::string known = m_agent.entityNamed(wanted); !known.empty()) {
            return known;
        }
        if (const auto usual = m_usualTypes.find(folded(label)); stated.empty() && usual != m_usualTypes.end()) {
            return usual->second;
        }
        const std::string& name = m_names.of(wanted);
        const std::string known = m_agent.entityNamed(name);
        return known.empty() ? *m_newEntities.insert(name).first : known;
    }

    const Edition& m_edition;
    Losses& m_losses;
    AgentDraft m_agent;
    Identifiers m_names;
    Entities m_entities;
    std::set<std::string> m_agentsSlots;
    std::map<QString, std::string> m_usualTypes; ///< By the folded name of a parameter of any intent.
    std::set<std::string> m_newEntities;
    std::set<std::string> m_respelt;
    std::set<std::string> m_ids;
};

} // namespace

std::vector<FileChange> rewrite(const Edition& edition, Input& input, std::span<const BotEdit> edits, Losses& losses) {
    Rewriter rewriter(edition, input, losses);
    for (const BotEdit& edit : edits) {
        rewriter.apply(edit);
    }
    return std::move(rewriter).finish();
}

} // namespace gleaner::dialogflow
