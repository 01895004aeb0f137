#pragma once

#include "core/learn/intent_model.h"

namespace gleaner {

/// A multinomial naive Bayes classifier over words and word pairs. It is worse than the intent model, but errs on
/// other texts, so its dissent is a sign of a wrong verdict.
class NaiveBayes {
public:
    /// It has the classes of an `IntentModel` with the same training.
    explicit NaiveBayes(const TrainingSet& training);

    /// The training rows of each class.
    [[nodiscard]] std::span<const float> sizes() const { return m_sizes; }

    /// log P(class | words) − log P(its best rival | words); 0 without a rival.
    [[nodiscard]] float lead(Words words, std::size_t ofClass, std::vector<float>& scratch) const;

private:
    struct Entry {
        std::uint32_t ofClass = 0;
        float gain = 0; ///< In log probability, over a class that never had the feature.
    };

    std::vector<float> m_sizes;
    std::vector<float> m_logSizes;
    std::vector<float> m_logUnseen; ///< For each class, of a feature that only others had.
    KeyIndex<std::uint64_t> m_features;
    std::vector<std::size_t> m_starts; ///< Of each feature's entries, with one more for the end.
    std::vector<Entry> m_entries;
};

} // namespace gleaner
