#include "core/select/gain/topic_mixture.h"

#include <Eigen/Core>

namespace gleaner::gain {
namespace {

using Topics = Eigen::Array<float, 1, Eigen::Dynamic>;
using TopicTable = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr float unlabelledWeight = 0.2F;
constexpr float priorWords = 200; ///< Of all texts, with which each topic starts.
constexpr int passes = 2;
constexpr float tiny = 1e-15F;

/// Expected counts of words and rows in each topic.
class Mixture {
public:
    Mixture(const GramRows& rows, Eigen::Index topics)
        : m_counts(TopicTable::Zero(rows.wordCount(), topics)), m_words(Topics::Zero(topics)), m_rows(m_words),
          m_priors(rows.wordCount()) {
        const float share = priorWords / static_cast<float>(rows.words().size());
        for (const std::uint32_t word : rows.words()) {
            m_priors[word] += share;
        }
    }

    void add(Numbers words, const Topics& shares) {
        for (const std::uint32_t word : words) {
            m_counts.row(word) += shares;
        }
        m_words += shares * static_cast<float>(words.size());
        m_rows += shares;
    }

    void infer(Numbers words, Topics& chances) {
        m_scale = (m_words + priorWords).inverse();
        chances = m_rows;
        for (std::size_t at = 0; at < words.size(); ++at) {
            chances *= (m_counts.row(words[at]).max(0) + m_priors[words[at]]) * m_scale;
            if (at % 2 == 1) { // Products are quicker than logarithms, as long as they stay in range.
                chances = (chances * (1 / chances.maxCoeff())).max(tiny);
            }
        }
        chances *= 1 / chances.sum();
    }

private:
    TopicTable m_counts;
    Topics m_words;
    Topics m_rows;
    std::vector<float> m_priors;
    Topics m_scale;
};

} // namespace

std::vector<float> oddsOfFirstTopic(const GramRows& rows, Numbers topics, const Progress& progress) {
    const Eigen::Index count = std::ranges::max(topics) + 1;
    Mixture mixture(rows, count);
    Topics shares(count);
    for (std::size_t row = 0; row < topics.size(); ++row) {
        shares.setZero();
        shares[topics[row]] = 1;
        mixture.add(rows.words(row), shares);
    }
    std::vector<float> odds(rows.size());
    const auto judge = [&](std::size_t row) {
        mixture.infer(rows.words(row), shares);
        odds[row] = std::log((shares[0] + tiny) / (shares.tail(count - 1).sum() + tiny));
    };
    TopicTable counted = TopicTable::Zero(static_cast<Eigen::Index>(rows.size() - topics.size()), count);
    for (int pass = 0; pass < passes; ++pass) {
        for (Eigen::Index index = 0; index < counted.rows(); ++index) {
            progress.checkCancelled();
            const Numbers words = rows.words(topics.size() + index);
            if (pass > 0) { // Or a row's rare words would vouch for what it was taken for before.
                shares = -counted.row(index);
                mixture.add(words, shares);
            }
            judge(topics.size() + index);
            shares *= unlabelledWeight;
            mixture.add(words, shares);
            counted.row(index) = shares;
        }
    }
    Topics first = Topics::Zero(count);
    first[0] = 1;
    for (std::size_t row = 0; row < topics.size(); ++row) {
        if (topics[row] == 0) {
            mixture.add(rows.words(row), -first);
            judge(row);
            mixture.add(rows.words(row), first);
        }
    }
    return odds;
}

} // namespace gleaner::gain
