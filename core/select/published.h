#pragma once

#include "core/learn/committee.h"
#include "core/select/round.h"

namespace gleaner {

/// Pool rows that train the committee as though somebody had labelled them.
struct Presumed {
    std::vector<PoolRow> inside{};
    std::vector<PoolRow> outside{};
};

/// The target's examples are positive, and all others negative.
Committee trainCommittee(const Round& round, const Target& target, const Presumed& presumed);

/// Filters and scores every open row. Where too few pass, those nearest to passing fill the batch.
Selection selectAsPublished(const Round& round, const Target& target, const Strategy& strategy, std::size_t size,
                            const Presumed& presumed);

} // namespace gleaner
