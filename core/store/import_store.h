#pragma once

#include "core/model/label.h"
#include "core/store/change.h"

#include <span>
#include <vector>

namespace gleaner::store {

/// The views last only as long as the call that gets them.
struct Utterance {
    UtteranceId id = 0;
    Role role = Role::pool;
    std::string_view text{};
    std::string_view metadata{};
    std::string_view guess{};
};

struct Import {
    ImportId id = 0;
    std::string uuid;
    std::int64_t poolRows = 0;
};

// An import is written in short transactions that nobody sees, and then published by one change.

Import beginImport(const Database& database, std::string_view source);
/// Runs `write` as one of those transactions. One that adds names must be `writing`, since others add them too.
void continueImport(const Database& database, ImportId import, const std::function<void()>& write,
                    Transaction::Kind kind = Transaction::appending);
void addUtterances(const Database& database, std::size_t count,
                   const std::function<Utterance(std::size_t)>& utteranceAt);
void publishImport(const Change& change, const Import& import);
/// After its pool rows have changed. It gets a new uuid, which makes every cache of it stale.
void recountPool(const Database& database, ImportId import);
/// Removes an import that was never published.
void abandonImport(const Database& database, ImportId import);

std::vector<ImportId> unpublishedImports(const Database& database);
/// The published imports with rows for the pool, oldest first.
std::vector<Import> poolImports(const Database& database);

/// Of the import, if any, that the revision published.
std::vector<UtteranceId> rowsImportedWithLabels(const Database& database, Revision revision);

struct ImportEntry {
    Revision revision = 0;
    std::int64_t at = 0;
    std::string person;
    std::string files; ///< One on each line.
    std::int64_t poolRows = 0;
    std::int64_t labels = 0;
    std::int64_t answers = 0;
    bool isUndone = false;
};
/// The imports and merges of files, newest first.
std::vector<ImportEntry> importEntries(const Database& database);

std::string maskingSecret(const Database& database);

/// Of all published imports, end to end.
std::string importUuids(const Database& database);

/// Visits those that pass the condition in order, while the visitor returns true.
void visitUtterancesBetween(const Database& database, UtteranceId first, UtteranceId end, const std::string& condition,
                            const std::function<bool(const Utterance&)>& visit);
/// The same for an import's pool rows, from an ordinal on.
void visitPoolRows(const Database& database, ImportId import, std::uint32_t fromOrdinal,
                   const std::function<bool(const Utterance&)>& visit);

[[noreturn]] void failAsPurged();
std::string textOf(const Database& database, UtteranceId utterance);

} // namespace gleaner::store
