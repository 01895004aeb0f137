#pragma once

#include "core/model/label.h"
#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

// For the revision of an answer, a flag, an edit of rows or an edit of the schema. Each adds an entry to the history
// and erases nothing. What others have said about the same rows since then stands.

Result<void> undo(const Project& project, Revision revision, Progress& progress);
Result<void> redo(const Project& project, Revision revision, Progress& progress);

} // namespace gleaner
