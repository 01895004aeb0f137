#pragma once

#include "core/learn/maxent.h"
#include "core/select/gain/word_parts.h"

#include <array>

namespace gleaner::gain {

/// Naive Bayes on words and their parts, with all topics taken for equally large. It counts and scores by word, which
/// makes it several times faster than the NLU model's, whose features are the text's.
class TopicBayes {
public:
    /// `topics` has those of the first rows, and the rest are unlabelled. All three must outlive this.
    TopicBayes(const GramRows& rows, const WordParts& parts, Numbers topics);

    /// How far topic 0 is ahead of the best other for each row, in mean log likelihood. No row counts towards its own
    /// lead. Labelled rows of other topics get 0.
    std::vector<float> leads(const Progress& progress);
    /// Learns from the unlabelled rows, instead of from what it was last told about them. Each counts for topic 0 by
    /// its log `odds`, and otherwise for the best other topic of the last `leads`.
    void teach(std::span<const float> odds);

private:
    /// A row is judged without the guesses of its own fold.
    static constexpr std::size_t folds = 4;

    struct Fit {
        Table parts;  ///< Their counts in each topic, as multiples of the smoothing.
        Table scores; ///< Of each word.
        float scaleOfFirst = 0;
    };

    void count(std::size_t row, std::uint32_t topic, float share, Table& words) const;
    [[nodiscard]] Fit fitTo(const Table& words) const;
    /// For a labelled row of topic 0.
    [[nodiscard]] float firstScoreWithout(std::size_t row, const Fit& fit) const;
    void judgeFold(std::size_t fold, const Fit& fit, std::span<float> leads);

    const GramRows& m_rows;
    Numbers m_topics;
    Eigen::Index m_topicCount;
    Eigen::Index m_partCount;
    SparseRows m_words;               ///< The parts of each, with their values.
    std::vector<float> m_wordLengths; ///< The sums of those values.
    std::vector<float> m_rowScales;
    std::vector<std::uint32_t> m_rivals;
    Table m_labelled; ///< Each word's count in each topic, like the next.
    std::array<Table, folds> m_guessed;
};

} // namespace gleaner::gain
