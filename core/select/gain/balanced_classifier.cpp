#include "core/select/gain/balanced_classifier.h"

#include "core/model/random.h"

namespace gleaner::gain {
namespace {

constexpr float cost = 100;
constexpr float partWeight = 0.5F; ///< Of pairs and letters, against words.

} // namespace

template <class Visit>
void BalancedClassifier::forEachFeature(std::size_t row, const Visit& visit) const {
    for (const std::uint32_t pair : m_grams.pairs(row)) {
        visit(m_firstPair + pair);
    }
    for (const std::uint32_t word : m_grams.words(row)) {
        std::ranges::for_each(m_parts.of(word), visit);
    }
}

template <class Visit>
void BalancedClassifier::forEachSum(float Feature::* part, const Visit& visit) const {
    std::vector<float> ofWords(m_grams.wordCount());
    for (std::uint32_t word = 0; word < ofWords.size(); ++word) {
        for (const std::uint32_t feature : m_parts.of(word)) {
            ofWords[word] += m_features[feature].*part;
        }
    }
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        float sum = 0;
        for (const std::uint32_t pair : m_grams.pairs(row)) {
            sum += m_features[m_firstPair + pair].*part;
        }
        visit(row, sum + sumAt(ofWords, m_grams.words(row)));
    }
}

BalancedClassifier::BalancedClassifier(const GramRows& rows, const WordParts& parts)
    : m_grams(rows), m_parts(parts), m_features(parts.counts().size() + rows.pairCount()),
      m_firstPair(static_cast<std::uint32_t>(parts.counts().size())), m_rows(rows.size()) {
    weighFeatures();
    forEachSum(&Feature::squaredValue,
               [&](std::size_t row, float sum) { m_rows[row].scale = 1 / std::sqrt(sum + 1e-3F); });
}

void BalancedClassifier::weighFeatures() {
    std::vector<float> counts(m_features.size());
    std::ranges::copy(m_parts.counts(), counts.begin());
    for (const std::uint32_t pair : m_grams.pairs()) {
        ++counts[m_firstPair + pair];
    }
    for (std::size_t feature = 0; feature < counts.size(); ++feature) {
        if (counts[feature] > 1) { // What one row alone has says nothing about another.
            const float value = rarityOf(counts[feature], m_grams) * (feature < m_grams.wordCount() ? 1 : partWeight);
            m_features[feature].squaredValue = value * value;
        }
    }
}

void BalancedClassifier::setSide(std::size_t row, Side side) {
    if (side != m_rows[row].side) {
        setAlpha(row, 0);
        m_rows[row].side = side;
    }
}

void BalancedClassifier::setAlpha(std::size_t row, float alpha) {
    const float change = m_rows[row].sign() * (alpha - std::exchange(m_rows[row].alpha, alpha));
    if (change != 0) {
        m_bias += change;
        forEachFeature(row, [&, step = change * m_rows[row].scale](std::uint32_t feature) {
            m_features[feature].weight += step * m_features[feature].squaredValue;
        });
    }
}

void BalancedClassifier::train(int passes, const Progress& progress) {
    std::vector<std::uint32_t> order = firstNumbers(m_rows.size());
    std::erase_if(order, [&](std::uint32_t row) { return m_rows[row].side == Side::unknown; });
    const auto costOf = [&](Side side) {
        const auto rows = std::max<std::ptrdiff_t>(1, std::ranges::count(m_rows, side, &Row::side));
        return cost * static_cast<float>(order.size()) / static_cast<float>(2 * rows);
    };
    const float insideCost = costOf(Side::inside);
    const float outsideCost = costOf(Side::outside);
    Random random(order.size());
    for (int pass = 0; pass < passes; ++pass) {
        random.shuffle(order);
        for (const std::uint32_t index : order) {
            progress.checkCancelled();
            Row& row = m_rows[index];
            if (std::exchange(row.isResting, false)) {
                continue;
            }
            float sum = 0;
            forEachFeature(index, [&](std::uint32_t feature) { sum += m_features[feature].weight; });
            constexpr float norm = 2; // With the bias.
            const float alpha = row.dual.solve(row.sign() * ((sum * row.scale) + m_bias), norm, row.alpha,
                                               row.side == Side::inside ? insideCost : outsideCost);
            row.isResting = std::abs(alpha - row.alpha) < 0.01F;
            if (!row.isResting) {
                setAlpha(index, alpha);
            }
        }
    }
}

std::vector<float> BalancedClassifier::odds() const {
    std::vector<float> odds(m_rows.size());
    forEachSum(&Feature::weight, [&](std::size_t index, float sum) {
        const Row& row = m_rows[index];
        odds[index] = (sum * row.scale) + m_bias - (row.sign() * row.alpha);
    });
    return odds;
}

} // namespace gleaner::gain
