#pragma once

#include "core/store/database.h"

#include <QStringList>

/// A backup is a project file without the rows of the pool that nobody has worked on, and with a header of its own.
namespace gleaner::store {

/// Within a transaction of the project, which may be of an earlier version. The backup keeps that version.
void writeBackup(const Database& project, const Database& emptyFile, Progress& progress);

/// Turns a copy of a backup into a project of today's version.
void reviveBackup(const Database& copy);

/// Adds the pool of each import from the project, as far as that can still be read. Returns the files of the others.
QStringList refillPool(const Database& revived, const Database* project, const Progress& progress);

} // namespace gleaner::store
