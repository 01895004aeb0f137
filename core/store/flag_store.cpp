#include "core/store/flag_store.h"

namespace gleaner::store {

void addFlags(const Change& change, std::span<const UtteranceId> utterances, PersonId person,
              std::optional<std::string_view> comment) {
    change.database().insertAll(
        "flag", {"revision", "utterance", "person", "comment"}, utterances.size(),
        [&](Values& insert, std::size_t row) { insert.bind(change.revision(), utterances[row], person, comment); });
}

void answerFlags(const Change& change, std::span<const UtteranceId> utterances, std::string_view reply) {
    change.database().insertAll(
        "flag", {"revision", "utterance", "reply"}, utterances.size(),
        [&](Values& insert, std::size_t row) { insert.bind(change.revision(), utterances[row], orNull(reply)); });
}

std::vector<RaisedFlag> flagsOn(const Database& database, UtteranceId utterance) {
    std::vector<RaisedFlag> flags;
    Statement row =
        database.query("SELECT person, comment FROM raised_flag WHERE utterance = ? ORDER BY id", utterance);
    while (row.next()) {
        flags.push_back({.person = row.integer(0), .comment = std::string(row.text(1))});
    }
    return flags;
}

bool hasEverFlagged(const Database& database, UtteranceId utterance, PersonId person, std::string_view comment) {
    return database.integer("SELECT 1 FROM live_flag WHERE utterance = ? AND person = ? AND comment = ? LIMIT 1",
                            utterance, person, comment) != 0;
}

std::vector<UtteranceId> flaggedRows(const Database& database) {
    return database.integers("SELECT DISTINCT utterance FROM raised_flag "
                             "WHERE utterance NOT IN (SELECT utterance FROM set_aside WHERE deleted = 1) ORDER BY 1");
}

std::vector<FlagAnswer> answersFor(const Database& database, PersonId person) {
    std::vector<FlagAnswer> answers;
    Statement row = database.query(
        "SELECT * FROM (SELECT f.utterance, f.revision, p.name, f.reply, (SELECT comment FROM live_flag WHERE "
        "utterance = f.utterance AND id < f.id AND (person IS NULL OR person = ?1) ORDER BY id DESC LIMIT 1) AS own, "
        "f.id FROM live_flag f JOIN history h ON h.id = f.revision JOIN person p ON p.id = h.person "
        "WHERE f.person IS NULL AND h.person <> ?1) AS answer WHERE own IS NOT NULL OR reply IS NOT NULL ORDER BY id",
        person);
    while (row.next()) {
        answers.push_back({.utterance = row.integer(0),
                           .revision = row.integer(1),
                           .lead = std::string(row.text(2)),
                           .reply = std::string(row.text(3)),
                           .comment = row.optionalText(4)});
    }
    return answers;
}

} // namespace gleaner::store
