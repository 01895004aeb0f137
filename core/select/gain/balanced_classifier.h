#pragma once

#include "core/learn/logistic_dual.h"
#include "core/select/gain/word_parts.h"
#include "core/task/progress.h"

namespace gleaner::gain {

/// A logistic regression on words, word pairs and character 4-grams, weighted by rarity, in which both sides weigh the
/// same however few rows one has. Rows can change sides, and training goes on from where it was.
class BalancedClassifier {
public:
    enum class Side : std::int8_t { outside = -1, unknown = 0, inside = 1 };

    /// Both must outlive this. All rows start as unknown.
    BalancedClassifier(const GramRows& rows, const WordParts& parts);

    void setSide(std::size_t row, Side side);
    void train(int passes, const Progress& progress);

    /// The log odds of being inside for each row, each without what it has taught the classifier.
    [[nodiscard]] std::vector<float> odds() const;

private:
    struct Row {
        float scale = 0; ///< Gives its features the length 1.
        float alpha = 0;
        LogisticDual dual{};
        Side side = Side::unknown;
        bool isResting = false;

        [[nodiscard]] float sign() const { return static_cast<float>(side); }
    };
    struct Feature {
        float weight = 0; ///< Times its value, so that scoring only adds.
        float squaredValue = 0;
    };

    void weighFeatures();
    template <class Visit>
    void forEachFeature(std::size_t row, const Visit& visit) const;
    /// Of `part` over each row's features.
    template <class Visit>
    void forEachSum(float Feature::* part, const Visit& visit) const;
    void setAlpha(std::size_t row, float alpha);

    const GramRows& m_grams;
    const WordParts& m_parts;
    std::vector<Feature> m_features; ///< The parts of words, and then the pairs.
    std::uint32_t m_firstPair;
    std::vector<Row> m_rows;
    float m_bias = 0;
};

} // namespace gleaner::gain
