#include "core/learn/nlu_model.h"
#include "core/task/parallel.h"
#include "tests/support/confidence_measures.h"
#include "tests/support/samples.h"

#include <QTest>

using namespace gleaner;
using namespace gleaner::test;

namespace {

constexpr NluOptions calibrated{.hasSlots = false};
constexpr NluOptions raw{.isCalibrated = false, .hasSlots = false};

/// Four domains of five intents, and negatives. Each class has its words, but a text also borrows from the others.
std::vector<Example> murky(std::size_t count, std::uint64_t seed) {
    constexpr std::uint32_t classes = 21;
    Random random(seed);
    std::vector<Example> examples(count);
    for (Example& example : examples) {
        const std::uint32_t own = random.below(classes);
        example.label = {.domain = static_cast<DomainId>((own + 4) / 5), .intent = static_cast<IntentId>(own)};
        for (std::uint32_t words = 2 + random.below(6); words > 0; --words) {
            const std::uint32_t source = random.below(2) == 0 ? own : random.below(classes);
            for (std::uint64_t bits = combine(source, random.below(12)) >> 36U; bits > 0; bits /= 26) {
                example.text += static_cast<char>('a' + (bits % 26));
            }
            example.text += ' ';
        }
    }
    return examples;
}

std::vector<std::vector<Hypothesis>> readings(const std::vector<Example>& training, const std::vector<Example>& test,
                                              NluOptions options) {
    Progress progress;
    std::vector<std::string_view> texts(test.size());
    std::ranges::transform(test, texts.begin(), [](const Example& row) -> std::string_view { return row.text; });
    return NluModel(TrainingSet(training), {}, progress, options).readAll(texts, 100, progress);
}

} // namespace

class CalibrationTest : public QObject {
    Q_OBJECT

    std::vector<Example> m_test = murky(8000, 2);

private Q_SLOTS:
    void aConfidenceIsTheChanceOfBeingRight() {
        // 200 rows tell the accuracy only to within 3.5 points.
        for (const auto& [rows, tolerance] : {std::pair(200, 0.1), {2000, 0.035}}) {
            const auto before = readings(murky(rows, 1), m_test, raw);
            const auto after = readings(murky(rows, 1), m_test, calibrated);
            ConfidenceMeasures rawMeasures;
            ConfidenceMeasures measures;
            for (std::size_t row = 0; row < m_test.size(); ++row) {
                QVERIFY(after[row][0].guess == before[row][0].guess);
                const bool isRight = after[row][0].guess == m_test[row].label;
                rawMeasures.add(before[row][0].confidence, isRight);
                measures.add(after[row][0].confidence, isRight);
            }
            QCOMPARE_LT(measures.calibrationError(), tolerance);
            QCOMPARE_GT(rawMeasures.calibrationError(), measures.calibrationError());
            QCOMPARE_GT(measures.auroc(), rawMeasures.auroc());
        }
    }

    void soIsThatOfOutOfDomain() {
        const std::vector<Example> test = murky(10'000, 3);
        const auto all = readings(murky(2000, 1), test, calibrated);
        double verdicts = 0;
        double excess = 0;
        for (std::size_t row = 0; row < test.size(); ++row) {
            if (all[row][0].guess.domain == noId) {
                ++verdicts;
                excess += all[row][0].confidence - (test[row].label.domain == noId ? 1 : 0);
            }
        }
        QCOMPARE_GT(verdicts, 100);
        QCOMPARE_LT(std::abs(excess / verdicts), 0.06);
    }

    void theListIsInOrderAndSumsToAtMostOneHoweverFewTheRows() {
        std::vector<Example> test = murky(200, 2);
        test.push_back({.text = "?", .label = {}});
        test.push_back({.text = "", .label = {}});
        for (const std::size_t rows : {1, 2, 3, 8, 30, 300}) {
            for (const std::vector<Hypothesis>& list : readings(murky(rows, rows), test, calibrated)) {
                QVERIFY(std::ranges::is_sorted(list, std::greater(), &Hypothesis::confidence));
                double sum = 0;
                for (const Hypothesis& hypothesis : list) {
                    sum += hypothesis.confidence;
                }
                QVERIFY(list.back().confidence >= 0 && sum <= 1);
            }
        }
    }

    void confidencesAreTheSameAtAnyThreadCount() {
        setThreadCount(1);
        const auto alone = readings(murky(300, 1), m_test, calibrated);
        setThreadCount(5);
        const auto together = readings(murky(300, 1), m_test, calibrated);
        for (std::size_t row = 0; row < m_test.size(); ++row) {
            QVERIFY(
                std::ranges::equal(alone[row], together[row], {}, &Hypothesis::confidence, &Hypothesis::confidence));
        }
    }

    void withoutTaggersAGuessHasTheSameIntentAndNoSlots() {
        const std::vector<Example> training = toExamples(syntheticTraffic(20));
        const Hypothesis whole = readings(training, {training[0]}, {})[0][0];
        const Hypothesis bare = readings(training, {training[0]}, calibrated)[0][0];
        QVERIFY(whole.guess.slots && !bare.guess.slots);
        QVERIFY(whole.guess.intent == bare.guess.intent && whole.confidence == bare.confidence);
    }
};

QTEST_GUILESS_MAIN(CalibrationTest)
#include "calibration_test.moc"
