#pragma once

#include "core/project/row_edits.h"

/// What a lead lays down about votes. Each edit is one revision, which `undo` takes back, and acceptance follows it.
namespace gleaner {

/// Tidied. Fails for one that no batch could fulfil.
Result<Policy> soundPolicy(Policy policy);

/// Answers that the batch already has are counted anew. A weighted rule learns the weights again.
/// If the batch no longer has the one that was `seen`, it fails as a conflict.
Result<Edited> setPolicy(const Project& project, BatchId batch, Policy policy, Progress& progress,
                         const Policy* seen = nullptr);
/// To one batch, to the votes outside any (batch 0), or to all and to future batches.
Result<Edited> applyRule(const Project& project, Rule rule, std::optional<BatchId> batch, Progress& progress);

/// Only rows with an accepted label can be gold.
Result<Edited> markGold(const Project& project, Rows rows, bool isGold, Progress& progress);
/// The labelled rows that have the texts of a file.
Result<Edited> markGoldFile(const Project& project, const QString& file, bool isGold, Progress& progress);

struct QualifyingRequest {
    static constexpr std::int64_t largestSize = 200;

    std::int64_t size = 10; ///< Fewer if there are fewer gold rows.
    Threshold passMark{.numerator = 4, .denominator = 5};
    bool isJudging = false;
};

/// Makes a batch of gold rows that everyone answers.
Result<Edited> startQualifying(const Project& project, const QualifyingRequest& request);

} // namespace gleaner
