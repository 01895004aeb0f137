#include "core/evaluate/scores.h"

#include <algorithm>
#include <span>

namespace gleaner {
namespace {

double ratio(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

void Scores::add(const Label& truth, const Label& predicted) {
    ++rows;
    if (truth.intent != noId) {
        ++intents;
        rightIntents += truth.intent == predicted.intent ? 1 : 0;
    }
    if (!truth.slots) {
        return;
    }
    const auto found = predicted.slots ? std::span(*predicted.slots) : std::span<const SlotSpan>();
    const std::int64_t right = std::ranges::count_if(*truth.slots, [&](const SlotSpan& wanted) {
        return std::ranges::any_of(found, [&](const SlotSpan& span) {
            return span.start == wanted.start && span.end == wanted.end && span.slot == wanted.slot;
        });
    });
    trueSpans += std::ssize(*truth.slots);
    predictedSpans += std::ssize(found);
    rightSpans += right;
    // A missing span and an extra one together are a single substitution.
    slotErrors += std::max(std::ssize(*truth.slots), std::ssize(found)) - right;
}

double Scores::slotErrorRate() const {
    return ratio(slotErrors + intents - rightIntents, trueSpans + intents);
}

double Scores::intentAccuracy() const {
    return ratio(rightIntents, intents);
}

double Scores::slotF1() const {
    return ratio(2 * rightSpans, trueSpans + predictedSpans);
}

} // namespace gleaner
