#pragma once

#include "core/crowd/worker_step.h"
#include "core/store/worker_store.h"

#include <unordered_map>

namespace gleaner {

/// Who may enter a job, and with which code they leave. An id belongs to one browser, and a browser to one id.
class JobDoor {
public:
    /// The design must outlive it.
    JobDoor(const Database& database, JobId job, const JobDesign& design);

    /// The worker whose browser it is. Otherwise null, and `step` is what to show instead. A `join` stores them.
    const store::WorkerRecord* admit(const store::Change& change, const WorkerRequest& request, WorkerStep& step);

    /// The same as last time, unless they have given more paid answers since.
    const std::string& codeFor(const store::Change& change, PersonId person, Parting parting, std::int64_t answers);

    /// Whether it has stored anything since it was last asked.
    bool takeHasStored() { return std::exchange(m_hasStored, false); }

private:
    const store::WorkerRecord* admitNewcomer(const store::Change& change, const WorkerRequest& request,
                                             WorkerStep& step);

    JobId m_job;
    const JobDesign& m_design;
    std::unordered_map<std::string, store::WorkerRecord> m_byBrowser;
    std::unordered_map<PersonId, store::Completion> m_lastCodes;
    bool m_hasStored = false;
};

} // namespace gleaner
