#pragma once

#include "core/evaluate/payoff.h"
#include "core/model/round_record.h"
#include "core/project/project.h"

namespace gleaner {

/// Oldest first. A discarded batch is among them if it brought labels. Only `listed`, or else the latest, has its
/// picks.
Result<std::vector<RoundRecord>> roundsOf(const Project& project, BatchId listed, Progress& progress);

Result<Payoffs> payoffsOf(const Project& project, std::optional<Basis> basis, Progress& progress,
                          PayoffMemo* memo = nullptr);

} // namespace gleaner
