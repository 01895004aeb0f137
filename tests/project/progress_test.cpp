#include "core/evaluate/cost_models.h"
#include "core/project/lead_report.h"
#include "core/project/round_history.h"
#include "core/project/tagging.h"
#include "core/report/curve_panels.h"
#include "core/report/payoff_panels.h"
#include "core/select/explanation.h"
#include "tests/support/rounds.h"
#include "tests/support/samples.h"

#include <numeric>

using namespace gleaner;
using namespace gleaner::test;

class ProgressTest : public QObject {
    Q_OBJECT

    static double errorsIn(const Results& results, std::string_view domain) {
        Scores scores;
        for (const Outcome& row : results.rows) {
            results.schema.named(row.truth).domain == domain ? scores.add(row.truth, row.guess) : void();
        }
        return scores.slotErrorRate();
    }

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void eachRoundIsMeasuredAsItWasThen() {
        NewDomain project;
        std::vector<double> then{errorsIn(project.measured(), "cinema")};
        PayoffMemo memo;
        for (int round = 0; round < 2; ++round) {
            project.round();
            then.push_back(errorsIn(project.measured(), "cinema"));
            must(payoffsOf(project.project(), {}, project.progress, &memo));
        }
        project.batch({.domain = "cinema"}, 30); // Untagged, so no round yet.
        const Payoffs payoffs = must(payoffsOf(project.project(), {}, project.progress, &memo));
        const Payoff& payoff = payoffs.targets.at(0);
        QCOMPARE(payoff.steps.size(), 3);
        for (std::size_t step = 0; step < then.size(); ++step) {
            QCOMPARE_LT(std::abs(payoff.inTarget.rate(step).value - then[step]), 1e-6);
        }
        QCOMPARE(payoff.steps.back().labels, 60);
        QCOMPARE(payoff.steps.back().hours, 600.0 / 3600);
        QVERIFY(payoff.testRows == 150 && payoff.otherDomains.size() == 5 && payoff.forecast);
        GLEANER_COMPARE_PART(payoffSection(payoffs, 0).panels.at(0).sentence, "Yes: 60 labels cut");
    }

    void labelsFromAFileCountForTheBatchThatPickedThem() {
        NewDomain project;
        std::vector<Row> answers;
        for (const BatchItem& item : project.batch({.domain = "cinema"}, 20).items) {
            answers.push_back({.text = item.text, .meaning = project.truths[item.text]});
        }
        std::erase_if(answers, [](const Row& row) { return !row.meaning.isLabelled(); });
        project.add(Role::train, answers);
        must(discardBatch(project.project(), 1));
        QCOMPARE(must(payoffsOf(project.project(), {}, project.progress)).targets.at(0).steps.back().labels,
                 answers.size());
        QCOMPARE(must(roundsOf(project.project(), 0, project.progress)).at(0).count(Fate::inTarget),
                 inDomain(answers, "cinema").size());
    }

    void aLabelStaysWithTheBatchThatBroughtIt() {
        NewDomain project;
        for (auto& [text, truth] : project.truths) {
            truth = truth.domain == "music" ? Meaning() : truth;
        }
        project.tag(must(project.select({.targets = {{.domain = "cinema"}}, .size = 100, .strategy = "rand-uniform"}))
                        .front()
                        .batch.id);
        const std::int64_t unusable =
            must(roundsOf(project.project(), 0, project.progress)).at(0).count(Fate::unusable);
        QCOMPARE_GT(project.batch({.domain = "songs", .keywords = {"play"}}, 40).batch.facts.offeredAgain, 0);
        const std::vector<RoundRecord> rounds = must(roundsOf(project.project(), 0, project.progress));
        QCOMPARE(rounds.at(0).count(Fate::unusable), unusable);
        QCOMPARE(rounds.at(1).count(Fate::untagged), 40);
        QCOMPARE(must(payoffsOf(project.project(), {}, project.progress)).targets.size(), 1);
    }

    void testLabelsMakeNoRound() {
        NewDomain project;
        const BatchItem pick = project.batch({.domain = "cinema"}, 5).items.front();
        must(discardBatch(project.project(), 1));
        project.add(Role::test, {labelled(pick.text, "cinema", "other")});
        QVERIFY(must(roundsOf(project.project(), 0, project.progress)).empty());
    }

    void aRegressionElsewhereIsNamed() {
        NewDomain project;
        for (auto& [text, truth] : project.truths) { // An annotator who takes the weather for cinema.
            truth = truth.domain == "weather" ? synthetic("cinema", 1).front().meaning : truth;
            truth.slots = truth.domain == "cinema" ? Spans() : truth.slots;
        }
        project.tag(must(project.select({.targets = {{.domain = "cinema"}}, .size = 700, .strategy = "rand-uniform"}))
                        .front()
                        .batch.id);
        const Section section = payoffSection(must(payoffsOf(project.project(), {}, project.progress)), 0);
        GLEANER_COMPARE_PART(section.panels.back().sentence, "rose in “weather”");
    }

    void aRoundKeepsItsFunnelVotesAndScores() {
        NewDomain project;
        project.round(10);
        project.tag(
            must(project.select({.targets = {{"cinema"}}, .size = 20, .strategy = "majority-crf"})).front().batch.id,
            15);
        const RoundRecord record = must(roundsOf(project.project(), 0, project.progress)).at(1);
        const SelectionFacts& facts = record.batch.facts;
        QCOMPARE(record.round, 2);
        QCOMPARE(record.count(Fate::untagged), 5);
        QCOMPARE(facts.tally.byVotes[2] + facts.tally.byVotes[3], facts.passed);
        QCOMPARE(std::reduce(facts.tally.byScore.begin(), facts.tally.byScore.end()), facts.passed);
        QVERIFY(std::ranges::equal(record.tally.byScore, facts.tally.byScore, std::less_equal()));
        QCOMPARE(record.picks.size(), 20);
        GLEANER_COMPARE_PART(explain(record.batch, record.picks.front().scores),
                             "of the 3 classifiers put it in the target");
    }

    void learningCurvesAreBalancedDoubleAndRise() {
        Sandbox sandbox;
        sandbox.add(Role::train, syntheticTraffic(120));
        const LearningCurve curve = must(learningCurveOf(sandbox.project(), {}, 2, sandbox.progress));
        const auto intents = std::ssize(curve.schema.intents);
        QVERIFY(curve.heldOutOwnRows && curve.testRows % intents == 0 && curve.testRows <= 72);
        QVERIFY(curve.steps.at(0).size == intents && curve.steps.at(2).size == 4 * intents);
        QCOMPARE(curve.steps.back().size + curve.testRows, 720);
        QCOMPARE(curve.steps.front().accuracies.size(), 2);
        QCOMPARE(curve.steps.front().sweep.repliesAt(0).total(), curve.testRows);
        QCOMPARE_GT(curve.steps.back().accuracy(), curve.steps.front().accuracy() + 0.15);
        QCOMPARE(curveSection(curve, presetCostModels(), {}).panels.size(), 2 + curve.steps.size());
    }

    void anEmptyProjectsReportSaysWhatIsMissing() {
        Sandbox sandbox;
        const Report report = must(reportOn(sandbox.project(), {}, sandbox.progress));
        GLEANER_COMPARE_PART(report.sections.at(0).panels.at(0).sentence, "No selected batch has labels yet");
        GLEANER_COMPARE_PART(report.sections.at(1).note, "no labels to train on");
        sandbox.progress.cancel();
        QCOMPARE(reportOn(sandbox.project(), {}, sandbox.progress).error().kind, Error::Kind::cancelled);
    }
};

QTEST_GUILESS_MAIN(ProgressTest)
#include "progress_test.moc"
