#pragma once

#include "core/model/label.h"

#include <cstdint>

namespace gleaner {

/// A model's errors on test rows. A span is right only with the right slot, start and end.
struct Scores {
    std::int64_t rows = 0;
    std::int64_t intents = 0;
    std::int64_t rightIntents = 0;
    std::int64_t trueSpans = 0;
    std::int64_t predictedSpans = 0;
    std::int64_t rightSpans = 0;
    std::int64_t slotErrors = 0;

    /// Only what the truth states is judged: its intent if it has one, and its slots if somebody looked.
    void add(const Label& truth, const Label& predicted);

    // Each is 0 where there was nothing to judge.

    /// Insertions, deletions and substitutions over the true slots, with the intent as one slot.
    [[nodiscard]] double slotErrorRate() const;

    [[nodiscard]] double intentAccuracy() const;
    [[nodiscard]] double slotF1() const;
};

} // namespace gleaner
