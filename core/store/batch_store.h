#pragma once

#include "core/model/batch.h"

#include "core/store/change.h"

#include <span>

namespace gleaner::store {

/// Gives each item its utterance's text and metadata.
void fillInTexts(const Database& database, std::span<BatchItem> items);

/// The ids are those of the batch's names.
BatchId addBatch(const Change& change, const BatchContents& contents, DomainId domain,
                 std::span<const IntentId> intents);
/// False if there is no such batch, or it is already discarded.
bool discardBatch(const Change& change, BatchId batch);

/// For undoing and redoing the revision that made them.
void withdrawBatchesOf(const Change& change, Revision revision, bool isWithdrawn);
void setBlind(const Change& change, BatchId batch, bool isBlind);

/// Of any batch ever stored, or 0.
BatchId lastBatchId(const Database& database);

enum class Discarded : std::uint8_t { leftOut, included };

std::vector<Batch> loadBatches(const Database& database, Discarded discarded = Discarded::leftOut);

// These two leave out discarded batches.
std::optional<Batch> loadBatch(const Database& database, BatchId batch);

std::vector<TwinKey> pickedTwins(const Database& database);

enum class Items : std::uint8_t { all, unfinished };

/// Without their texts. In a shared batch, and for anyone but a lead, they hold only the viewer's own answers. For a
/// lead who works alone, a later edit in the data browser stands for the batch's answer.
std::vector<BatchItem> loadItems(const Database& database, const Batch& batch, const Person& viewer, Items which);
/// Only their rows and scores.
std::vector<BatchItem> loadPicks(const Database& database, BatchId batch);
std::vector<UtteranceId> rowsOfBatch(const Database& database, BatchId batch);
bool isInBatch(const Database& database, BatchId batch, UtteranceId utterance);
[[noreturn]] void failWithoutBatch(BatchId batch);

} // namespace gleaner::store
