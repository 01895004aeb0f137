#include "core/project/crowd_jobs.h"
#include "core/project/reviewing.h"
#include "core/project/schema_edits.h"
#include "core/store/database.h"
#include "tests/support/crowd.h"
#include "tests/support/team.h"
#include "tests/support/worker_at_desk.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

Texts threeRows() {
    return {"one", "two", "three"};
}

Meaning timer() {
    return {"clock", "timer"};
}

WorkerAtDesk seated(const Team& team, const std::string& person) {
    WorkerAtDesk worker(team.as(person), team.batchId);
    must(worker.take());
    return worker;
}

} // namespace

class DealingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void nobodyGetsARowThatAnotherHolds() {
        const Team team({}, threeRows());
        WorkerAtDesk ann = seated(team, "ann");
        WorkerAtDesk bo = seated(team, "bo");
        WorkerAtDesk cy = seated(team, "cy");
        QCOMPARE((Texts{ann.holds(), bo.holds(), cy.holds(), seated(team, "dee").holds()}),
                 (Texts{"one", "two", "three", ""}));
        must(ann.answer(timer()));
        QVERIFY(ann.holds().empty() && ann.hasOpenItems());
        must(bo.answer(timer()));
        must(cy.answer(timer()));
        must(ann.take());
        QVERIFY(!ann.hasOpenItems());
    }

    void aRowHasAsManyHoldersAsItStillNeedsVotes() {
        const Team team({.annotations = 2}, threeRows());
        WorkerAtDesk ann = seated(team, "ann");
        QCOMPARE((Texts{ann.holds(), seated(team, "bo").holds(), seated(team, "cy").holds()}),
                 (Texts{"one", "one", "two"}));
        must(ann.answer(timer())); // The first row now has one vote and one holder.
        QCOMPARE((Texts{ann.holds(), seated(team, "dee").holds()}), (Texts{"two", "three"}));
    }

    void aLeaseEndsWhenItIsGivenUpOrNotRenewed() {
        const Team team({}, threeRows());
        WorkerAtDesk ann = seated(team, "ann");
        const auto age = [&](int seconds) {
            team.project().database().run("UPDATE bookmark SET at = at - ?", 1000 * seconds);
        };
        age(100);
        must(ann.take());
        age(100);
        QCOMPARE(seated(team, "bo").holds(), "two");
        age(30);
        QCOMPARE(seated(team, "cy").holds(), "one");
        must(setBookmark(team.as("bo"), {.batch = team.batchId}));
        QCOMPARE(seated(team, "dee").holds(), "two");
    }

    void aLateAnswerIsKeptBesideTheOtherAsADispute() {
        Team team({}, threeRows());
        WorkerAtDesk ann = seated(team, "ann");
        team.project().database().run("UPDATE bookmark SET at = 0");
        must(seated(team, "bo").answer(timer()));
        must(ann.answer({"clock", "alarm"}));
        QCOMPARE(must(reviewOf(team.project(), team.ids({"one"}).front())).rivals.size(), 2U);
        QCOMPARE(team.status().toDecide, 1);
    }

    void anEditNeverReplacesOneThatItHasNotSeen() {
        Team team({}, {"wake me at seven am"});
        const ListedRow row = team.listed().front();
        const auto edit = [&](const Meaning& meaning, Revision seenAt) {
            return annotate(team.project(), {.id = newAnnotationId(),
                                             .utterance = row.utterance,
                                             .annotation = {.meaning = meaning},
                                             .seenAt = seenAt});
        };
        team.annotate("ann", alarmAt(11, 16));
        const Result<Revision> refused = edit(timer(), row.seenAt);
        GLEANER_COMPARE_PART(errorOf(refused),
                             "“ann” has answered this row meanwhile. It is now clock/alarm (time: “seven”).");
        QCOMPARE(refused.error().kind, Error::Kind::conflict);
        const std::array rows{row.utterance};
        GLEANER_COMPARE_PART(errorOf(relabelRows(team.project(), rows, timer(), team.progress, row.seenAt)),
                             "changed meanwhile");
        GLEANER_COMPARE_PART(errorOf(deleteRows(team.project(), rows, team.progress, row.seenAt)), "changed meanwhile");
        GLEANER_COMPARE_PART(errorOf(decide(team.project(), {.row = row.utterance,
                                                             .annotation = Annotation{.verdict = Verdict::junk},
                                                             .seenAt = row.seenAt})),
                             "meanwhile");
        QCOMPARE(team.accepted(), alarmAt(11, 16));
        must(edit(alarmAt(11, 16), row.seenAt)); // The same label replaces nothing.
        must(edit(timer(), team.project().revision()));
        QCOMPARE(team.accepted(), timer());
    }

    void oneWindowDoesNotReplaceAnAnswerFromAnother() {
        const Team team({.annotations = 2}, threeRows());
        WorkerAtDesk first = seated(team, "ann");
        WorkerAtDesk second = seated(team, "ann");
        must(first.answer(timer()));
        GLEANER_COMPARE_PART(errorOf(second.answer({"clock", "alarm"})), "It is now clock/timer.");
    }

    void aDecisionThatIsSentAgainIsStoredOnce() {
        const Team team({});
        const Decision decision{.row = team.itemsFor("ann").at(0).utterance,
                                .annotation = Annotation{.meaning = alarmAt()}};
        const Revision first = must(decide(team.project(), decision)).revision;
        QCOMPARE(must(decide(team.project(), decision)).revision, first);
        QCOMPARE(team.project().revision(), first);
    }

    void notesNamesAndDesignsThatChangedMeanwhileStay() {
        Team team({}, {"one"}, {labelled("hi", "chat", "greet")});
        const NameId greet{NameKind::intent, team.status().schema.intents.begin()->first};
        must(setNotes(team.project(), greet, {.guideline = "theirs"}));
        must(setNotes(team.project(), greet, {.colour = "#112233"}, NameNotes()));
        GLEANER_COMPARE_PART(errorOf(setNotes(team.project(), greet, {.guideline = "mine"}, NameNotes())),
                             "to “theirs”");
        QCOMPARE(team.status().schema.intents.at(greet.id).notes, (NameNotes{"theirs", "#112233"}));

        must(editSchema(team.project(), {.name = greet, .newName = "hello", .seenName = "greet"}, team.progress));
        GLEANER_COMPARE_PART(
            errorOf(editSchema(team.project(), {.name = greet, .newName = "hi", .seenName = "greet"}, team.progress)),
            "to “hello”");

        const Policy seen = team.status().batches.at(0).policy;
        must(setPolicy(team.project(), team.batchId, {.annotations = 2}, team.progress, &seen));
        GLEANER_COMPARE_PART(errorOf(setPolicy(team.project(), team.batchId, {.annotations = 3}, team.progress, &seen)),
                             "changed the policy");

        const CrowdJob job = must(saveJob(team.project(), 0, travelDesign()));
        JobDesign design = job.design;
        design.judges = 5;
        must(saveJob(team.project(), job.id, design, &job.design));
        design.judges = 1;
        GLEANER_COMPARE_PART(errorOf(saveJob(team.project(), job.id, design, &job.design)),
                             "changed this job meanwhile");
    }
};

QTEST_GUILESS_MAIN(DealingTest)
#include "dealing_test.moc"
