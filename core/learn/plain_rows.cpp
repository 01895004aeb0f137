#include "core/learn/plain_rows.h"

#include <array>

namespace gleaner {

void PlainRows::add(Words words) {
    forEachKey(words, [&](std::uint64_t key) { m_rows.features.push_back(m_keys.insert(key).first); });
    m_rows.starts.push_back(m_rows.features.size());
    m_rows.values.resize(m_rows.features.size(), 1);
}

MaxEnt PlainRows::train(std::span<const int> classes, int count, const Progress& progress) const {
    const auto truth = [&](std::size_t row, std::size_t) { return classes[row]; };
    return {m_rows, m_keys.size(), std::array{count}, truth, cost, progress};
}

Eigen::ArrayXf PlainRows::score(Words words, const MaxEnt& classifier) const {
    Eigen::ArrayXf scores = Eigen::ArrayXf::Zero(classifier.heads().front().classes);
    forEachKey(words, [&](std::uint64_t key) {
        if (const std::uint32_t feature = m_keys.find(key); feature != notFound) {
            scores += classifier.weights().row(feature).head(scores.size()).array();
        }
    });
    return scores;
}

} // namespace gleaner
