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
    std::vector<std::uint64_t> keys;
    findKeys(words, keys);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> features; // Each after the number of its rows.
    for (const std::uint64_t key : keys) {
        if (const std::uint32_t feature = m_features.find(key); feature != notFound) {
            features.emplace_back(m_starts[feature + 1] - m_starts[feature], feature);
        }
    }
    std::ranges::sort(features);
    std::uint32_t budget = 20'000; // The commoner features say little, and would take all the time.
    KeyIndex<std::uint32_t> places(budget);
    std::vector<std::pair<float, std::uint32_t>> scores; // Each before its row.
    for (const auto& [rows, feature] : features) {
        if (rows > budget) {
            break;
        }
        budget -= rows;
        const float weight = squaredWeight(feature);
        for (const std::uint32_t row : std::span(m_rows).subspan(m_starts[feature], rows)) {
            const auto [place, isNew] = places.insert(row);
            if (isNew) {
                scores.emplace_back(0, row);
            }
            scores[place].first += weight / m_norms[row];
        }
    }
    std::vector<std::uint32_t> best(std::min(count, scores.size()));
    std::ranges::partial_sort(scores, scores.begin() + std::ssize(best), std::greater());
    std::ranges::transform(std::span(scores).first(best.size()), best.begin(),
                           [](const auto& one) { return one.second; });
    return best;
}

} // namespace gleaner
