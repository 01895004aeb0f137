#include "core/learn/similar_texts.h"

#include <cmath>
#include <numeric>

namespace gleaner {
namespace {

void findKeys(Words words, std::vector<std::uint64_t>& keys) {
    keys.assign(words.begin(), words.end());
    for (std::size_t at = 1; at < words.size(); ++at) {
        keys.push_back((std::uint64_t{words[at - 1]} << 32U) | words[at]);
    }
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
}

} // namespace

SimilarTexts::SimilarTexts(const CorpusView& corpus, const Progress& progress) : m_norms(corpus.size()) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> occurrences; // A feature and its row.
    std::vector<std::uint64_t> keys;
    for (std::uint32_t row = 0; row < corpus.size(); ++row) {
        progress.checkCancelled();
        findKeys(corpus.words(row), keys);
        for (const std::uint64_t key : keys) {
            occurrences.emplace_back(m_features.insert(key).first, row);
        }
    }
    m_starts.resize(m_features.size() + 1);
    for (const auto& [feature, row] : occurrences) {
        ++m_starts[feature + 1];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_rows.resize(occurrences.size());
    std::vector<std::uint32_t> next = m_starts;
    for (const auto& [feature, row] : occurrences) {
        m_rows[next[feature]++] = row;
        m_norms[row] += squaredWeight(feature);
    }
    for (float& norm : m_norms) {
        norm = std::sqrt(norm);
    }
}

float SimilarTexts::squaredWeight(std::uint32_t feature) const {
    const auto rows = static_cast<float>(m_starts[feature + 1] - m_starts[feature]);
    const float rarity = std::log(1 + (static_cast<float>(m_norms.size()) / rows));
    return rarity * rarity;
}

std::vector<std::uint32_t> SimilarTexts::nearest(Words words, std::size_t count) const {
    constexpr std::uint32_t mostRows = 20'000; // A commoner feature says little, and would take all the time.
    std::vector<std::uint64_t> keys;
    findKeys(words, keys);
    std::vector<float> products(m_norms.size());
    std::vector<std::uint32_t> rows;
    for (const std::uint64_t key : keys) {
        const std::uint32_t feature = m_features.find(key);
        if (feature == notFound || m_starts[feature + 1] - m_starts[feature] > mostRows) {
            continue;
        }
        const float weight = squaredWeight(feature);
        for (std::uint32_t at = m_starts[feature]; at < m_starts[feature + 1]; ++at) {
            if (products[m_rows[at]] == 0) {
                rows.push_back(m_rows[at]);
            }
            products[m_rows[at]] += weight;
        }
    }
    const auto end = rows.begin() + static_cast<std::ptrdiff_t>(std::min(count, rows.size()));
    std::ranges::partial_sort(rows, end, std::greater(),
                              [&](std::uint32_t row) { return std::pair(products[row] / m_norms[row], row); });
    return {rows.begin(), end};
}

} // namespace gleaner
