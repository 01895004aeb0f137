#pragma once

#include "core/project/project.h"
#include "core/task/progress.h"

#include <QStringList>

namespace gleaner {

/// Verifies the file, the references in it, the size of each import, and that every row's label follows from what was
/// said about it. It changes nothing and holds nobody up. Returns a sentence for each damage, so none if all is sound.
Result<QStringList> checkProject(const Project& project, Progress& progress);

} // namespace gleaner
