#include "core/evaluate/breakdown.h"

#include "core/evaluate/resamples.h"

namespace gleaner {
namespace {

void countIntent(const Call& call, Breakdown& breakdown) {
    ++breakdown.confusion[{call.truth, call.guess}];
    if (call.guess != noId) {
        breakdown.intents[call.guess].matches.predicted += call.weight;
    }
    if (call.truth == noId) {
        ++breakdown.outOfScopeRows;
        breakdown.falseAccepts.outside += call.weight;
        breakdown.falseAccepts.accepted += call.guess != noId ? call.weight : 0;
        return;
    }
    Breakdown::OfName& intent = breakdown.intents[call.truth];
    ++intent.examples;
    intent.matches.wanted += call.weight;
    intent.matches.right += call.truth == call.guess ? call.weight : 0;
}

void countSlots(const Outcome& row, Breakdown& breakdown) {
    for (const SlotSpan& span : row.truth.spans()) {
        Breakdown::OfName& slot = breakdown.slots[span.slot];
        ++slot.examples;
        slot.matches.wanted += row.weight;
        slot.matches.right += isAmong(span, row.guess.spans()) ? row.weight : 0;
    }
    for (const SlotSpan& span : row.guess.spans()) {
        breakdown.slots[span.slot].matches.predicted += row.weight;
    }
}

} // namespace

Breakdown::Breakdown(const Results& results) {
    double total = 0;
    std::map<DomainId, double> inside;
    for (const Outcome& row : results.rows) {
        total += row.weight;
        if (Results::statesIntent(row.truth)) {
            countIntent(results.callOf(row), *this);
        }
        if (row.guess.domain != row.truth.domain && !results.isOutOfScope(row.guess)) {
            domains[row.guess.domain].falseAccepts.accepted += row.weight;
        }
        if (row.truth.domain == noId) {
            continue;
        }
        inside[row.truth.domain] += row.weight;
        overall.add(row.truth, row.guess, row.weight);
        domains[row.truth.domain].scores.add(row.truth, row.guess, row.weight);
        if (row.truth.slots) {
            countSlots(row, *this);
        }
    }
    for (auto& [id, domain] : domains) {
        domain.falseAccepts.outside = total - inside[id];
    }
}

Estimate slotErrorRateOf(const Results& results) {
    std::vector<float> references;
    std::vector<float> errors;
    for (const Outcome& row : results.rows) {
        Scores scores;
        scores.add(row.truth, row.guess, row.weight);
        references.push_back(static_cast<float>(scores.references()));
        errors.push_back(static_cast<float>(scores.errors()));
    }
    return Resamples(references, {&errors, 1}).rate(0);
}

} // namespace gleaner
