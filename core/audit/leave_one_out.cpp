#include "core/audit/leave_one_out.h"

#include "core/model/random.h"

#include <cmath>

namespace gleaner::audit {
namespace {

constexpr std::uint32_t biasFeature = 0;
constexpr float biasValue = 0.15F;
constexpr float squaredLength = 1 + (biasValue * biasValue);

/// Numbers the features that get weights, and gives the others `notFound`. A feature of one item alone says nothing
/// about any other. Where the table would grow too large, the next rarest go as well.
std::vector<std::uint32_t> numberShared(std::span<const std::uint32_t> occurrences, std::size_t features,
                                        std::size_t width) {
    constexpr std::size_t mostWeights = std::size_t{1} << 26U;
    std::vector<std::uint32_t> counts(features);
    for (const std::uint32_t feature : occurrences) {
        ++counts[feature];
    }
    std::uint32_t fewest = 2;
    if (const std::size_t room = mostWeights / width; features > room) {
        std::vector<std::uint32_t> ranked = counts;
        std::ranges::nth_element(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(room), std::greater());
        fewest = std::max(fewest, ranked[room] + 1);
    }
    for (std::uint32_t next = biasFeature + 1; std::uint32_t& count : counts) {
        count = count >= fewest ? next++ : notFound;
    }
    return counts;
}

/// The level at which the right class, less its lead of 1, meets all rivals that stand above it: their mean.
float meetingLevel(std::span<const float> scores, std::uint32_t right) {
    float level = scores[right] - 1;
    while (true) {
        float sum = -1;
        float count = 0;
        for (const float score : scores) {
            sum += score > level ? score : 0;
            count += score > level ? 1 : 0;
        }
        if (scores[right] <= level) {
            sum += scores[right];
            ++count;
        }
        if (sum / count <= level) {
            return level;
        }
        level = sum / count;
    }
}

} // namespace

void ItemFeatures::add(std::uint64_t key, float weight) {
    const auto [feature, isNew] = m_keys.insert(key);
    if (isNew) {
        m_latestPlaces.push_back(0);
    } else if (m_latestPlaces[feature] >= m_items.starts.back()) {
        m_items.values[m_latestPlaces[feature]] += weight;
        return;
    }
    m_latestPlaces[feature] = m_items.features.size();
    m_items.features.push_back(feature);
    m_items.values.push_back(weight);
}

void ItemFeatures::endItem() {
    const auto own = std::span(m_items.values).subspan(m_items.starts.back());
    Eigen::Map<Eigen::VectorXf>(own.data(), std::ssize(own)).normalize();
    m_items.starts.push_back(m_items.features.size());
}

LeaveOneOut::LeaveOneOut(ItemFeatures features, std::vector<std::uint32_t> classOfItem, std::size_t classes)
    : m_classOfItem(std::move(classOfItem)), m_classes(classes), m_duals(m_classOfItem.size()) {
    const SparseRows all = std::move(features.m_items);
    const std::ptrdiff_t width = rows::paddedWidth(static_cast<std::ptrdiff_t>(classes));
    const std::vector<std::uint32_t> numbers = numberShared(all.features, features.m_keys.size(), width);
    m_items.features.reserve(all.features.size() + all.size());
    m_items.values.reserve(all.features.size() + all.size());
    for (std::size_t item = 0; item < all.size(); ++item) {
        float norm = 0;
        const auto keep = [&](std::uint32_t feature, float value) {
            m_items.features.push_back(feature);
            m_items.values.push_back(value);
            norm += value * value;
        };
        keep(biasFeature, biasValue);
        for (std::size_t at = all.starts[item]; at < all.starts[item + 1]; ++at) {
            if (const std::uint32_t feature = numbers[all.features[at]]; feature != notFound) {
                keep(feature, all.values[at]);
            }
        }
        m_items.starts.push_back(m_items.features.size());
        m_sharedNorms.push_back(norm);
    }
    m_weights = Table::Zero(1 + std::ssize(numbers) - std::ranges::count(numbers, notFound), width);
}

void LeaveOneOut::train(int passes, float softness, std::span<const float> trust, const Progress& progress) {
    constexpr float leastTrust = 1e-3F;
    std::vector<std::uint32_t> order = firstNumbers(m_classOfItem.size());
    std::erase_if(order, [&](std::uint32_t item) { return m_classOfItem[item] == notFound; });
    Random random(1);
    for (int pass = 0; pass < passes; ++pass) {
        random.shuffle(order);
        // A step would spend most of its time waiting for memory: for an item's place, its features and their weights.
        const auto ahead = [&](std::size_t at) { return order[std::min(at, order.size() - 1)]; };
        for (std::size_t at = 0; at < order.size(); ++at) {
            progress.checkCancelled();
            __builtin_prefetch(&m_items.starts[ahead(at + 6)]);
            __builtin_prefetch(&m_items.features[m_items.starts[ahead(at + 3)]]);
            __builtin_prefetch(&m_items.values[m_items.starts[ahead(at + 3)]]);
            for (const std::uint32_t feature : m_items.featuresOf(ahead(at + 1))) {
                __builtin_prefetch(m_weights.row(feature).data());
            }
            step(order[at], softness / (trust.empty() ? 1 : std::max(leastTrust, trust[order[at]])));
        }
    }
}

std::span<float> LeaveOneOut::scoresWithout(std::size_t item, float ownShare, std::vector<float>& scratch) const {
    scratch.assign(static_cast<std::size_t>(m_weights.cols()), 0);
    rows::addWeighted(input(m_weights), m_items.featuresOf(item), &m_items.values[m_items.starts[item]],
                      scratch.data());
    for (const auto [ofClass, value] : m_duals[item]) {
        scratch[ofClass] -= ownShare * m_sharedNorms[item] * value;
    }
    return std::span(scratch).first(m_classes);
}

// Dual coordinate ascent: the best α for one item, with all others as they are.
void LeaveOneOut::step(std::size_t item, float softness) {
    const std::span<const float> scores = scoresWithout(item, 1, m_scores);
    const std::uint32_t right = m_classOfItem[item];
    const float level = meetingLevel(scores, right);
    std::vector<Dual>& duals = m_duals[item];
    if (duals.empty() && level <= scores[right] - 1) {
        return;
    }
    m_change.assign(m_scores.size(), 0);
    for (const auto [ofClass, value] : duals) {
        m_change[ofClass] = -value;
    }
    duals.clear();
    for (std::uint32_t ofClass = 0; ofClass < scores.size(); ++ofClass) {
        const float gap = ofClass == right ? level + 1 - scores[right] : std::min(0.0F, level - scores[ofClass]);
        if (std::abs(gap) > 1e-6F) {
            duals.push_back({.ofClass = ofClass, .value = gap / (squaredLength + softness)});
            m_change[ofClass] += duals.back().value;
        }
    }
    rows::update(output(m_weights), m_items.featuresOf(item), nullptr, &m_items.values[m_items.starts[item]],
                 m_change.data());
}

} // namespace gleaner::audit
