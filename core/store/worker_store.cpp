#include "core/store/worker_store.h"

namespace gleaner::store {
namespace {

constexpr std::string_view selectWorkers =
    "SELECT person, name, browser, person IN (SELECT person FROM excluded_person) FROM worker WHERE job = ? ";

WorkerRecord workerIn(const Statement& row) {
    return {.person = row.integer(0),
            .name = std::string(row.text(1)),
            .browser = std::string(row.text(2)),
            .isSetAside = row.integer<bool>(3)};
}

/// As `lower` does it in both databases.
std::string lowerAscii(const std::string& name) {
    return QByteArray::fromStdString(name).toLower().toStdString();
}

PersonId crowdPersonFor(const Database& database, const std::string& worker) {
    PersonId person = database.integer("SELECT person FROM worker WHERE lower(name) = ? LIMIT 1", lowerAscii(worker));
    for (std::string name = worker + " (crowd)"; person == 0; name += '+') {
        person = database.integer(
            "INSERT INTO person (name, is_lead, in_crowd) VALUES (?, 0, 1) ON CONFLICT DO NOTHING RETURNING id", name);
    }
    return person;
}

} // namespace

std::vector<WorkerRecord> loadWorkers(const Database& database, JobId job) {
    std::vector<WorkerRecord> workers;
    for (Statement row = database.query(std::string(selectWorkers) + "ORDER BY rowid", job); row.next();) {
        workers.push_back(workerIn(row));
    }
    return workers;
}

WorkerRecord findWorker(const Database& database, JobId job, const std::string& name) {
    const std::string folded = lowerAscii(name);
    Statement row = database.query(std::string(selectWorkers) + "AND lower(name) = ?", job, folded);
    return row.next() ? workerIn(row) : WorkerRecord{.name = name};
}

void saveWorker(const Change& change, JobId job, WorkerRecord& worker) {
    const Database& database = change.database();
    worker.person = worker.person != 0 ? worker.person : crowdPersonFor(database, worker.name);
    worker.isSetAside =
        database.integer("INSERT INTO worker VALUES (?, ?, ?, ?) ON CONFLICT (job, person) DO UPDATE SET "
                         "browser = excluded.browser RETURNING person IN (SELECT person FROM excluded_person)",
                         job, worker.person, worker.name, orNull<std::string_view>(worker.browser)) != 0;
}

void addInvitation(const Change& change, JobId job, std::string_view key) {
    change.database().run("INSERT INTO invitation (job, key) VALUES (?, ?)", job, key);
}

std::optional<Invitation> findInvitation(const Database& database, JobId job, std::string_view key) {
    Statement row = database.query("SELECT id, name FROM invitation LEFT JOIN worker USING (job, person) "
                                   "WHERE job = ? AND key = ?",
                                   job, key);
    return row.next() ? std::optional(Invitation{row.integer(0), std::string(row.text(1))}) : std::nullopt;
}

void useInvitation(const Change& change, std::int64_t invitation, PersonId person) {
    change.database().run("UPDATE invitation SET person = ? WHERE id = ?", person, invitation);
}

void visitLeases(const Database& database, JobId job, const std::function<void(const Lease&)>& visit) {
    Statement row = database.query("SELECT id, person, kind, subject, outcome, given, expires, milliseconds, pay, "
                                   "faults, key FROM lease WHERE job = ? ORDER BY id",
                                   job);
    while (row.next()) {
        visit({.id = row.integer(0),
               .person = row.integer(1),
               .duty = row.integer<Duty>(2),
               .subject = row.integer(3),
               .end = row.integer<LeaseEnd>(4),
               .given = row.integer(5),
               .expires = row.integer(6),
               .milliseconds = row.integer(7),
               .pay = row.real(8),
               .faults = row.integer<std::uint32_t>(9),
               .key = row.integer<std::uint64_t>(10)});
    }
}

std::int64_t lastLeaseId(const Database& database) {
    return database.integer("SELECT max(id) FROM lease");
}

void saveLeases(const Change& change, JobId job, std::span<const Lease> leases) {
    Statement save(change.database(),
                   "INSERT INTO lease VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
                   "outcome = excluded.outcome, milliseconds = excluded.milliseconds, faults = excluded.faults");
    for (const Lease& lease : leases) {
        save.bind(lease.id, job, lease.person, lease.duty, lease.subject, lease.end, lease.given, lease.expires,
                  lease.milliseconds, lease.pay, lease.faults, orNull(lease.key))
            .run();
    }
}

std::vector<Completion> loadCompletions(const Database& database, JobId job) {
    std::vector<Completion> completions;
    Statement row =
        database.query("SELECT code, person, parting, answers FROM completion WHERE job = ? ORDER BY rowid", job);
    while (row.next()) {
        completions.push_back({std::string(row.text(0)), row.integer(1), row.integer<int>(2), row.integer(3)});
    }
    return completions;
}

void addCompletion(const Change& change, JobId job, const Completion& completion) {
    change.database().run("INSERT INTO completion VALUES (?, ?, ?, ?, ?, ?)", completion.code, job, completion.person,
                          completion.parting, change.time(), completion.answers);
}

} // namespace gleaner::store
