#include "core/store/listing_store.h"

#include "core/model/batch.h"
#include "core/store/enrichment_store.h"
#include "core/store/label_columns.h"
#include "core/store/schema_store.h"

#include <algorithm>

namespace gleaner::store {
namespace {

enum Column : std::uint8_t {
    idColumn,
    textColumn,
    roleColumn,
    verdictColumn,
    deletedColumn,
    waitingColumn,
    skipColumn,
    flagColumn,
    undecidedColumn,
    goldColumn,
    labelColumn
};
constexpr int moreColumns = labelColumn + 3;

/// A column of some rows as one text, in the order of their ids.
std::string joined(const Database& database, const std::string& column, const char* separator,
                   const std::string& rows) {
    return database.either("(SELECT group_concat(", "(SELECT string_agg(") + column + ", '" + separator +
           database.either("') FROM ", "' ORDER BY id) FROM ") + rows + ')';
}

/// A row waits, or is skipped, in its latest batch if that is newer than the last decision on it.
std::string selectRows(const Database& database, const std::string& more, const std::string& which) {
    const std::string latestBatch =
        "(SELECT max(b.id) FROM pick p JOIN batch b ON b.id = p.batch WHERE p.utterance = u.id "
        "AND b.discarded IS NULL AND b.approach <> " +
        sqlOf(Approach::qualifying) + " AND b.created > coalesce(s.revision, l.revision, 0))";
    return "SELECT u.id, u.text, l.role, l.verdict, s.deleted, " + latestBatch +
           ", (SELECT coalesce(skip_reason, 0) FROM live_annotation WHERE utterance = u.id AND verdict = " +
           sqlOf(Verdict::skipped) + " AND c.state IS NULL AND batch = " + latestBatch +
           " ORDER BY id DESC LIMIT 1), " + joined(database, "comment", " · ", "raised_flag WHERE utterance = u.id") +
           ", "
           "CASE WHEN c.has_votes = 1 THEN c.state END, EXISTS (SELECT 1 FROM gold_row WHERE utterance = u.id), "
           "l.domain, l.intent, l.spans" +
           more +
           " FROM utterance u LEFT JOIN projected_label l ON l.utterance = u.id "
           "LEFT JOIN set_aside s ON s.utterance = u.id LEFT JOIN undecided c ON c.utterance = u.id WHERE " +
           which;
}

bool isDisputedIn(const Statement& row) {
    return row.integer<Acceptance>(undecidedColumn) >= Acceptance::disputed;
}

bool isWaitingIn(const Statement& row) {
    return !row.isNull(waitingColumn) && !isDisputedIn(row) && row.isNull(skipColumn) &&
           !row.integer<bool>(deletedColumn);
}

RowStatus statusIn(const Statement& row) {
    switch (row.integer<Role>(roleColumn)) {
    case Role::train:
        return RowStatus::train;
    case Role::test:
        return RowStatus::test;
    case Role::negatives:
        if (row.isNull(verdictColumn)) {
            return RowStatus::negative;
        }
        return row.integer<Verdict>(verdictColumn) == Verdict::junk ? RowStatus::junk : RowStatus::unsupported;
    case Role::pool:
        break;
    }
    if (row.integer<bool>(deletedColumn)) {
        return RowStatus::deleted;
    }
    if (!row.isNull(undecidedColumn)) {
        return isDisputedIn(row) ? RowStatus::disputed : RowStatus::pending;
    }
    if (!row.isNull(skipColumn)) {
        return RowStatus::skipped;
    }
    return isWaitingIn(row) ? RowStatus::waiting : RowStatus::open;
}

/// From the first columns, which decide the status of a row with a label, and the label.
KnownRow labelledRowIn(const Statement& row) {
    return {.utterance = row.integer(idColumn),
            .text = row.text(textColumn),
            .status = statusIn(row),
            .label = LabelColumns::read(row, verdictColumn + 1)};
}

KnownRow workedRowIn(const Statement& row) {
    return {.utterance = row.integer(idColumn),
            .text = row.text(textColumn),
            .status = statusIn(row),
            .label = LabelColumns::read(row, labelColumn),
            .isFlagged = !row.isNull(flagColumn),
            .isGold = row.integer<bool>(goldColumn),
            .isWaiting = isWaitingIn(row),
            .isSkipped = !row.isNull(skipColumn),
            .isDisputed = isDisputedIn(row)};
}

} // namespace

void visitKnownRows(const Database& database, const std::function<void(KnownRow&)>& visit) {
    Statement worked = database.query(
        selectRows(database, {},
                   "u.id IN (SELECT utterance FROM gold_row JOIN accepted_label USING (utterance) UNION ALL "
                   "SELECT utterance FROM set_aside WHERE deleted = 0 OR revision <> 0 UNION ALL "
                   "SELECT utterance FROM raised_flag UNION ALL "
                   "SELECT utterance FROM undecided WHERE has_votes = 1 UNION ALL "
                   "SELECT p.utterance FROM pick p JOIN batch b ON b.id = p.batch "
                   "WHERE b.discarded IS NULL) ORDER BY u.id"));
    // Most rows of a large project have a label and nothing else, and are read much faster without the subqueries.
    Statement labelled = database.query(
        "SELECT l.utterance, u.text, l.role, l.verdict, l.domain, l.intent, l.spans "
        "FROM projected_label l JOIN utterance u ON u.id = l.utterance "
        "WHERE l.utterance >> 32 NOT IN (SELECT id FROM import WHERE revision IS NULL) ORDER BY l.utterance");
    constexpr UtteranceId none = std::numeric_limits<UtteranceId>::max();
    const auto advance = [](Statement& row) { return row.next() ? row.integer(idColumn) : none; };
    UtteranceId nextLabelled = advance(labelled);
    for (UtteranceId nextWorked = advance(worked);; nextWorked = advance(worked)) {
        for (; nextLabelled < nextWorked; nextLabelled = advance(labelled)) {
            KnownRow known = labelledRowIn(labelled);
            visit(known);
        }
        if (nextWorked == none) {
            return;
        }
        nextLabelled = nextLabelled == nextWorked ? advance(labelled) : nextLabelled;
        KnownRow known = workedRowIn(worked);
        visit(known);
    }
}

std::vector<ListedRow> loadRows(const Database& database, std::span<const UtteranceId> utterances) {
    const Schema schema = loadSchema(database);
    Statement row(database,
                  selectRows(database,
                             ", u.metadata, (SELECT max(p.batch) FROM pick p JOIN batch b ON b.id = p.batch "
                             "WHERE p.utterance = u.id AND b.created NOT IN (SELECT revision FROM undone)), " +
                                 joined(database, "name", ", ",
                                        "person WHERE id IN (SELECT person FROM live_answer "
                                        "WHERE utterance = u.id AND kind <> " +
                                            sqlOf(AnswerKind::check) + ')'),
                             "u.id = ?"));
    const Revision revision = latestRevision(database);
    const GeneratedRows generated(database, {});
    std::vector<ListedRow> rows;
    database.readEach(utterances, [&](UtteranceId utterance) {
        for (row.bind(utterance); row.next();) {
            std::string annotators = generated.isOfEnrichment(utterance) ? enrichmentName(importOf(utterance)) : "";
            annotators.append(annotators.empty() || row.isNull(moreColumns + 2) ? "" : ", ")
                .append(row.text(moreColumns + 2));
            rows.push_back({.utterance = utterance,
                            .row = {.text = std::string(row.text(textColumn)),
                                    .meaning = schema.named(LabelColumns::read(row, labelColumn)),
                                    .metadata = std::string(row.text(moreColumns))},
                            .status = statusIn(row),
                            .isWaiting = isWaitingIn(row),
                            .reason = row.integer<SkipReason>(skipColumn),
                            .batch = row.integer(moreColumns + 1),
                            .annotator = std::move(annotators),
                            .flag = row.optionalText(flagColumn),
                            .isDisputed = isDisputedIn(row),
                            .isGold = row.integer<bool>(goldColumn),
                            .seenAt = revision});
        }
    });
    return rows;
}

std::map<BatchId, std::vector<UtteranceId>> rowsByBatch(const Database& database) {
    std::map<BatchId, std::vector<UtteranceId>> rows;
    Statement row = database.query("SELECT p.batch, p.utterance FROM pick p JOIN batch b ON b.id = p.batch "
                                   "WHERE b.created NOT IN (SELECT revision FROM undone) ORDER BY p.utterance");
    while (row.next()) {
        rows[row.integer(0)].push_back(row.integer(1));
    }
    return rows;
}

std::map<std::string, std::vector<UtteranceId>> rowsByAnnotator(const Database& database) {
    std::map<std::string, std::vector<UtteranceId>> rows;
    Statement row = database.query("SELECT p.name, a.utterance FROM live_answer a JOIN person p ON p.id = a.person "
                                   "ORDER BY a.utterance");
    while (row.next()) {
        rows[std::string(row.text(0))].push_back(row.integer(1));
    }
    for (const StoredEnrichment& enrichment : loadEnrichments(database)) {
        std::vector<UtteranceId>& own = rows[enrichmentName(enrichment.id)];
        std::ranges::copy(rowsOfEnrichment(database, enrichment.id), std::back_inserter(own));
        std::ranges::sort(own);
    }
    return rows;
}

void visitPlacedRows(const Database& database, const std::function<void(const PlacedRow&)>& visit) {
    const auto visitAll = [&](const std::string& rows, bool isImportedTest = false) {
        for (Statement row = database.query("SELECT twin, utterance FROM " + rows); row.next();) {
            visit({.twin = row.integer<TwinKey>(0), .utterance = row.integer(1), .isImportedTest = isImportedTest});
        }
    };
    visitAll(std::string("set_aside WHERE ") + isNotGenerated);
    visitAll(std::string("accepted_label WHERE ") + isNotGenerated + " ORDER BY revision, utterance");
    visitAll("gold_row CROSS JOIN projected_label USING (utterance)");
    visitAll("undecided");
    Statement row = database.query("SELECT twin, utterance, b.id, discarded IS NULL AND approach <> ? FROM batch b "
                                   "CROSS JOIN pick ON batch = b.id ORDER BY b.id, place",
                                   Approach::qualifying);
    while (row.next()) {
        visit({.twin = row.integer<TwinKey>(0),
               .utterance = row.integer(1),
               .batch = row.integer(2),
               .isCurrent = row.integer<bool>(3)});
    }
    visitAll("accepted_label JOIN imported_label i USING (utterance) WHERE i.role = " + sqlOf(Role::test) +
                 " AND accepted_label.role = i.role AND utterance NOT IN (SELECT utterance FROM pick)",
             true);
}

void visitRowsWithMetadata(const Database& database, ImportId import,
                           const std::function<void(const Utterance&)>& visit) {
    visitUtterancesBetween(
        database, utteranceId(import, 0), utteranceId(import + 1, 0),
        "metadata IS NOT NULL AND NOT EXISTS (SELECT 1 FROM set_aside WHERE utterance = id AND deleted = 1)",
        [&](const Utterance& row) {
            visit(row);
            return true;
        });
}

} // namespace gleaner::store
