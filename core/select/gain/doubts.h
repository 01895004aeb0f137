#pragma once

#include "core/pool/key_counts.h"
#include "core/select/gain/candidate.h"

#include <vector>

namespace gleaner::gain {

/// A model's doubts about the candidates, and how far labelling one would settle those about the others. A doubt is
/// whether a text has some intent, or a token some slot. It rests on cues such as words, each known as well as it has
/// been seen, and doubts about the same answer that share a cue settle each other.
class Doubts {
public:
    struct Cue {
        std::uint64_t key = 0;
        float prior = 1; ///< The higher, the less there is to learn from it.
    };

    /// For each labelled text or token, before any doubt is added.
    void addKnown(std::span<const Cue> cues, int answer);
    /// About the current candidate. One that is nearly settled is dropped.
    void addDoubt(std::span<const Cue> cues, int answer, float chance, const Candidate& candidate, float weight = 1);
    void endCandidate() { m_firstDoubts.push_back(m_doubts.size()); }

    /// Weighs the doubts anew. `gainOf` needs it once, and is the more exact the fewer picks have followed it.
    void refresh();
    [[nodiscard]] float gainOf(std::size_t candidate) const;
    void pick(std::size_t candidate, float relevance);

private:
    struct Doubt {
        std::size_t firstFeature = 0;
        std::size_t featureCount = 0;
        float perCubedSpread = 0; ///< So that it shrinks as its cues become known.
        float stake = 0;
        float ownStake = 0;
        float counted = 0; ///< Its size at the last refresh.
    };
    /// A cue for one answer.
    struct Feature {
        float spread = 0; ///< The variance of its weight.
        float atStake = 0;
    };

    [[nodiscard]] std::span<const std::uint32_t> featuresOf(const Doubt& doubt) const {
        return std::span(m_featuresOfDoubts).subspan(doubt.firstFeature, doubt.featureCount);
    }
    [[nodiscard]] std::span<const Doubt> doubtsOf(std::size_t candidate) const {
        return {m_doubts.data() + m_firstDoubts[candidate], m_doubts.data() + m_firstDoubts[candidate + 1]};
    }
    [[nodiscard]] float spreadOf(const Doubt& doubt) const;

    KeyCounts m_sightings;
    KeyIndex<std::uint64_t> m_featureKeys;
    std::vector<Feature> m_features;
    std::vector<std::uint32_t> m_featuresOfDoubts;
    std::vector<Doubt> m_doubts;
    std::vector<std::size_t> m_firstDoubts{0};
};

} // namespace gleaner::gain
