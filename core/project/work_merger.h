#pragma once

#include "core/project/row_finder.h"
#include "core/store/change.h"

namespace gleaner {

/// Stores and projects the answers and flags that are new, and returns whether there were any. Work that `isRepeat`
/// replaces no answer. It counts and lists in the report what it adds and leaves out.
bool storeWork(const store::Change& change, const std::deque<IncomingWork>& work, const RowFinder& finder,
               bool isRepeat, ImportReport& report, Progress& progress);

} // namespace gleaner
