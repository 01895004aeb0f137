#include "core/project/answering.h"

#include "core/formats/row_check.h"
#include "core/project/conflicts.h"
#include "core/store/annotation_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

void check(std::string_view text, Annotation& annotation) {
    Meaning& meaning = annotation.meaning;
    if (annotation.verdict != Verdict::labelled) {
        meaning = {};
    } else if (const QString fault = tidyAndCheck(text, meaning); !fault.isEmpty()) {
        fail(Tr::tr("Cannot save this: %1.").arg(fault));
    } else if (!meaning.isLabelled() || meaning.domain.empty()) {
        fail(Tr::tr("A label needs a domain, and an intent or a span."));
    }
}

/// Adds any new names. Mostly there are none, and the desk need not wait for a second reading of the schema.
Label labelOf(const Meaning& meaning, const store::Change& change, store::Projection& projection) {
    if (std::optional<Label> known = projection.schema().numbered(meaning)) {
        return std::move(*known);
    }
    store::SchemaWriter schema(change.database());
    Label label = schema.label(meaning);
    schema.publish(change);
    projection.rereadSchema();
    return label;
}

/// A decision would replace the row's label, and any answer its author's earlier one from another window.
void requireNoLaterAnswer(const store::Change& change, const Dossier& dossier, const Standing& standing,
                          const Answer& own, Revision seenAt, const Schema& schema) {
    const auto later = std::ranges::find_if(dossier.answers.rbegin(), dossier.answers.rend(), [&](const Answer& one) {
        return one.revision > seenAt &&
               (own.kind == AnswerKind::decision ? standing.revision > seenAt
                                                 : one.person == change.person() && one.batch == own.batch);
    });
    if (later == dossier.answers.rend()) {
        return;
    }
    const Answer stands = own.kind == AnswerKind::decision ? standing.asAnswer().value_or(*later) : *later;
    if (stands.verdict != own.verdict || stands.label != own.label) {
        failAsConflict(Tr::tr("“%1” has answered this row meanwhile. It is now %2.")
                           .arg(qt(nameAmong(store::loadPeople(change.database()), later->person)),
                                inWords(stands, dossier.text, schema)));
    }
}

} // namespace

void storeAnswer(const store::Change& change, store::Projection& projection, AnnotationRequest request,
                 AnswerKind kind) {
    const Dossier dossier = projection.dossierOf(request.utterance);
    check(dossier.text, request.annotation);
    const Standing standing = caseOf(dossier, projection.rules()).standing;
    if (standing.verdict == Verdict::deleted && request.annotation.verdict != Verdict::skipped) {
        fail(Tr::tr("This row is deleted. Restore it on the data page first."));
    }
    const store::StoredAnnotation stored{
        .uuid = request.id,
        .utterance = request.utterance,
        .answer = {.batch = request.next.batch,
                   .kind = kind,
                   .verdict = request.annotation.verdict,
                   .role = projection.labelRoleOf(request.utterance, standing, request.next.batch),
                   .suggestionUse = request.suggestionUse,
                   .milliseconds = request.milliseconds,
                   .label = labelOf(request.annotation.meaning, change, projection)},
        .reason = request.annotation.reason};
    if (request.seenAt != 0) {
        requireNoLaterAnswer(change, dossier, standing, stored.answer, request.seenAt, projection.schema());
    }
    store::addAnnotations(change, {&stored, 1});
    Progress unwatched;
    projection.update({&request.utterance, 1}, unwatched);
}

} // namespace gleaner
