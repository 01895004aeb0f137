#include "core/learn/calibration_folds.h"

#include "core/learn/intent_model.h"
#include "core/model/random.h"
#include "core/task/parallel.h"

namespace gleaner {
namespace {

constexpr std::size_t mostRows = 50'000;
constexpr std::size_t enoughHeldOut = 3000;
constexpr std::size_t mostClassesOverFolds = 2000; // Training takes time in proportion to the classes.
constexpr std::size_t mostUnlabelledOverFolds = 60'000;

} // namespace

CalibrationFolds::CalibrationFolds(const TrainingSet& training, std::size_t unlabelled) : m_training(training) {
    const std::vector<IntentModel::Class> classes = IntentModel::classesIn(training);
    std::vector<std::tuple<std::uint32_t, std::uint64_t, std::uint32_t>> order;
    for (std::uint32_t row = 0; row < training.examples().size(); ++row) {
        if (const std::uint32_t own = IntentModel::placeOf(training.examples()[row].label, classes);
            own != notFound && !training.isGenerated(row)) {
            order.emplace_back(own, scramble(training.tokens().twins()[row]), row);
        }
    }
    const std::size_t rows = std::min(order.size(), mostRows);
    if (classes.size() < 2 || rows <= classes.size()) {
        return; // The model cannot err, or, with one row of each intent, cannot be right about a held-out one.
    }
    std::ranges::sort(order);
    for (std::size_t index = 0; index < rows; ++index) {
        m_rows.push_back(std::get<2>(order[index * order.size() / rows]));
    }
    // A small set would miss a fifth of its rows too much, unless unlabelled ones make up for them.
    m_folds =
        rows + unlabelled <= 1000 ? std::min<std::size_t>(rows, 10) : std::max<std::size_t>(5, rows / enoughHeldOut);
    m_used = std::min({m_folds, Chunks{.total = enoughHeldOut * m_folds, .size = rows}.count(),
                       std::max<std::size_t>(1, mostClassesOverFolds / classes.size())});
    if (unlabelled > 0) {
        m_used = std::min({m_used, rows, std::max<std::size_t>(2, mostUnlabelledOverFolds / unlabelled)});
    }
}

std::vector<std::uint32_t> CalibrationFolds::rowsOf(std::size_t fold) const {
    std::vector<std::uint32_t> rows;
    for (std::size_t index = fold; index < m_rows.size(); index += m_folds) {
        rows.push_back(m_rows[index]);
    }
    return rows;
}

std::vector<std::uint32_t> CalibrationFolds::rowsWithout(std::size_t fold) const {
    std::vector<std::uint32_t> kept;
    KeyIndex<TwinKey> heldOut;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        if (index % m_folds != fold) {
            kept.push_back(m_rows[index]);
        } else {
            heldOut.insert(m_training.tokens().twins()[m_rows[index]]);
        }
    }
    for (std::uint32_t row = 0; row < m_training.examples().size() && kept.size() < mostRows; ++row) {
        if (m_training.isGenerated(row) && !m_training.stemsFrom(row, heldOut)) {
            kept.push_back(row);
        }
    }
    return kept;
}

} // namespace gleaner
