#pragma once

#include "core/store/import_store.h"

#include <map>

namespace gleaner::store {

struct TurnKey {
    std::int64_t period = 0;
    std::uint64_t hash = 0;
    std::int64_t ordinal = 0; ///< A turn that the project had already keeps its place free.
};

/// That an import's log had a turn.
struct TurnMention {
    std::uint64_t hash = 0;
    Revision revision = 0;
    bool stands = false;
    UtteranceId utterance = 0; ///< The place for its row, or 0 from a version that noted none.
};

/// Looks up the turns of the published imports.
class StoredTurns {
public:
    explicit StoredTurns(const Database& database);

    std::vector<TurnMention> mentionsIn(std::int64_t period);
    /// Of the imports that stand.
    std::vector<std::uint64_t> hashesIn(std::int64_t period);

private:
    Statement m_query;
};

/// Those in which the revision's import and another have turns.
std::vector<std::int64_t> periodsSharedBy(const Database& database, Revision revision);

/// Moves turns between published imports.
class TurnRows {
public:
    explicit TurnRows(const Change& change);

    bool has(UtteranceId row);
    /// False if there is no such source. The copy is not in the pool yet.
    bool copy(UtteranceId source, UtteranceId place);
    void setInPool(UtteranceId row, bool isInPool);
    /// Counts the pool of each import that has changed.
    void finish();

private:
    const Change& m_change;
    Statement m_find;
    Statement m_copy;
    Statement m_setRole;
    std::set<ImportId> m_changed;
};

/// Those of one period should follow each other.
void addTurnKeys(const Database& database, ImportId import, std::span<const TurnKey> keys);

void setBatchFilter(const Change& change, BatchId batch, std::string_view json);
/// Empty for a batch that was selected from the whole pool.
std::string batchFilter(const Database& database, BatchId batch);

void visitUtterances(const Database& database, std::span<const UtteranceId> utterances,
                     const std::function<void(const Utterance&)>& visit);
/// For each text that is marked unsupported, the occurrence that has the mark.
std::map<TwinKey, UtteranceId> unsupportedOccurrences(const Database& database);

} // namespace gleaner::store
