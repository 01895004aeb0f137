#pragma once

#include "core/select/gain/candidate.h"
#include "core/select/gain/gram_rows.h"
#include "core/task/progress.h"

namespace gleaner::gain {

/// The log odds that each row of the sample is of topic 0, from classifiers that also learn from the sample's rows that
/// they are sure of. `rows` has the labelled rows, whose topics are given, and then the sample's.
std::vector<float> selfTaughtOdds(const GramRows& rows, Numbers topics, std::span<const Candidate> sample,
                                  const Progress& progress);

} // namespace gleaner::gain
