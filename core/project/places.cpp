#include "core/project/places.h"

#include "core/store/drivers/server_address.h"
#include "core/task/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QTemporaryDir>

namespace gleaner {
namespace {

using namespace Qt::StringLiterals;

constexpr QLatin1String backupSuffix("-backups");

/// The path to which the suffixes of the project's folders are added.
QString stemOf(const QString& project, QStandardPaths::StandardLocation location) {
    if (!isServerAddress(project)) {
        const QFileInfo file(project);
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    }
    const QString folder = QStandardPaths::writableLocation(location) + u"/Gleaner/servers"_s;
    QDir().mkpath(folder);
    const QByteArray address = withoutPassword(project).section(u'?', 0, 0).toUtf8();
    return folder + u'/' +
           QString::fromLatin1(titleOfProject(project).toUtf8().toPercentEncoding().left(100) + '-' +
                               QCryptographicHash::hash(address, QCryptographicHash::Sha256).toHex().left(12));
}

} // namespace

PoolCache cacheOf(const Project& project) {
    return {cacheFolderOf(project.path()), permissionsOf(project.path())};
}

QString cacheFolderOf(const QString& project) {
    return stemOf(project, QStandardPaths::GenericCacheLocation) + u"-cache"_s;
}

QString backupFolderOf(const QString& project) {
    return stemOf(project, QStandardPaths::GenericDataLocation) + backupSuffix;
}

QString projectOfBackupFolder(const QString& folder) {
    const QString stem = folder.chopped(folder.endsWith(backupSuffix) ? backupSuffix.size() : folder.size());
    return isProjectName(stem) ? stem : QString();
}

QFile::Permissions permissionsOf(const QString& project) {
    return isServerAddress(project) ? QFile::ReadOwner | QFile::WriteOwner : QFile::permissions(project);
}

bool isNetworkFileSystem(QByteArrayView type) {
    static const QStringList known =
        u"9p afpfs afs ceph ceph-fuse cifs coda curlftpfs davfs gcsfuse glusterfs gvfsd-fuse lustre ncpfs nfs nfs4 "
        "rclone s3fs smb2 smb3 smbfs smbnetfs sshfs vboxsf vmhgfs vmhgfs-fuse webdav"_s.split(u' ');
    return known.contains(QString::fromLatin1(type).section(u'.', -1), Qt::CaseInsensitive);
}

void requireLocalDisk(const QString& file) {
    const QFileInfo place(file);
    const QStorageInfo disk(place.exists() ? place.canonicalFilePath() : place.absolutePath());
    if (isNetworkFileSystem(disk.fileSystemType()) || disk.rootPath().startsWith(u"//")) {
        fail(Tr::tr("%1 is on a network share, where two machines could damage it. Work on a copy on this machine’s "
                    "own disk. For a team, move that to a PostgreSQL server.")
                 .arg(file));
    }
}

void requireProjectFile(const QString& path) {
    if (const QFileInfo file(path); !file.isFile()) {
        fail(file.exists() ? Tr::tr("%1 is not a Gleaner project.").arg(path)
                           : Tr::tr("There is no project %1.").arg(path));
    }
    requireLocalDisk(path);
}

void createWholeFile(const QString& path, const std::function<void(const QString&)>& write) {
    const QTemporaryDir workshop(QFileInfo(path).dir().filePath(u"draft-XXXXXX"_s));
    QFile draft(workshop.filePath(u"draft.gleaner"_s));
    if (QFileInfo::exists(path) || !workshop.isValid() || !draft.open(QIODevice::WriteOnly)) {
        failToCreate(path, workshop.isValid() ? draft.errorString() : workshop.errorString());
    }
    draft.close();
    write(draft.fileName());
    if (!draft.rename(path)) {
        failToCreate(path, draft.errorString());
    }
}

void failToCreate(const QString& path, const QString& cause) {
    fail(QFileInfo::exists(path) ? Tr::tr("%1 already exists. A new project never replaces a file.").arg(path)
                                 : Tr::tr("Cannot create %1: %2").arg(path, cause));
}

} // namespace gleaner
