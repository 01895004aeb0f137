#include "core/select/gain/doubts.h"

#include "core/model/random.h"

#include <cmath>

namespace gleaner::gain {
namespace {

constexpr float leastVariance = 0.03F;
// What a label with a cue adds to its precision.
constexpr float worthOfAny = 0.5F;
constexpr float worthOfSameAnswer = 0.35F; ///< On top.

float cube(float value) {
    return value * value * value;
}

} // namespace

void Doubts::addKnown(std::span<const Cue> cues, int answer) {
    for (const Cue& cue : cues) {
        m_sightings.add(cue.key, worthOfAny);
        m_sightings.add(combine(cue.key, answer), worthOfSameAnswer);
    }
}

void Doubts::addDoubt(std::span<const Cue> cues, int answer, float chance, const Candidate& candidate, float weight) {
    const float variance = chance * (1 - chance);
    if (variance < leastVariance || cues.empty()) {
        return;
    }
    Doubt doubt{.firstFeature = m_featuresOfDoubts.size(),
                .featureCount = cues.size(),
                .stake = weight * candidate.stake(),
                .ownStake = weight * candidate.ownStake()};
    for (const Cue& cue : cues) {
        const std::uint64_t key = combine(cue.key, answer);
        const auto [feature, isNew] = m_featureKeys.insert(key);
        if (isNew) {
            m_features.push_back({.spread = 1 / (cue.prior + m_sightings.of(cue.key) + m_sightings.of(key))});
        }
        m_featuresOfDoubts.push_back(feature);
    }
    doubt.perCubedSpread = variance / cube(spreadOf(doubt));
    m_doubts.push_back(doubt);
}

float Doubts::spreadOf(const Doubt& doubt) const {
    float spread = 0;
    for (const std::uint32_t feature : featuresOf(doubt)) {
        spread += m_features[feature].spread;
    }
    return spread;
}

void Doubts::refresh() {
    for (Feature& feature : m_features) {
        feature.atStake = 0;
    }
    for (Doubt& doubt : m_doubts) {
        doubt.counted = doubt.perCubedSpread * cube(spreadOf(doubt));
        for (const std::uint32_t feature : featuresOf(doubt)) {
            m_features[feature].atStake += doubt.counted * doubt.stake;
        }
    }
}

// One observation of precision v lowers the variance of another text's score by v cov² / (1 + v var).
float Doubts::gainOf(std::size_t candidate) const {
    float gain = 0;
    for (const Doubt& doubt : doubtsOf(candidate)) {
        float spread = 0;
        float settled = 0;
        for (const std::uint32_t number : featuresOf(doubt)) {
            const Feature& feature = m_features[number];
            spread += feature.spread;
            settled += (feature.atStake - (doubt.counted * doubt.ownStake)) * feature.spread * feature.spread;
        }
        const float size = doubt.perCubedSpread * cube(spread);
        gain += std::max(0.0F, settled) * size / (1 + (size * spread));
    }
    return gain;
}

void Doubts::pick(std::size_t candidate, float relevance) {
    for (const Doubt& doubt : doubtsOf(candidate)) {
        for (const std::uint32_t feature : featuresOf(doubt)) {
            float& spread = m_features[feature].spread;
            spread /= 1 + (relevance * spread);
        }
    }
}

} // namespace gleaner::gain
