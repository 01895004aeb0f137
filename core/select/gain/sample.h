#pragma once

#include "core/select/gain/candidate.h"
#include "core/select/published.h"

namespace gleaner::gain {

/// The open rows that a batch of this size is chosen from, in order: all of a small pool, and of a large one a random
/// sample together with a denser one of the rows nearest to the target.
std::vector<Candidate> sampleAround(const Round& round, const Target& target, const Presumed& presumed,
                                    std::size_t batchSize);

/// The same without the denser part.
std::vector<Candidate> sampleEvenly(const Round& round, std::size_t batchSize);

} // namespace gleaner::gain
