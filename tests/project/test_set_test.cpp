#include "core/project/measuring.h"
#include "core/project/tagging.h"
#include "core/project/test_set.h"
#include "tests/support/rounds.h"
#include "tests/support/samples.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

Edited build(Sandbox& sandbox, std::int64_t size, std::uint64_t seed = 0) {
    return must(buildTestSet(sandbox.project(), {.size = size, .seed = seed}, sandbox.progress));
}

double shareIn(const Results& results, std::string_view domain) {
    double weight = 0;
    for (const Outcome& row : results.rows) {
        weight += results.schema.named(row.truth).domain == domain ? row.weight : 0;
    }
    return weight / static_cast<double>(results.rows.size());
}

} // namespace

class TestSetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void weightedBackItEstimatesTheTraffic() {
        NewDomain project(false);
        const Row head = synthetic("weather", 1).front(); // A training row, and half of all traffic.
        project.truths[head.text] = head.meaning;
        project.add(Role::train, {head});
        project.add(Role::pool, std::vector(6000, Row{.text = head.text}));
        const std::vector<Row> music = synthetic("music", 1000, 7);
        for (const Row& row : music) {
            project.truths[row.text] = row.meaning;
        }
        for (int times = 0; times < 4; ++times) {
            project.add(Role::pool, unlabelled(music));
        }
        const Edited built = build(project, 200);
        const BatchContents batch = must(openBatch(project.project(), built.batch));
        QVERIFY(batch.batch.mode.isBlind && batch.batch.mode.role == Role::test);
        QCOMPARE(batch.items.size(), 200);
        QCOMPARE(std::ranges::count(batch.items, head.text, &BatchItem::text), 1);
        project.tag(built.batch);

        const Results results = project.measured();
        constexpr double traffic = 1800 + 150 + 6000 + 4000;
        QCOMPARE(results.basis, Basis::traffic);
        QCOMPARE_LT(std::abs(shareIn(results, "weather") - (6300 / traffic)), 0.02);
        QCOMPARE_LT(std::abs(shareIn(results, "music") - (4300 / traffic)), 0.02);
        QCOMPARE_LT(std::abs(shareIn(results, "alarm") - (300 / traffic)), 0.015);
        QCOMPARE_GT(
            std::ranges::count_if(
                results.rows, [&](const Outcome& row) { return results.schema.named(row.truth).domain == "alarm"; }),
            200 * 300 / traffic);
        QVERIFY(std::ranges::count(textsOf(project.exported(ExportPart::train)), head.text) > 0);
    }

    void aSampleCountsOnceHalfOfItIsTagged() {
        NewDomain project;
        const BatchId batch = build(project, 60).batch;
        project.tag(batch, 10);
        QCOMPARE(project.measured().basis, Basis::testRows);
        GLEANER_COMPARE_PART(project.measured().notes.join(u' '), "once half of it is tagged");
        GLEANER_COMPARE_PART(errorOf(measure(project.project(), {.basis = Basis::traffic}, project.progress)),
                             "at least half tagged");
        project.tag(batch, 40);
        QCOMPARE(project.measured().basis, Basis::traffic);
        GLEANER_COMPARE_PART(project.measured().notes.join(u' '), "without a label yet");
    }

    void aRowThatWaitsInATrainingBatchIsStillTaggedBlind() {
        NewDomain project(false);
        const BatchId training = project.batch({.domain = "cinema"}, 40).batch.id;
        const BatchId sample = build(project, 2000).batch; // All the traffic.
        project.tag(training);
        QCOMPARE(project.status().total.test, 0);
        QCOMPARE(must(openBatch(project.project(), sample)).batch.done, 0);
        project.tag(sample, 1200);
        QCOMPARE(project.status().total.test, 1200);
    }

    void aSampleOfTheLabelledTextsDoesNotEmptyTheModel() {
        NewDomain project(false);
        const std::vector<Row> labels = project.exported(ExportPart::train);
        for (int times = 0; times < 30; ++times) {
            project.add(Role::pool, unlabelled(labels));
        }
        for (const Row& row : labels) {
            project.truths[row.text] = row.meaning;
        }
        project.tag(build(project, 400).batch);
        const Results results = project.measured();
        QCOMPARE_GT(results.trainedOn, 0.7 * static_cast<double>(labels.size()));
        GLEANER_COMPARE_PART(results.notes.join(u' '), "are test rows too");
        const Exported all = must(exportRows(project.project(), {.file = project.path("all.csv")}, project.progress));
        QCOMPARE_GT(all.tested, 200);
        QCOMPARE(std::ssize(project.exported(ExportPart::untested)), all.rows - all.tested);
    }

    void aSecondSampleAsksOnlyForNewRows() {
        NewDomain project(false);
        project.tag(build(project, 900).batch);
        const Edited second = build(project, 900);
        QVERIFY(second.rows > 100 && second.rows < 700);
        project.undo(second.revision);
        const Results results = project.measured();
        QCOMPARE(results.rows.size(), 900);
        QVERIFY(!results.notes.join(u' ').contains(qt("without a label yet")));
    }

    void anUnsupportedRequestInATestBatchTestsAndNeverTrains() {
        NewDomain project(false);
        project.tag(build(project, 300).batch);
        const Breakdown breakdown(project.measured());
        QCOMPARE_GT(breakdown.outOfScopeRows, 10);
        QCOMPARE(project.status().negatives, 0);
        QCOMPARE(project.status().total.test, 300);
        QVERIFY(project.exported(ExportPart::negatives).empty());

        Sandbox other; // They survive the way through a file.
        other.add(Role::train, project.exported(ExportPart::train));
        other.add(Role::test, project.exported(ExportPart::test));
        QCOMPARE(Breakdown(other.measured()).outOfScopeRows, breakdown.outOfScopeRows);
        QCOMPARE(other.status().schema.intents.size(), project.status().schema.intents.size());
    }

    void outOfScopeRowsCanBeImportedAndMoved() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("hello there", "chat", "greet"), labelled("bye now", "chat", "leave")});
        const ImportRequest request{
            .files = {sandbox.write("a.txt", "hello moon\nsell my car")}, .role = Role::test, .isOutOfScope = true};
        QCOMPARE(must(sandbox.import(request)).added, 2);
        QCOMPARE(must(sandbox.import(request)).added, 0);
        QCOMPARE(Breakdown(sandbox.measured()).falseAccepts.rate(), 1.0);

        const std::vector<UtteranceId> row = sandbox.ids({"sell my car"});
        const Revision moved = must(moveRows(sandbox.project(), row, Role::negatives, sandbox.progress)).revision;
        QVERIFY(sandbox.status().negatives == 1 && sandbox.status().total.test == 1);
        sandbox.undo(moved);
        QCOMPARE(sandbox.status().total.test, 2);
        must(moveRows(sandbox.project(), row, Role::negatives, sandbox.progress));
        must(moveRows(sandbox.project(), row, Role::test, sandbox.progress));
        QCOMPARE(sandbox.status().total.test, 2);
    }

    void withoutTestRowsEachRowIsPredictedByAModelThatNeverSawIt() {
        Sandbox sandbox;
        sandbox.add(Role::train, syntheticTraffic(30));
        sandbox.add(Role::train, {labelled("Xyzzy plugh", "magic", "cast"), labelled("xyzzy plugh", "magic", "cast")});
        const Results results = sandbox.measured();
        QCOMPARE(results.basis, Basis::crossValidation);
        QCOMPARE(results.rows.size(), 182);
        const Breakdown breakdown(results);
        QCOMPARE(breakdown.domains.at(results.rows.back().truth.domain).scores.intentAccuracy(), 0);
        QCOMPARE_GT(breakdown.overall.intentAccuracy(), 0.6);
    }

    void withoutTrafficThereIsAClearError() {
        Sandbox sandbox;
        GLEANER_COMPARE_PART(errorOf(buildTestSet(sandbox.project(), {}, sandbox.progress)), "no traffic");
        sandbox.add(Role::pool, {{.text = "one"}, {.text = "two"}});
        QCOMPARE(build(sandbox, 500).rows, 2);
    }
};

QTEST_GUILESS_MAIN(TestSetTest)
#include "test_set_test.moc"
