#include "core/store/turn_store.h"

#include <array>
#include <charconv>

namespace gleaner::store {
namespace {

/// The role of a turn's row while another import has that turn in the pool.
constexpr int repeatedRole = 4;

bool givesRow(Statement& statement) {
    const bool gives = statement.next();
    if (gives) {
        statement.run();
    }
    return gives;
}

} // namespace

StoredTurns::StoredTurns(const Database& database)
    : m_query(database,
              "SELECT keys, i.id, revision, revision NOT IN (SELECT revision FROM undone) FROM turn_keys t "
              "CROSS JOIN import i ON i.id = t.import WHERE period = ? AND revision IS NOT NULL ORDER BY t.rowid") {}

// A key is its hash, then mostly a colon and its ordinal, and a space.
std::vector<TurnMention> StoredTurns::mentionsIn(std::int64_t period) {
    std::vector<TurnMention> mentions;
    for (m_query.bind(period); m_query.next();) {
        const std::string_view keys = m_query.text(0);
        const ImportId import = m_query.integer(1);
        const TurnMention ofImport{.revision = m_query.integer(2), .stands = m_query.integer<bool>(3)};
        for (std::size_t at = 0, end = 0; (end = keys.find(' ', at)) != std::string_view::npos; at = end + 1) {
            TurnMention& mention = mentions.emplace_back(ofImport);
            if (const char* rest = std::from_chars(&keys[at], &keys[end], mention.hash, 16).ptr; *rest == ':') {
                std::int64_t ordinal = 0;
                std::from_chars(rest + 1, &keys[end], ordinal);
                mention.utterance = utteranceId(import, ordinal);
            }
        }
    }
    return mentions;
}

std::vector<std::uint64_t> StoredTurns::hashesIn(std::int64_t period) {
    std::vector<std::uint64_t> hashes;
    for (const TurnMention& mention : mentionsIn(period)) {
        if (mention.stands) {
            hashes.push_back(mention.hash);
        }
    }
    return hashes;
}

std::vector<std::int64_t> periodsSharedBy(const Database& database, Revision revision) {
    return database.integers("SELECT DISTINCT period FROM import i CROSS JOIN turn_keys t ON t.import = i.id "
                             "WHERE revision = ? AND EXISTS (SELECT 1 FROM turn_keys WHERE period = t.period "
                             "AND import <> i.id)",
                             revision);
}

TurnRows::TurnRows(const Change& change)
    : m_change(change), m_find(change.database(), "SELECT 1 FROM utterance WHERE id = ?"),
      m_copy(change.database(), "INSERT INTO utterance SELECT ?, ?, text, metadata, guess FROM utterance WHERE id = ?"),
      m_setRole(change.database(), "UPDATE utterance SET role = ?1 WHERE id = ?2 AND role <> ?1 RETURNING id") {}

bool TurnRows::has(UtteranceId row) {
    return givesRow(m_find.bind(row));
}

bool TurnRows::copy(UtteranceId source, UtteranceId place) {
    m_copy.bind(place, repeatedRole, source).run();
    return has(place);
}

void TurnRows::setInPool(UtteranceId row, bool isInPool) {
    if (givesRow(m_setRole.bind(isInPool ? static_cast<int>(Role::pool) : repeatedRole, row))) {
        m_changed.insert(importOf(row));
    }
}

void TurnRows::finish() {
    for (const ImportId import : m_changed) {
        recountPool(m_change.database(), import);
    }
}

void addTurnKeys(const Database& database, ImportId import, std::span<const TurnKey> keys) {
    std::vector<std::pair<std::int64_t, std::string>> blocks;
    for (const TurnKey& key : keys) {
        if (blocks.empty() || blocks.back().first != key.period) {
            blocks.emplace_back().first = key.period;
        }
        std::array<char, 16> digits{};
        std::string& block = blocks.back().second;
        block.append(digits.data(), std::to_chars(digits.begin(), digits.end(), key.hash, 16).ptr) += ':';
        block.append(std::to_string(key.ordinal)) += ' ';
    }
    database.insertAll("turn_keys", {"import", "period", "keys"}, blocks.size(), [&](Values& insert, std::size_t row) {
        insert.bind(import, blocks[row].first, blocks[row].second);
    });
}

void setBatchFilter(const Change& change, BatchId batch, std::string_view json) {
    change.database().run("INSERT INTO batch_filter VALUES (?, ?)", batch, json);
}

std::string batchFilter(const Database& database, BatchId batch) {
    Statement row = database.query("SELECT filter FROM batch_filter WHERE batch = ?", batch);
    return row.next() ? std::string(row.text(0)) : std::string();
}

void visitUtterances(const Database& database, std::span<const UtteranceId> utterances,
                     const std::function<void(const Utterance&)>& visit) {
    Statement row(database, "SELECT text, metadata, guess FROM utterance WHERE id = ?");
    database.readEach(utterances, [&](UtteranceId id) {
        for (row.bind(id); row.next();) {
            visit({.id = id, .text = row.text(0), .metadata = row.text(1), .guess = row.text(2)});
        }
    });
}

std::map<TwinKey, UtteranceId> unsupportedOccurrences(const Database& database) {
    std::map<TwinKey, UtteranceId> occurrences;
    Statement row = database.query("SELECT twin, utterance FROM projected_label WHERE verdict = ?1 AND utterance IN "
                                   "(SELECT utterance FROM annotation WHERE verdict = ?1) ORDER BY revision, utterance",
                                   Verdict::unsupported);
    while (row.next()) {
        occurrences[row.integer<TwinKey>(0)] = row.integer(1);
    }
    return occurrences;
}

} // namespace gleaner::store
