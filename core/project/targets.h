#pragma once

#include "core/model/schema.h"
#include "core/project/selecting.h"
#include "core/select/round.h"

namespace gleaner {

struct ResolvedTarget {
    TargetRequest names; ///< Tidied, and with the project's own spelling of the domain.
    Target target;
    /// Set where a name is unknown and unconfirmed: the error to give unless the pool contains that name.
    QString unlessInPool{};
};

/// Finds the names' ids. A target with no labels and no keywords gets its own names as keywords.
ResolvedTarget resolveTarget(TargetRequest request, const Schema& schema, const TrainingSet& training,
                             const Strategy& strategy);

} // namespace gleaner
