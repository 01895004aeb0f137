#include "core/store/annotation_store.h"

#include "core/store/label_columns.h"

namespace gleaner::store {

Revision revisionOfAnnotation(const Database& database, std::string_view uuid) {
    return database.integer("SELECT revision FROM annotation WHERE uuid = ?", uuid);
}

void addAnnotations(const Change& change, std::span<const StoredAnnotation> annotations) {
    Statement insert(change.database(),
                     "INSERT INTO annotation (utterance, person, replaces, revision, at, uuid, batch, verdict, role, "
                     "skip_reason, suggestion_use, milliseconds, domain, intent, spans) VALUES (?1, ?2, "
                     "(SELECT max(id) FROM live_annotation WHERE utterance = ?1 AND person = ?2), "
                     "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const StoredAnnotation& annotation : annotations) {
        const LabelColumns columns(annotation.label);
        columns.bindTo(insert.bind(annotation.utterance, change.person(), change.revision(), change.time(),
                                   annotation.uuid, orNull(annotation.batch), annotation.verdict, annotation.role,
                                   orNull(annotation.reason), orNull(annotation.suggestionUse),
                                   orNull(annotation.milliseconds)));
        insert.run();
    }
}

std::vector<UtteranceId> annotatedIn(const Database& database, Revision revision) {
    return database.integers("SELECT utterance FROM annotation WHERE revision = ?", revision);
}

void addFlags(const Change& change, std::span<const UtteranceId> utterances, std::optional<std::string_view> comment) {
    change.database().insertAll(
        "flag", {"revision", "utterance", "comment"}, utterances.size(),
        [&](Statement& insert, std::size_t row) { insert.bind(change.revision(), utterances[row], comment); });
}

void visitAnnotations(const Database& database, const std::function<void(const PastAnnotation&)>& visit) {
    Statement row = database.query(
        "SELECT u.id, u.text, u.metadata, a.verdict, a.skip_reason, a.domain, a.intent, a.spans, p.name, a.at, "
        "(SELECT comment FROM raised_flag WHERE utterance = u.id) FROM annotation a "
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
               .flag = row.optionalText(10)});
    }
}

} // namespace gleaner::store
