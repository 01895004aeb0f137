#include "core/project/adviser.h"
#include "core/project/inbox.h"
#include "tests/support/samples.h"
#include "tests/support/team.h"

using namespace gleaner;
using namespace gleaner::test;

class QualityTest : public QObject {
    Q_OBJECT

    /// Forty rows to label, and ten gold ones.
    struct GoldTeam : Team {
        std::map<std::string, Meaning> truth;

        explicit GoldTeam(const std::vector<Row>& rows = synthetic("alarm", 50))
            : Team({}, textsOf(std::span(rows).subspan(10)), {rows.begin(), rows.begin() + 10}) {
            std::vector<UtteranceId> gold;
            std::ranges::transform(listed({.statuses = {RowStatus::train}}), std::back_inserter(gold),
                                   &ListedRow::utterance);
            must(markGold(project(), gold, true, progress));
            for (const Row& row : rows) {
                truth[row.text] = row.meaning;
            }
        }

        /// Answers all that is open to them, and gets every so many wrong.
        void work(const std::string& person, int wrongEvery = 1000) {
            for (int answers = 0; const BatchItem& item : itemsFor(person)) {
                const bool errs = !item.isDone() && ++answers % wrongEvery == 0;
                if (item.candidate && !item.isDone()) {
                    judge(person,
                          (item.candidate->annotation.meaning == truth.at(item.text)) != errs ? yes : wrongIntent,
                          item.text);
                } else if (!item.isDone()) {
                    annotate(person, errs ? Meaning{"other", "by " + person} : truth.at(item.text), item.text);
                }
            }
        }

        Inbox inboxOf(const std::string& person) { return must(gleaner::inboxOf(as(person), progress)); }
    };

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void hiddenChecksScorePeopleAndChangeNoLabel() {
        GoldTeam team;
        const std::vector<Row> gold = team.exported(ExportPart::train);
        team.setPolicy({.annotations = 2, .checksPercent = 10});
        QCOMPARE(team.openFor("ann").size(), 44);
        QVERIFY(std::ranges::none_of(team.itemsFor("ann"),
                                     [](const BatchItem& item) { return item.accepted.isLabelled(); }));
        team.work("ann");
        team.work("bo", 1);
        QCOMPARE(team.exported(ExportPart::train), gold);
        const TeamReport report = team.report();
        QCOMPARE(report.recordOf(team.idOf("ann")).gold, (Proportion{4, 4}));
        QCOMPARE(report.recordOf(team.idOf("bo")).gold, (Proportion{0, 4}));
        QVERIFY(team.openFor("cy").empty()); // No checks without real work.
        QVERIFY(team.inboxOf("bo").lessons.empty());
    }

    void suggestionsDoNotGiveGoldAway() {
        GoldTeam team;
        QVERIFY(must(Adviser::train(team.project(), team.progress))->readingsOf(team.truth.begin()->first, 1).empty());
    }

    void aJudgeWhoAlwaysSaysYesFailsSomeChecks() {
        GoldTeam team;
        team.work("ann");
        team.setPolicy({.judgments = 2, .checksPercent = 25});
        team.work("bo");
        for (const std::string& text : team.openFor("cy")) {
            team.judge("cy", yes, text);
        }
        const TeamReport report = team.report();
        QCOMPARE(report.recordOf(team.idOf("bo")).gold, (Proportion{10, 10}));
        const Proportion lazy = report.recordOf(team.idOf("cy")).gold;
        QVERIFY(lazy.total == 10 && lazy.hits > 0 && lazy.hits < 10);
        const Outlook outlook = report.thresholds.outlookOf({.threshold = {1, 1}});
        QCOMPARE(outlook.before, lazy);
        QCOMPARE(outlook.after, (Proportion{lazy.hits, lazy.hits}));
    }

    void onlyThoseWhoQualifyGetRealWork() {
        GoldTeam team;
        const BatchId real = team.batchId;
        const BatchId round = must(startQualifying(team.project(), {.size = 5})).batch;
        team.setPolicy({.needsQualifying = true});
        QVERIFY(team.openFor("ann").empty());
        team.batchId = round;
        team.work("ann", 5);
        team.work("bo", 2);
        GLEANER_COMPARE_PART(errorOf(annotate(team.as("bo"), {.id = "again",
                                                              .utterance = team.itemsFor("bo").at(1).utterance,
                                                              .annotation = {.verdict = Verdict::junk},
                                                              .next = {round}})),
                             "have not passed");
        QCOMPARE(team.inboxOf("bo").lessons.size(), 2);
        team.batchId = real;
        QCOMPARE(team.openFor("ann").size(), 40);
        QCOMPARE(must(openBatch(team.as("bo"), real)).batch.access, Access::unqualified);
        QCOMPARE(team.status().total.train, 10);
        team.batchId = must(startQualifying(team.project(), {.size = 5})).batch;
        for (const std::string& text : team.openFor("bo")) { // Another try has other rows.
            QCOMPARE(std::ranges::count(must(openBatch(team.project(), round)).items, text, &BatchItem::text), 0);
        }
    }

    void theExplorerGivesAccuracyBeforeAndAfterValidation() {
        GoldTeam team;
        team.setPolicy({.annotations = 3, .checksPercent = 25});
        team.work("ann");
        team.work("bo");
        team.work("cy", 1);
        const ThresholdStudy study = team.report().thresholds;
        QCOMPARE(study.outlookOf({}).before, (Proportion{20, 30}));
        QCOMPARE(study.outlookOf({}).after, (Proportion{10, 10}));
        QCOMPARE(study.outlookOf({}).count(Acceptance::accepted), 40);
        QCOMPARE(study.outlookOf({.threshold = {1, 1}}).after, Proportion());
    }

    void theWeightedRuleLearnsWhomToTrust() {
        GoldTeam team;
        team.setPolicy({.annotations = 2, .checksPercent = 25});
        team.work("ann");
        team.work("bo", 1);
        QCOMPARE(team.undecided().disputed, 40);
        const Rule weighted{.isWeighted = true};
        QCOMPARE(team.report().thresholds.outlookOf(weighted).count(Acceptance::accepted), 40);
        must(applyRule(team.project(), weighted, {}, team.progress));
        QCOMPARE(team.status().total.train, 50);
        for (const Row& row : team.exported(ExportPart::train)) {
            QCOMPARE(row.meaning, team.truth.at(row.text));
        }
    }

    void theInboxHasAnsweredFlagsAndOverturnedLabels() {
        Team team({.annotations = 3}, {"wake me at seven am", "wake me at eight am"});
        const auto inboxOf = [&](const char* person) { return must(gleaner::inboxOf(team.as(person), team.progress)); };
        const std::vector<UtteranceId> second = team.ids({"wake me at eight am"});
        team.annotate("ann", timerAt());
        team.annotate("bo", alarmAt());
        must(flagRows(team.as("ann"), second, "alarm or timer?"));
        must(flagRows(team.as("bo"), second, "unclear"));
        QVERIFY(inboxOf("ann").lessons.empty());
        team.annotate("cy", alarmAt());
        must(decide(team.project(), {.row = second[0], .reply = "Times of day are alarms."}));

        const Inbox inbox = inboxOf("ann");
        QCOMPARE(inbox.unread(), 2);
        QVERIFY(inbox.lessons[0].comment == "alarm or timer?" && inbox.lessons[0].reply == "Times of day are alarms.");
        QVERIFY(must(inbox.lessons[1].given).meaning == timerAt() &&
                must(inbox.lessons[1].accepted).meaning == alarmAt());
        QCOMPARE(inboxOf("bo").lessons.size(), 1);
        QVERIFY(inboxOf("cy").lessons.empty());
        must(markRead(team.as("ann"), inbox.lessons[0].revision));
        QCOMPARE(inboxOf("ann").unread(), 0);
        GLEANER_COMPARE_PART(errorOf(annotate(team.as("ann"), {.id = "x",
                                                               .utterance = inbox.lessons[1].utterance,
                                                               .annotation = {.meaning = alarmAt()},
                                                               .next = {team.batchId}})),
                             "answer is final");
    }

    // The binary example of Krippendorff 2011, "Computing Krippendorff's Alpha-Reliability", where alpha is 0.095.
    void theReportReproducesAPublishedAlpha() {
        Texts pool;
        for (int unit = 0; unit < 10; ++unit) {
            pool.push_back("unit " + std::to_string(unit));
        }
        Team team({.annotations = 2}, pool);
        for (const auto& [person, values] : {std::pair("ann", "0100000010"), {"bo", "1110010000"}}) {
            for (std::size_t unit = 0; unit < pool.size(); ++unit) {
                team.annotate(person, Meaning{"d", std::string(1, values[unit])}, pool[unit]);
            }
        }
        const AgreementReport report = team.report().agreement;
        QCOMPARE(qRound(1000 * must(report.overall.alpha)), 95);
        QCOMPARE(must(report.overall.kappa), (0.6 - 0.56) / (1 - 0.56));
        QCOMPARE(report.pairs.at(0).agreement.alpha, report.overall.alpha);
        QCOMPARE(must(report.intents.at(0).agreement.alpha), must(report.overall.alpha));
        QCOMPARE(report.confusedIntents.at(0).rows, team.ids({"unit 0", "unit 2", "unit 5", "unit 8"}));
    }

    // Hripcsak and Rothschild 2005: F = 2a / (2a + b + c), for a spans that both gave, and b and c that only one did.
    void spanF1IsThePositiveSpecificAgreement() {
        Team team({.annotations = 2}, {"a b c d e"});
        team.annotate("ann", Meaning{"d", "i", {{span(0, 1, "x"), span(2, 3, "x"), span(4, 7, "y"), span(8, 9, "y")}}});
        team.annotate("bo", Meaning{"d", "i", {{span(0, 1, "x"), span(2, 3, "y"), span(4, 5, "y")}}});
        const AgreementReport report = team.report().agreement;
        QCOMPARE(must(report.overall.spanF1), 2.0 / (2 + 3 + 2));
        QCOMPARE(report.slots.at(0).f1, 0.0);
        QCOMPARE(report.slots.at(1).f1, 2.0 / 3);
        QCOMPARE(report.confusedSlots.size(), 1);
    }

    void aRecordHasVolumePaceAndUnchangedSuggestions() {
        Team team({}, {"one", "two", "three"});
        const std::vector<BatchItem> items = team.itemsFor("ann");
        for (const auto& [item, use, milliseconds] : {std::tuple(0, SuggestionUse::corrected, 9000),
                                                      {0, SuggestionUse::tookFirst, 1000},
                                                      {1, SuggestionUse::tookAnother, 2000},
                                                      {2, SuggestionUse::noneShown, 6000}}) {
            must(annotate(team.as("ann"), {.id = newAnnotationId(),
                                           .utterance = items.at(item).utterance,
                                           .annotation = {.meaning = {"d", "i"}},
                                           .next = {team.batchId},
                                           .suggestionUse = use,
                                           .milliseconds = milliseconds}));
        }
        const PersonRecord record = team.report().recordOf(team.idOf("ann"));
        QCOMPARE(record.annotations, 3);
        QCOMPARE(record.secondsEach(), 3.0);
        QCOMPARE(record.unchanged, (Proportion{1, 2}));
    }
};

QTEST_GUILESS_MAIN(QualityTest)
#include "quality_test.moc"
