#include "core/project/tagging.h"

#include "core/project/answering.h"
#include "core/project/assignment.h"
#include "core/project/people.h"
#include "core/store/annotation_store.h"
#include "core/store/batch_store.h"
#include "core/store/format.h"
#include "core/store/job_store.h"
#include "core/store/name_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

/// One answer or judgment as a revision, unless it is stored already.
Revision saveOnce(const Project& project, std::string_view action, const auto& request,
                  const std::function<void(const store::Change&, store::Projection&, Assignment&)>& write) {
    const Database& database = project.database();
    store::Change change(database, project.person(), action, request.utterance);
    if (const Revision earlier = store::revisionOfWork(database, request.id)) {
        return earlier;
    }
    store::Projection projection(database);
    Assignment assignment(database, projection, request.next.batch, userOf(project));
    if (request.next.batch != 0) {
        assignment.requireAccess();
        if (const QString reason = assignment.whyNoVoteOn(projection.dossierOf(request.utterance), action == "judge");
            !reason.isEmpty()) {
            fail(Tr::tr("This would be no independent vote: %1.").arg(reason));
        }
        store::setBookmark(database, change.person(), request.next);
    }
    write(change, projection, assignment);
    change.commit();
    return change.revision();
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
        const std::optional<Batch> found = store::loadBatch(database, batch);
        if (!found) {
            store::failWithoutBatch(batch);
        }
        store::CaseReader reader(database);
        Assignment assignment(database, reader, batch, userOf(project));
        BatchContents contents{
            .batch = *found, .items = assignment.items(*found), .revision = store::latestRevision(database)};
        store::fillInTexts(database, contents.items);
        contents.rightAnswers = assignment.rightAnswers();
        contents.batch.access = assignment.access();
        contents.batch.size = std::ssize(contents.items);
        contents.batch.done = std::ranges::count_if(contents.items, &BatchItem::isDone);
        return contents;
    });
}

Result<void> catchUp(const Project& project, const BatchContents& contents, const std::function<int()>& nextPlace,
                     const std::function<void(int, BatchItem)>& replace) {
    return guarded([&] {
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        if (!store::othersWroteSince(database, userOf(project).id, contents.revision)) {
            return;
        }
        store::CaseReader reader(database);
        Assignment assignment(database, reader, contents.batch.id, userOf(project));
        constexpr int mostAtOnce = 1000; // The desk is waiting.
        for (int looked = 0, place = nextPlace(); place >= 0 && looked < mostAtOnce; ++looked) {
            BatchItem item = contents.items.at(place);
            assignment.refresh(item);
            replace(place, std::move(item));
            const int earlier = std::exchange(place, nextPlace());
            place = place == earlier ? -1 : place;
        }
    });
}

Result<void> discardBatch(const Project& project, BatchId batch) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "discard", batch);
        for (const store::JobRecord& job : store::loadJobs(project.database())) {
            if (job.batch == batch && job.state != JobState::closed && batch != 0) {
                fail(Tr::tr("This batch belongs to a crowd job. Close the job first."));
            }
        }
        store::requireLead(change);
        if (!store::discardBatch(change, batch)) {
            store::failWithoutBatch(batch);
        }
        change.commit();
    });
}

Result<void> setBlind(const Project& project, BatchId batch, bool isBlind) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "blind", batch);
        store::requireLead(change);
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

Result<Revision> annotate(const Project& project, const AnnotationRequest& request) {
    const auto write = [&](const store::Change& change, store::Projection& projection, Assignment& assignment) {
        const bool isDecision = request.next.batch == 0 || request.isDecision;
        storeAnswer(change, projection, request,
                    isDecision ? AnswerKind::decision : assignment.kindOfAnswerTo(request.utterance));
    };
    return guarded([&] { return saveOnce(project, "annotate", request, write); });
}

Result<Revision> judge(const Project& project, const JudgmentRequest& request) {
    const auto write = [&](const store::Change& change, store::Projection& projection, Assignment& assignment) {
        CastJudgment cast{
            .batch = request.next.batch, .judgment = request.judgment, .milliseconds = request.milliseconds};
        const Dossier dossier = projection.dossierOf(request.utterance);
        if (assignment.isCheck(request.utterance)) {
            cast.expected =
                assignment.checkCandidateOf(request.utterance).value_or(Candidate()).expected.value_or(Opinion::yes);
        } else if (!mayJudge(dossier, change.person())) {
            fail(Tr::tr("You have labelled this row, so somebody else must judge it."));
        } else {
            cast.candidate = request.candidate;
        }
        const store::StoredJudgment stored{.uuid = request.id, .utterance = request.utterance, .cast = cast};
        store::addJudgments(change, {&stored, 1});
        Progress unwatched;
        projection.update({&request.utterance, 1}, unwatched);
    };
    return guarded([&] { return saveOnce(project, "judge", request, write); });
}

Result<Role> labelRoleOf(const Project& project, UtteranceId utterance) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        store::CaseReader reader(project.database());
        return reader.labelRoleOf(utterance, reader.standingOf(utterance));
    });
}

std::vector<UtteranceId> rowsInOthersHands(const Project& project) {
    return guarded([&] { return store::rowsInOthersHands(project.database(), userOf(project).id); })
        .value_or(std::vector<UtteranceId>());
}

Result<Bookmark> bookmarkOf(const Project& project) {
    return guarded([&] { return store::loadBookmark(project.database(), userOf(project).id); });
}

Result<void> setBookmark(const Project& project, Bookmark bookmark) {
    return guarded([&] {
        Transaction transaction(project.database(), Transaction::writing);
        store::setBookmark(project.database(),
                           store::personNamed(project.database(), project.person(), store::IfNew::lead), bookmark);
        transaction.commit();
    });
}

} // namespace gleaner
