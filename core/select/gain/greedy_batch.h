#pragma once

#include "core/select/gain/candidate.h"
#include "core/select/gain/student.h"

namespace gleaner::gain {

/// Picks one candidate after another: each time the one whose label would spare the student the most errors on the
/// others, given the picks before it. There must be at least `size` candidates.
std::vector<Pick> pickGreedily(const Round& round, const Target& target, const Student& student,
                               std::span<const Candidate> candidates, std::size_t size);

} // namespace gleaner::gain
