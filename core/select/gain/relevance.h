#pragma once

#include "core/select/gain/candidate.h"
#include "core/select/published.h"

namespace gleaner::gain {

/// Sets each candidate's chance of being a whole request of the target, learnt from the labels and the sample itself.
/// There must be rows on both sides, labelled or presumed.
void judgeRelevance(const Round& round, const Target& target, const Presumed& presumed, std::span<Candidate> sample);

} // namespace gleaner::gain
