#pragma once

#include "core/model/batch.h"
#include "core/model/schema.h"
#include "core/store/change.h"

#include <span>

namespace gleaner::store {

BatchId addBatch(const Change& change, const Batch& batch, std::span<const BatchItem> items);
/// False if there is no such batch, or it is already discarded.
bool discardBatch(const Change& change, BatchId batch);

/// Of any batch ever stored, or 0.
BatchId lastBatchId(const Database& database);

// These leave out discarded batches.
std::vector<Batch> loadBatches(const Database& database);
std::vector<TwinKey> pickedTwins(const Database& database);

std::vector<BatchItem> loadItems(const Database& database, BatchId batch, const Schema& schema);

void setBookmark(const Database& database, std::int64_t person, Bookmark bookmark);
/// Its batch is 0 if they have none.
Bookmark loadBookmark(const Database& database, std::string_view person);

} // namespace gleaner::store
