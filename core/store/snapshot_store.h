#pragma once

#include "core/model/schema.h"
#include "core/store/import_store.h"

/// The training data as it was at one revision, under a name. Only a purge changes it.
namespace gleaner::store {

struct NamedSnapshot {
    std::int64_t id = 0;
    std::string name{};
    std::string person{};
    std::int64_t at = 0;
    std::int64_t rows = 0; ///< When it was made.
    // These are for an export as a bot.
    std::string botName{};
    std::set<std::string> fallbacks{};
    std::int64_t fallbackRows = 0;
};

/// Oldest first.
std::vector<NamedSnapshot> loadSnapshots(const Database& database);

/// Of the training rows, names and lists as they are. `negatives` are those that go into a bot, each with JSON.
void addSnapshot(const Change& change, const NamedSnapshot& snapshot,
                 std::span<const std::pair<UtteranceId, std::string>> negatives);
void removeSnapshot(const Change& change, std::int64_t snapshot);

/// In order, and under the names of that time.
void visitSnapshotRows(const Database& database, std::int64_t snapshot,
                       const std::function<void(const Utterance&, Meaning)>& visit);
/// Each one's `guess` is the JSON that it was given.
void visitSnapshotNegatives(const Database& database, std::int64_t snapshot,
                            const std::function<void(const Utterance&)>& visit);

} // namespace gleaner::store
