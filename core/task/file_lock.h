#pragma once

#include "core/task/progress.h"

#include <QLockFile>

namespace gleaner {

/// Held for as long as the work takes, and free soon after its holder has died.
class FileLock : public QLockFile {
public:
    explicit FileLock(const QString& file);

    /// Fails if the file cannot be written.
    void wait(const Progress& progress = Progress());
};

} // namespace gleaner
