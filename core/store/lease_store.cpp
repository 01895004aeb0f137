#include "core/store/lease_store.h"

namespace gleaner::store {
namespace {

/// By the database's clock, since those of a team's machines may differ.
std::string now(const Database& database) {
    return database.either("unixepoch() * 1000", "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)");
}

std::string isHeld(const Database& database) {
    return now(database) + " < at + " + std::to_string(std::chrono::milliseconds(leaseLength).count());
}

} // namespace

void setBookmark(const Database& database, PersonId person, Bookmark bookmark, Hold hold) {
    database.run("INSERT INTO bookmark VALUES (?, ?, ?, ?, CASE WHEN ? = 1 THEN " + now(database) +
                     " END) ON CONFLICT (person) DO UPDATE SET batch = excluded.batch, place = excluded.place, "
                     "utterance = excluded.utterance, at = excluded.at",
                 person, bookmark.batch, bookmark.place, bookmark.utterance, hold == Hold::leased);
}

Bookmark loadBookmark(const Database& database, PersonId person) {
    Statement row = database.query("SELECT m.batch, m.place, m.utterance FROM bookmark m "
                                   "JOIN batch b ON b.id = m.batch WHERE m.person = ? AND b.discarded IS NULL",
                                   person);
    return row.next() ? Bookmark{.batch = row.integer(0), .place = row.integer(1), .utterance = row.integer(2)}
                      : Bookmark{};
}

std::map<UtteranceId, int> leasesOfOthers(const Database& database, BatchId batch, PersonId person) {
    std::map<UtteranceId, int> holders;
    for (const UtteranceId row : database.integers(
             "SELECT utterance FROM bookmark WHERE batch = ? AND person <> ? AND " + isHeld(database), batch, person)) {
        ++holders[row];
    }
    return holders;
}

bool isAnyoneAtADesk(const Database& database) {
    return database.integer("SELECT 1 FROM bookmark WHERE " + isHeld(database) + " LIMIT 1") != 0;
}

} // namespace gleaner::store
