#include "core/project/backups.h"

#include "core/project/people.h"
#include "core/project/places.h"
#include "core/store/backup_file.h"
#include "core/store/change.h"
#include "core/store/drivers/server_address.h"
#include "core/store/format.h"
#include "core/store/person_store.h"
#include "core/store/server_format.h"
#include "core/task/file_lock.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace gleaner {
namespace {

using namespace Qt::StringLiterals;

constexpr QLatin1String timeFormat("yyyy-MM-dd'T'HHmmss'Z'");
constexpr QLatin1String migrationMark("-before-migration");
constexpr QLatin1String extension(".gleaner-backup");

QString tagOf(const Project& project) {
    return qt(store::projectUuid(project.database())).left(8);
}

std::vector<Backup> ownBackups(const Project& project) {
    std::vector<Backup> backups = backupsOf(project.path());
    std::erase_if(backups, [tag = tagOf(project)](const Backup& backup) { return backup.project != tag; });
    return backups;
}

/// One program at a time writes to it, so what is half written there was left by one that was killed.
class Folder {
public:
    Folder(const Project& project, const Progress& progress)
        : m_folder(backupFolderOf(project.path())), m_lock(m_folder.filePath(u"lock"_s)) {
        QDir().mkdir(m_folder.path(), searchable(permissionsOf(project.path())));
        m_lock.wait(progress);
        for (const QString& draft : m_folder.entryList({u"draft-*"_s}, QDir::Dirs)) {
            QDir(m_folder.filePath(draft)).removeRecursively();
        }
    }

    Backup add(const Project& project, bool isBeforeMigration, Progress& progress) const {
        const Transaction snapshot(project.database(), Transaction::reading);
        Backup backup{.file = {},
                      .at = QDateTime::currentDateTimeUtc(),
                      .revision = store::latestRevision(project.database()),
                      .project = tagOf(project),
                      .isBeforeMigration = isBeforeMigration};
        backup.file =
            m_folder.filePath(backup.at.toString(timeFormat) + u'-' + QString::number(backup.revision) + u'-' +
                              backup.project + (isBeforeMigration ? migrationMark : QLatin1String()) + extension);
        if (!QFile::exists(backup.file)) {
            createWholeFile(backup.file, [&](const QString& draft) {
                QFile::setPermissions(draft, permissionsOf(project.path()) | QFile::WriteOwner);
                store::writeBackup(project.database(), Database(draft), progress);
            });
        }
        return backup;
    }

private:
    QDir m_folder;
    FileLock m_lock;
};

void remove(const Backup& backup) {
    if (QFile file(backup.file); !file.remove() && file.exists()) {
        fail(Tr::tr("Cannot remove the backup %1: %2").arg(backup.file, file.errorString()));
    }
}

/// Its number alone does not tell: a project that was restored from an earlier backup uses those numbers again.
bool isBefore(const Backup& backup, const Project& project, Revision change) {
    const std::int64_t changed = store::timeOf(project.database(), change) / 1000;
    return backup.revision < change ||
           (backup.at.toSecsSinceEpoch() < changed && changed <= QDateTime::currentSecsSinceEpoch());
}

std::vector<Backup> thoseBeforePurge(const Project& project) {
    std::vector<Backup> backups = ownBackups(project);
    const Revision purge = store::latestPurge(project.database());
    std::erase_if(backups, [&](const Backup& one) { return !isBefore(one, project, purge); });
    return backups;
}

/// Returns whether there were any.
bool removeThoseBeforePurge(const Project& project) {
    const std::vector<Backup> backups = thoseBeforePurge(project);
    std::ranges::for_each(backups, remove);
    return !backups.empty();
}

} // namespace

std::vector<Backup> backupsOf(const QString& project) {
    static const QRegularExpression name(uR"(^(.{18})-(\d+)-(.{8})(%1)?%2$)"_s.arg(migrationMark, extension));
    std::vector<Backup> backups;
    for (const QFileInfo& file : QDir(backupFolderOf(project)).entryInfoList(QDir::Files)) {
        const QRegularExpressionMatch parts = name.match(file.fileName());
        if (QDateTime at = QDateTime::fromString(parts.captured(1).insert(13, u':').insert(16, u':'), Qt::ISODate);
            at.isValid()) {
            backups.push_back({.file = file.filePath(),
                               .at = std::move(at),
                               .revision = parts.captured(2).toLongLong(),
                               .project = parts.captured(3),
                               .isBeforeMigration = parts.hasCaptured(4)});
        }
    }
    std::ranges::sort(backups, std::greater(),
                      [](const Backup& one) { return std::pair(one.at.toSecsSinceEpoch(), one.revision); });
    return backups;
}

std::vector<QStringList> tableOf(std::span<const Backup> backups) {
    std::vector<QStringList> table{{Tr::tr("Made"), Tr::tr("Occasion"), Tr::tr("Changes so far"), Tr::tr("Size")}};
    for (const Backup& backup : backups) {
        table.push_back({QLocale().toString(backup.at.toLocalTime(), QLocale::ShortFormat),
                         backup.isBeforeMigration ? Tr::tr("before a new format") : Tr::tr("during work"),
                         counted(backup.revision), QLocale().formattedDataSize(QFileInfo(backup.file).size(), 1)});
    }
    return table;
}

Result<Backup> backUp(const Project& project, Progress& progress) {
    return guarded([&] {
        store::requireLead(project.database(), project.isOnServer() ? userOf(project).id : 0);
        progress.begin(Tr::tr("Backing up"));
        const Folder folder(project, progress);
        removeThoseBeforePurge(project);
        Backup backup = folder.add(project, false, progress);
        std::ranges::for_each(outdatedAmong(ownBackups(project)), remove);
        return backup;
    });
}

Result<void> backUpIfDue(const Project& project, Progress& progress) {
    return guarded([&] {
        const Revision work = store::latestRevisionOfWork(project.database());
        if (work == 0 || project.database().isFrozen() || !hasPool(project)) {
            return;
        }
        constexpr qint64 interval = 600;
        const std::vector<Backup> backups = ownBackups(project);
        if (backups.empty() || !thoseBeforePurge(project).empty() ||
            (isBefore(backups.front(), project, work) &&
             std::abs(backups.front().at.secsTo(QDateTime::currentDateTimeUtc())) >= interval)) {
            required(backUp(project, progress));
        }
    });
}

void backUpBeforeMigration(const Project& project) {
    Progress unwatched;
    const Result<void> made = guarded([&] {
        if (project.isOnServer()) {
            store::requireRightToMigrate(project.database());
        }
        Folder(project, unwatched).add(project, true, unwatched);
    });
    if (!made) {
        fail(Tr::tr("%1 is of an earlier version, and is brought up to date only after a backup. %2")
                 .arg(project.path(), made.error().message));
    }
}

void renewBackupsAfterPurge(const Project& project) {
    if (QFileInfo::exists(backupFolderOf(project.path()))) {
        Progress unwatched;
        if (const Folder folder(project, unwatched); removeThoseBeforePurge(project)) {
            folder.add(project, false, unwatched);
        }
    }
}

std::vector<Backup> outdatedAmong(std::span<const Backup> backups) {
    std::vector<Backup> outdated;
    std::set<qint64> days;
    std::set<qint64> weeks;
    for (int newer = 0; const Backup& backup : backups) {
        if (backup.isBeforeMigration) {
            continue;
        }
        const qint64 day = backup.at.date().toJulianDay();
        const bool isOfDay = days.insert(day).second && days.size() <= 7;
        const bool isOfWeek = weeks.insert(day / 7).second && weeks.size() <= 8;
        if (newer++ >= 6 && !isOfDay && !isOfWeek) {
            outdated.push_back(backup);
        }
    }
    return outdated;
}

QString Restored::sentence(const QString& target) const {
    QStringList sentences{Tr::tr("The backup is restored as %1.").arg(target)};
    if (!toImportAgain.isEmpty()) {
        if (!whyNoPool.isEmpty()) {
            sentences << Tr::tr("The pool could not be taken from the project. %1").arg(whyNoPool);
        }
        sentences << Tr::tr("It lacks rows of these files, so import them again: %1.").arg(toImportAgain.join(u", "));
    }
    return sentences.join(u' ');
}

Result<Restored> restoreBackup(const QString& backup, const QString& project, const QString& target,
                               Progress& progress) {
    return guarded([&] {
        if (isServerAddress(target)) {
            fail(Tr::tr("A backup is restored to a file. You can then move that to a server."));
        }
        if (!QFileInfo(backup).isFile()) {
            fail(Tr::tr("There is no backup %1.").arg(backup));
        }
        requireLocalDisk(target);
        progress.begin(Tr::tr("Restoring"));
        Restored restored;
        createWholeFile(target, [&](const QString& draft) {
            store::versionOf(Database(backup), store::migrations(), store::FileKind::backup);
            if (QFile file(backup); !QFile::remove(draft) || !file.copy(draft)) {
                fail(Tr::tr("Cannot read %1: %2").arg(backup, file.errorString()));
            }
            QFile::setPermissions(draft, QFile::permissions(backup) | QFile::WriteOwner);
            const Database revived(draft);
            store::reviveBackup(revived);
            const Result<Database> earlier = guarded([&] {
                if (!isServerAddress(project)) {
                    requireProjectFile(project);
                }
                Database database(project);
                store::projectUuid(database); // A server is reached only now.
                return database;
            });
            restored.whyNoPool = earlier ? QString() : earlier.error().message;
            restored.toImportAgain = store::refillPool(revived, earlier ? &*earlier : nullptr, progress);
        });
        return restored;
    });
}

} // namespace gleaner
