#include "core/select/gain/topic_bayes.h"

#include "core/learn/logistic_dual.h"

namespace gleaner::gain {
namespace {

constexpr float rarityPower = 0.6F;
constexpr float gramWeight = 0.6F;
constexpr float smoothing = 0.02F;
constexpr float guessWeight = 0.8F;
constexpr float usualLength = 40; ///< A longer text's mean is the surer.

} // namespace

TopicBayes::TopicBayes(const GramRows& rows, const WordParts& parts, Numbers topics)
    : m_rows(rows), m_topics(topics), m_topicCount(std::ranges::max(topics) + 1),
      m_partCount(std::ssize(parts.counts())), m_wordLengths(rows.wordCount()), m_rowScales(rows.size()),
      m_rivals(rows.size(), 1), m_labelled(Table::Zero(rows.wordCount(), rows::paddedWidth(m_topicCount))) {
    std::vector<float> squares(rows.wordCount());
    for (std::uint32_t word = 0; word < rows.wordCount(); ++word) {
        for (const std::uint32_t part : parts.of(word)) {
            const float value =
                std::pow(rarityOf(parts.counts()[part], rows), rarityPower) * (part == word ? 1 : gramWeight);
            m_words.features.push_back(part);
            m_words.values.push_back(value);
            m_wordLengths[word] += value;
            squares[word] += value * value;
        }
        m_words.starts.push_back(m_words.features.size());
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        m_rowScales[row] = 1 / std::sqrt(1 + sumAt(squares, rows.words(row)));
    }
    for (std::size_t row = 0; row < topics.size(); ++row) {
        count(row, topics[row], 1, m_labelled);
    }
}

void TopicBayes::count(std::size_t row, std::uint32_t topic, float share, Table& words) const {
    for (const std::uint32_t word : m_rows.words(row)) {
        words(word, topic) += share * m_rowScales[row];
    }
}

void TopicBayes::teach(std::span<const float> odds) {
    for (Table& words : m_guessed) {
        words.setZero(m_labelled.rows(), m_labelled.cols());
    }
    for (std::size_t row = m_topics.size(); const float value : odds) {
        const float chance = sigmoid((2.5F * value) - 0.75F); // Sharper than the odds, and wary of topic 0.
        for (const auto& [topic, share] : {std::pair(0U, chance), {m_rivals[row], 1 - chance}}) {
            if (share > 0.1F) {
                count(row, topic, guessWeight * share, m_guessed.at(row % folds));
            }
        }
        ++row;
    }
}

// P(part | topic) ∝ count × the mean topic's total / this topic's total + smoothing
TopicBayes::Fit TopicBayes::fitTo(const Table& words) const {
    Fit fit{.parts = Table::Zero(m_partCount, words.cols()), .scores = Table::Zero(words.rows(), words.cols())};
    for (Eigen::Index word = 0; word < words.rows(); ++word) {
        rows::update(output(fit.parts), m_words.featuresOf(word), nullptr, m_words.valuesOf(word).data(),
                     words.row(word).data());
    }
    const Eigen::RowVectorXf totals = Eigen::Map<const Eigen::RowVectorXf>(m_wordLengths.data(), words.rows()) * words;
    const Eigen::RowVectorXf scales = totals.head(m_topicCount).mean() / smoothing / (totals.array() + 1e-3F);
    fit.parts.array().rowwise() *= scales.array();
    fit.scaleOfFirst = scales[0];
    const Table gains = (fit.parts.array() + 1).log();
    for (Eigen::Index word = 0; word < words.rows(); ++word) {
        rows::addWeighted(input(gains), m_words.featuresOf(word), m_words.valuesOf(word).data(),
                          fit.scores.row(word).data());
    }
    return fit;
}

float TopicBayes::firstScoreWithout(std::size_t row, const Fit& fit) const {
    float score = 0;
    for (const std::uint32_t word : m_rows.words(row)) {
        for (std::size_t at = m_words.starts[word]; at < m_words.starts[word + 1]; ++at) {
            const float own = fit.scaleOfFirst * m_rowScales[row] * m_words.values[at];
            score += m_words.values[at] * std::log(1 + std::max(0.0F, fit.parts(m_words.features[at], 0) - own));
        }
    }
    return score;
}

void TopicBayes::judgeFold(std::size_t fold, const Fit& fit, std::span<float> leads) {
    Eigen::ArrayXf scores(fit.scores.cols());
    for (std::size_t row = fold; row < m_rows.size(); row += folds) {
        const Numbers words = m_rows.words(row);
        const bool isLabelled = row < m_topics.size();
        if (words.empty() || (isLabelled && m_topics[row] != 0)) {
            continue;
        }
        rows::sumGroups(input(fit.scores), words, words.size(), scores.data());
        const auto* rival = std::max_element(scores.data() + 1, scores.data() + m_topicCount);
        m_rivals[row] = static_cast<std::uint32_t>(rival - scores.data());
        const float first = isLabelled ? firstScoreWithout(row, fit) : scores[0];
        leads[row] = (first - *rival) / std::sqrt(usualLength * sumAt(m_wordLengths, words));
    }
}

std::vector<float> TopicBayes::leads(const Progress& progress) {
    std::vector<float> leads(m_rows.size());
    const bool isTaught = m_guessed.front().size() > 0;
    Fit fit;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        progress.checkCancelled();
        if (isTaught || fold == 0) {
            Table words = m_labelled;
            for (std::size_t other = 1; other < folds && isTaught; ++other) {
                words += m_guessed.at((fold + other) % folds);
            }
            fit = fitTo(words);
        }
        judgeFold(fold, fit, leads);
    }
    return leads;
}

} // namespace gleaner::gain
