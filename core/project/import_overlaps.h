#pragma once

#include "core/store/change.h"
#include "core/task/progress.h"

namespace gleaner {

/// For the change that has just marked a revision as undone or redone. If that is an import, each turn of the logs that
/// stand is in the pool once afterwards. Fails where labelled rows would be lost or doubled.
void settleOverlaps(const store::Change& change, Revision revision, bool isUndo, const Progress& progress);

} // namespace gleaner
