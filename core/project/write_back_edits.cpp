#include "core/project/write_back_edits.h"

#include "core/task/tr.h"
#include "core/text/tokenizer.h"

namespace gleaner {
namespace {

using Found = BotReading::Example;
using Kind = store::RowState::Kind;

/// A name that differs only in its letter case stays as the example has it.
void keepSpelling(std::string& wanted, const std::string& own) {
    if (wanted != own && twinKeyOf(wanted) == twinKeyOf(own)) {
        wanted = own;
    }
}

Row rowFor(const Tracked& old, const Record& record, const Schema& schema, const BotSpelling& spelling) {
    Row row{.text = old.row.text, .meaning = spelling.of(schema.named(old.row.label)), .metadata = record.metadata};
    keepSpelling(row.meaning.intent, record.meaning.intent);
    const bool hasOnlyNewNames = old.isUntouched(schema) && row.meaning.spans().size() == record.meaning.spans().size();
    if (!row.meaning.slots || hasOnlyNewNames) {
        const std::vector<Span> named =
            std::exchange(row.meaning.slots, record.meaning.slots).value_or(std::vector<Span>());
        row.text = record.text;
        for (std::size_t place = 0; row.meaning.slots && place < named.size(); ++place) {
            std::string& label = (*row.meaning.slots)[place].label;
            const std::string own = std::exchange(label, named[place].label);
            keepSpelling(label, own);
        }
    }
    return row;
}

/// None if the example is to stay.
std::optional<PlannedEdit> editOf(const Tracked& old, const Found& found, const Schema& schema,
                                  const BotSpelling& spelling) {
    const Kind kind = old.row.kind;
    const Record& record = found.asImported();
    PlannedEdit planned{
        .edit = {.place = record.place}, .was = &found, .example = static_cast<const store::BotExample&>(old)};
    if (kind == Kind::deleted || (!old.row.isUndecided && (kind == Kind::pool || kind == Kind::test))) {
        return planned;
    }
    if (old.row.isUndecided || (kind == Kind::negative ? record.isNegative : old.row.label.intent == noId)) {
        return std::nullopt;
    }
    planned.example.agreed = old.row.label;
    planned.example.isWritten = old.isWritten || !old.isUntouched(schema);
    if (kind == Kind::negative) {
        planned.edit.isNegative = true;
        planned.edit.row = {.text = record.text, .meaning = spelling.fallback(), .metadata = record.metadata};
        return planned;
    }
    const Meaning& wanted = planned.edit.row.emplace(rowFor(old, record, schema, spelling)).meaning;
    if (wanted.intent == record.meaning.intent && std::ranges::equal(wanted.spans(), record.meaning.spans())) {
        return std::nullopt;
    }
    return planned;
}

/// An edit of a masked example gets the bot's own words back.
void keep(PlannedEdit planned, std::vector<PlannedEdit>& edits, WriteBackPlan& plan) {
    const Found& found = *planned.was;
    if (std::optional<Row>& row = planned.edit.row; row && found.masked) {
        row = unmasked(*row, found.masked->record, found.record, found.masked->moves);
        if (!row) {
            plan.maskedLeft.push_back(found.record.text);
            return;
        }
    }
    edits.push_back(std::move(planned));
}

/// Those that importing the bot again would take: with a label, not purged, and in a language that was imported.
std::vector<const Found*> comparable(const BotReading& bot, const Baseline& baseline) {
    std::set<std::string> languages;
    for (const Tracked* example : baseline) {
        languages.insert(example->seen.language);
    }
    std::vector<const Found*> examples;
    for (const Found& example : bot.examples) {
        const std::string& language = example.seen.language;
        const bool isImported = language.empty() || languages.contains({}) || languages.contains(language);
        if (isImported && !example.isPurged && example.record.meaning.isLabelled()) {
            examples.push_back(&example);
        }
    }
    return examples;
}

} // namespace

// An agent has a fallback intent even without examples, and takes a negative without a name to be for that.
BotSpelling::BotSpelling(const BotReading& bot)
    : m_fallback(bot.format.starts_with("dialogflow") ? "" : outOfScopeIntent) {
    std::map<std::string, std::int64_t> negatives;
    for (const Found& example : bot.examples) {
        const Meaning& meaning = example.record.meaning;
        m_intents.try_emplace(twinKeyOf(meaning.intent), Meaning{.domain = meaning.domain, .intent = meaning.intent});
        for (const Span& span : meaning.spans()) {
            m_slots.try_emplace(twinKeyOf(span.label), span.label);
        }
        if (example.record.isNegative && ++negatives[meaning.intent] >= negatives[m_fallback]) {
            m_fallback = meaning.intent;
        }
        m_hasNegatives = m_hasNegatives || example.record.isNegative;
    }
}

Meaning BotSpelling::of(Meaning meaning) const {
    const auto intent = m_intents.find(twinKeyOf(meaning.intent));
    meaning.domain = intent != m_intents.end() ? intent->second.domain : std::string();
    meaning.intent = intent != m_intents.end() ? intent->second.intent : meaning.intent;
    for (Span& span : meaning.slots ? std::span(*meaning.slots) : std::span<Span>()) {
        if (const auto slot = m_slots.find(twinKeyOf(span.label)); slot != m_slots.end()) {
            span.label = slot->second;
        }
    }
    return meaning;
}

std::vector<PlannedEdit> editsOfExamples(const BotReading& bot, const Baseline& baseline, const Schema& schema,
                                         WriteBackPlan& plan) {
    const std::vector<const Found*> examples = comparable(bot, baseline);
    const Pairing pairing(sightingsOf(baseline), sightingsOf(examples));
    if (pairing.areStrangers()) {
        fail(Tr::tr("%1 shares almost nothing with the bot that was imported from there. Import it first.")
                 .arg(plan.bot.path));
    }
    const BotSpelling spelling(bot);
    std::vector<PlannedEdit> edits;
    for (std::size_t place = 0; place < examples.size(); ++place) {
        const Found& found = *examples[place];
        const Tracked* old = pairing.earlier[place] != Pairing::none ? baseline[pairing.earlier[place]] : nullptr;
        if (old == nullptr) {
            plan.changedInBot.push_back(
                {.kind = BotChange::Kind::added, .text = found.record.text, .after = meaningIn(found.seen)});
        } else if (old->seen.label != found.seen.label) {
            plan.changedInBot.push_back({.kind = BotChange::Kind::relabelled,
                                         .text = found.record.text,
                                         .before = old->meaning,
                                         .after = meaningIn(found.seen),
                                         .isOverruled = !old->isUntouched(schema)});
        } else if (std::optional<PlannedEdit> edit = editOf(*old, found, schema, spelling)) {
            keep(std::move(*edit), edits, plan);
        }
    }
    for (std::size_t place = 0; place < baseline.size(); ++place) {
        if (const Tracked& old = *baseline[place]; pairing.later[place] == Pairing::none) {
            plan.changedInBot.push_back({.kind = BotChange::Kind::removed,
                                         .text = old.row.text,
                                         .before = old.meaning,
                                         .isOverruled = old.row.kind != Kind::deleted && !old.isUntouched(schema)});
        }
    }
    return edits;
}

} // namespace gleaner
