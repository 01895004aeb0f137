#pragma once

#include "core/project/importing.h"

namespace gleaner {

/// Adds people's annotations, judgments and flags as one revision, which `undo` takes back. Work that the project has
/// already, or that is older than what it has, changes nothing. A text that it lacks joins it.
ImportReport mergeWork(const Project& project, const ImportRequest& request, Progress& progress);

} // namespace gleaner
