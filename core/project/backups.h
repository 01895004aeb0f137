#pragma once

#include "core/model/label.h"
#include "core/project/project.h"

#include <QDateTime>
#include <QStringList>

#include <span>

/// Copies of all that people have done in a project. The rows of the pool that nobody has touched are left out, so a
/// backup stays small however large the pool is.
namespace gleaner {

struct Backup {
    QString file;
    QDateTime at;
    Revision revision = 0;
    QString project{}; ///< The start of its uuid, since a new project may take the name of a deleted one.
    bool isBeforeMigration = false;
};

/// Newest first. The project itself may be damaged or gone.
std::vector<Backup> backupsOf(const QString& project);
std::vector<QStringList> tableOf(std::span<const Backup> backups);

/// Then removes those that `outdatedAmong` names.
Result<Backup> backUp(const Project& project, Progress& progress);
/// If there is work that the newest backup lacks, and that is ten minutes old. A purge makes one due at once.
Result<void> backUpIfDue(const Project& project, Progress& progress);
void backUpBeforeMigration(const Project& project);
/// Removes the backups that hold purged texts, and makes a new one in their place.
void renewBackupsAfterPurge(const Project& project);

/// Of backups that are newest first. Kept are the six newest, the newest of each of seven days and of eight weeks, and
/// those before a migration.
std::vector<Backup> outdatedAmong(std::span<const Backup> backups);

struct Restored {
    QStringList toImportAgain; ///< The files whose pool rows could not be taken from the project, or came later.
    QString whyNoPool;         ///< If the project could not be opened.

    [[nodiscard]] QString sentence(const QString& target) const;
};

/// Makes a new project file of a backup, with the pool of `project` as far as that can be read. Nothing else changes.
Result<Restored> restoreBackup(const QString& backup, const QString& project, const QString& target,
                               Progress& progress);

} // namespace gleaner
