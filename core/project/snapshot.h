#pragma once

#include "core/learn/training_set.h"
#include "core/pool/pool.h"
#include "core/project/project.h"
#include "core/store/import_store.h"
#include "core/task/progress.h"

namespace gleaner {

// What the operations read from a project before they compute.

/// What the pool is made of.
struct PoolParts {
    std::vector<store::Import> imports;
    std::vector<UtteranceId> returned{}; ///< Rows that came with a label and have lost it.
};

PoolParts poolPartsOf(const Project& project);
Pool loadPool(const Project& project, const PoolParts& parts, Progress& progress);
/// All that was made from rows that have changed since.
void removeStaleCache(const Project& project);

/// Every text that is labelled, a negative, a test row, voted on, deleted or waiting in a batch. A generated row
/// closes none: the same text from a real user is still worth a label.
std::vector<TwinKey> closedTwins(const Project& project);

struct LabelledTexts {
    std::vector<Example> examples;
    std::vector<TwinKey> twins;
    std::vector<UtteranceId> utterances;
    std::vector<Lineage> lineages; ///< Empty if no row is generated.

    [[nodiscard]] bool isGenerated(std::size_t row) const { return !lineages.empty() && lineages[row]; }
    /// Only these, in that order.
    void keep(std::span<const std::uint32_t> rows);
    [[nodiscard]] LabelledTexts withoutGenerated() &&;
    [[nodiscard]] TrainingSet fold() && { return TrainingSet(std::move(examples), twins, std::move(lineages)); }
};

struct AcceptedRows {
    LabelledTexts training; ///< With the negatives, in the order of history.
    LabelledTexts test;
};

AcceptedRows loadAccepted(const Project& project, const Progress& progress);

/// Fails unless there is more than negatives.
void requireLabels(const TrainingSet& training);

} // namespace gleaner
