#include "core/select/strategies.h"

#include "core/task/tr.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gleaner {
namespace {

/// v = Σ sgn(y)
int vote(const Evidence& row) {
    return (2 * row.y.votes()) - 3;
}

namespace keep {
constexpr Filter all{[](const Evidence&) { return true; }, Source::nothing};
constexpr Filter predictedTarget{[](const Evidence& row) { return row.predictedAsTarget; }, Source::intentModel};
constexpr Filter logisticPositive{[](const Evidence& row) { return row.y.logistic > 0; }, Source::committee, 1};
constexpr Filter disputed{[](const Evidence& row) { return std::abs(vote(row)) == 1; }, Source::committee, 1};
constexpr Filter majority{[](const Evidence& row) { return vote(row) > 0; }, Source::committee, 2};
} // namespace keep

namespace score {
constexpr Score random{[](const Evidence& row) { return row.draw; }, Source::chance};
constexpr Score logistic{[](const Evidence& row) -> double { return row.y.logistic; }, Source::committee};
constexpr Score sumOfAbsolutes{[](const Evidence& row) -> double {
                                   return std::abs(row.y.logistic) + std::abs(row.y.squared) + std::abs(row.y.hinge);
                               },
                               Source::committee};
constexpr Score absoluteSum{
    [](const Evidence& row) -> double { return std::abs(row.y.logistic + row.y.squared + row.y.hinge); },
    Source::committee};
constexpr Score logisticTimesCrf{
    [](const Evidence& row) { return row.crfConfidence / (1 + std::exp(-row.y.logistic)); }, Source::committeeAndCrf};
} // namespace score

constexpr std::array<Strategy, 10> table{{
    {"expected-gain",
     {nullptr, Source::ownMethod},
     {nullptr, Source::ownMethod},
     "Expected gain",
     QT_TRANSLATE_NOOP("Tr", "Probably in the target, and should prevent the most errors on the rest of it.")},
    // Peshterliev et al., Active Learning for New Domains in Natural Language Understanding, NAACL 2019.
    {"majority-crf", keep::majority, score::logisticTimesCrf, "Majority-CRF",
     QT_TRANSLATE_NOOP("Tr", "Probably in the target, and least certain in domain and slots.")},
    {"majority-as", keep::majority, score::absoluteSum, "Majority-AS",
     QT_TRANSLATE_NOOP("Tr", "Probably in the target, and nearest to its boundary on average.")},
    {"majority-sa", keep::majority, score::sumOfAbsolutes, "Majority-SA",
     QT_TRANSLATE_NOOP("Tr", "Probably in the target, and near its boundary for all three classifiers.")},
    {"qbc-crf", keep::disputed, score::logisticTimesCrf, "QBC-CRF",
     QT_TRANSLATE_NOOP("Tr", "Disputed by the classifiers, and least certain in domain and slots.")},
    {"qbc-as", keep::disputed, score::absoluteSum, "QBC-AS",
     QT_TRANSLATE_NOOP("Tr", "Disputed by the classifiers, and nearest to the boundary on average.")},
    {"qbc-sa", keep::disputed, score::sumOfAbsolutes, "QBC-SA",
     QT_TRANSLATE_NOOP("Tr", "Disputed by the classifiers, and near the boundary for all three.")},
    {"al-logistic", keep::logisticPositive, score::logistic, "AL-Logistic",
     QT_TRANSLATE_NOOP("Tr", "Only just in the target, according to one logistic classifier.")},
    {"rand-domain", keep::predictedTarget, score::random, "Rand-Domain",
     QT_TRANSLATE_NOOP("Tr", "Random, among those that the model puts in the target.")},
    {"rand-uniform", keep::all, score::random, "Rand-Uniform", QT_TRANSLATE_NOOP("Tr", "Random, from the whole pool.")},
}};

} // namespace

QString Strategy::description() const {
    return Tr::tr(summary);
}

std::span<const Strategy> strategies() {
    return table;
}

const Strategy* findStrategy(std::string_view name) {
    const auto* found = std::ranges::find(table, name, &Strategy::name);
    return found == table.end() ? nullptr : found;
}

} // namespace gleaner
