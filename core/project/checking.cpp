#include "core/project/checking.h"

#include "core/store/import_store.h"
#include "core/store/integrity.h"
#include "core/store/label_store.h"
#include "core/store/projection.h"
#include "core/task/tr.h"
#include "core/text/counted.h"

namespace gleaner {

Result<QStringList> checkProject(const Project& project, Progress& progress) {
    return guarded([&] {
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        progress.begin(Tr::tr("Checking the file"));
        QStringList damages;
        for (const std::string& fault : store::faultsInFile(database)) {
            damages << Tr::tr("The file is damaged: %1").arg(qt(fault).simplified());
        }
        if (!damages.isEmpty()) {
            return damages;
        }
        for (const auto& [table, target, rows] : store::brokenReferences(database)) {
            damages << Tr::tr("Rows of the table “%1” refer to rows that “%2” lacks: %3.")
                           .arg(qt(table), qt(target), counted(rows));
        }
        const bool canBeRead = damages.isEmpty();
        for (const auto& [revision, recorded, found] : store::miscountedImports(database)) {
            damages << Tr::tr("The pool rows of import %1 should be %2, and are %3.")
                           .arg(QString::number(revision), counted(recorded), counted(found));
        }
        if (canBeRead) {
            progress.begin(Tr::tr("Checking the labels"));
            if (const std::vector<UtteranceId> rows = store::Projection(database).outdatedRows(progress);
                !rows.empty()) {
                damages << Tr::tr(
                               "Rows whose label or state does not follow from their history: %1. The first is “%2”.")
                               .arg(counted(std::ssize(rows)), qt(store::textOf(database, rows.front())).left(100));
            }
        }
        return damages;
    });
}

} // namespace gleaner
