#pragma once

#include "core/model/label.h"
#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

// For the revision of an answer, a flag, a merge, or an edit of rows, rules or names. Each adds an entry to the history
// and erases nothing. What others have said about the same rows since then stands.

Result<void> undo(const Project& project, Revision revision, Progress& progress);
Result<void> redo(const Project& project, Revision revision, Progress& progress);

} // namespace gleaner
