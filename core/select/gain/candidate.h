#pragma once

#include "core/pool/segment.h"

/// The parts of Gleaner's own strategy.
namespace gleaner::gain {

/// An open row, which also stands for traffic that a model will meet.
struct Candidate {
    PoolRow row = 0;
    float traffic = 1;   ///< The occurrences that it stands for, in the whole pool.
    float repeats = 0;   ///< Those of them that are its own text again.
    float relevance = 1; ///< The chance that it is in the target.

    /// The distinct texts that it stands for.
    [[nodiscard]] float texts() const { return traffic / (repeats + 1); }
    /// What a model's error on it costs.
    [[nodiscard]] float stake() const { return traffic * relevance; }
    /// The part of that which its own label cannot be credited with: future traffic has other texts in its place.
    [[nodiscard]] float ownStake() const { return (traffic - repeats) * relevance; }
};

} // namespace gleaner::gain
