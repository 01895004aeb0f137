#include "core/project/tagging.h"

#include "core/formats/row_check.h"
#include "core/store/annotation_store.h"
#include "core/store/batch_store.h"
#include "core/store/format.h"
#include "core/store/name_store.h"
#include "core/store/projection.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

[[noreturn]] void failWithoutBatch(BatchId batch) {
    fail(Tr::tr("There is no batch %1, or it was discarded.").arg(batch));
}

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

} // namespace

bool namesMayHaveGone(const Project& project, Revision since) {
    return guarded([&] { return store::namesEditedSince(project.database(), since); }).value_or(true);
}

Result<Schema> schemaOf(const Project& project) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        return store::loadSchema(project.database());
    });
}

Result<std::vector<Batch>> batchesOf(const Project& project) {
    return guarded([&] { return store::loadBatches(project.database()); });
}

Result<BatchContents> openBatch(const Project& project, BatchId batch) {
    return guarded([&] {
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        std::optional<BatchContents> contents = store::loadBatch(database, batch);
        if (!contents) {
            failWithoutBatch(batch);
        }
        return std::move(*contents);
    });
}

Result<void> discardBatch(const Project& project, BatchId batch) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "discard", batch);
        if (!store::discardBatch(change, batch)) {
            failWithoutBatch(batch);
        }
        change.commit();
    });
}

Result<void> setBlind(const Project& project, BatchId batch, bool isBlind) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "blind", batch);
        store::setBlind(change, batch, isBlind);
        change.commit();
    });
}

Result<void> setSelectsAhead(const Project& project, bool isOn) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "setting");
        store::setSelectsAhead(project.database(), isOn);
        change.commit();
    });
}

void tuneForTagging(const Project& project) {
    (void)guarded([&] { store::checkpointSeldom(project.database()); });
}

std::string newAnnotationId() {
    return store::newUuid();
}

Result<Revision> annotate(const Project& project, AnnotationRequest request) {
    return guarded([&] {
        const Database& database = project.database();
        store::Change change(database, project.person(), "annotate", request.utterance);
        if (const Revision earlier = store::revisionOfAnnotation(database, request.id)) {
            return earlier;
        }
        check(store::textOf(database, request.utterance), request.annotation);
        store::Projection projection(database);
        const Label label = labelOf(request.annotation.meaning, change, projection);
        const store::Standing standing = projection.standingOf(request.utterance);
        if (standing.verdict == Verdict::deleted && request.annotation.verdict != Verdict::skipped) {
            fail(Tr::tr("This row is deleted. Restore it on the data page first."));
        }
        const store::StoredAnnotation stored{.uuid = request.id,
                                             .utterance = request.utterance,
                                             .batch = request.next.batch,
                                             .verdict = request.annotation.verdict,
                                             .role = projection.labelRoleOf(request.utterance, standing),
                                             .label = label,
                                             .reason = request.annotation.reason,
                                             .suggestionUse = request.suggestionUse,
                                             .milliseconds = request.milliseconds};
        store::addAnnotations(change, {&stored, 1});
        Progress unwatched;
        projection.update({&request.utterance, 1}, unwatched);
        if (request.next.batch != 0) {
            store::setBookmark(database, change.person(), request.next);
        }
        change.commit();
        return change.revision();
    });
}

Result<Role> labelRoleOf(const Project& project, UtteranceId utterance) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        store::Projection projection(project.database());
        return projection.labelRoleOf(utterance, projection.standingOf(utterance));
    });
}

Result<Bookmark> bookmarkOf(const Project& project) {
    return guarded([&] { return store::loadBookmark(project.database(), project.person()); });
}

Result<void> setBookmark(const Project& project, Bookmark bookmark) {
    return guarded([&] {
        Transaction transaction(project.database(), Transaction::writing);
        store::setBookmark(project.database(), store::personNamed(project.database(), project.person()), bookmark);
        transaction.commit();
    });
}

} // namespace gleaner
