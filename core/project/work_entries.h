#pragma once

#include "core/project/row_finder.h"
#include "core/store/change.h"

namespace gleaner {

/// One piece of work on one row, in the project's ids.
struct WorkEntry {
    RowFinder::Place place;
    const IncomingWork* work = nullptr;
    PersonId person = 0;
    Label label; ///< At the offsets of the file's text.
};

/// By row, and for each row oldest first. Adds the people and the names that are new, and notes those names in the
/// report, but adds no name that only a judgment has.
std::vector<WorkEntry> entriesOf(const store::Change& change, const std::deque<IncomingWork>& work,
                                 const RowFinder& finder, ImportReport& report);

} // namespace gleaner
