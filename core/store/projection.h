#pragma once

#include "core/store/case_reader.h"
#include "core/store/change.h"
#include "core/task/progress.h"

namespace gleaner::store {

/// Stores what follows from the imported labels, the annotations, the judgments, the rules and the schema: each row's
/// accepted label, or that it is undecided, deleted or back in the pool. Use it inside the change that altered them.
/// Generated rows follow their sources and their enrichment. One that has lost either is deleted, without a revision.
class Projection : public CaseReader {
public:
    explicit Projection(const Database& database);

    void update(std::span<const UtteranceId> utterances, Progress& progress);
    /// The same for every row whose label reads differently than under an earlier schema.
    void updateSince(const Schema& earlier, Progress& progress);

private:
    const Database& m_database;
};

/// Projects the rows that the change bears on, and returns how many those are.
std::int64_t projectAndCommit(Change& change, Progress& progress);

} // namespace gleaner::store
