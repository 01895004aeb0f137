#include "core/project/moving.h"

#include "core/project/pending_import.h"
#include "core/project/people.h"
#include "core/project/places.h"
#include "core/store/change.h"
#include "core/store/drivers/server_address.h"
#include "core/store/format.h"
#include "core/store/person_store.h"
#include "core/store/server_format.h"
#include "core/store/table_copy.h"
#include "core/task/tr.h"

#include <QFileInfo>

namespace gleaner {
namespace {

void copyInto(const Database& target, const Project& project, Progress& progress) {
    const auto fill = [&] {
        progress.begin(Tr::tr("Copying the project"));
        store::copyTables(project.database(), target, store::currentLayout(), progress);
        store::setMovedTo(target, {});
        progress.begin(Tr::tr("Indexing it"));
    };
    store::build(target, store::migrations(), fill, project.person());
}

/// As after a move that was cut short between its two commits.
bool isCopiedTo(const QString& target, const Database& original) {
    const auto stateOf = [](const Database& database) {
        const Revision latest = store::latestRevision(database);
        return std::tuple(store::projectUuid(database), latest, store::timeOf(database, latest),
                          store::movedTo(database));
    };
    return (isServerAddress(target) || QFileInfo(target).isFile()) &&
           guarded([&] { return stateOf(Database(target)) == stateOf(original); }).value_or(false);
}

void copyTo(const QString& target, const Project& project, Progress& progress) {
    if (isServerAddress(target)) {
        const Database server(target);
        store::provideDatabase(server);
        copyInto(server, project, progress);
        return;
    }
    requireLocalDisk(target);
    createWholeFile(target, [&](const QString& draft) {
        QFile::setPermissions(draft, permissionsOf(project.path()) | QFile::WriteOwner);
        copyInto(Database(draft), project, progress);
    });
}

/// The same for everyone, and for every way to spell it.
QString publicNameOf(const QString& place) {
    return isServerAddress(place) ? withoutLogin(place) : QFileInfo(place).canonicalFilePath();
}

} // namespace

Result<void> checkUnmoved(const Project& project) {
    return guarded([&] { store::requireUnmoved(project.database()); });
}

Result<void> moveProject(const Project& project, const QString& target, Original original, Progress& progress) {
    return guarded([&] {
        const Database& database = project.database();
        store::requireLead(database, userOf(project).id);
        project.requireOtherFile(target);
        if (publicNameOf(target) == publicNameOf(project.path())) {
            fail(Tr::tr("%1 is the project itself.").arg(project.path()));
        }
        if (original == Original::kept || database.isFrozen()) {
            const Transaction snapshot(database, Transaction::reading);
            copyTo(target, project, progress);
            return;
        }
        clearDeadImports(project);
        // Saves wait meanwhile, so that none is left behind.
        Transaction transaction(database, Transaction::writing);
        requireNoImport(database);
        if (const Result<void> copied = guarded([&] { copyTo(target, project, progress); });
            !copied && !isCopiedTo(target, database)) {
            fail(copied.error());
        }
        store::setMovedTo(database, publicNameOf(target).toStdString());
        transaction.commit();
    });
}

} // namespace gleaner
