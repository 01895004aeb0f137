#pragma once

#include "core/pool/corpus.h"

#include <string_view>
#include <vector>

namespace gleaner {

/// What an intent classifier sees of a text: its words with their character n-grams, and its word pairs, weighted
/// by rarity. A word's features do not depend on its neighbours, so their scores can be remembered.
class IntentFeatures {
public:
    /// Feature 0 is the constant.
    static constexpr std::uint32_t bias = 0;

    struct Vector {
        std::vector<std::uint32_t> features;
        std::vector<float> values;
        float squaredNorm = 0; ///< Counts unseen features too, so that strange texts get less confidence.

        void clear();
    };

    IntentFeatures() = default;
    /// A `rarityPower` below 1 lets rare features stand out less.
    explicit IntentFeatures(const CorpusView& corpus, float rarityPower = 1);

    [[nodiscard]] std::uint32_t count() const { return m_keys.size(); }

    void addWord(WordId word, std::string_view spelling, Vector& vector) const;
    void addPhrases(Words words, Vector& vector) const;

    void serialize(auto& archive) { archive(m_keys, m_rarity, m_unseenRarity); }

private:
    void add(std::uint64_t key, float weight, Vector& vector) const;

    KeyIndex<std::uint64_t> m_keys;
    std::vector<float> m_rarity;
    float m_unseenRarity = 1;
};

} // namespace gleaner
