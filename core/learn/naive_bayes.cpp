#include "core/learn/naive_bayes.h"

#include "core/learn/sparse_sum.h"

#include <cmath>
#include <numeric>

namespace gleaner {
namespace {

constexpr float smoothing = 0.005F;

float weightOf(const TaughtRow& taught, ClassShare part) {
    return taught.isGuessed ? part.share / 2 : part.share;
}

/// A row for each class, with the sum of its rows.
SparseRows sumByClass(const SparseRows& data, std::uint32_t firstFeature, std::uint32_t featureCount,
                      std::span<const TaughtRow> taught, std::size_t classes) {
    std::vector<std::vector<std::pair<std::uint32_t, float>>> members(classes);
    for (const TaughtRow& next : taught) {
        for (const ClassShare part : next.shares) {
            members[part.ofClass].emplace_back(next.row, weightOf(next, part));
        }
    }
    SparseRows sums;
    SparseSum sum(featureCount);
    for (const auto& rows : members) {
        for (const auto& [row, weight] : rows) {
            for (std::size_t at = data.starts[row]; at < data.starts[row + 1]; ++at) {
                if (const std::uint32_t feature = data.features[at]; feature >= firstFeature) {
                    sum.add(feature, weight * data.values[at]);
                }
            }
        }
        sum.moveTo(sums);
    }
    return sums;
}

} // namespace

// P(feature | class) ∝ count × the mean class's total / this class's total + smoothing
NaiveBayes::NaiveBayes(const SparseRows& data, std::uint32_t firstFeature, std::uint32_t featureCount,
                       std::span<const TaughtRow> taught, std::size_t classes)
    : m_firstFeature(firstFeature), m_scales(classes), m_starts(featureCount + 1) {
    const SparseRows sums = sumByClass(data, firstFeature, featureCount, taught, classes);
    const auto total = [](std::span<const float> values) { return std::accumulate(values.begin(), values.end(), 0.0); };
    const double meanTotal = total(sums.values) / static_cast<double>(classes);
    for (const std::uint32_t feature : sums.features) {
        ++m_starts[feature];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(sums.features.size());
    for (auto own = static_cast<std::uint32_t>(classes); own-- > 0;) {
        m_scales[own] = static_cast<float>(meanTotal / (total(sums.valuesOf(own)) + 1e-3) / smoothing);
        for (std::size_t at = sums.starts[own]; at < sums.starts[own + 1]; ++at) {
            m_entries[--m_starts[sums.features[at]]] = {.ofClass = own,
                                                        .gain = std::log(1 + (sums.values[at] * m_scales[own]))};
        }
    }
}

/// Returns the sum of their values.
template <class Visit>
float NaiveBayes::forEachFeature(const SparseRows& data, std::size_t row, const Visit& visit) const {
    float sum = 1e-6F;
    for (std::size_t at = data.starts[row]; at < data.starts[row + 1]; ++at) {
        if (const std::uint32_t feature = data.features[at]; feature >= m_firstFeature) {
            visit(std::span(m_entries).subspan(m_starts[feature], m_starts[feature + 1] - m_starts[feature]),
                  data.values[at]);
            sum += data.values[at];
        }
    }
    return sum;
}

void NaiveBayes::score(const SparseRows& data, std::size_t row, Eigen::ArrayXf& scores) const {
    scores.setZero(std::ssize(m_scales));
    const float length = forEachFeature(data, row, [sums = scores.data()](std::span<const Entry> entries, float value) {
        for (const Entry entry : entries) {
            sums[entry.ofClass] += value * entry.gain;
        }
    });
    scores /= length;
}

void NaiveBayes::scoreWithout(const SparseRows& data, const TaughtRow& taught, Eigen::ArrayXf& scores) const {
    score(data, taught.row, scores);
    for (const ClassShare part : taught.shares) {
        const float scale = weightOf(taught, part) * m_scales[part.ofClass];
        float sum = 0;
        const float length = forEachFeature(data, taught.row, [&](std::span<const Entry> entries, float value) {
            const float gain = std::ranges::lower_bound(entries, part.ofClass, {}, &Entry::ofClass)->gain;
            sum += value * std::log(std::max(1.0F, std::exp(gain) - (scale * value)));
        });
        scores[part.ofClass] = sum / length;
    }
}

} // namespace gleaner
