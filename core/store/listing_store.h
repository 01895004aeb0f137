#pragma once

#include "core/model/listed_row.h"
#include "core/store/import_store.h"

#include <map>

/// What the data browser reads.
namespace gleaner::store {

/// A row that is more than a text in the pool. The text lasts only as long as the call that gets it.
struct KnownRow {
    UtteranceId utterance = 0;
    std::string_view text;
    RowStatus status = RowStatus::open;
    Label label;
    bool isFlagged = false;
    bool isGold = false;
    // A row with a label can be these too.
    bool isWaiting = false;
    bool isSkipped = false;
    bool isDisputed = false;
};

/// Every row that has a label, a vote or a flag, is in a batch, or was set aside, in the order of import. Generated
/// rows that went with their source or their enrichment are left out.
void visitKnownRows(const Database& database, const std::function<void(KnownRow&)>& visit);

/// Leaves out those that have been purged.
std::vector<ListedRow> loadRows(const Database& database, std::span<const UtteranceId> utterances);

// The utterances of each, in order.
std::map<BatchId, std::vector<UtteranceId>> rowsByBatch(const Database& database);
/// An enrichment counts as one.
std::map<std::string, std::vector<UtteranceId>> rowsByAnnotator(const Database& database);

struct PlacedRow {
    TwinKey twin = 0;
    UtteranceId utterance = 0;
    BatchId batch = 0;
    bool isImportedTest = false;
    bool isCurrent = true; ///< Not a row of a discarded batch or a qualifying round.
};

/// The rows that are set aside, labelled, gold, voted on, picked, or imported for testing and never picked, in that
/// order. A row may come more than once. A generated row comes only once people work on it.
void visitPlacedRows(const Database& database, const std::function<void(const PlacedRow&)>& visit);

/// The rows of one import that have metadata and are not deleted, in order.
void visitRowsWithMetadata(const Database& database, ImportId import,
                           const std::function<void(const Utterance&)>& visit);

} // namespace gleaner::store
