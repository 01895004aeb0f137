#include "core/project/write_back_reading.h"

#include "core/formats/formats.h"
#include "core/project/purged_texts.h"
#include "core/store/import_store.h"
#include "core/task/tr.h"

#include <unordered_set>

namespace gleaner {
namespace {

using Found = BotReading::Example;

/// The project does not note how a bot was masked. But stand-ins repeat, so masking an example again shows it.
class MaskedExamples {
public:
    MaskedExamples(const Baseline& baseline, const std::string& secret) {
        for (const Tracked* example : baseline) {
            m_known.insert(example->seen.textHash);
        }
        for (unsigned kinds = 7; kinds > 0; --kinds) {
            m_maskers.emplace_back(
                MaskRequest{.emails = (kinds & 1U) != 0, .phones = (kinds & 2U) != 0, .cards = (kinds & 4U) != 0},
                secret);
        }
    }

    /// Null unless the project knows the example only with stand-ins.
    std::shared_ptr<const BotReading::Masked> find(const Record& record) {
        if (m_known.contains(hashOfText(record.text))) {
            return nullptr;
        }
        for (Masker& masker : m_maskers) {
            BotReading::Masked masked{.record = record};
            masked.moves = masker.mask(masked.record);
            if (m_known.contains(hashOfText(masked.record.text))) {
                return std::make_shared<const BotReading::Masked>(std::move(masked));
            }
        }
        return nullptr;
    }

private:
    std::unordered_set<std::uint64_t> m_known;
    std::vector<Masker> m_maskers; ///< For each choice of kinds.
};

[[noreturn]] void refuse(const WriteBackPlan& plan, std::string_view text) {
    fail(Tr::tr("Nothing was written to %1, since “%2” would not read back from it as it should.")
             .arg(plan.bot.path, qt(text).left(200)));
}

/// Whether the format has said that it changed or dropped something that shows in a text or its spans.
bool admitsChanges(const Losses& losses) {
    static const std::set<std::string_view> unseen{loss::domain.key, loss::metadata.key, loss::spanDetails.key,
                                                   loss::untaggedRow.key, "new_intents"};
    return std::ranges::any_of(losses.entries(),
                               [](const Losses::Entry& one) { return !unseen.contains(one.loss.key); });
}

/// A format may add details to a span, and choose among its fallbacks.
bool isAsWanted(const Row& wanted, bool isNegative, const Record& found, const Losses& losses) {
    const auto isSameName = [&](const std::string& first, const std::string& second) {
        return twinKeyOf(first) == twinKeyOf(second) || losses.countOf(loss::respeltName.key) > 0;
    };
    const auto isSameSpan = [&](const Span& first, const Span& second) {
        return first.start == second.start && first.end == second.end && isSameName(first.label, second.label);
    };
    return (isNegative ? found.isNegative : isSameName(wanted.meaning.intent, found.meaning.intent)) &&
           ((wanted.text == found.text &&
             std::ranges::equal(wanted.meaning.spans(), found.meaning.spans(), isSameSpan)) ||
            admitsChanges(losses));
}

/// Requires the examples without an edit to be as they were, and returns the others.
std::vector<const Found*> editedIn(const BotReading& before, const BotReading& after,
                                   std::span<const PlannedEdit> edits, const WriteBackPlan& plan) {
    std::unordered_set<const Found*> edited;
    for (const PlannedEdit& edit : edits) {
        edited.insert(edit.was);
    }
    std::vector<const Found*> untouched;
    for (const Found& example : before.examples) {
        if (!edited.contains(&example)) {
            untouched.push_back(&example);
        }
    }
    const Pairing pairing(sightingsOf(untouched), sightingsOf(after.examples));
    for (std::size_t place = 0; place < untouched.size(); ++place) {
        const std::size_t later = pairing.later[place];
        if (later == Pairing::none || after.examples[later].seen != untouched[place]->seen) {
            refuse(plan, untouched[place]->record.text);
        }
    }
    std::vector<const Found*> others;
    for (std::size_t place = 0; place < after.examples.size(); ++place) {
        if (pairing.earlier[place] == Pairing::none) {
            others.push_back(&after.examples[place]);
        }
    }
    return others;
}

/// What each edit has left, or null. It goes by twins, since a format may change the spacing.
std::vector<const Found*> outcomesOf(std::span<const PlannedEdit> edits, std::span<const Found* const> edited,
                                     const WriteBackPlan& plan) {
    struct Key {
        store::Sighting seen;
    };
    const auto keyOf = [](const Row& row, bool isNegative) {
        Key key{sightingOf(row, isNegative, row.text)}; // In the file's place, so the very same text pairs first.
        key.seen.textHash = twinKeyOf(row.text);
        return key;
    };
    std::vector<Key> wanted;
    std::vector<const PlannedEdit*> asking;
    for (const PlannedEdit& edit : edits) {
        if (edit.edit.row) {
            wanted.push_back(keyOf(*edit.edit.row, edit.edit.isNegative));
            asking.push_back(&edit);
        }
    }
    std::vector<Key> found;
    found.reserve(edited.size());
    for (const Found* example : edited) {
        found.push_back(keyOf(example->record, example->record.isNegative));
    }
    const Pairing pairing(sightingsOf(wanted), sightingsOf(found));
    std::vector<const Found*> outcomes(edits.size());
    for (std::size_t place = 0; place < edited.size(); ++place) {
        if (pairing.earlier[place] == Pairing::none) {
            refuse(plan, edited[place]->record.text);
        }
        outcomes[static_cast<std::size_t>(asking[pairing.earlier[place]] - edits.data())] = edited[place];
    }
    return outcomes;
}

void tally(const PlannedEdit& edit, const Found* outcome, WriteBackPlan& plan) {
    const bool isUnchanged =
        outcome != nullptr ? edit.was != nullptr && edit.was->seen.label == outcome->seen.label : edit.was == nullptr;
    if (isUnchanged) {
        return;
    }
    store::BotExample& example = plan.examples.emplace_back(edit.example);
    example.isGone = outcome == nullptr;
    if (outcome == nullptr) {
        ++plan.removed;
        return;
    }
    ++(edit.was != nullptr ? plan.relabelled : plan.added);
    const std::string language = std::exchange(example.seen, outcome->seen).language;
    example.seen.language = example.seen.language.empty() ? language : example.seen.language;
}

std::set<std::string> intentsOf(const BotReading& bot) {
    std::set<std::string> intents;
    for (const Found& example : bot.examples) {
        intents.insert(example.record.meaning.intent);
    }
    return intents;
}

} // namespace

BotReading::BotReading(const Project& project, const store::Bot& bot, const Baseline& baseline, const QString& path,
                       Progress& progress)
    : format(bot.format) {
    PurgedTexts purged(store::purgedKeys(project.database()));
    MaskedExamples masks(baseline, store::maskingSecret(project.database()));
    Findings findings;
    std::pair<QString, std::string> file;
    const auto take = [&](Record& record, const Whence& whence) {
        if (file.first != whence.file) {
            file = {whence.file, pathOfFile(whence.file, path, bot.path)};
        }
        record.isNegative =
            record.isNegative || (record.meaning.domain.empty() && isFallbackName(record.meaning.intent));
        Example& example = examples.emplace_back(Example{.record = std::move(record)});
        example.masked = masks.find(example.record);
        Row scrubbed = static_cast<const Row&>(example.asImported());
        purged.scrub(scrubbed);
        example.seen = sightingOf(scrubbed, example.record.isNegative, file.second);
        example.isPurged = purged.contains(example.record.text);
    };
    readRows(path, {.format = bot.format, .encoding = bot.encoding}, findings, take, progress);
    badRows = std::move(findings.badRows);
}

void checkRewritten(const BotReading& before, const BotReading& after, std::span<const PlannedEdit> edits,
                    WriteBackPlan& plan) {
    if (after.badRows.count != before.badRows.count) {
        fail(Tr::tr("Nothing was written to %1, since not all of it would read back.").arg(plan.bot.path));
    }
    const std::vector<const Found*> outcomes = outcomesOf(edits, editedIn(before, after, edits, plan), plan);
    for (std::size_t place = 0; place < edits.size(); ++place) {
        const BotEdit& edit = edits[place].edit;
        const Found* outcome = outcomes[place];
        const bool mayBeMissing = edit.place.empty() && admitsChanges(plan.losses);
        if (edit.row && !(outcome != nullptr ? isAsWanted(*edit.row, edit.isNegative, outcome->record, plan.losses)
                                             : mayBeMissing)) {
            refuse(plan, edit.row->text);
        }
        tally(edits[place], outcome, plan);
    }
    const std::set<std::string> had = intentsOf(before);
    const std::set<std::string> has = intentsOf(after);
    std::ranges::set_difference(has, had, std::back_inserter(plan.newIntents));
    std::ranges::set_difference(had, has, std::back_inserter(plan.emptiedIntents));
}

} // namespace gleaner
