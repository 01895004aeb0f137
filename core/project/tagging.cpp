#include "core/project/tagging.h"

#include "core/project/answering.h"
#include "core/project/assignment.h"
#include "core/project/people.h"
#include "core/store/annotation_store.h"
#include "core/store/batch_store.h"
#include "core/store/format.h"
#include "core/store/job_store.h"
#include "core/store/lease_store.h"
#include "core/store/name_store.h"
#include "core/store/person_store.h"
#include "core/store/schema_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

using Write = std::function<void(const store::Change&, store::Projection&, Assignment&)>;

/// All that a usual save reads before it writes. On a server, everyone else waits for each round trip meanwhile.
void readAheadOfSave(const Project& project, PersonId person, const auto& request, Dealer& dealer) {
    const Database& database = project.database();
    database.readAhead([&] {
        store::revisionOfWork(database, request.id);
        store::findPerson(database, project.person());
        store::inboxRead(database, person);
        store::isInBatch(database, request.next.batch, request.utterance);
        store::CaseReader reader(database);
        reader.rehearse(request.utterance);
        reader.labelRoleOf(request.utterance, {});
        dealer.rehearse(reader, person);
    });
}

/// One answer or judgment as a revision, unless it is stored already.
Answered saveOnce(const Project& project, std::string_view action, const auto& request, std::optional<Wishes> wishes,
                  const Write& write) {
    const Database& database = project.database();
    Dealer dealer(project, wishes.value_or(Wishes()));
    std::optional<store::Change> change(std::in_place, database, project.person(), action, request.utterance);
    readAheadOfSave(project, change->person(), request, dealer);
    if (const Revision earlier = store::revisionOfWork(database, request.id)) {
        change.reset();
        return {.revision = earlier, .deal = wishes ? required(takeNext(project, std::move(*wishes))) : Deal()};
    }
    store::Projection projection(database);
    Assignment assignment(database, projection, request.next.batch, userOf(project));
    if (request.next.batch != 0) {
        assignment.requireAccess();
        if (const QString reason = assignment.whyNoVoteOn(projection.dossierOf(request.utterance), action == "judge");
            !reason.isEmpty()) {
            fail(Tr::tr("This would be no independent vote: %1.").arg(reason));
        }
    }
    dealer.choose(projection, assignment, change->person());
    write(*change, projection, assignment);
    Answered answered{.revision = change->revision()};
    if (wishes) {
        answered.deal = dealer.lease(change->person());
    } else if (request.next.batch != 0) {
        store::setBookmark(database, change->person(), request.next);
    }
    change->commit();
    return answered;
}

Result<Answered> saveAnswer(const Project& project, const AnnotationRequest& request, std::optional<Wishes> wishes) {
    const auto write = [&](const store::Change& change, store::Projection& projection, Assignment& assignment) {
        const bool isDecision = request.next.batch == 0 || request.isDecision;
        storeAnswer(change, projection, request,
                    isDecision ? AnswerKind::decision : assignment.kindOfAnswerTo(request.utterance));
    };
    return guarded([&] { return saveOnce(project, "annotate", request, std::move(wishes), write); });
}

Result<Answered> saveJudgment(const Project& project, const JudgmentRequest& request, std::optional<Wishes> wishes) {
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
    return guarded([&] { return saveOnce(project, "judge", request, std::move(wishes), write); });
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
        for (BatchItem& item : contents.items) {
            item.seenAt = contents.revision;
        }
        contents.rightAnswers = assignment.rightAnswers();
        contents.batch.access = assignment.access();
        contents.batch.size = std::ssize(contents.items);
        contents.batch.done = std::ranges::count_if(contents.items, &BatchItem::isDone);
        return contents;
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
    return saveAnswer(project, request, std::nullopt).map(&Answered::revision);
}

Result<Revision> judge(const Project& project, const JudgmentRequest& request) {
    return saveJudgment(project, request, std::nullopt).map(&Answered::revision);
}

Result<Answered> annotate(const Project& project, const AnnotationRequest& request, Wishes wishes) {
    return saveAnswer(project, request, std::move(wishes));
}

Result<Answered> judge(const Project& project, const JudgmentRequest& request, Wishes wishes) {
    return saveJudgment(project, request, std::move(wishes));
}

Result<Role> labelRoleOf(const Project& project, UtteranceId utterance) {
    return guarded([&] {
        const Transaction snapshot(project.database(), Transaction::reading);
        store::CaseReader reader(project.database());
        return reader.labelRoleOf(utterance, reader.standingOf(utterance));
    });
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
