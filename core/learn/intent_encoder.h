#pragma once

#include "core/learn/intent_features.h"
#include "core/learn/maxent.h"
#include "core/learn/word_vectors.h"

namespace gleaner {

/// Turns texts into rows for the NLU model's intent classifiers. It knows no labels, so held-out rows can share it.
/// A row has a constant, the mean of its words' topic vectors, and then each of its `IntentFeatures` once.
class IntentEncoder {
public:
    /// The features before it are the constant and the topic.
    static constexpr std::uint32_t firstGram = 1 + WordVectors::dimensions;

    IntentEncoder(const StudyTexts& texts, const Progress& progress);

    [[nodiscard]] std::uint32_t featureCount() const { return m_count; }
    /// Those that labelled texts have come first.
    [[nodiscard]] std::uint32_t labelledFeatureCount() const { return m_labelledCount; }

    /// Hands over the rows of the texts that it was made from.
    SparseRows takeRows() { return std::move(m_rows); }

    void append(const Sentence& sentence, SparseRows& rows, IntentFeatures::Vector& scratch) const;

    IntentEncoder() = default; ///< To be read from an archive.
    void serialize(auto& archive) {
        archive(m_features, m_topics, m_topicWeights, m_numbers, m_count, m_labelledCount);
    }

private:
    void appendTopic(Words words, SparseRows& rows) const;
    void renumber(std::size_t labelled);

    IntentFeatures m_features;
    std::optional<WordVectors> m_topics;
    std::vector<float> m_topicWeights;
    std::vector<std::uint32_t> m_numbers; // Of each of `m_features` in a row, or `notFound`.
    std::uint32_t m_count = firstGram;
    std::uint32_t m_labelledCount = firstGram;
    SparseRows m_rows;
};

} // namespace gleaner
