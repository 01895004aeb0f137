#include "core/project/status.h"

#include "core/project/assignment.h"
#include "core/project/people.h"
#include "core/project/snapshot.h"
#include "core/store/batch_store.h"
#include "core/store/format.h"
#include "core/store/label_store.h"
#include "core/store/person_store.h"
#include "core/store/policy_store.h"
#include "core/store/purge_store.h"
#include "core/store/schema_store.h"
#include "core/task/parallel.h"

namespace gleaner {

namespace {

void countWork(const Project& project, std::span<Batch> batches, const Progress& progress) {
    store::CaseReader reader(project.database());
    const Person user = userOf(project);
    for (Batch& batch : batches) {
        progress.checkCancelled();
        if (batch.done == batch.size && !batch.isQualifying()) {
            continue;
        }
        Assignment assignment(project.database(), reader, batch.id, user);
        batch.access = assignment.access();
        batch.mine = assignment.countOpen(batch);
        batch.done = batch.isQualifying() ? batch.size - batch.mine : batch.done;
    }
}

void countLabels(const Database& database, Status& status) {
    for (const auto& [id, domain] : status.schema.domains) {
        status.domains[id] = {};
    }
    for (const auto& [id, intent] : status.schema.intents) {
        status.intents[id] = {};
    }
    for (const store::LabelCount& count : store::countAccepted(database)) {
        if (count.role == Role::negatives) {
            status.negatives += count.rows;
            continue;
        }
        const auto member = count.role == Role::train ? &Status::Rows::train : &Status::Rows::test;
        status.total.*member += count.rows;
        if (count.domain != noId) {
            status.domains[count.domain].*member += count.rows;
        }
        if (count.intent != noId) {
            status.intents[count.intent].*member += count.rows;
        }
    }
}

Status allButThePool(const Project& project, const Progress& progress) {
    const Database& database = project.database();
    const Transaction snapshot(database, Transaction::reading);
    Status status;
    status.language = store::language(database);
    status.selectsAhead = store::selectsAhead(database);
    status.purged = store::purgedCount(database);
    status.schema = store::loadSchema(database);
    status.batches = store::loadBatches(database);
    status.lastBatch = store::lastBatchId(database);
    status.people = required(peopleOf(project));
    status.user = userOf(project);
    status.undecided = store::countUndecided(database);
    status.toDecide = std::ssize(store::rowsToDecide(database));
    status.gold = std::ssize(store::goldRows(database));
    countWork(project, status.batches, progress);
    countLabels(database, status);
    return status;
}

Result<std::int64_t> countOpenRows(const Project& project, Progress& progress) {
    return guarded([&]() -> std::int64_t {
        const Transaction snapshot(project.database(), Transaction::reading);
        return OpenRows(loadPool(project, poolPartsOf(project), progress), closedTwins(project)).count();
    });
}

} // namespace

bool Status::hasLost(BatchId batch) const {
    return batch <= lastBatch && std::ranges::count(batches, batch, &Batch::id) == 0;
}

Result<Status> statusOf(const Project& project, Progress& progress) {
    return guarded([&] {
        const auto countPool = onOwnConnection(project, countOpenRows);
        const bool seesPool = hasPool(project);
        const Revision revision = store::latestRevision(project.database()); // Neither snapshot is older.
        Status status;
        std::int64_t pool = -1;
        inParallel({[&] { status = allButThePool(project, progress); },
                    [&] { pool = seesPool ? required(countPool(progress)) : pool; }});
        status.revision = revision;
        status.pool = pool;
        return status;
    });
}

} // namespace gleaner
