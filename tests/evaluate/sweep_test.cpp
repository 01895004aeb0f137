#include "core/evaluate/confidence_quality.h"
#include "core/evaluate/cost_models.h"
#include "core/evaluate/intent_thresholds.h"
#include "core/model/random.h"

#include <QTest>

#include <set>

using namespace gleaner;

namespace {

/// In whole numbers, and straight from the paper's definition.
struct BruteForce {
    double threshold = 0;
    std::int64_t cost = std::numeric_limits<std::int64_t>::max();
    std::array<std::int64_t, 3> replies{};
};

BruteForce costAt(double threshold, std::span<const Call> calls, const CostModel& costs) {
    BruteForce result{.threshold = threshold, .cost = 0};
    for (const Call& call : calls) {
        const IntentId answer = call.confidence < threshold ? noId : call.guess;
        const auto weight = static_cast<std::int64_t>(call.weight);
        if (answer == call.truth) {
            result.replies[0] += weight;
        } else if (answer != noId) {
            result.replies[1] += weight;
            result.cost += weight * std::llround(10 * costs.of(answer).incorrect);
        } else {
            result.replies[2] += weight;
            result.cost += weight * std::llround(10 * costs.of(call.truth).unknown);
        }
    }
    return result;
}

BruteForce bruteForce(std::span<const Call> calls, const CostModel& costs) {
    std::set<double> candidates{0, Cheapest::rejectingAll};
    for (const Call& call : calls) {
        candidates.insert(call.confidence);
    }
    BruteForce best;
    for (const double threshold : candidates) {
        const BruteForce tried = costAt(threshold, calls, costs);
        best = tried.cost < best.cost ? tried : best;
    }
    return best;
}

/// Right as often as they say, to the power of `boast`.
std::vector<Call> calibrated(int count, IntentId guess, double boast = 1, std::uint64_t seed = 1) {
    Random random(seed + guess);
    std::vector<Call> calls;
    for (int row = 0; row < count; ++row) {
        const double confidence = random.below(1000) / 1000.0;
        const bool isRight = random.below(1000) < 1000 * std::pow(confidence, boast);
        calls.push_back({.confidence = confidence, .truth = isRight ? guess : 99, .guess = guess});
    }
    return calls;
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalsBruteForce() {
        Random random(5);
        for (int trial = 0; trial < 3000; ++trial) {
            const auto tenths = [&] { return random.below(8) / 10.0; };
            const CostModel costs{.costs = {tenths(), tenths()},
                                  .byIntent = trial % 3 == 0 ? std::map<IntentId, Costs>{{2, {tenths(), tenths()}}}
                                                             : std::map<IntentId, Costs>()};
            const std::uint32_t levels = 1 + random.below(trial % 2 == 0 ? 6 : 3000); // Few make many ties.
            std::vector<Call> calls(random.below(40));
            for (Call& call : calls) {
                call = {.confidence = static_cast<double>(random.below(levels + 1)) / levels,
                        .weight = trial % 5 == 0 ? 1.0 + random.below(4) : 1.0,
                        .truth = static_cast<IntentId>(random.below(4)),
                        .guess = static_cast<IntentId>(random.below(4))};
                call.guess = random.below(2) == 0 ? call.truth : call.guess;
            }
            const Cheapest found = Sweep(calls).cheapest(costs);
            const BruteForce wanted = bruteForce(calls, costs);
            QCOMPARE(found.threshold, wanted.threshold);
            QCOMPARE(std::llround(10 * found.cost), wanted.cost);
            QCOMPARE(
                (std::array<std::int64_t, 3>{std::llround(found.replies.correct), std::llround(found.replies.incorrect),
                                             std::llround(found.replies.unknown)}),
                wanted.replies);
            QCOMPARE(costAt(found.roundThreshold, calls, costs).replies, wanted.replies);
            QVERIFY(found.asGood.contains(found.threshold) && found.asGood.contains(found.roundThreshold));
        }
    }

    void aConfidenceAtTheThresholdIsAccepted() {
        const Sweep sweep({{0.5, 1, 1, 1}, {0.49, 1, 1, 1}});
        QCOMPARE(sweep.repliesAt(0.5).correct, 1);
        QCOMPARE(sweep.repliesAt(0.5).unknown, 1);
    }

    void rejectingEverythingIsACandidate() {
        const Cheapest cheapest = Sweep({{1, 1, 1, 2}, {0.4, 1, 1, 1}}).cheapest({});
        QVERIFY(cheapest.threshold > 1);
        QCOMPARE(cheapest.cost, 2);
    }

    void rejectingNeverPaysWhereAnUnknownCostsAsMuch() {
        const Sweep sweep(calibrated(500, 1));
        QCOMPARE(sweep.cheapest(presetCostModels().at(1)).threshold, 0);
        QCOMPARE(sweep.cheapest(presetCostModels().at(2)).threshold, 0);
    }

    void unknownIsTheRightAnswerOutOfScope() {
        const Cheapest cheapest =
            Sweep({{0.3, 1, noId, 1}, {0.9, 1, noId, noId}, {0.8, 1, 1, 1}}).cheapest({.costs = {1, 5}});
        QCOMPARE(cheapest.threshold, 0.8);
        QCOMPARE(cheapest.cost, 0);
        QCOMPARE(cheapest.replies.correct, 3);
        QCOMPARE(cheapest.replies.rightlyRejected, 2);
    }

    void theRangeHoldsTheTrueOptimumAndNarrowsWithMoreRows() {
        int held = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            held += Sweep(calibrated(1000, 1, 1, 10 * seed)).cheapest({}).asGood.contains(0.8) ? 1 : 0; // 1 − 1/5.
        }
        QCOMPARE_GE(held, 93);
        const Interval wide = Sweep(calibrated(300, 1)).cheapest({}).asGood;
        const Interval narrow = Sweep(calibrated(100'000, 1)).cheapest({}).asGood;
        QCOMPARE_LT(3 * (narrow.high - narrow.low), wide.high - wide.low);
    }

    void thresholdsByIntentPayOnlyWhereIntentsDiffer() {
        const auto savingWith = [](double boast, const CostModel& costs) {
            std::vector<Call> calls = calibrated(2000, 1, 0.2);
            for (IntentId intent = 2; intent < 40; ++intent) {
                std::ranges::copy(calibrated(intent == 2 ? 2000 : 30, intent, intent == 2 ? boast : 0.2),
                                  std::back_inserter(calls));
            }
            return heldOutSaving(Sweep(calls), costs, Progress()).saving;
        };
        QCOMPARE_LE(savingWith(0.2, {}).interval.low, 0);
        QCOMPARE_GT(savingWith(3, {}).interval.low, 0);
        QCOMPARE_GT(savingWith(0.2, {.byIntent = {{2, {100, 1}}}}).interval.low, 0);
    }

    void aSaleGivesThePapersCosts() { QCOMPARE(costsOfSale(10, 0.5, 0.1), (Costs{5, 1})); }

    void confidenceIsMeasuredAsInAWorkedExample() {
        const ConfidenceQuality quality = confidenceQualityOf(
            Sweep({{0.95, 1, 1, 1}, {0.95, 1, 1, 2}, {0.55, 2, 1, 1}, {0.25, 1, 1, 2}, {0.99, 1, 1, noId}}));
        QCOMPARE(quality.error.value_or(0), ((2 * 0.45) + (2 * 0.45) + 0.25) / 5);
        QCOMPARE(quality.auroc.value_or(0), (0.5 + 1 + 2) / 6);
        QCOMPARE_LT(confidenceQualityOf(Sweep(calibrated(50'000, 1))).error.value_or(1), 0.01);
        QVERIFY(!confidenceQualityOf(Sweep({{0.5, 1, 1, 1}})).auroc);
    }
};

QTEST_GUILESS_MAIN(SweepTest)
#include "sweep_test.moc"
