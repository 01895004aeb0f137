#pragma once

#include "core/select/gain/doubts.h"
#include "core/select/gain/student.h"

namespace gleaner::gain {

/// Which of the target's intents each candidate has.
Doubts doubtsAboutIntents(const Round& round, const Student& student, std::span<const Candidate> candidates);

struct SlotDoubts {
    Doubts doubts;
    std::vector<float> spans; ///< How many each candidate is expected to have.
};

/// Which slot each token of each candidate is in.
SlotDoubts doubtsAboutSlots(const Round& round, DomainId domain, const Student& student,
                            std::span<const Candidate> candidates);

} // namespace gleaner::gain
