#include "core/store/backup_file.h"

#include "core/store/change.h"
#include "core/store/format.h"
#include "core/store/import_store.h"
#include "core/store/table_copy.h"
#include "core/task/error.h"
#include "core/task/progress.h"
#include "core/task/tr.h"

namespace gleaner::store {
namespace {

/// Wholly or not at all.
bool refill(const Database& revived, const Database& project, ImportId import, const Progress& progress) {
    return guarded([&] {
               constexpr std::string_view revision = "SELECT revision FROM import WHERE id = ?";
               const Transaction snapshot(project, Transaction::reading);
               if (projectUuid(project) != projectUuid(revived) ||
                   project.integer(revision, import) != revived.integer(revision, import)) {
                   return false;
               }
               Transaction transaction(revived, Transaction::writing);
               copyPool(project, revived, import, progress);
               transaction.commit();
               return true;
           })
        .value_or(false);
}

QStringList importedSince(const Database& revived, const Database& project) {
    return guarded([&] {
               QStringList files;
               Statement later = project.query("SELECT source FROM live_import WHERE revision > ? AND revision IN "
                                               "(SELECT id FROM history WHERE action = 'import') ORDER BY id",
                                               latestRevision(revived));
               for (const bool isSame = projectUuid(project) == projectUuid(revived); isSame && later.next();) {
                   files << qt(later.text(0)).split(u'\n');
               }
               return files;
           })
        .value_or(QStringList());
}

} // namespace

void writeBackup(const Database& project, const Database& emptyFile, Progress& progress) {
    const auto scripts = migrations().first(versionOf(project));
    build(emptyFile, scripts, [&] { copyWork(project, emptyFile, Layout(scripts), progress); }, {}, FileKind::backup);
}

void reviveBackup(const Database& copy) {
    copy.run("PRAGMA application_id = " + sqlOf(FileKind::project));
    openProject(copy);
    setMovedTo(copy, {});
}

QStringList refillPool(const Database& revived, const Database* project, const Progress& progress) {
    QStringList lacking;
    for (const ImportId import : revived.integers("SELECT id FROM import WHERE revision IS NOT NULL ORDER BY id")) {
        constexpr std::string_view poolRows = "SELECT pool_rows FROM live_import WHERE id = ?";
        const std::int64_t recorded = revived.integer(poolRows, import);
        const bool isRefilled = project != nullptr && refill(revived, *project, import, progress);
        progress.checkCancelled();
        recountPool(revived, import);
        if (!isRefilled && revived.integer(poolRows, import) < recorded) {
            lacking << qt(revived.text("SELECT source FROM import WHERE id = ?", import)).split(u'\n');
        }
    }
    return project != nullptr ? lacking + importedSince(revived, *project) : lacking;
}

} // namespace gleaner::store
