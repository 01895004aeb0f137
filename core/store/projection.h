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
    /// The rows for which something else is stored than `update` would store. It writes nothing.
    std::vector<UtteranceId> outdatedRows(Progress& progress);

private:
    using Visit = std::function<void(const Dossier&, const RowCase&)>;

    /// Those of the rows, and then those of the generated rows that follow them.
    void visitCases(std::span<const UtteranceId> utterances, Progress& progress, const Visit& visit);
    void visitInStretches(std::span<const UtteranceId> utterances, Progress& progress, const Visit& visit,
                          const std::function<void(const Dossier&, RowCase&)>& amend);

    const Database& m_database;
};

/// Projects the rows that the change bears on, and returns how many those are.
std::int64_t projectAndCommit(Change& change, Progress& progress);

} // namespace gleaner::store
