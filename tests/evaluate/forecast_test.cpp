#include "core/evaluate/forecast.h"
#include "core/model/random.h"
#include "tests/support/sandbox.h"

#include <cmath>

using namespace gleaner;
using namespace gleaner::test;
using Advice = Forecast::Advice;

class ForecastTest : public QObject {
    Q_OBJECT

    /// Each row has a difficulty, and each model some luck with it. Batches are of 100.
    static std::optional<Forecast> forecastFor(const std::vector<double>& rates, std::size_t rows = 3000,
                                               double nextLabels = 100) {
        Random random(1);
        std::vector<double> labels;
        std::vector<std::vector<float>> errors;
        for (const double rate : rates) {
            labels.push_back(100.0 * static_cast<double>(labels.size()));
            std::vector<float>& ofModel = errors.emplace_back(rows);
            for (std::size_t row = 0; row < rows; ++row) {
                const double difficulty = static_cast<double>(row) / static_cast<double>(rows);
                ofModel[row] = difficulty < rate * (0.95 + (random.below(1000) / 10'000.0)) ? 1 : 0;
            }
        }
        return forecastGain(labels, Resamples(std::vector<float>(rows, 1), errors), nextLabels);
    }

    static std::vector<double> powerLaw(std::size_t models) {
        std::vector<double> rates(models);
        for (std::size_t model = 0; model < models; ++model) {
            rates[model] = 0.6 / std::sqrt(1 + (static_cast<double>(model) / 2));
        }
        return rates;
    }

    static double widthOf(const Forecast& forecast) { return forecast.gain.interval.high - forecast.gain.interval.low; }

private Q_SLOTS:
    void thereIsNoneBeforeTheFirstRound() { QVERIFY(!forecastFor({0.5})); }

    void aFallingCurveGoesOnAndItsNextStepIsForeseen() {
        const std::vector<double> rates = powerLaw(7);
        const Forecast forecast = must(forecastFor(powerLaw(6)));
        QCOMPARE(forecast.advice, Advice::goOn);
        QVERIFY(forecast.gain.interval.contains(rates[5] - rates[6]));
        QVERIFY(std::abs(forecast.gain.value - (rates[5] - rates[6])) < 0.005);
    }

    void aPerfectScoreOnAFewRowsKeepsTheIntervalWithinWhatCanHappen() {
        const Forecast forecast = must(forecastFor({0.75, 0.1, 0, 0.1}, 6));
        QCOMPARE_GE(forecast.gain.interval.low, -0.834);
        QCOMPARE_LE(forecast.gain.interval.high, 0.167);
        QVERIFY(forecast.gain.interval.contains(0) && forecast.gain.interval.contains(forecast.gain.value));
    }

    void aFlatCurveStops() {
        const Forecast forecast = must(forecastFor({0.3, 0.25, 0.23, 0.225, 0.225, 0.225, 0.225, 0.225, 0.225}));
        QCOMPARE(forecast.advice, Advice::stop);
        QVERIFY(forecast.gain.interval.contains(0));
    }

    void fewTestRowsWidenTheInterval() {
        QVERIFY(widthOf(must(forecastFor(powerLaw(6), 150))) > 1.5 * widthOf(must(forecastFor(powerLaw(6)))));
    }

    void aLargerBatchGainsMoreButNeverMoreThanIsLeft() {
        const Forecast large = must(forecastFor(powerLaw(4), 3000, 1e6));
        QVERIFY(large.gain.value > must(forecastFor(powerLaw(4))).gain.value);
        QVERIFY(large.gain.interval.high < powerLaw(4).back() * 1.02);
    }

    void oddCurvesStillGetAnAnswer() {
        QCOMPARE(must(forecastFor({0.2, 0})).advice, Advice::stop);
        for (const std::vector<double>& rates : {{0, 0.2}, {2, 2, 2}, {0.1, 0.9, 0, 0.5}, powerLaw(60)}) {
            const Estimate gain = must(forecastFor(rates, 50)).gain;
            QVERIFY(std::isfinite(gain.interval.low) && gain.interval.contains(gain.value));
        }
    }
};

QTEST_GUILESS_MAIN(ForecastTest)
#include "forecast_test.moc"
