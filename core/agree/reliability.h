#pragma once

#include "core/agree/votes.h"

namespace gleaner {

/// What each worker's vote is worth, in log odds: 0 for someone no better than chance, and near the typical weight for
/// someone with few votes. All can be 0.
std::vector<double> weightsOf(const Votes& votes);

} // namespace gleaner
