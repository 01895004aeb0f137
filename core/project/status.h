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
    std::int64_t pool = 0; ///< The distinct utterances still open to selection.
    std::int64_t negatives = 0;
    Rows total;
    std::map<DomainId, Rows> domains;
    std::map<IntentId, Rows> intents;
    Schema schema;
    std::vector<Batch> batches;
};

Result<Status> statusOf(const Project& project, Progress& progress);

/// Quickly tells whether nothing has changed since.
bool isCurrent(const Status& status, const Project& project);

} // namespace gleaner
