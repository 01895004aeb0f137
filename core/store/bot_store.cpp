#include "core/store/bot_store.h"

#include "core/store/import_store.h"
#include "core/store/label_columns.h"

namespace gleaner::store {
namespace {

RowState::Kind kindOf(Role role) {
    if (role == Role::test) {
        return RowState::Kind::test;
    }
    return role == Role::train ? RowState::Kind::train : RowState::Kind::negative;
}

} // namespace

std::vector<Bot> loadBots(const Database& database) {
    std::vector<Bot> bots;
    Statement row =
        database.query("SELECT bot, path, format, encoding, examples, "
                       "EXISTS (SELECT 1 FROM live_bot WHERE path = b.path AND revision > b.revision) FROM live_bot b "
                       "JOIN (SELECT bot, count(*) AS examples FROM live_bot_example GROUP BY bot) AS counts USING "
                       "(bot) ORDER BY bot");
    while (row.next()) {
        bots.push_back({.id = row.integer(0),
                        .path = QString::fromUtf8(row.text(1)),
                        .format = std::string(row.text(2)),
                        .encoding = std::string(row.text(3)),
                        .examples = row.integer(4),
                        .isReplaced = row.integer<bool>(5)});
    }
    return bots;
}

BotId noteBotImport(const Change& change, const Bot& bot) {
    const Database& database = change.database();
    const BotId id = bot.id != 0 ? bot.id : database.integer("SELECT max(bot) FROM bot_import") + 1;
    database.run("INSERT INTO bot_import VALUES (?, ?, ?, ?, ?) ON CONFLICT (bot, revision) DO UPDATE SET "
                 "path = excluded.path, format = excluded.format, encoding = excluded.encoding",
                 id, change.revision(), bot.path.toStdString(), bot.format, bot.encoding);
    return id;
}

Revision latestRevisionOfBots(const Database& database) {
    return std::max(database.integer("SELECT max(revision) FROM bot_import"),
                    database.integer("SELECT revision FROM bot_example ORDER BY rowid DESC LIMIT 1"));
}

std::vector<BotExample> loadBotExamples(const Database& database) {
    std::vector<BotExample> examples;
    Statement row = database.query("SELECT example, bot, utterance, text_hash, file, language, split, label, "
                                   "is_written, is_agreed, domain, intent, spans FROM live_bot_example ORDER BY 1");
    while (row.next()) {
        examples.push_back({.id = row.integer(0),
                            .bot = row.integer(1),
                            .utterance = row.integer(2),
                            .seen = {.textHash = row.integer<std::uint64_t>(3),
                                     .file = std::string(row.text(4)),
                                     .language = std::string(row.text(5)),
                                     .split = std::string(row.text(6)),
                                     .label = std::string(row.text(7))},
                            .agreed = row.integer<bool>(9) ? std::optional(LabelColumns::read(row, 10)) : std::nullopt,
                            .isWritten = row.integer<bool>(8)});
    }
    return examples;
}

BotExampleWriter::BotExampleWriter(const Change& change)
    : m_revision(change.revision()), m_latest(change.database().integer("SELECT max(example) FROM bot_example")),
      m_insert(change.database(), "INSERT INTO bot_example VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)") {}

void BotExampleWriter::add(const BotExample& example) {
    const Sighting& seen = example.seen;
    const LabelColumns columns(example.agreed.value_or(Label()));
    columns.bindTo(m_insert.bind(example.id != 0 ? example.id : ++m_latest, m_revision, example.isGone, example.bot,
                                 example.utterance, seen.textHash, seen.file, seen.language, seen.split, seen.label,
                                 example.isWritten, example.agreed.has_value()));
    m_insert.run();
}

std::vector<UtteranceId> rowsEverInBot(const Database& database, BotId bot) {
    return distinctRows(database.integers(
        "SELECT utterance FROM bot_example WHERE bot = ? AND revision NOT IN (SELECT revision FROM undone)", bot));
}

RowStates::RowStates(const Database& database)
    : m_row(database,
            "SELECT u.text, u.metadata, p.role, s.deleted, d.has_votes, coalesce(p.revision, s.revision), "
            "coalesce(p.revision, s.revision) IN (SELECT revision FROM bot_import), p.domain, p.intent, p.spans, "
            "i.role, i.domain, i.intent, i.spans FROM utterance u LEFT JOIN projected_label p ON p.utterance = u.id "
            "LEFT JOIN set_aside s ON s.utterance = u.id LEFT JOIN undecided d ON d.utterance = u.id "
            "LEFT JOIN imported_label i ON i.utterance = u.id "
            "AND NOT EXISTS (SELECT 1 FROM undone_import WHERE id = u.id >> 32) WHERE u.id = ?") {}

RowState RowStates::of(UtteranceId utterance) {
    RowState state;
    for (Statement& row = m_row.bind(utterance); row.next();) {
        state = {.utterance = utterance,
                 .text = std::string(row.text(0)),
                 .metadata = std::string(row.text(1)),
                 .label = LabelColumns::read(row, 7),
                 .isUndecided = row.integer<bool>(4),
                 .revision = row.integer(5),
                 .isByBot = row.integer<bool>(6)};
        if (!row.isNull(2)) {
            state.kind = kindOf(row.integer<Role>(2));
        } else if (!row.isNull(3)) {
            state.kind = row.integer<bool>(3) ? RowState::Kind::deleted : RowState::Kind::pool;
        }
        if (const auto role = row.integer<Role>(10); role == Role::train || role == Role::negatives) {
            state.imported = LabelColumns::read(row, 11);
        }
    }
    if (state.utterance == 0) {
        failAsPurged();
    }
    return state;
}

std::vector<UtteranceId> answeredTwins(const Database& database, const std::function<bool(TwinKey)>& isWanted) {
    std::vector<UtteranceId> rows;
    Statement row =
        database.query("SELECT twin, utterance FROM accepted_label UNION ALL SELECT twin, utterance FROM set_aside "
                       "UNION ALL SELECT twin, utterance FROM undecided");
    while (row.next()) {
        if (isWanted(row.integer<TwinKey>(0))) {
            rows.push_back(row.integer(1));
        }
    }
    return distinctRows(std::move(rows));
}

} // namespace gleaner::store
