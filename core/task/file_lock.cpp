#include "core/task/file_lock.h"

#include "core/task/error.h"

namespace gleaner {

void waitFor(QLockFile& lock, const Progress& progress, const QString& refusal) {
    lock.setStaleLockTime(0); // The work may take minutes.
    while (!lock.tryLock(50)) {
        if (lock.error() != QLockFile::LockFailedError) {
            fail(refusal);
        }
        progress.checkCancelled();
    }
}

} // namespace gleaner
