#pragma once

#include "core/select/gain/candidate.h"
#include "core/select/gain/gram_rows.h"
#include "core/task/progress.h"

namespace gleaner::gain {

/// The log odds that each row of the sample is inside the target, from a classifier that also learns from those that it
/// is sure of. `rows` has the labelled rows, whose sides are given, and then the sample's.
std::vector<float> selfTaughtOdds(const GramRows& rows, const std::vector<bool>& isInside,
                                  std::span<const Candidate> sample, const Progress& progress);

} // namespace gleaner::gain
