#pragma once

#include "core/model/job_design.h"
#include "core/model/lease.h"
#include "core/store/change.h"

/// A crowd job's workers: who they are, what they were given, and their codes.
namespace gleaner::store {

struct WorkerRecord {
    PersonId person = 0;
    std::string name{};    ///< Their id on the platform.
    std::string browser{}; ///< The hash of its key, or empty while none is bound.
    bool isSetAside = false;
};

/// In the order of their arrival.
std::vector<WorkerRecord> loadWorkers(const Database& database, JobId job);
/// Whatever its letter case. Without a person if the job does not know them.
WorkerRecord findWorker(const Database& database, JobId job, const std::string& name);
/// Adds or updates them, and gives them a person if they have none. That person is the same in all jobs, and is never
/// one of the project's own people.
void saveWorker(const Change& change, JobId job, WorkerRecord& worker);

struct Invitation {
    std::int64_t id = 0;
    std::string usedBy{}; ///< A worker's name.
};

void addInvitation(const Change& change, JobId job, std::string_view key);
std::optional<Invitation> findInvitation(const Database& database, JobId job, std::string_view key);
void useInvitation(const Change& change, std::int64_t invitation, PersonId person);

/// Oldest first.
void visitLeases(const Database& database, JobId job, const std::function<void(const Lease&)>& visit);
/// Of any job, or 0.
std::int64_t lastLeaseId(const Database& database);
/// Adds or updates them.
void saveLeases(const Change& change, JobId job, std::span<const Lease> leases);

struct Completion {
    std::string code{};
    PersonId person = 0;
    int parting = 0;
    std::int64_t answers = 0; ///< All that were paid for until then.
};

/// Oldest first.
std::vector<Completion> loadCompletions(const Database& database, JobId job);
void addCompletion(const Change& change, JobId job, const Completion& completion);

} // namespace gleaner::store
