#include "core/evaluate/scores.h"

#include <algorithm>

namespace gleaner {

double Matches::precision() const {
    return shareOf(right, predicted);
}

double Matches::recall() const {
    return shareOf(right, wanted);
}

double Matches::f1() const {
    return shareOf(2 * right, wanted + predicted);
}

bool isAmong(const SlotSpan& span, std::span<const SlotSpan> spans) {
    return std::ranges::any_of(spans, [&](const SlotSpan& other) {
        return other.start == span.start && other.end == span.end && other.slot == span.slot;
    });
}

void Scores::add(const Label& truth, const Label& predicted, double weight) {
    ++rows;
    if (truth.intent != noId) {
        intents.wanted += weight;
        intents.predicted += predicted.intent != noId ? weight : 0;
        (truth.intent == predicted.intent ? intents.right : substitutions) += weight;
    }
    if (!truth.slots) {
        return;
    }
    const auto wanted = static_cast<double>(truth.slots->size());
    const auto found = static_cast<double>(predicted.spans().size());
    const auto right = static_cast<double>(
        std::ranges::count_if(*truth.slots, [&](const SlotSpan& span) { return isAmong(span, predicted.spans()); }));
    spans.wanted += weight * wanted;
    spans.predicted += weight * found;
    spans.right += weight * right;
    substitutions += weight * (std::min(wanted, found) - right);
    (found > wanted ? insertions : deletions) += weight * std::abs(found - wanted);
}

double Scores::slotErrorRate() const {
    return shareOf(errors(), references());
}

} // namespace gleaner
