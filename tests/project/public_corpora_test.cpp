#include "core/project/auditing.h"
#include "core/project/predicting.h"
#include "core/text/tokenizer.h"
#include "tests/support/confidence_measures.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

std::vector<Row> part(const char* corpus, std::string_view split) {
    std::vector<Row> rows = rowsIn(sharedData(corpus));
    std::erase_if(rows, [&](const Row& row) { return row.metadata.find(split) == std::string::npos; });
    Random(1).shuffle(rows);
    return rows;
}

double errorRate(Sandbox& sandbox) {
    return 100 * Breakdown(sandbox.measured()).overall.slotErrorRate();
}

} // namespace

class PublicCorporaTest : public QObject {
    Q_OBJECT

    /// The error rate on a new domain after four rounds, with the pool's true labels standing in for an annotator.
    static double afterRounds(const std::vector<Row>& known, const std::vector<Row>& test, const char* strategy) {
        const std::vector<Row> inside = inDomain(known, "calendar");
        const std::vector<Row> outside = inDomain(known, "calendar", false);
        Sandbox sandbox;
        sandbox.add(Role::train, {inside.begin(), inside.begin() + 30});
        sandbox.add(Role::train, {outside.begin(), outside.begin() + 2000});
        sandbox.add(Role::test, test);
        sandbox.add(Role::pool, unlabelled(known));
        for (int round = 0; round < 4; ++round) {
            const BatchContents batch =
                must(sandbox.select({.targets = {{"calendar"}}, .size = 40, .strategy = strategy})).front();
            std::vector<Row> answers(batch.items.size());
            std::ranges::transform(batch.items, answers.begin(), [&](const BatchItem& item) {
                return *std::ranges::find(known, item.text, &Row::text);
            });
            sandbox.add(Role::train, answers);
        }
        return errorRate(sandbox);
    }

private Q_SLOTS:
    void theModelIsAsGoodAsALinearSvmWithCrfsuite() {
        // The peer's error rates, from docs/benchmarks.md.
        for (const auto& [corpus, peer] :
             {std::pair("snips.jsonl.gz", 6.09), {"massive-en.jsonl.gz", 24.05}, {"massive-zh.jsonl.gz", 27.18}}) {
            Sandbox sandbox;
            sandbox.add(Role::train, part(corpus, "train"));
            const std::vector<Row> test = part(corpus, "test");
            Scores scores;
            std::vector<Row> both = test;
            must(predictFile(
                sandbox.project(), {.file = sandbox.write("ask.jsonl", test)},
                [&](const Row& row, std::span<const Reading> best) {
                    both.push_back({.text = row.text, .meaning = best[0].guess});
                },
                sandbox.progress));
            const std::vector<Example> labels = toExamples(both);
            for (std::size_t row = 0; row < test.size(); ++row) {
                scores.add(labels[row].label, labels[test.size() + row].label);
            }
            QCOMPARE_LE(100 * scores.slotErrorRate(), peer);
        }
    }

    void confidencesAreCalibratedAndTellRightFromWrong() {
        // The AUROC of a linear SVM's margin.
        for (const auto& [corpus, peer] : {std::pair("clinc150.jsonl.gz", 0.92), {"massive-en.jsonl.gz", 0.89}}) {
            Sandbox sandbox;
            sandbox.add(Role::train, part(corpus, "train"));
            ConfidenceMeasures measures;
            must(predictFile(
                sandbox.project(), {.file = sandbox.write("ask.jsonl", part(corpus, "test"))},
                [&](const Row& row, std::span<const Reading> best) {
                    measures.add(best[0].confidence, best[0].guess.intent == row.meaning.intent);
                },
                sandbox.progress));
            QCOMPARE_LE(measures.calibrationError(), 0.03);
            QCOMPARE_GE(measures.auroc(), peer);
        }
    }

    void theAuditFindsMostPlantedIntents() {
        constexpr std::size_t planted = 750;
        std::vector<Row> rows = part("clinc150.jsonl.gz", "train");
        std::set<std::string> wrong;
        for (std::size_t row = 0; wrong.size() < planted; ++row) {
            if (const Meaning& other = rows[rows.size() - 1 - row].meaning; other != rows[row].meaning) {
                rows[row].meaning = other;
                wrong.insert(rows[row].text);
            }
        }
        Sandbox sandbox;
        sandbox.add(Role::train, rows);
        const Audit audit = must(auditLabels(sandbox.project(), {.top = planted}, sandbox.progress));
        const auto isPlanted = [&](const AuditFinding& finding) { return wrong.contains(finding.given.text); };
        QCOMPARE_GT(std::ranges::count_if(audit.findings, isPlanted), 640);
    }

    void ourStrategyBeatsMajorityCrfWhichBeatsRandomSelection() {
        const std::vector<Row> known = part("massive-en.jsonl.gz", "train");
        const std::vector<Row> test = inDomain(part("massive-en.jsonl.gz", "test"), "calendar");
        const double published = afterRounds(known, test, "majority-crf");
        QCOMPARE_LT(published, afterRounds(known, test, "rand-uniform") - 5);
        QCOMPARE_LT(afterRounds(known, test, "expected-gain"), published);
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!QFile::exists(sharedData("snips.jsonl.gz"))) {
        qInfo("Skipped: the public corpora are not in ../shared/data.");
        return 77; // CTest lists the test as skipped.
    }
    PublicCorporaTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "public_corpora_test.moc"
