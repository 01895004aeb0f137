#include "core/learn/margin_ascent.h"

namespace gleaner {
namespace {

/// The nearest distribution: what stands above a level, which rises until the parts sum to 1 (Michelot 1986).
void projectOnSimplex(Eigen::Ref<Eigen::ArrayXf> values, std::span<float> scratch) {
    const auto keepAbove = [&](std::span<const float> candidates, float level) {
        std::size_t count = 0;
        for (const float value : candidates) {
            scratch[count] = value;
            count += value > level ? 1 : 0;
        }
        return scratch.first(count);
    };
    float level = values.maxCoeff() - 1;
    std::span<const float> kept = keepAbove({values.data(), scratch.size()}, level);
    for (std::size_t before = 0; kept.size() != before; kept = keepAbove(kept, level)) {
        before = kept.size();
        level =
            (Eigen::Map<const Eigen::ArrayXf>(kept.data(), std::ssize(kept)).sum() - 1) / static_cast<float>(before);
    }
    values = (values - level).max(0);
}

} // namespace

MarginAscent::MarginAscent(const SparseRows& data, std::uint32_t featureCount, std::size_t classes)
    : m_data(data), m_classes(static_cast<Eigen::Index>(classes)),
      m_weights(Table::Zero(featureCount, rows::paddedWidth(m_classes))),
      m_duals(Table::Zero(static_cast<Eigen::Index>(data.size()), m_classes)), m_scores(m_weights.cols()),
      m_change(Eigen::ArrayXf::Zero(m_weights.cols())) {}

Eigen::Ref<const Eigen::ArrayXf> MarginAscent::scoresWithout(std::uint32_t row) {
    const std::span<const float> values = m_data.valuesOf(row);
    m_squaredNorm = Eigen::Map<const Eigen::VectorXf>(values.data(), std::ssize(values)).squaredNorm();
    m_scores.setZero();
    rows::addWeighted(input(m_weights), m_data.featuresOf(row), values.data(), m_scores.data());
    m_scores.head(m_classes) -= m_squaredNorm * m_duals.row(row).transpose().array();
    return m_scores.head(m_classes);
}

// dual = cost (shares − p), where p is the distribution nearest to (scores + k shares) / (1 + k), and k = cost |row|².
bool MarginAscent::step(const TaughtRow& taught, float cost) {
    scoresWithout(taught.row);
    const float stiffness = cost * m_squaredNorm;
    auto predicted = m_scores.head(m_classes);
    auto change = m_change.head(m_classes);
    for (const auto [ofClass, share] : taught.shares) {
        predicted[ofClass] += stiffness * share;
    }
    predicted *= 1 / (1 + stiffness);
    projectOnSimplex(predicted, std::span(m_change.data(), m_classes));

    auto dual = m_duals.row(taught.row).transpose().array();
    change = (-cost * predicted) - dual;
    for (const auto [ofClass, share] : taught.shares) {
        change[ofClass] += cost * share;
    }
    if (change.abs().maxCoeff() < 1e-3F) {
        return false;
    }
    dual += change;
    rows::update(output(m_weights), m_data.featuresOf(taught.row), nullptr, m_data.valuesOf(taught.row).data(),
                 m_change.data());
    return true;
}

void MarginAscent::prefetch(std::uint32_t row) const {
    for (std::size_t at = m_data.starts[row]; at < m_data.starts[row + 1]; at += rows::lanes) {
        __builtin_prefetch(&m_data.features[at]);
        __builtin_prefetch(&m_data.values[at]);
    }
    __builtin_prefetch(m_duals.row(row).data());
}

} // namespace gleaner
