#include "core/store/annotation_store.h"

#include "core/store/label_columns.h"
#include "core/store/person_store.h"

namespace gleaner::store {

Revision revisionOfWork(const Database& database, std::string_view uuid) {
    return database.integer(
        "SELECT revision FROM annotation WHERE uuid = ?1 UNION ALL SELECT revision FROM judgment WHERE uuid = ?1",
        uuid);
}

void addAnnotations(const Change& change, std::span<const StoredAnnotation> annotations) {
    if (std::ranges::any_of(annotations, [](const auto& one) { return one.answer.kind == AnswerKind::decision; })) {
        requireLead(change);
    }
    Statement insert(change.database(),
                     "INSERT INTO annotation (utterance, person, replaces, revision, at, uuid, batch, kind, merged, "
                     "verdict, role, skip_reason, suggestion_use, milliseconds, domain, intent, spans) VALUES (?1, ?2, "
                     "(SELECT max(id) FROM live_annotation WHERE utterance = ?1 AND person = ?2), "
                     "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [uuid, utterance, answer, reason] : annotations) {
        const LabelColumns columns(answer.label);
        columns.bindTo(insert.bind(utterance, orNull(answer.person).value_or(change.person()), change.revision(),
                                   orNull(answer.at).value_or(change.time()), uuid, orNull(answer.batch), answer.kind,
                                   answer.wasMerged, answer.verdict, answer.role, orNull(reason),
                                   orNull(answer.suggestionUse), orNull(answer.milliseconds)));
        insert.run();
    }
}

void addJudgments(const Change& change, std::span<const StoredJudgment> judgments) {
    Statement insert(change.database(),
                     "INSERT INTO judgment (utterance, person, replaces, revision, at, uuid, batch, annotation, vote, "
                     "reason, expected, merged, milliseconds) VALUES (?1, ?2, "
                     "(SELECT max(id) FROM live_judgment WHERE utterance = ?1 AND person = ?2), "
                     "?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [uuid, utterance, cast] : judgments) {
        insert
            .bind(utterance, orNull(cast.person).value_or(change.person()), change.revision(),
                  orNull(cast.at).value_or(change.time()), uuid, orNull(cast.batch), orNull(cast.candidate),
                  cast.judgment.opinion, orNull(cast.judgment.reason), cast.expected, cast.wasMerged,
                  orNull(cast.milliseconds))
            .run();
    }
}

void visitAnnotations(const Database& database, const std::function<void(const PastAnnotation&)>& visit) {
    Statement row = database.query(
        "SELECT u.id, u.text, u.metadata, a.verdict, a.skip_reason, a.domain, a.intent, a.spans, p.name, a.at, "
        "(SELECT comment FROM raised_flag WHERE utterance = u.id AND person = a.person ORDER BY id DESC LIMIT 1), "
        "a.batch, a.milliseconds, "
        "a.suggestion_use "
        "FROM annotation a "
        "JOIN utterance u ON u.id = a.utterance JOIN person p ON p.id = a.person "
        "WHERE a.id IN (SELECT max(id) FROM live_answer GROUP BY utterance, person) "
        "AND a.utterance NOT IN (SELECT utterance FROM set_aside WHERE deleted = 1) ORDER BY a.id");
    while (row.next()) {
        visit({.utterance = {.id = row.integer(0), .text = row.text(1), .metadata = row.text(2)},
               .verdict = row.integer<Verdict>(3),
               .reason = row.integer<SkipReason>(4),
               .label = LabelColumns::read(row, 5),
               .person = row.text(8),
               .at = row.integer(9),
               .flag = row.optionalText(10),
               .batch = row.integer(11),
               .milliseconds = row.integer(12),
               .suggestionUse = row.integer<SuggestionUse>(13)});
    }
}

void visitJudgments(const Database& database, const std::function<void(const PastJudgment&)>& visit) {
    Statement row = database.query(
        "SELECT u.id, u.text, u.metadata, j.annotation, coalesce(a.verdict, CASE WHEN i.role IS NOT NULL AND i.domain "
        "IS NULL THEN ? END), "
        "a.domain, a.intent, a.spans, i.domain, i.intent, i.spans, j.vote, j.reason, p.name, j.at, j.batch, "
        "j.milliseconds "
        "FROM judgment j JOIN utterance u ON u.id = j.utterance JOIN person p ON p.id = j.person "
        "LEFT JOIN annotation a ON a.id = j.annotation LEFT JOIN imported_label i ON i.utterance = j.utterance "
        "WHERE j.id IN (SELECT max(id) FROM live_judgment WHERE expected IS NULL GROUP BY utterance, annotation, "
        "person) "
        "AND j.utterance NOT IN (SELECT utterance FROM set_aside WHERE deleted = 1) ORDER BY j.id",
        Verdict::unsupported);
    while (row.next()) {
        visit({.utterance = {.id = row.integer(0), .text = row.text(1), .metadata = row.text(2)},

               .verdict = row.integer<Verdict>(4),
               .label = LabelColumns::read(row, row.isNull(3) ? 8 : 5),
               .judgment = {.opinion = row.integer<Opinion>(11), .reason = row.integer<Objection>(12)},
               .person = row.text(13),
               .at = row.integer(14),
               .batch = row.integer(15),
               .milliseconds = row.integer(16)});
    }
}

std::map<BatchId, std::int64_t> timeSpentByBatch(const Database& database) {
    std::map<BatchId, std::int64_t> times;
    Statement row = database.query(
        "SELECT batch, CAST(sum(milliseconds) AS BIGINT) FROM (SELECT batch, milliseconds FROM annotation "
        "UNION ALL SELECT batch, milliseconds FROM judgment) AS spent GROUP BY batch");
    while (row.next()) {
        times[row.integer(0)] = row.integer(1);
    }
    return times;
}

std::vector<UtteranceId> skippedRows(const Database& database) {
    return database.integers("SELECT DISTINCT utterance FROM live_annotation WHERE verdict = ? ORDER BY 1",
                             Verdict::skipped);
}

} // namespace gleaner::store
