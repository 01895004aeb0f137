#pragma once

#include "core/select/round.h"

namespace gleaner {

/// For a bot with one domain, whose boundary cannot be learnt: picks the rows that are hardest to place among its
/// intents. The score is the lead of the best intent over the next, times the CRF's confidence if the strategy has one.
Selection selectByIntentDoubt(const Round& round, const Target& target, const Strategy& strategy, std::size_t size);

} // namespace gleaner
