#include "core/evaluate/resamples.h"
#include "core/model/random.h"
#include "core/task/parallel.h"

#include <QTest>

using namespace gleaner;

class ResamplesTest : public QObject {
    Q_OBJECT

    /// Of rows with one slot each.
    static std::vector<float> errors(std::size_t rows, std::uint32_t percent, std::uint64_t seed) {
        Random random(seed);
        std::vector<float> all(rows);
        std::ranges::generate(all, [&] { return random.below(100) < percent ? 1.0F : 0.0F; });
        return all;
    }

private Q_SLOTS:
    // SciPy's wilcoxon(…, correction=False, method="approx") gives these.
    void theSignedRankTestHandlesTiesAndZeros() {
        QCOMPARE_LT(std::abs(signedRankPValue({15, -7, 5, 20, 0, -9, 17, -12, 5, -10}) - 0.5936306), 1e-6);
        QCOMPARE_LT(std::abs(signedRankPValue({1, 1, 1, 2, 2, -1, 3, 4, 4, 5, -2, 6}) - 0.0161044), 1e-6);
        QCOMPARE(signedRankPValue({0, 0}), 1);
    }

    void theIntervalHasTheBinomialWidth() {
        for (const std::size_t rows : {2000, 100'000}) { // The larger is resampled in groups.
            const Estimate rate = Resamples(std::vector<float>(rows, 1), std::vector(1, errors(rows, 20, 1))).rate(0);
            const double wanted = 2 * errorsFor95 * std::sqrt(0.2 * 0.8 / static_cast<double>(rows));
            QVERIFY(rate.interval.contains(rate.value));
            QCOMPARE_LT(std::abs(((rate.interval.high - rate.interval.low) / wanted) - 1), 0.12);
        }
    }

    void modelsAreComparedOnTheSameResamples() {
        const std::vector<float> before = errors(1000, 40, 1);
        const Resamples resamples(std::vector<float>(1000, 1), std::vector{before, before, errors(1000, 36, 1)});
        QCOMPARE(resamples.pValue(0, 1), 1);
        QCOMPARE(resamples.reduction(0, 1).interval.high, 0);
        QVERIFY(resamples.rate(2).interval.high > resamples.rate(0).interval.low); // Unpaired, it would go unseen.
        QVERIFY(resamples.reduction(0, 2).interval.low > 0 && resamples.reduction(0, 2).interval.contains(0.1));
        QCOMPARE_LT(resamples.pValue(0, 2), significanceLevel);
    }

    void anyThreadCountGivesTheSame() {
        const auto lowWith = [](int threads) {
            setThreadCount(threads);
            return Resamples(std::vector<float>(500, 1), std::vector(1, errors(500, 30, 2))).rate(0).interval.low;
        };
        QCOMPARE(lowWith(1), lowWith(4));
    }
};

QTEST_GUILESS_MAIN(ResamplesTest)
#include "resamples_test.moc"
