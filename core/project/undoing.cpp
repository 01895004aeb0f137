#include "core/project/undoing.h"

#include "core/project/import_overlaps.h"
#include "core/project/pending_import.h"
#include "core/project/schema_rules.h"
#include "core/store/batch_store.h"
#include "core/store/label_store.h"
#include "core/store/name_store.h"
#include "core/store/policy_store.h"
#include "core/store/projection.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner {
namespace {

/// A name goes with the revision that made it, unless something else has come to use it.
void removeIfUnused(const store::Change& change, Revision revision, std::span<const NameId> names, Schema schema) {
    if (names.empty() || !store::unpublishedImports(change.database()).empty()) {
        return;
    }
    std::set<NameId> used;
    store::visitLabelsSince(change.database(), revision, [&](const Label& label) {
        std::ranges::copy(namesIn(label), std::inserter(used, used.end()));
    });
    for (const auto& [merged, successor] : schema.successors) {
        used.insert({merged.kind, successor});
    }
    for (const NameId name : names) {
        const auto isInside = [&](const auto& intent) { return intent.second.domain == name.id; };
        if (!used.contains(name) && (name.kind != NameKind::domain || std::ranges::none_of(schema.intents, isInside))) {
            store::setRemoved(change, name, true);
            schema.entries(name.kind).erase(name.id);
        }
    }
}

void turn(const Project& project, Revision revision, bool isUndo, Progress& progress) {
    const Database& database = project.database();
    const std::vector<NameId> created = store::namesCreatedBy(database, revision);
    if (store::editedNames(database, revision) || (!isUndo && !created.empty())) {
        clearDeadImports(project);
    }
    store::Change change(database, project.person(), isUndo ? "undo" : "redo", revision);
    if (!store::markUndone(change, revision, isUndo)) {
        return;
    }
    settleOverlaps(change, revision, isUndo, progress);
    for (const NameId name : isUndo ? std::span<const NameId>() : created) {
        requireNoImport(change.database());
        store::setRemoved(change, name, false);
    }
    const Schema before = store::loadSchema(database);
    if (!store::swapNames(change, revision)) {
        fail(Tr::tr("That name has been edited elsewhere since then, so this step has to stay as it is."));
    }
    store::withdrawBatchesOf(change, revision, isUndo);
    store::Projection projection(database);
    requireSound(projection.schema());
    if (!before.keepsNamesOf(projection.schema()) || !projection.schema().keepsNamesOf(before)) {
        requireNoImport(change.database());
    }
    if (readsLabelsDifferently(before, projection.schema())) {
        projection.updateSince(before, progress);
    }
    std::vector<UtteranceId> rows = store::rowsTouchedBy(database, revision);
    std::ranges::copy(store::rowsImportedWithLabels(database, revision), std::back_inserter(rows));
    projection.update(distinctRows(std::move(rows)), progress);
    if (isUndo) {
        removeIfUnused(change, revision, created, projection.schema());
    }
    change.commit();
}

} // namespace

Result<void> undo(const Project& project, Revision revision, Progress& progress) {
    return guarded([&] { turn(project, revision, true, progress); });
}

Result<void> redo(const Project& project, Revision revision, Progress& progress) {
    return guarded([&] { turn(project, revision, false, progress); });
}

} // namespace gleaner
