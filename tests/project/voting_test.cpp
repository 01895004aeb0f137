#include "core/model/random.h"
#include "core/project/purging.h"
#include "core/project/schema_edits.h"
#include "core/store/projection.h"
#include "tests/support/team.h"
#include "tests/support/test_server.h"

using namespace gleaner;
using namespace gleaner::test;

class VotingTest : public QObject {
    Q_OBJECT

    static std::string projectionOf(const Database& database) {
        std::string dump;
        for (const char* sql : {"SELECT utterance || ' ' || role || ' ' || revision || ' ' || coalesce(intent, 0) || ' "
                                "' || coalesce(spans, '') FROM projected_label ORDER BY utterance",
                                "SELECT utterance || ' ' || coalesce(batch, 0) || ' ' || state || ' ' || has_votes "
                                "FROM undecided ORDER BY utterance"}) {
            for (Statement row = database.query(sql); row.next();) {
                dump.append(row.text(0)).push_back('\n');
            }
        }
        return dump;
    }

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void aLabelWaitsForItsVotesAndTheExportSaysSo() {
        Team team({.annotations = 3}, {"wake me at seven am", "wake me at eight am"});
        team.annotate("ann", alarmAt());
        team.annotate("bo", alarmAt());
        for (const auto& [person, meaning] :
             {std::pair("ann", alarmAt()), {"bo", timerAt()}, {"cy", Meaning{"music", "play"}}}) {
            team.annotate(person, meaning, "wake me at eight am");
        }
        const Exported exported = must(exportRows(team.project(), {.file = team.path("train.jsonl")}, team.progress));
        QCOMPARE(exported.rows, 0);
        QCOMPARE(exported.aboutUndecided(), qt("Left out 1 as pending and 1 as disputed."));
        team.annotate("cy", timerAt());
        QCOMPARE(team.accepted(), alarmAt());
        QCOMPARE(team.status().batches.at(0).done, 2);
    }

    void aDisputedEdgeExportsTheIntentWithoutSlots() {
        Team team({.annotations = 2});
        team.annotate("ann", alarmAt());
        team.annotate("bo", alarmAt(11, 16));
        QCOMPARE(team.accepted(), (Meaning{"clock", "alarm"}));
        const Review review =
            must(reviewOf(team.project(), must(rowsToReview(team.project(), ReviewFilter::toDecide)).at(0)));
        QCOMPARE(review.differences, (std::vector<TextRange>{{Offset{17}, Offset{19}}}));
        QCOMPARE(review.rivals.at(1).authors, Texts{"bo"});
    }

    void nobodySeesAnothersAnswerOrFlag() {
        for (const Policy& policy : {Policy{.annotations = 2}, Policy()}) {
            Team team(policy);
            team.annotate("ann", alarmAt());
            must(flagRows(team.as("ann"), team.ids({"wake me at seven am"}), "surely an alarm"));
            const BatchItem item = team.itemsFor("bo").at(0);
            QVERIFY(!item.annotation && !item.accepted.isLabelled() && !item.flag && !item.candidate);
            QCOMPARE(item.isDone(), policy == Policy());
            QCOMPARE(team.itemsFor(team.project().person()).at(0).annotation.has_value(), policy == Policy());
        }
    }

    void aLeadWhoCouldStillVoteSeesTheAnswersOnlyByGivingThatUp() {
        Team team({.annotations = 2});
        const UtteranceId row = team.ids({"wake me at seven am"}).at(0);
        team.annotate("ann", alarmAt());
        const Review sealed = must(reviewOf(team.project(), row));
        QVERIFY(sealed.isSealed && sealed.rivals.empty() && sealed.history.empty());
        must(unseal(team.project(), row));
        QCOMPARE(must(reviewOf(team.project(), row)).rivals.size(), 1);
        QVERIFY(team.openFor(team.project().person()).empty());
        GLEANER_COMPARE_PART(
            errorOf(
                annotate(team.project(),
                         {.id = "x", .utterance = row, .annotation = {.meaning = alarmAt()}, .next = {team.batchId}})),
            "no independent vote");
        QCOMPARE(team.openFor("bo").size(), 1);
    }

    void nobodyCountsTwiceUnderAnySpellingOrEarlierName() {
        GLEANER_ONLY_IN_FILES;
        Team team({.annotations = 2});
        team.annotate("ann", timerAt());
        team.annotate("ANN", alarmAt());
        must(editPerson(team.project(), team.idOf("ann"), {.name = "Ann Lee"}));
        team.annotate("ann", alarmAt());
        QCOMPARE(team.undecided().pending, 1);
        team.annotate("bo", alarmAt());
        QCOMPARE(team.accepted(), alarmAt());
    }

    void nobodyJudgesTheirOwnWork() {
        Team team({.judgments = 2});
        team.annotate("ann", alarmAt());
        QVERIFY(team.openFor("ann").empty());
        const BatchItem item = team.itemsFor("bo").at(0);
        QCOMPARE(must(item.candidate).annotation.meaning, alarmAt());
        GLEANER_COMPARE_PART(errorOf(judge(team.as("ann"), {.id = "x",
                                                            .utterance = item.utterance,
                                                            .candidate = must(item.candidate).id,
                                                            .judgment = yes,
                                                            .next = {team.batchId}})),
                             "somebody else must judge");
        team.judge("bo", yes);
        team.judge("cy", wrongIntent);
        QCOMPARE(team.accepted(), alarmAt()); // With its author, two of three.
    }

    void anEditAfterTheVotesNeedsNewOnesAndUndoBringsThemBack() {
        Team team({.judgments = 1});
        team.annotate("ann", alarmAt());
        team.judge("bo", yes);
        const Revision edit = team.annotate("ann", timerAt());
        QCOMPARE(team.accepted(), std::nullopt);
        QCOMPARE(must(team.itemsFor("bo").at(0).candidate).annotation.meaning, timerAt());
        team.undo(edit);
        QCOMPARE(team.accepted(), alarmAt());
    }

    void judgmentsStayWithALabelThatAnotherAuthorStillGives() {
        Team team({.annotations = 2, .judgments = 2});
        team.annotate("ann", alarmAt());
        team.annotate("bo", alarmAt());
        team.judge("cy", wrongIntent);
        team.judge("dee", wrongIntent);
        team.setPolicy({.annotations = 1, .rule = {.threshold = {3, 5}}});
        must(setAside(team.project(), team.idOf("ann"), true, team.progress));
        QCOMPARE(team.undecided().disputed, 1);
    }

    void anAnnotatorCannotDiscardPurgeOrReadOthersWork() {
        Team team({.annotations = 2});
        const Project ann = team.as("ann");
        GLEANER_COMPARE_PART(errorOf(discardBatch(ann, team.batchId)), "Only a lead");
        GLEANER_COMPARE_PART(errorOf(purgeRows(ann, team.ids({"wake me at seven am"}), team.progress)), "Only a lead");
        GLEANER_COMPARE_PART(
            errorOf(exportRows(ann, {.file = team.path("a.csv"), .part = ExportPart::annotations}, team.progress)),
            "Only a lead");
    }

    void unsureAndSkipAreNoVotes() {
        Team team({.judgments = 2});
        team.annotate("ann", alarmAt());
        team.judge("bo", unsure);
        team.judge("cy", yes);
        QCOMPARE(team.openFor("dee").size(), 1);

        Team pair({.annotations = 2});
        pair.setPolicy({.annotations = 2, .people = {pair.idOf("ann"), pair.idOf("bo")}});
        pair.annotate("ann", alarmAt());
        pair.annotate("bo", Annotation{.verdict = Verdict::skipped});
        QCOMPARE(pair.undecided(), (UndecidedCount{.disputed = 1})); // Nobody is left to ask.
        QCOMPARE(must(openBatch(pair.as("cy"), pair.batchId)).batch.access, Access::notAsked);
    }

    void judgesCanTakeALabelOutOfTraining() {
        const Row row{.text = "wake me at seven am", .meaning = timerAt()};
        Team team({}, {"other"}, {row});
        GLEANER_COMPARE_PART(
            errorOf(setPolicy(team.project(), team.batchId, {.annotations = 0, .judgments = 2}, team.progress)),
            "no label to judge");
        team.send(team.ids({row.text}), {.annotations = 0, .judgments = 2});
        team.judge("ann", wrongIntent);
        QCOMPARE(team.status().total.train, 1);
        team.judge("bo", yes);
        QCOMPARE(team.status().total.train, 0);
        QCOMPARE(team.add(Role::train, {row}).added, 0); // Importing it again does not overrule them.
        QCOMPARE(team.listed({.statuses = {RowStatus::disputed}}).size(), 1);
    }

    void anExactShareIsAnnotatedTwice() {
        Texts pool;
        for (int number = 0; number < 20; ++number) {
            pool.push_back("set alarm " + std::to_string(number));
        }
        Team team({.doubledPercent = 15}, pool);
        for (const std::string& text : pool) {
            team.annotate("ann", Meaning{"clock", "alarm"}, text);
        }
        QCOMPARE(team.openFor("bo").size(), 3);
        QCOMPARE(must(statusOf(team.as("bo"), team.progress)).batches.at(0).mine, 3);
        QCOMPARE(team.status().total.train, 17);
    }

    void stoppingEarlyAsksOnlyWhileAVoteCouldMatter() {
        Team team({.annotations = 3, .stopsEarly = true}, {"wake me at seven am", "wake me at eight am"});
        for (const char* person : {"ann", "bo"}) {
            team.annotate(person, alarmAt());
            team.annotate(person, person[0] == 'a' ? alarmAt() : timerAt(), "wake me at eight am");
        }
        QCOMPARE(team.openFor("cy"), Texts{"wake me at eight am"});
        QCOMPARE(team.status().total.train, 1);
    }

    void acceptanceFollowsSettingSomeoneAside() {
        Team team({.annotations = 2});
        team.annotate("ann", alarmAt());
        team.annotate("bo", timerAt());
        must(setAside(team.project(), team.idOf("bo"), true, team.progress));
        QCOMPARE(team.undecided(), (UndecidedCount{.pending = 1}));
        team.annotate("cy", alarmAt());
        must(setAside(team.project(), team.idOf("cy"), true, team.progress));
        QCOMPARE(team.accepted(), std::nullopt);
        const Edited back = must(setAside(team.project(), team.idOf("cy"), false, team.progress));
        QCOMPARE(team.accepted(), alarmAt());
        team.undo(back.revision);
        QCOMPARE(team.accepted(), std::nullopt);
        GLEANER_COMPARE_PART(errorOf(setAside(team.as("ann"), team.idOf("bo"), false, team.progress)), "Only a lead");
    }

    void aThresholdIsAppliedInOneStepAsTheExplorerForetold() {
        Team team({.annotations = 3});
        team.annotate("ann", alarmAt());
        team.annotate("bo", alarmAt());
        team.annotate("cy", timerAt());
        const Rule all{.threshold = {1, 1}};
        QCOMPARE(team.report().thresholds.outlookOf(all).count(Acceptance::disputed), 1);
        const Edited applied = must(applyRule(team.project(), all, {}, team.progress));
        QCOMPARE(team.undecided().disputed, 1);
        team.undo(applied.revision);
        QCOMPARE(team.accepted(), alarmAt());
    }

    void theLeadsDecisionStandsAboveVotesAndHistoryShowsWho() {
        Team team({.annotations = 2});
        const UtteranceId row = team.ids({"wake me at seven am"}).at(0);
        team.annotate("ann", timerAt());
        GLEANER_COMPARE_PART(
            errorOf(decide(team.as("ann"), {.row = row, .annotation = Annotation{.meaning = timerAt()}})),
            "Only a lead");
        const Edited decision =
            must(decide(team.project(), {.row = row, .annotation = Annotation{.meaning = alarmAt()}}));
        team.annotate("bo", timerAt());
        QCOMPARE(team.accepted(), alarmAt());
        team.undo(decision.revision);
        QCOMPARE(team.accepted(), timerAt());
        const std::vector<RowEvent> history = must(reviewOf(team.project(), row)).history;
        QVERIFY(std::ranges::equal(
            history, std::array{RowEvent::imported, RowEvent::annotated, RowEvent::decided, RowEvent::annotated}, {},
            &RowEvent::kind));
        QVERIFY(history[1].person == "ann" && history[2].isUndone && history[3].person == "bo");
    }

    void aLoneLeadsLastAnswerStandsInWhicheverBatch() {
        Team team({});
        const std::string lead = team.project().person();
        team.annotate(lead, timerAt());
        team.send(team.ids({"wake me at seven am"}), {});
        team.annotate(lead, alarmAt());
        for (const auto& [batch, meaning] : {std::pair(1, alarmAt(11, 16)), {2, timerAt(11, 16)}}) {
            team.batchId = batch;
            team.annotate(lead, meaning);
            QCOMPARE(team.accepted(), meaning);
        }
    }

    void goldThatWasWonByVotesStaysAsItIs() {
        Team team({});
        team.annotate("ann", alarmAt());
        must(markGold(team.project(), team.ids({"wake me at seven am"}), true, team.progress));
        team.annotate("bo", timerAt());
        must(setAside(team.project(), team.idOf("ann"), true, team.progress));
        QCOMPARE(team.accepted(), alarmAt());
    }

    void judgesSeeTheLabelThatWasAcceptedEvenIfNobodyGaveItWhole() {
        Team team({.annotations = 3});
        team.annotate("ann", alarmAt(11, 16));
        team.annotate("bo", Meaning{"clock", "alarm", {{span(0, 4, "verb"), span(11, 19, "time")}}});
        team.annotate("cy", timerAt());
        team.send(team.ids({"wake me at seven am"}), {.annotations = 0, .judgments = 1});
        QCOMPARE(must(team.itemsFor("dee").at(0).candidate).annotation.meaning, must(team.accepted()));
        const Meaning before = must(team.accepted());
        team.judge("dee", yes);
        QCOMPARE(team.accepted(), before);
    }

    void mergingTwoIntentsSettlesTheirDispute() {
        Team team({.annotations = 2});
        team.annotate("ann", alarmAt());
        team.annotate("bo", timerAt());
        must(editSchema(team.project(), {.kind = SchemaEdit::merge, .name = {NameKind::intent, 2}, .target = 1},
                        team.progress));
        QCOMPARE(team.accepted(), alarmAt());
    }

    void aRowWithVotesIsNotSelectedAgainAndAPurgeTakesThem() {
        Team team({.judgments = 2});
        team.annotate("ann", alarmAt());
        team.judge("bo", yes);
        const std::vector<UtteranceId> rows = team.ids({"wake me at seven am"});
        must(discardBatch(team.project(), team.batchId));
        QCOMPARE(team.status().pool, 0);
        QCOMPARE(must(rowsToReview(team.project(), ReviewFilter::pending)), rows);
        must(purgeRows(team.project(), rows, team.progress));
        QCOMPARE(team.undecided(), UndecidedCount());
    }

    void aDisputedTestRowNeverTrains() {
        Team team({}, {"other"});
        team.add(Role::test, {{.text = "wake me at seven am", .meaning = timerAt()}});
        const std::vector<UtteranceId> rows = team.ids({"wake me at seven am"});
        team.send(rows, {.annotations = 2});
        team.annotate("ann", alarmAt());
        team.annotate("bo", timerAt());
        QCOMPARE(must(exportRows(team.project(), {.file = team.path("t.csv"), .part = ExportPart::test}, team.progress))
                     .undecided.disputed,
                 1);
        must(decide(team.project(), {.row = rows[0], .annotation = Annotation{.meaning = alarmAt()}}));
        QCOMPARE(team.exported(ExportPart::test).at(0).meaning, alarmAt());
    }

    void theStoredLabelsAlwaysFollowFromTheVotes() {
        const Texts pool{"wake me at seven am", "wake me at eight am", "wake me at three am"};
        const std::array<std::string, 4> people{"ann", "bo", "cy", "dee"};
        Team team({.annotations = 2}, pool);
        Random random(7);
        std::vector<Revision> done;
        for (int step = 0; step < 250; ++step) {
            const std::string& person = people.at(random.below(people.size()));
            const BatchItem item = team.itemsFor(person).at(random.below(pool.size()));
            const Rule rule{.threshold = {1 + random.below(3), 3}, .isWeighted = random.below(2) == 0};
            const std::uint32_t move = random.below(12);
            if (move == 0) {
                done.push_back(team.setPolicy({.annotations = 1 + static_cast<int>(random.below(2)),
                                               .judgments = static_cast<int>(random.below(3)),
                                               .rule = rule,
                                               .stopsEarly = random.below(2) == 0}));
            } else if (move == 1) {
                done.push_back(must(applyRule(team.project(), rule, {}, team.progress)).revision);
            } else if (move == 2) {
                done.push_back(
                    must(setAside(team.project(), team.idOf(person), random.below(3) == 0, team.progress)).revision);
            } else if (move < 6 && !done.empty()) {
                const Revision revision = done[random.below(done.size())];
                move == 3 ? team.redo(revision) : team.undo(revision);
            } else if (!userOf(team.as(person)).isSetAside && !item.settled) {
                done.push_back(
                    item.candidate
                        ? team.judge(person, std::array{yes, wrongSlots, unsure}.at(random.below(3)), item.text)
                        : team.annotate(person, std::array{alarmAt(), alarmAt(11, 16), timerAt()}.at(random.below(3)),
                                        item.text));
            }
            const Database& database = team.project().database();
            const std::string stored = projectionOf(database);
            const Transaction dropped(database, Transaction::writing);
            store::Projection(database).update(database.integers("SELECT id FROM utterance"), team.progress);
            QCOMPARE(projectionOf(database), stored);
        }
    }
};

QTEST_GUILESS_MAIN(VotingTest)
#include "voting_test.moc"
