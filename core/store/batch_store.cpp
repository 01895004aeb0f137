#include "core/store/batch_store.h"

#include "core/model/random.h"
#include "core/store/label_columns.h"
#include "core/store/policy_store.h"
#include "core/store/schema_store.h"
#include "core/task/error.h"
#include "core/task/tr.h"

#include <QJsonDocument>
#include <algorithm>

#include <iterator>
#include <sstream>

namespace gleaner::store {
namespace {

/// Starts a query with the latest accepted revision of each text that those batches `b` have picked, and the latest as
/// a test row. One scan finds them all.
std::string withLatest(const std::string& batches) {
    return "WITH latest AS MATERIALIZED (SELECT twin, max(revision) AS revision, max(revision) FILTER (WHERE role = " +
           sqlOf(Role::test) +
           ") AS tested FROM accepted_label WHERE twin IN (SELECT twin FROM pick "
           "WHERE batch IN (SELECT id FROM batch b WHERE " +
           batches + ")) GROUP BY twin) ";
}

/// The picks `p` of the batches `b`, with their twins' latest label, their own, whether they were set aside since,
/// and their votes if those are undecided.
constexpr std::string_view fromPicks =
    " FROM batch b JOIN pick p ON p.batch = b.id LEFT JOIN latest l ON l.twin = p.twin "
    "LEFT JOIN projected_label own ON own.utterance = p.utterance "
    "LEFT JOIN set_aside s ON s.utterance = p.utterance AND (s.deleted = 1 OR s.revision > b.created) "
    "LEFT JOIN undecided c ON c.utterance = p.utterance AND c.batch = b.id ";

/// A twin's label does not settle a row that came back to have its own looked at, nor a training label a sampled one.
std::string isSettled() {
    return "(s.utterance IS NOT NULL OR CASE WHEN b.approach = " + sqlOf(Approach::sample) +
           " THEN l.tested WHEN own.utterance IS NULL THEN l.revision ELSE own.revision END > b.created)";
}

/// It needs nobody any more. A row that has answers, and is neither settled nor undecided, was skipped.
std::string isFinished() {
    return "(CASE WHEN " + isSettled() + " THEN TRUE WHEN c.state IS NOT NULL THEN c.state <> " +
           sqlOf(Acceptance::pending) +
           " ELSE EXISTS (SELECT 1 FROM live_annotation a WHERE a.utterance = p.utterance AND a.batch = b.id "
           "AND a.person NOT IN (SELECT person FROM excluded_person)) END)";
}

std::string joinLines(std::span<const std::string> items) {
    std::string lines;
    for (const std::string& item : items) {
        lines.append(item).push_back('\n');
    }
    return lines;
}

std::vector<std::string> splitLines(std::string_view lines) {
    std::vector<std::string> items;
    std::istringstream stream{std::string(lines)};
    for (std::string item; std::getline(stream, item);) {
        items.push_back(item);
    }
    return items;
}

/// The rows by votes and then by score, between spaces.
std::string spelt(const ScoreTally& tally) {
    std::ostringstream numbers;
    numbers.imbue(std::locale::classic());
    std::ranges::copy(tally.byVotes, std::ostream_iterator<std::int64_t>(numbers, " "));
    std::ranges::copy(tally.byScore, std::ostream_iterator<std::int64_t>(numbers, " "));
    return numbers.str();
}

ScoreTally tallyIn(std::string_view text) {
    std::istringstream numbers{std::string(text)};
    numbers.imbue(std::locale::classic());
    ScoreTally tally;
    const auto read = [&](std::int64_t& rows) { numbers >> rows; };
    std::ranges::for_each(tally.byVotes, read);
    std::ranges::for_each(tally.byScore, read);
    return tally;
}

void bindScores(Values& insert, const PickScores& scores) {
    insert.bind(scores.score, scores.reason);
    for (const auto member : {&CommitteeScores::logistic, &CommitteeScores::squared, &CommitteeScores::hinge}) {
        insert.bind(scores.committee ? std::optional<double>(*scores.committee.*member) : std::nullopt);
    }
    insert.bind(scores.crfConfidence);
}

PickScores readScores(const Statement& row, int first) {
    PickScores scores{.score = row.real(first), .reason = row.integer<PickReason>(first + 1)};
    if (!row.isNull(first + 2)) {
        scores.committee = {.logistic = static_cast<float>(row.real(first + 2)),
                            .squared = static_cast<float>(row.real(first + 3)),
                            .hinge = static_cast<float>(row.real(first + 4))};
    }
    if (!row.isNull(first + 5)) {
        scores.crfConfidence = row.real(first + 5);
    }
    return scores;
}

std::string wordsOfFilter(std::string_view json) {
    return QJsonDocument::fromJson(QByteArrayView(json).toByteArray())[u"words"].toString().toStdString();
}

/// By their present names, and without those that have left the batch's domain.
void nameTarget(const Database& database, const Schema& schema, DomainId domain, Batch& batch) {
    domain = schema.current({NameKind::domain, domain});
    batch.domain = domain == noId ? defaultDomain : schema.domains.at(domain).name;
    std::set<std::string> names;
    for (const IntentId id : database.integers<IntentId>("SELECT intent FROM batch_intent WHERE batch = ?", batch.id)) {
        const Schema::Entry* intent = schema.find({NameKind::intent, schema.current({NameKind::intent, id})});
        if (intent != nullptr && intent->domain == domain) {
            names.insert(intent->name);
        }
    }
    batch.intents.assign(names.begin(), names.end());
}

std::vector<Batch> loadBatchesBetween(const Database& database, const Schema& schema, BatchId first, BatchId last,
                                      Discarded discarded = Discarded::leftOut) {
    std::vector<Batch> batches;
    const VotingRules rules = loadVotingRules(database);
    const std::string asked = "(b.discarded IS NULL OR ?2 = 1) AND b.id BETWEEN ?3 AND ?4";
    Statement row = database.query(
        withLatest(asked) +
            "SELECT b.id, b.domain, b.keywords, b.strategy, b.seed, b.requested, b.approach, b.open, b.passed, "
            "b.lacked_slots, b.milliseconds, (SELECT at FROM history WHERE id = b.created), count(*), "
            "count(*) FILTER (WHERE p.reason = ?1), count(*) FILTER (WHERE " +
            isFinished() +
            "), b.role, b.blind, b.tally, b.created, "
            "(SELECT filter FROM batch_filter WHERE batch = b.id)" +
            std::string(fromPicks) + "WHERE " + asked + " GROUP BY b.id ORDER BY b.id",
        PickReason::offeredAgain, discarded == Discarded::included, first, last);
    while (row.next()) {
        batches.push_back({.id = row.integer(0),
                           .keywords = splitLines(row.text(2)),
                           .limits = wordsOfFilter(row.text(19)),
                           .strategy = std::string(row.text(3)),
                           .seed = row.integer<std::uint64_t>(4),
                           .requested = row.integer(5),
                           .facts = {.approach = row.integer<Approach>(6),
                                     .open = row.integer(7),
                                     .passed = row.integer(8),
                                     .offeredAgain = row.integer(13),
                                     .lackedSlots = row.integer<bool>(9),
                                     .tally = tallyIn(row.text(17))},
                           .milliseconds = row.integer(10),
                           .created = row.integer(18),
                           .createdAt = row.integer(11),
                           .size = row.integer(12),
                           .done = row.integer(14),
                           .mode = {.role = row.integer<Role>(15), .isBlind = row.integer<bool>(16)},
                           .policy = rules.of(row.integer(0)).policy});
        nameTarget(database, schema, row.integer<DomainId>(1), batches.back());
    }
    return batches;
}

} // namespace

void fillInTexts(const Database& database, std::span<BatchItem> items) {
    Statement row = database.query("SELECT text, metadata FROM utterance WHERE id = ?");
    std::vector<std::uint32_t> order = firstNumbers(items.size()); // In the file's order, each page is read once.
    std::ranges::sort(order, {}, [&](std::uint32_t index) { return items[index].utterance; });
    database.readEach(order, [&](std::uint32_t index) {
        for (row.bind(items[index].utterance); row.next();) {
            items[index].text = row.text(0);
            items[index].metadata = row.text(1);
        }
    });
}

BatchId addBatch(const Change& change, const BatchContents& contents, DomainId domain,
                 std::span<const IntentId> intents) {
    const Batch& batch = contents.batch;
    const std::vector<BatchItem>& items = contents.items;
    const BatchId id = change.database().integer(
        "INSERT INTO batch (created, domain, keywords, strategy, seed, requested, approach, open, passed, "
        "lacked_slots, milliseconds, role, blind, tally) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING "
        "id",
        change.revision(), orNull(domain), joinLines(batch.keywords), batch.strategy, batch.seed, batch.requested,
        batch.facts.approach, batch.facts.open, batch.facts.passed, batch.facts.lackedSlots, batch.milliseconds,
        batch.mode.role, batch.mode.isBlind, spelt(batch.facts.tally));
    change.database().insertAll(
        "pick", {"batch", "place", "utterance", "twin", "score", "reason", "logistic", "squared", "hinge", "crf"},
        items.size(), [&](Values& insert, std::size_t place) {
            bindScores(insert.bind(id, place, items[place].utterance, items[place].twin), items[place].scores);
        });
    for (const IntentId intent : intents) {
        change.database().run("INSERT INTO batch_intent VALUES (?, ?) ON CONFLICT DO NOTHING", id, intent);
    }
    return id;
}

bool discardBatch(const Change& change, BatchId batch) {
    return change.database().integer("UPDATE batch SET discarded = ? WHERE id = ? AND discarded IS NULL RETURNING id",
                                     change.revision(), batch) != 0;
}

void withdrawBatchesOf(const Change& change, Revision revision, bool isWithdrawn) {
    // One that somebody discarded stays so.
    change.database().run("UPDATE batch SET discarded = ?1 WHERE created = ?2 AND (discarded IS NULL OR "
                          "(SELECT action FROM history WHERE id = discarded) = 'undo')",
                          orNull(isWithdrawn ? change.revision() : 0), revision);
}

void setBlind(const Change& change, BatchId batch, bool isBlind) {
    change.database().run("UPDATE batch SET blind = ? WHERE id = ?", isBlind, batch);
}

BatchId lastBatchId(const Database& database) {
    return database.integer("SELECT max(id) FROM batch");
}

std::vector<Batch> loadBatches(const Database& database, Discarded discarded) {
    return loadBatchesBetween(database, loadSchema(database), 0, lastBatchId(database), discarded);
}

std::optional<Batch> loadBatch(const Database& database, BatchId batch) {
    const std::vector<Batch> found = loadBatchesBetween(database, loadSchema(database), batch, batch);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<BatchItem> loadItems(const Database& database, const Batch& batch, const Person& viewer, Items which) {
    const Schema schema = loadSchema(database);
    std::vector<BatchItem> items;
    const bool seesAll = viewer.isLead && !batch.isShared();
    Statement row = database.query(
        withLatest("b.id = ?4") +
            "SELECT p.utterance, p.twin, p.score, p.reason, p.logistic, p.squared, p.hinge, p.crf, "
            "a.verdict, a.skip_reason, a.domain, a.intent, a.spans, a.milliseconds, own.domain, own.intent, own.spans, "
            "(SELECT comment FROM raised_flag WHERE utterance = p.utterance AND (person = ?1 OR ?2 = 1) ORDER BY id "
            "DESC LIMIT 1), "
            "s.utterance, own.role, " +
            isFinished() + ", a.person <> ?1 OR a.kind = " + sqlOf(AnswerKind::decision) +
            ", own.revision > b.created" + std::string(fromPicks) +
            "LEFT JOIN annotation a ON a.id = (SELECT max(id) FROM live_annotation WHERE utterance = p.utterance "
            "AND verdict <= ?3 AND CASE WHEN ?2 = 1 THEN (batch = b.id OR (batch IS NULL AND revision > b.created)) "
            "AND person NOT IN (SELECT person FROM excluded_person) ELSE batch = b.id AND person = ?1 END) "
            "WHERE b.id = ?4" +
            (which == Items::all ? "" : " AND " + isFinished() + " IS NOT TRUE") + " ORDER BY p.place",
        viewer.id, seesAll, Verdict::skipped, batch.id);
    while (row.next()) {
        BatchItem& item = items.emplace_back(BatchItem{
            .utterance = row.integer(0),
            .twin = row.integer<TwinKey>(1),
            .scores = readScores(row, 2),
            .milliseconds = row.integer(13),
            .isTestRow = row.integer<Role>(19) == Role::test,
            .flag = row.optionalText(17),
            .settled = row.integer<bool>(20),
            .isFinished = row.integer<bool>(20),
            .isSetAside = !row.isNull(18),
            .kind = seesAll && (row.integer<bool>(21) || !row.isNull(18)) ? AnswerKind::decision : AnswerKind::vote});
        if (seesAll || (!batch.isShared() && !row.integer<bool>(22))) {
            item.accepted = schema.named(LabelColumns::read(row, 14));
        }
        if (!row.isNull(8) && !item.isSetAside) {
            item.annotation = {.verdict = row.integer<Verdict>(8),
                               .meaning = schema.named(schema.current(LabelColumns::read(row, 10))),
                               .reason = row.integer<SkipReason>(9)};
            item.settled = false; // Taking their answer back would open it again.
        }
    }
    return items;
}

std::vector<BatchItem> loadPicks(const Database& database, BatchId batch) {
    std::vector<BatchItem> items;
    Statement row = database.query("SELECT utterance, twin, score, reason, logistic, squared, hinge, crf FROM pick "
                                   "WHERE batch = ? ORDER BY place",
                                   batch);
    while (row.next()) {
        items.push_back({.utterance = row.integer(0), .twin = row.integer<TwinKey>(1), .scores = readScores(row, 2)});
    }
    return items;
}

std::vector<UtteranceId> rowsOfBatch(const Database& database, BatchId batch) {
    return database.integers("SELECT utterance FROM pick WHERE batch = ? ORDER BY place", batch);
}

bool isInBatch(const Database& database, BatchId batch, UtteranceId utterance) {
    return database.integer("SELECT 1 FROM pick WHERE utterance = ? AND +batch = ?", utterance, batch) != 0;
}

void failWithoutBatch(BatchId batch) {
    fail(Tr::tr("There is no batch %1, or it was discarded.").arg(batch));
}

std::vector<TwinKey> pickedTwins(const Database& database) {
    return database.integers<TwinKey>(
        "SELECT p.twin FROM batch b JOIN pick p ON p.batch = b.id WHERE b.discarded IS NULL AND NOT EXISTS "
        "(SELECT 1 FROM set_aside s WHERE s.utterance = p.utterance AND s.revision > b.created)");
}

} // namespace gleaner::store
