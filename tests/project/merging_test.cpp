#include "core/project/batch_file.h"
#include "core/project/purging.h"
#include "core/project/schema_edits.h"
#include "tests/support/team.h"
#include "tests/support/test_server.h"

using namespace gleaner;
using namespace gleaner::test;

class MergingTest : public QObject {
    Q_OBJECT

    static constexpr const char* seven = "wake me at seven am";

    static ImportReport merge(Sandbox& sandbox, const std::string& person, const std::vector<Row>& rows) {
        return must(sandbox.import(
            {.files = {sandbox.write("work.jsonl", rows)}, .work = WorkKind::annotations, .annotator = person}));
    }

    static Result<ImportReport> mergeTable(Sandbox& sandbox, std::string_view table,
                                           WorkKind kind = WorkKind::annotations) {
        return sandbox.import({.files = {sandbox.write("work.csv", table)}, .work = kind});
    }

    static QString send(Team& team, const char* name, bool withMetadata = false) {
        must(sendBatch(team.project(),
                       {.batch = team.batchId, .person = "eve", .file = team.path(name), .withMetadata = withMetadata},
                       team.progress));
        return team.path(name);
    }

    static void answer(const QString& file, const Meaning& meaning) {
        const Project away = must(Project::open(file, "eve"));
        const BatchItem item = must(openBatch(away, 1)).items.at(0);
        must(annotate(
            away,
            {.id = newAnnotationId(), .utterance = item.utterance, .annotation = {.meaning = meaning}, .next = {1}}));
    }

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void threeFilesAreThreeVotesWithoutAnySetUp() {
        Sandbox sandbox;
        QCOMPARE(merge(sandbox, "ann", {{seven, alarmAt()}}).added, 1);
        QCOMPARE(sandbox.status().total.train, 1);
        merge(sandbox, "bo", {{seven, timerAt()}});
        QCOMPARE(sandbox.status().undecided.disputed, 1);
        QCOMPARE(sandbox.status().pool + sandbox.status().total.train, 0);
        merge(sandbox, "cy", {{"Wake  me at SEVEN am", alarmAt(12, 20)}});
        QCOMPARE(sandbox.exported(ExportPart::train), (std::vector<Row>{{seven, alarmAt()}}));
    }

    void mergingTwiceChangesNothing() {
        Team team({.annotations = 2});
        const std::vector<Row> first{{seven, timerAt()}};
        merge(team, "ann", first);
        merge(team, "ann", {{seven, alarmAt()}});
        const Revision before = team.project().revision();
        QCOMPARE(merge(team, "Ann", first).duplicates(), 1);
        QCOMPARE(team.project().revision(), before);
        team.annotate("bo", alarmAt());
        QCOMPARE(team.accepted(), alarmAt());
    }

    void aFileThatHasGrownDoesNotUndoACorrection() {
        Team team({});
        merge(team, "ann", {{seven, timerAt()}});
        team.annotate("ann", alarmAt());
        QCOMPARE(merge(team, "ann", {{seven, timerAt()}, labelled("play jazz", "music", "play")}).added, 1);
        QCOMPARE(team.exported(ExportPart::train).at(0).meaning, alarmAt());
    }

    void aMergeIsOneUndoStep() {
        Team team({});
        team.undo(merge(team, "ann", {{seven, timerAt()}}).revision);
        QCOMPARE(team.accepted(), std::nullopt);
        QCOMPARE(merge(team, "ann", {{seven, timerAt()}}).added, 1);
    }

    void anAnnotationIsScoredAgainstAnImportedLabelAndLeavesIt() {
        Sandbox sandbox;
        sandbox.add(Role::test, {{seven, alarmAt()}});
        QCOMPARE(merge(sandbox, "ann", {{seven, timerAt()}}).conflicts.count, 1);
        QCOMPARE(sandbox.exported(ExportPart::test).at(0).meaning, alarmAt());
        const TeamReport report = must(reportOnTeam(sandbox.project(), {}, sandbox.progress));
        QCOMPARE(report.recordOf(report.people.back().id).gold, (Proportion{0, 1}));
    }

    void twoPeoplesRowsAreNeverTakenForOnes() {
        Sandbox sandbox;
        const QString table = sandbox.write("both.csv", "Text;Intent;Worker\nhi;greet;ann\nhi;bye;bo\n");
        GLEANER_COMPARE_PART(errorOf(sandbox.import({.files = {table}, .annotator = "cy"})),
                             "both.csv:3: the rows name both");
        GLEANER_COMPARE_PART(errorOf(mergeTable(sandbox, "text,intent,annotator\nhi,greet,ann\nho,greet,\n")),
                             "work.csv:3: the row does not say whose");
        must(sandbox.import({.files = {table}, .work = WorkKind::annotations}));
        QCOMPARE(sandbox.status().undecided.disputed, 1);
    }

    void votesGoOutAndComeInAsCsv() {
        Team team({.judgments = 2}, {seven, "=1+1"});
        team.annotate("ann", alarmAt());
        team.annotate("ann", Annotation{.verdict = Verdict::junk}, "=1+1");
        team.judge("bo", wrongSlots);
        team.judge("cy", wrongSlots);
        team.judge("bo", yes, "=1+1");
        Sandbox other;
        for (const auto& [part, kind] : {std::pair(ExportPart::annotations, WorkKind::annotations),
                                         {ExportPart::judgments, WorkKind::judgments}}) {
            must(exportRows(team.project(), {.file = team.path("votes.csv"), .part = part}, team.progress));
            QCOMPARE(must(team.import({.files = {team.path("votes.csv")}, .work = kind})).added, 0);
            QCOMPARE(must(other.import({.files = {team.path("votes.csv")}, .work = kind})).duplicates(), 0);
        }
        QCOMPARE(other.exported(ExportPart::train), team.exported(ExportPart::train));
        QCOMPARE(other.status().undecided, (UndecidedCount{.intentOnly = 1}));
        QCOMPARE(other.status().negatives, 1);
    }

    void aJudgmentThatCannotCountIsNamed() {
        Team team({.judgments = 3});
        team.annotate("ann", alarmAt());
        const std::string head = "Utterance,Intent,Judge,Vote\n";
        GLEANER_COMPARE_PART(mergeTable(team, head + seven + ",alarm,bo,perhaps\n").error().badRows.listed.at(0).cause,
                             "“vote” is “perhaps”");
        const ImportReport report =
            must(mergeTable(team,
                            head + seven + ",alarm,ann,YES\n" + seven + ",snooze,bo,no\nunknown,alarm,bo,y\n" + seven +
                                ",alarm,cy, Yes\n" + seven + ",,dee,0\n" + seven + ",alarm,fay,\n",
                            WorkKind::judgments));
        QCOMPARE((std::array{report.added, report.leftOut.count, report.unanswered}),
                 (std::array<std::int64_t, 3>{2, 3, 1}));
        QCOMPARE(team.status().schema.intents.size(), 1);
    }

    void aBatchFileGoesOutWithoutMetadataOrAnswersAndComesBack() {
        Team team({.annotations = 2});
        team.annotate("ann", alarmAt());
        must(setNotes(team.project(), {NameKind::intent, 1}, {.guideline = "At a time of day."}));
        const QString file = send(team, "eve.gleaner");
        QVERIFY(!bytesOf(file).contains("4711") && bytesOf(send(team, "more.gleaner", true)).contains("4711"));
        {
            const Project away = must(Project::open(file, "eve"));
            QCOMPARE(must(schemaOf(away)).intents.begin()->second.notes.guideline, "At a time of day.");
            QCOMPARE(must(peopleOf(away)).size(), 1);
            const BatchItem item = must(openBatch(away, 1)).items.at(0);
            QVERIFY(!item.annotation && !item.accepted.isLabelled());
            must(flagRows(away, {&item.utterance, 1}, "hard"));
        }
        answer(file, alarmAt());
        must(editSchema(team.project(), {.name = {NameKind::intent, 1}, .newName = "wake"}, team.progress));
        const ImportReport report = must(team.import({.files = {file}}));
        QVERIFY(report.added == 1 && report.flags == 1);
        QCOMPARE(must(team.accepted()).intent, "wake");
        QCOMPARE(must(team.import({.files = {file}})).revision, 0);
        GLEANER_COMPARE_PART(errorOf(Sandbox().import({.files = {file}})),
                             "not a batch that was sent from this project");
        GLEANER_COMPARE_PART(
            errorOf(sendBatch(team.project(), {.batch = 1, .person = "bo", .file = file}, team.progress)),
            "may hold someone's work");
    }

    void aBatchFileCanAskForJudgmentsWithHiddenChecks() {
        Team team({}, {seven}, {labelled("play jazz", "music", "play")});
        must(markGold(team.project(), team.ids({"play jazz"}), true, team.progress));
        team.annotate("ann", alarmAt());
        team.setPolicy({.judgments = 1, .checksPercent = 100});
        const QString file = send(team, "eve.gleaner");
        {
            const Project away = must(Project::open(file, "eve"));
            for (const BatchItem& item : must(openBatch(away, 1)).items) {
                const Meaning shown = must(item.candidate).annotation.meaning;
                const bool isRight = item.text == seven ? shown == alarmAt() : shown.intent == "play";
                must(judge(away, {.id = newAnnotationId(),
                                  .utterance = item.utterance,
                                  .judgment = isRight ? yes : wrongIntent,
                                  .next = {1}}));
            }
        }
        QCOMPARE(must(team.import({.files = {file}})).added, 2);
        QCOMPARE(team.accepted(), alarmAt());
        QCOMPARE(team.report().recordOf(team.idOf("eve")).gold, (Proportion{1, 1}));
    }

    void aTableToFillInComesBackUnderItsRecipientsName() {
        Team team({.annotations = 2}, {seven, "play jazz"});
        QByteArray table = bytesOf(send(team, "eve.csv"));
        QVERIFY(!table.contains("4711"));
        const ImportReport report =
            must(mergeTable(team, table.replace("play jazz,,", "play jazz,music,play").toStdString()));
        QVERIFY(report.added == 1 && report.unanswered == 1);
        GLEANER_ONLY_IN_FILES; // She has no login.
        QCOMPARE(team.openFor("eve"), Texts{seven});
    }

    void aTableThatWasSentOutIsWorkWithoutSayingAndATypoIsABadRow() {
        Team team({.annotations = 2}, {seven}, {labelled("play jazz", "music", "play")});
        const QByteArray table = bytesOf(send(team, "eve.csv"));
        const auto filled = [&](const char* label) {
            return team.import(
                {.files = {team.write("back.csv", QByteArray(table).replace("am,,", label).toStdString())}});
        };
        GLEANER_COMPARE_PART(filled("am,,paly").error().badRows.listed.at(0).cause, "no label");
        QVERIFY(must(filled("am,,Play")).isWork);
        QCOMPARE(team.undecided().pending, 1);
    }

    void workFromSomeoneWhomTheBatchIsNotForIsLeftOut() {
        Team team({}, {seven}, {labelled("play jazz", "music", "play", {span(5, 9, "genre")})});
        team.setPolicy({.people = {team.idOf("ann")}});
        GLEANER_COMPARE_PART(merge(team, "bo", {{seven, alarmAt()}}).leftOut.listed.at(0).cause,
                             "not among the people");
        must(markGold(team.project(), team.ids({"play jazz"}), true, team.progress));
        must(startQualifying(team.project(), {}));
        must(mergeTable(team, "text,intent,annotator,batch\nplay jazz,play,bo,2\n")); // Without its span.
        QCOMPARE(team.report().hasQualified.at(team.idOf("bo")), false);
        GLEANER_COMPARE_PART(
            must(mergeTable(team, "text,intent,annotator,batch\nplay jazz,alarm,bo,2\n")).leftOut.listed.at(0).cause,
            "final");
    }

    void nothingThatIsMergedOutsideABatchChangesGoldOrADecision() {
        Sandbox sandbox;
        sandbox.add(Role::train,
                    {{seven, alarmAt()}, labelled("play jazz", "music", "play"), labelled("stop", "music", "stop")});
        must(markGold(sandbox.project(), sandbox.ids({seven}), true, sandbox.progress));
        must(moveRows(sandbox.project(), sandbox.ids({"play jazz"}), Role::test, sandbox.progress));
        const std::vector<Row> before = sandbox.exported(ExportPart::train);
        must(mergeTable(sandbox, std::string("text,annotator,vote\nstop,ann,yes\n") + seven + ",ann,no\n"));
        must(mergeTable(sandbox, "text,verdict\nplay jazz,skipped\n"));
        QCOMPARE(merge(sandbox, "bo", {labelled("stop", "music", "play")}).conflicts.count, 1);
        QCOMPARE(sandbox.exported(ExportPart::train), before);
    }

    void aVoteThatNamesNoLabelDoesNotPassToALaterOne() {
        Team team({.judgments = 1});
        team.annotate("ann", alarmAt());
        const std::string votes = std::string("text,annotator,vote\n") + seven + ",bo,yes\n";
        must(mergeTable(team, votes));
        team.annotate("ann", timerAt());
        QCOMPARE(must(mergeTable(team, votes)).added, 0);
        QCOMPARE(must(mergeTable(team, votes + seven + ",cy,unsure\n")).added, 1);
        QCOMPARE(team.accepted(), std::nullopt);
    }

    void aJudgmentReachesEveryTwinWithThatLabel() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("play jazz", "music", "stop"), labelled("Play jazz", "music", "stop"),
                                  labelled("PLAY JAZZ", "music", "play")});
        const ImportReport report = must(mergeTable(sandbox, "text,intent,annotator,vote\nplay jazz,stop,ann,no\n"));
        QVERIFY(report.added == 1 && report.leftOut.count == 0);
        QCOMPARE(textsOf(sandbox.exported(ExportPart::train)), Texts{"PLAY JAZZ"});
    }

    void aTestTextDoesNotTrainThroughItsTwinInABatch() {
        Team team({});
        team.add(Role::test, {{"Wake me at seven am", alarmAt()}});
        merge(team, "ann", {{seven, alarmAt()}});
        merge(team, "bo", {{seven, alarmAt(), "{\"batch\": 1}"}});
        QCOMPARE(team.status().total.train, 0);
    }

    void aTableIsReadAsPeopleKeepIt() {
        Sandbox sandbox;
        GLEANER_COMPARE_PART(errorOf(mergeTable(sandbox, "text,who,intent\nhi,a,greet\nhi,b,leave\n")),
                             "does not say whose");
        must(mergeTable(sandbox, "text,coder,intent,flag,annotated_at\nhi,a,greet,FALSE,2026-02-01T10:00:00\nhi,a,"
                                 "leave,0,2026-01-01T10:00:00\n"));
        QCOMPARE(sandbox.exported(ExportPart::train).at(0).meaning.intent, "greet");
        QCOMPARE(sandbox.status().toDecide, 0);
    }

    void aJudgeCannotAnnotateTheRowAfterwards() {
        Team team({.judgments = 2});
        team.annotate("ann", alarmAt());
        team.judge("bo", yes);
        GLEANER_COMPARE_PART(merge(team, "bo", {{seven, alarmAt()}}).leftOut.listed.at(0).cause, "has judged");
    }

    void aPurgedTextDoesNotComeBackWithABatchFile() {
        Team team({});
        const QString file = send(team, "eve.gleaner");
        answer(file, alarmAt());
        must(purgeRows(team.project(), team.ids({seven}), team.progress));
        QCOMPARE(must(team.import({.files = {file}})).purged, 1);
        QVERIFY(team.listed().empty());
    }
};

QTEST_GUILESS_MAIN(MergingTest)
#include "merging_test.moc"
