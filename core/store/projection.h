#pragma once

#include "core/model/schema.h"
#include "core/store/change.h"
#include "core/task/progress.h"

#include <span>

namespace gleaner::store {

/// What follows for one row from all that was said about it.
struct Standing {
    /// Never `skipped` or `restored`. A pool row that nobody has decided on has none.
    std::optional<Verdict> verdict{};
    Role role = Role::pool;
    Label label{};
    Revision revision = 0;  ///< Of the deciding annotation, or 0 for the row's import.
    bool isHeldOut = false; ///< A test row, or a negative that was one or came from a test batch.
};

/// Derives the accepted labels from the imported labels, the annotations and the schema. The latest decision stands.
class Projection {
public:
    explicit Projection(const Database& database);

    [[nodiscard]] const Schema& schema() const { return m_schema; }
    void rereadSchema();
    Standing standingOf(UtteranceId utterance);
    /// What a new label of the row is for. A test row stays one, and so does a row that waits in a test batch.
    Role labelRoleOf(UtteranceId utterance, const Standing& standing);

    /// Stores their standing anew. Call it inside the change that altered it.
    void update(std::span<const UtteranceId> utterances, Progress& progress);
    /// The same for every row whose label reads differently than under an earlier schema.
    void updateSince(const Schema& earlier, Progress& progress);

private:
    std::optional<Standing> latestDecision(UtteranceId utterance);

    const Database& m_database;
    Schema m_schema;
    Statement m_annotations;
    Statement m_imported;
    Statement m_testPicks;
};

} // namespace gleaner::store
