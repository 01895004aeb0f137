#include "core/learn/committee_screen.h"
#include "core/learn/maxent.h"
#include "core/learn/training_set.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <map>

using namespace gleaner;
using namespace gleaner::test;

namespace {

std::vector<bool> inFirstDomain(const TrainingSet& training) {
    std::vector<bool> positive;
    for (const Example& example : training.examples()) {
        positive.push_back(example.label.domain == 1);
    }
    return positive;
}

/// One member's objective as its documentation states it, in double precision.
struct Objective {
    const TrainingSet& training;
    const Committee& committee;
    int member;

    /// With the weight of one cell moved by `shift`.
    double operator()(std::uint32_t movedCell, double shift) const {
        const auto weightOf = [&](std::uint32_t cell) {
            return committee.weightsOfCell(cell)[member] + (cell == movedCell ? shift : 0);
        };
        double total = weightOf(movedCell) * weightOf(movedCell) / 2;
        for (std::size_t row = 0; row < training.examples().size(); ++row) {
            double score = committee.bias()[member];
            committee.hash().forEachCell(training.corpus().words(row),
                                         [&](std::uint32_t cell) { score += weightOf(cell); });
            const double margin = training.examples()[row].label.domain == 1 ? score : -score;
            total += std::array{Committee::logisticCost * std::log1p(std::exp(-margin)),
                                Committee::squaredCost * (1 - margin) * (1 - margin),
                                Committee::hingeCost * std::max(0.0, 1 - margin)}
                         .at(member);
        }
        return total;
    }
};

} // namespace

class LinearModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCommitteeMemberMinimisesItsOwnLoss() {
        std::vector<Row> rows = syntheticTraffic(12);
        rows.push_back(labelled("no no no no no no no no", "music", "x"));
        const TrainingSet training(toExamples(rows));
        const Committee committee(training.corpus(), inFirstDomain(training), Progress());
        for (int member = 0; member < 3; ++member) {
            const Objective objective{.training = training, .committee = committee, .member = member};
            for (const std::uint32_t cell : committee.usedCells().first(300)) {
                constexpr double step = 0.01;
                // One-sided differences, since the hinge has a corner: neither way may lead down.
                QCOMPARE_GT((objective(cell, step) - objective(cell, 0)) / step, -0.03);
                QCOMPARE_GT((objective(cell, -step) - objective(cell, 0)) / step, -0.03);
            }
        }
    }

    void theScreenLosesNoRowAndDropsMost() {
        const TrainingSet training(toExamples(syntheticTraffic(60)));
        const Committee committee(training.corpus(), inFirstDomain(training), Progress());
        std::vector<Row> rows = syntheticTraffic(1000, 2);
        rows[500].text = std::string(3000, '?'); // Longer than the screen's window.
        rows[501].text = "";
        const Corpus pool(rows.size(), [&](std::size_t row) -> std::string_view { return rows[row].text; });
        onEveryInstructionSet([&] {
            for (const int votes : {1, 2}) {
                std::vector<std::uint32_t> candidates;
                const CommitteeScreen screen(committee, votes);
                screen.findCandidates(pool.view(), 0, 3333, candidates);
                screen.findCandidates(pool.view(), 3333, rows.size(), candidates);
                std::vector<std::uint32_t> passing = firstNumbers(rows.size());
                std::erase_if(passing, [&](std::uint32_t row) {
                    const auto [a, b, c] = committee.score(pool.view().words(row));
                    return std::ranges::count(std::array{a > 0, b > 0, c > 0}, true) < votes;
                });
                QCOMPARE_GT(passing.size(), 500U);
                QVERIFY(std::ranges::includes(candidates, passing));
                QCOMPARE_LT(candidates.size(), rows.size() / 3);
            }
        });
    }

    void theScreenCanLowerItsBar() {
        const TrainingSet training(toExamples(syntheticTraffic(60)));
        const Committee committee(training.corpus(), inFirstDomain(training), Progress());
        const TrainingSet pool(toExamples(syntheticTraffic(500, 2)));
        std::vector<std::uint32_t> candidates;
        CommitteeScreen::forLogisticAbove(committee, -4)
            .findCandidates(pool.corpus(), 0, pool.corpus().size(), candidates);
        std::vector<std::uint32_t> passing = firstNumbers(pool.corpus().size());
        std::erase_if(passing,
                      [&](std::uint32_t row) { return committee.score(pool.corpus().words(row)).logistic <= -4; });
        QCOMPARE_GT(passing.size(), 500U);
        QVERIFY(std::ranges::includes(candidates, passing));
        QCOMPARE_LT(candidates.size(), 2 * passing.size());
    }

    void maximumEntropyReachesAFlatGradient() {
        constexpr float cost = 3;
        constexpr std::uint32_t features = 12;
        Random random(1);
        SparseRows data;
        for (int row = 0; row < 60; ++row) {
            for (int term = 0; term < 4; ++term) {
                data.features.push_back(random.below(features));
                data.values.push_back(0.5F);
            }
            data.starts.push_back(data.features.size());
        }
        const std::vector classes{3, 20};
        const auto truth = [&](std::size_t row, std::size_t head) {
            return row % 10 == head ? MaxEnt::unknownClass
                                    : static_cast<int>(data.featuresOf(row)[head]) % classes[head];
        };
        const MaxEnt model(data, features, classes, truth, cost, Progress());

        const auto objective = [&](const Eigen::MatrixXd& weights, std::size_t head) {
            double total = weights.squaredNorm() / 2;
            for (std::size_t row = 0; row < data.size(); ++row) {
                const Eigen::VectorXd scores = 0.5 * weights(data.featuresOf(row), Eigen::all).colwise().sum();
                total +=
                    truth(row, head) < 0 ? 0 : cost * (std::log(scores.array().exp().sum()) - scores[truth(row, head)]);
            }
            return total;
        };
        for (std::size_t head = 0; head < classes.size(); ++head) {
            const Eigen::MatrixXd weights =
                model.weights().middleCols(model.heads()[head].column, classes[head]).cast<double>();
            QCOMPARE_GT(weights.cwiseAbs().maxCoeff(), 0.5);
            for (Eigen::Index index = 0; index < weights.size(); ++index) {
                Eigen::MatrixXd moved = weights;
                moved(index) += 1e-5;
                QCOMPARE_LT(std::abs(objective(moved, head) - objective(weights, head)) / 1e-5, 0.1);
            }
        }
    }

    void amongTwinsTheMostFrequentLabelTrains() {
        const std::vector<Example> examples =
            toExamples(std::vector{labelled("at noon", "a", "set", {span(3, 7, "time")}), labelled("tie", "a", "first"),
                                   labelled(" At  noon", "a", "set", {span(5, 9, "time")}),
                                   labelled("AT NOON", "a", "set", {span(0, 7, "time")}),
                                   labelled("at noon ", "a", "ask"), labelled("Tie", "a", "latest")});
        const TrainingSet training(examples);
        QCOMPARE(training.examples().size(), 2);
        QCOMPARE(training.examples()[0].text, " At  noon");
        QCOMPARE(training.examples()[1].label, examples.back().label);
    }
};

QTEST_GUILESS_MAIN(LinearModelsTest)
#include "linear_models_test.moc"
