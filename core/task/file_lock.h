#pragma once

#include "core/task/progress.h"

#include <QLockFile>

namespace gleaner {

/// Takes the lock once its holder has let go or died. Fails with the `refusal` if the file cannot be written.
void waitFor(QLockFile& lock, const Progress& progress, const QString& refusal);

} // namespace gleaner
