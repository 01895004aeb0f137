#include "core/project/foreign_results.h"

#include "core/evaluate/unseen_rows.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/slot_tags.h"

namespace gleaner {

ForeignResults::ForeignResults(const Results& measuredOn, std::span<const Outcome> allTestRows)
    : m_measuredOn(measuredOn), m_names(measuredOn.schema) {
    const std::vector<TwinKey> twins = twinsOf(allTestRows);
    for (std::size_t row = 0; row < twins.size(); ++row) {
        m_testRows[twins[row]] = &allTestRows[row];
    }
}

void ForeignResults::add(PredictedRow& row) {
    if (std::optional<Outcome> outcome = outcomeOf(row)) {
        m_results.rows.push_back(std::move(*outcome));
    }
}

void ForeignResults::addCall(PredictedRow& row, std::vector<Call>& calls) {
    if (const std::optional<Outcome> outcome = outcomeOf(row); outcome && Results::statesIntent(outcome->truth)) {
        calls.push_back(m_results.callOf(*outcome));
    }
}

std::optional<Outcome> ForeignResults::outcomeOf(PredictedRow& row) {
    const auto found = m_testRows.empty() || row.text.empty() ? m_testRows.end() : m_testRows.find(twinKeyOf(row.text));
    const Outcome* testRow = found != m_testRows.end() ? found->second : nullptr;
    if (!row.truth && testRow == nullptr) {
        ++m_unjudged;
        return std::nullopt;
    }
    ++m_judged;
    Outcome outcome{.confidence = row.confidence};
    if (testRow != nullptr) {
        outcome.utterance = testRow->utterance;
        outcome.truth = truthOf(*testRow, row.text);
    }
    if (row.truth) {
        const DomainId guessed = row.guess.domain.empty() ? noId : m_names.label(row.guess).domain;
        Label truth = m_names.label(*row.truth, testRow != nullptr ? testRow->truth.domain : guessed);
        if (!truth.slots && truth.intent == outcome.truth.intent) {
            truth.slots = std::move(outcome.truth.slots);
        }
        outcome.truth = truth.domain == noId ? Label() : std::move(truth);
    }
    outcome.guess = m_names.label(row.guess, outcome.truth.domain);
    m_trueIntents.insert(outcome.truth.intent);
    m_guessedIntents.insert(outcome.guess.intent);
    outcome.text = std::move(row.text);
    m_hasSlots |= row.guess.slots.has_value();
    return outcome;
}

Results ForeignResults::finish(std::string model) && {
    if (m_judged == 0) {
        fail(Tr::tr("No prediction can be judged: each needs its true intent, in a column “truth” or as a test row of "
                    "a project."));
    }
    m_results.model = std::move(model);
    m_results.schema = m_names.schema();
    if (!m_hasSlots) {
        for (Outcome& row : m_results.rows) {
            row.truth.slots.reset();
        }
    }
    if (m_unjudged > 0) {
        m_results.notes << Tr::tr("Predictions left out for lack of a true label: %L1.").arg(m_unjudged);
    }
    noteStrangeIntents();
    if (m_measuredOn.basis == Basis::traffic) {
        weighAsSample();
    }
    return std::move(m_results);
}

Label ForeignResults::truthOf(const Outcome& testRow, std::string_view text) {
    Label truth = testRow.truth;
    if (truth.slots && text != testRow.text) {
        const std::vector<TokenSlot> slots = tokenSlotsOf(m_tokenizer.split(testRow.text), *truth.slots);
        const std::span<const Token> tokens = m_tokenizer.split(text);
        truth.slots = tokens.size() == slots.size() ? std::optional(spansOf(tokens, slots)) : std::nullopt;
    }
    return truth;
}

void ForeignResults::noteStrangeIntents() {
    constexpr qsizetype mostListed = 5;
    const std::set<IntentId> outOfScope = outOfScopeIntents(m_results.schema);
    QStringList names;
    for (const auto& [id, intent] : m_results.schema.intents) {
        if (id < 0 && m_guessedIntents.contains(id) && !m_trueIntents.contains(id) && !outOfScope.contains(id)) {
            names << Tr::tr("“%1”").arg(qt(intent.name));
        }
    }
    if (!names.isEmpty()) {
        const QString listed =
            names.mid(0, mostListed).join(u", ") + (names.size() > mostListed ? Tr::tr(", …") : QString());
        m_results.notes
            << Tr::tr("Predicted but never true, so always wrong unless the name is a slip: %1.").arg(listed);
    }
}

// A stratified sample without its weights would overstate the hard cases.
void ForeignResults::weighAsSample() {
    std::unordered_map<UtteranceId, double> weights;
    for (const Outcome& row : m_measuredOn.rows) {
        weights[row.utterance] = row.weight;
    }
    std::vector<Outcome> sampled;
    for (const Outcome& row : m_results.rows) {
        if (const auto weight = weights.extract(row.utterance)) {
            sampled.emplace_back(row).weight = weight.mapped();
        }
    }
    if (10 * sampled.size() >= 9 * m_measuredOn.rows.size()) {
        m_results.rows = std::move(sampled);
        m_results.basis = Basis::traffic;
        m_results.notes << m_measuredOn.notes;
    } else {
        m_results.notes
            << Tr::tr("The predictions cover %L1 of the %L2 rows in the sample of the traffic, too few to weight back.")
                   .arg(sampled.size())
                   .arg(m_measuredOn.rows.size());
    }
}

} // namespace gleaner
