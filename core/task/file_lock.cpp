#include "core/task/file_lock.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <QFileInfo>

namespace gleaner {

FileLock::FileLock(const QString& file) : QLockFile(file) {
    // A holder that died before it had written its name can only be known by the file's age.
    // However old the file of a living one is, the system's own lock on it keeps Qt from removing it.
    setStaleLockTime(std::chrono::seconds(1));
}

void FileLock::wait(const Progress& progress) {
    while (!tryLock(50)) {
        if (error() != LockFailedError) {
            fail(Tr::tr("Cannot write to the folder %1.").arg(QFileInfo(fileName()).path()));
        }
        progress.checkCancelled();
    }
}

} // namespace gleaner
