#pragma once

#include "core/model/label.h"

namespace gleaner {

/// A text in a sample of the traffic.
struct SampledText {
    /// For the texts that were test rows already, and so cannot stand in for those that nobody has tagged yet.
    static constexpr int knownStratum = -1;

    TwinKey twin = 0;
    int stratum = 0;
    double weight = 1; ///< The occurrences that it stands for.
};

using Sample = std::vector<SampledText>;

} // namespace gleaner
