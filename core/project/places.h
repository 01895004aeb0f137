#pragma once

#include "core/pool/pool_cache.h"
#include "core/project/project.h"

/// Where the files of a project are. For one on a server, they are in the user's own folders on this machine.
namespace gleaner {

PoolCache cacheOf(const Project& project);
QString cacheFolderOf(const QString& project);

QString backupFolderOf(const QString& project);
/// Of a file project. Empty for any other folder.
QString projectOfBackupFolder(const QString& folder);

/// What the project's own file allows, and on a server nothing for others.
QFile::Permissions permissionsOf(const QString& project);

/// By the name that the system has for it.
bool isNetworkFileSystem(QByteArrayView type);
/// Locks and shared memory do not reach other machines there, so two of them would damage the file.
void requireLocalDisk(const QString& file);
/// It exists, on a local disk.
void requireProjectFile(const QString& path);

/// Has `write` fill an empty file nearby, which takes the name only once it has returned. Never overwrites.
void createWholeFile(const QString& path, const std::function<void(const QString& draft)>& write);
[[noreturn]] void failToCreate(const QString& path, const QString& cause);

} // namespace gleaner
