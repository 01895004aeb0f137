#pragma once

#include "core/model/batch.h"
#include "core/model/schema.h"
#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

struct Status {
    struct Rows {
        std::int64_t train = 0;
        std::int64_t test = 0;
    };

    std::int64_t revision = -1;
    std::string language;
    bool selectsAhead = true; ///< Whether the desk starts the next selection before a batch runs out.
    std::int64_t pool = 0;    ///< The distinct utterances still open to selection. Negative for whoever has no pool.
    std::int64_t negatives = 0;
    std::int64_t purged = 0; ///< Texts, so far.
    Rows total;
    std::map<DomainId, Rows> domains;
    std::map<IntentId, Rows> intents;
    UndecidedCount undecided;
    std::int64_t toDecide = 0; ///< Disputed or flagged.
    std::int64_t gold = 0;
    std::vector<Person> people;
    Person user;
    Schema schema;
    std::vector<Batch> batches;
    BatchId lastBatch = 0; ///< Even if it was discarded.

    /// Discarded or emptied, rather than newer than this status.
    [[nodiscard]] bool hasLost(BatchId batch) const;
};

Result<Status> statusOf(const Project& project, Progress& progress);

} // namespace gleaner
