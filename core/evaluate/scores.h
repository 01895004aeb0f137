#pragma once

#include "core/model/label.h"

#include <cstdint>

namespace gleaner {

/// How often something was there, how often a model said so, and how often both. Each measure is 0 where there was
/// nothing to judge.
struct Matches {
    double wanted = 0;
    double predicted = 0;
    double right = 0;

    [[nodiscard]] double precision() const;
    [[nodiscard]] double recall() const;
    [[nodiscard]] double f1() const;
};

/// A span is right only with the right slot, start and end.
bool isAmong(const SlotSpan& span, std::span<const SlotSpan> spans);

/// A model's errors on test rows, summed by weight.
struct Scores {
    std::int64_t rows = 0;
    Matches intents{};
    Matches spans{};
    double insertions = 0;
    double deletions = 0;
    double substitutions = 0; ///< A wrong intent is one, and so are a missing span and an extra one together.

    /// Only what the truth states is judged: its intent if it has one, and its slots if somebody looked.
    void add(const Label& truth, const Label& predicted, double weight = 1);

    [[nodiscard]] double errors() const { return insertions + deletions + substitutions; }
    /// The true slots, with the intent as one of them.
    [[nodiscard]] double references() const { return spans.wanted + intents.wanted; }

    [[nodiscard]] double slotErrorRate() const;
    [[nodiscard]] double intentAccuracy() const { return intents.recall(); }
    [[nodiscard]] double slotF1() const { return spans.f1(); }
};

/// 0 of nothing.
inline double shareOf(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
}

} // namespace gleaner
