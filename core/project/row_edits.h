#pragma once

#include "core/model/batch.h"
#include "core/project/project.h"
#include "core/task/progress.h"

/// Edits of many rows at once. Each is one revision, which `undo` takes back.
namespace gleaner {

namespace store {
class Change;
}

using Rows = std::span<const UtteranceId>;

/// Refuses an edit so large that it would keep everyone else from saving for too long.
void requireFew(std::size_t rows);

struct Edited {
    Revision revision = 0; ///< 0 if the edit applied to none of the rows.
    std::int64_t rows = 0; ///< That it changed.
    BatchId batch = 0;     ///< That it made.
};

/// Leaves a change that touched no row to be rolled back.
Edited commitIfAny(store::Change& change, std::size_t rows);

// With `seenAt`, these four fail as a conflict if they would change a row that was answered after that revision.

/// Their spans stay. The intent is added if the schema lacks it.
Result<Edited> relabelRows(const Project& project, Rows rows, Meaning intent, Progress& progress, Revision seenAt = 0);
/// Only rows with a label can move to training or test; a negative becomes an out-of-scope test row. Moving to the pool
/// or the negatives drops the label. Deleted rows stay as they are, and generated ones go neither to test nor to the
/// pool.
Result<Edited> moveRows(const Project& project, Rows rows, Role role, Progress& progress, Revision seenAt = 0);
/// They no longer train or export, and they and their twins are not selected. Their text stays in the project.
Result<Edited> deleteRows(const Project& project, Rows rows, Progress& progress, Revision seenAt = 0);
Result<Edited> restoreRows(const Project& project, Rows rows, Progress& progress, Revision seenAt = 0);

/// Without a comment, not even an empty one, one's own flags are taken down, and a lead takes down all.
Result<Edited> flagRows(const Project& project, Rows rows, const std::optional<std::string>& comment);

/// Leaves out the rows that are deleted or already waiting. Each keeps its label until it is answered.
Result<Edited> sendToBatch(const Project& project, Rows rows, BatchMode mode, Progress& progress);

} // namespace gleaner
