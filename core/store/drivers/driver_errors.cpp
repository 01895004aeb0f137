#include "core/store/drivers/driver_errors.h"

#include "core/task/error.h"
#include "core/task/tr.h"

namespace gleaner {

void failAsBusy(const QString& project) {
    fail({.message = Tr::tr("A long edit of %1 is running elsewhere. Try again when it has finished.").arg(project),
          .kind = Error::Kind::unavailable});
}

void failAsFull(const QString& project) {
    fail(Tr::tr("The disk that holds %1 is full.").arg(project));
}

void failAsDamaged(const QString& project, const QString& detail) {
    fail(Tr::tr("%1 is damaged (%2). Restore it from a backup.").arg(project, detail));
}

void failToUse(const QString& project, const QString& detail) {
    fail(Tr::tr("Cannot use %1: %2.").arg(project, detail));
}

} // namespace gleaner
