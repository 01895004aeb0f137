#include "core/select/familiarity.h"

#include "core/select/cold_start.h"

#include <cmath>

namespace gleaner {
namespace {

/// Most of a row's words come from its topic, and the rest from the pool at large.
constexpr double topicShare = 0.9;

/// The log of how much likelier a word is on topic, given its count among the labels and its expected count there.
double evidenceOf(double count, double expected) {
    return std::log((topicShare * count / expected) + 1 - topicShare);
}

/// The extra word counts as unseen, which keeps a lone common word from passing.
double perWord(double evidence, std::size_t words) {
    return (evidence + evidenceOf(0, 1)) / static_cast<double>(words + 1);
}

} // namespace

Familiarity::Familiarity(const Round& round, const Target& target) {
    std::vector<Words> labelled;
    std::vector<double> counts;
    double labelledWords = 0;
    // Generated rows are near copies, which would make every real text look strange.
    bool hasReal = false;
    for (std::size_t row = 0; row < round.training.examples().size() && !hasReal; ++row) {
        hasReal = target.covers(round.training.examples()[row].label) && !round.training.isGenerated(row);
    }
    for (std::size_t row = 0; row < round.training.examples().size(); ++row) {
        if (target.covers(round.training.examples()[row].label) && (!hasReal || !round.training.isGenerated(row))) {
            for (const WordId word : labelled.emplace_back(round.training.corpus().words(row))) {
                const std::uint32_t number = m_words.insert(word).first;
                counts.resize(m_words.size());
                ++counts[number];
                ++labelledWords;
            }
        }
    }

    std::vector<double> expected(counts.size(), 0.5);
    double poolWords = 1;
    const std::vector<PoolRow> sample = randomOpenRows(round, 20'000);
    for (const PoolRow row : sample) {
        for (const WordId word : round.pool.sentence(row).words) {
            if (const std::uint32_t number = m_words.find(word); number != notFound) {
                ++expected[number];
            }
            ++poolWords;
        }
    }
    for (std::size_t number = 0; number < counts.size(); ++number) {
        expected[number] *= labelledWords / poolWords;
        m_evidence.push_back(static_cast<float>(evidenceOf(counts[number], expected[number])));
    }

    // Each labelled row is judged without its own words, as a row of the pool is.
    std::vector<double> scores;
    for (const Words words : labelled) {
        double sum = 0;
        for (const WordId word : words) {
            sum += evidenceOf(counts[m_words.find(word)] - 1, expected[m_words.find(word)]);
        }
        scores.push_back(perWord(sum, words.size()));
    }
    std::ranges::sort(scores);
    const auto quantile = [&](double share) {
        return scores.at(static_cast<std::size_t>(share * static_cast<double>(scores.size())));
    };

    // Half of the rows on topic pass at the median, which shows how many there are. The fewer, the higher the bar.
    m_threshold = quantile(0.5);
    const auto passing =
        std::ranges::count_if(sample, [&](PoolRow row) { return shortfall(round.pool.sentence(row).words) <= 0; });
    const double onTopic = 2 * static_cast<double>(passing) / static_cast<double>(sample.size() + 1);
    m_threshold = quantile(0.5 - (0.4 * std::min(1.0, onTopic)));
}

double Familiarity::shortfall(Words words) const {
    static const double unseen = evidenceOf(0, 1);
    double sum = 0;
    for (const WordId word : words) {
        const std::uint32_t number = m_words.find(word);
        sum += number == notFound ? unseen : m_evidence[number];
    }
    return m_threshold - perWord(sum, words.size());
}

} // namespace gleaner
