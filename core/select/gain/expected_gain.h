#pragma once

#include "core/select/round.h"

namespace gleaner::gain {

/// Gleaner's own strategy: finds the target in the pool, and picks the rows whose labels would spare a model the most
/// errors on the rest of it. The target needs labels, and `approach` says what to do for lack of others.
Selection selectByExpectedGain(const Round& round, const Target& target, Approach approach, std::size_t size);

} // namespace gleaner::gain
