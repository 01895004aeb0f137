#pragma once

#include "core/learn/intent_encoder.h"
#include "core/learn/intent_model.h"
#include "core/learn/naive_bayes.h"

namespace gleaner {

/// What all the rankers of one NLU model learn from.
struct IntentMaterial {
    IntentMaterial(const TrainingSet& training, IntentEncoder& encoder);

    std::vector<IntentModel::Class> classes;
    std::vector<std::uint32_t> truth; ///< The class of each labelled row, or `notFound`.
    SparseRows rows;                  ///< The labelled, and then the unlabelled.
    std::uint32_t featureCount;
    std::uint32_t labelledFeatureCount;
    std::size_t unlabelled; ///< So many of those take part.
};

/// The NLU model's intent classifier: a margin classifier and naive Bayes, which teach each other on unlabelled texts.
class IntentRanker {
public:
    /// Of one text, with a number for each class. Each thread brings its own.
    struct Opinion {
        Eigen::ArrayXf confidences; ///< They sum to 1.
        /// The margin classifier's scores from the labels alone. Guessed rows make it sure of any text that is common
        /// in the pool, so only these show whether a text is like any label.
        Eigen::ArrayXf support;
        Eigen::ArrayXf bayes;
        std::size_t verdict = 0; ///< The most confident class, but "out of domain" only if it outweighs all intents.
        Eigen::ArrayXf scratch;

        /// How strongly any class claims the text.
        [[nodiscard]] double claim() const { return support.maxCoeff(); }
    };

    /// Learns from these labelled rows, and from the unlabelled.
    IntentRanker(const IntentMaterial& material, std::span<const std::uint32_t> labelled, const Progress& progress);

    /// The labelled rows of each class.
    [[nodiscard]] std::span<const float> sizes() const { return m_sizes; }
    /// Whether class 0 is that of the negatives.
    [[nodiscard]] bool hasNegatives() const { return m_hasNegatives; }

    void judge(const SparseRows& rows, std::size_t row, Opinion& opinion) const;

    IntentRanker() = default; ///< To be read from an archive.
    void serialize(auto& archive) { archive(m_sizes, m_hasNegatives, m_labelWeights, m_weights, m_bayes); }

private:
    void guessClasses(const IntentMaterial& material, MarginAscent& ascent, std::span<TaughtRow> unlabelled,
                      const Progress& progress) const;

    std::vector<float> m_sizes;
    bool m_hasNegatives = false;
    Table m_labelWeights;
    Table m_weights; // Empty without unlabelled rows.
    NaiveBayes m_bayes;
};

} // namespace gleaner
