#pragma once

#include "core/learn/margin_ascent.h"

namespace gleaner {

/// A multinomial naive Bayes classifier that takes all classes for equally large, so a small one can still claim its
/// texts. Alone it is worse than a margin classifier, but it errs on other texts.
class NaiveBayes {
public:
    NaiveBayes() = default;
    /// It ignores the features before `firstFeature`. A guessed row counts for half.
    NaiveBayes(const SparseRows& data, std::uint32_t firstFeature, std::uint32_t featureCount,
               std::span<const TaughtRow> taught, std::size_t classes);

    /// For each class, the mean log likelihood of the row's features, less a constant.
    void score(const SparseRows& data, std::size_t row, Eigen::ArrayXf& scores) const;
    /// The same for one of its own rows, as if it had not been taught that.
    void scoreWithout(const SparseRows& data, const TaughtRow& taught, Eigen::ArrayXf& scores) const;

    void serialize(auto& archive) { archive(m_firstFeature, m_scales, m_starts, m_entries); }

private:
    struct Entry {
        std::uint32_t ofClass = 0;
        float gain = 0; ///< In log likelihood, over a class that never had the feature.

        void serialize(auto& archive) { archive(ofClass, gain); }
    };

    template <class Visit>
    float forEachFeature(const SparseRows& data, std::size_t row, const Visit& visit) const;

    std::uint32_t m_firstFeature = 0;
    std::vector<float> m_scales;       // Turns a class's counts into multiples of the smoothing.
    std::vector<std::size_t> m_starts; // Of each feature's entries, which are in the order of classes.
    std::vector<Entry> m_entries;
};

} // namespace gleaner
