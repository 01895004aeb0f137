#include "core/store/event_store.h"

#include "core/store/label_columns.h"

namespace gleaner::store {
namespace {

/// Each source gives these columns. A time or person that is null is the revision's.
std::string selectEvents() {
    const std::string importedVerdict = "CASE WHEN i.role IS NOT NULL AND i.domain IS NULL THEN " +
                                        sqlOf(Verdict::unsupported) + " WHEN i.role IS NOT NULL THEN 0 END";
    // A server takes a column's type from the first two sources, so these leave none without one.
    return "WITH event (revision, kind, at, person, batch, verdict, reason, domain, intent, spans, vote, expected, "
           "comment) AS (SELECT j.revision, CASE WHEN j.expected IS NULL THEN " +
           sqlOf(RowEvent::judged) + " ELSE " + sqlOf(RowEvent::checked) +
           " END, j.at, j.person, j.batch, coalesce(a.verdict, " + importedVerdict +
           "), j.reason, coalesce(a.domain, i.domain), coalesce(a.intent, i.intent), coalesce(a.spans, i.spans), "
           "j.vote, j.expected, NULL FROM judgment j LEFT JOIN annotation a ON a.id = j.annotation "
           "LEFT JOIN imported_label i ON i.utterance = ?1 AND j.annotation IS NULL AND j.expected IS NULL "
           "WHERE j.utterance = ?1 UNION ALL SELECT revision, " +
           sqlOf(RowEvent::imported) + ", NULL, NULL, NULL, " + importedVerdict +
           ", NULL, domain, intent, spans, NULL, NULL, source FROM import LEFT JOIN imported_label i "
           "ON i.utterance = ?1 WHERE id = ?1 >> 32 UNION ALL SELECT revision, " +
           sqlOf(RowEvent::annotated) +
           " + kind, at, person, batch, verdict, skip_reason, domain, intent, spans, NULL, NULL, NULL "
           "FROM annotation WHERE utterance = ?1 UNION ALL SELECT revision, CASE WHEN comment IS NOT NULL THEN " +
           sqlOf(RowEvent::flagged) + " WHEN person IS NOT NULL THEN " + sqlOf(RowEvent::unflagged) + " ELSE " +
           sqlOf(RowEvent::answered) +
           " END, NULL, person, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, coalesce(comment, reply) FROM flag "
           "WHERE utterance = ?1 UNION ALL SELECT revision, " +
           sqlOf(RowEvent::unmadeGold) +
           " - is_gold, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM gold "
           "WHERE utterance = ?1) "
           "SELECT kind, coalesce(e.at, h.at), p.name, batch, verdict, reason, domain, intent, spans, vote, comment, "
           "revision IN (SELECT revision FROM undone), p.id IN (SELECT person FROM excluded_person), expected "
           "FROM event e JOIN history h ON h.id = e.revision JOIN person p ON p.id = coalesce(e.person, h.person) "
           "ORDER BY revision, kind, p.id";
}

} // namespace

std::vector<RowEvent> eventsOf(const Database& database, UtteranceId utterance, const Schema& schema) {
    std::vector<RowEvent> events;
    for (Statement row = database.query(selectEvents(), utterance); row.next();) {
        RowEvent& event = events.emplace_back(RowEvent{.kind = row.integer<RowEvent::Kind>(0),
                                                       .at = row.integer(1),
                                                       .person = std::string(row.text(2)),
                                                       .batch = row.integer(3),
                                                       .comment = std::string(row.text(10)),
                                                       .isUndone = row.integer<bool>(11)});
        event.isSetAside =
            row.integer<bool>(12) && (event.kind == RowEvent::annotated || event.kind == RowEvent::judged);
        if (!row.isNull(9)) {
            event.judgment = {.opinion = row.integer<Opinion>(9), .reason = row.integer<Objection>(5)};
            event.wasSpoilt = !row.isNull(13) && row.integer<Opinion>(13) == Opinion::no;
        }
        if (!row.isNull(4)) {
            event.annotation = {.verdict = row.integer<Verdict>(4),
                                .meaning = schema.named(schema.current(LabelColumns::read(row, 6))),
                                .reason = event.judgment ? SkipReason::none : row.integer<SkipReason>(5)};
        }
    }
    return events;
}

} // namespace gleaner::store
