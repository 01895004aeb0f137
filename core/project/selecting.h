#pragma once

#include "core/model/batch.h"
#include "core/project/project.h"
#include "core/project/turn_filter.h"
#include "core/select/strategies.h"
#include "core/task/progress.h"

namespace gleaner {

/// A domain, or some of its intents, by name.
struct TargetRequest {
    std::string domain; ///< May be empty where the project has one domain or none.
    std::vector<std::string> intents{};
    std::vector<std::string> keywords{}; ///< Each may be a list between commas.
    /// Without this or keywords, a name that the project lacks is taken for a slip, unless the pool bears it out.
    bool mayBeNew = false;
};

struct SelectRequest {
    static constexpr std::int64_t largestSize = 1'000'000;

    std::vector<TargetRequest> targets;
    std::int64_t size = 100; ///< For each target.
    std::string strategy{defaultStrategy};
    std::uint64_t seed = 0;
    BatchMode mode{};
    TurnFilter filter{};
    BatchId follows = 0; ///< A batch whose filter is taken instead.
};

/// Retrains on all labels, searches the open rows, and stores a batch for each target. No text is picked twice.
Result<std::vector<BatchContents>> selectBatches(const Project& project, const SelectRequest& request,
                                                 Progress& progress);

} // namespace gleaner
