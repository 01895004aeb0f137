#include "core/select/gain/relevance.h"

#include "core/learn/logistic_dual.h"
#include "core/select/gain/self_teaching.h"

#include <map>

namespace gleaner::gain {
namespace {

/// The target is topic 0 and the negatives are topic 1. Each other domain is one more, but the smallest of very many
/// join the negatives.
std::vector<std::uint32_t> topicsOf(std::span<const Example> examples, const Target& target) {
    constexpr std::size_t mostDomains = 62;
    std::map<DomainId, std::size_t> sizes;
    for (const Example& example : examples) {
        if (example.label.domain != noId && !target.covers(example.label)) {
            ++sizes[example.label.domain];
        }
    }
    std::vector<std::pair<DomainId, std::size_t>> largest(sizes.begin(), sizes.end());
    std::ranges::stable_sort(largest, std::greater(), &std::pair<DomainId, std::size_t>::second);
    KeyIndex<DomainId> domains;
    for (const auto& [domain, size] : std::span(largest).first(std::min(largest.size(), mostDomains))) {
        domains.insert(domain);
    }
    std::vector<std::uint32_t> topics(examples.size());
    std::ranges::transform(examples, topics.begin(), [&](const Example& example) {
        const std::uint32_t number = domains.find(example.label.domain);
        const std::uint32_t other = number == notFound ? 1 : number + 2;
        return target.covers(example.label) ? 0 : other;
    });
    return topics;
}

/// Tells a request from an opening that was cut off, by how often other texts end after its last words.
class Endings {
public:
    explicit Endings(const GramRows& rows) : m_rows(rows), m_words(rows.wordCount()), m_pairs(rows.pairCount()) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const Numbers words = rows.words(row);
            for (std::size_t at = 0; at < words.size(); ++at) {
                for (Uses* uses : {&m_words[words[at]], &m_pairs[rows.pairs(row)[at]]}) {
                    ++uses->all;
                    uses->last += at + 1 == words.size() ? 1 : 0;
                }
            }
        }
    }

    [[nodiscard]] float chanceOfWhole(std::size_t row) const {
        const Numbers words = m_rows.words(row);
        if (words.empty()) {
            return 0;
        }
        const float afterWord = m_words[words.back()].shareOfOthers(0.3F, 1);
        const float ends = m_pairs[m_rows.pairs(row)[words.size() - 1]].shareOfOthers(afterWord, 2);
        // The chance of a cut after one word, which halves with each further word.
        constexpr float firstCut = 0.06F;
        return ends / (ends + std::ldexp(firstCut, 1 - static_cast<int>(std::min<std::size_t>(words.size(), 30))));
    }

private:
    struct Uses {
        float all = 0;
        float last = 0;

        [[nodiscard]] float shareOfOthers(float prior, float weight) const {
            return (last - 1 + (prior * weight)) / (all - 1 + weight);
        }
    };

    const GramRows& m_rows;
    std::vector<Uses> m_words;
    std::vector<Uses> m_pairs;
};

} // namespace

void judgeRelevance(const Round& round, const Target& target, const Presumed& presumed, std::span<Candidate> sample) {
    GramRows rows;
    const CorpusView labelled = round.training.corpus();
    std::vector<std::uint32_t> topics = topicsOf(round.training.examples(), target);
    for (std::size_t row = 0; row < labelled.size(); ++row) {
        rows.add(labelled.sentence(row));
    }
    for (const PoolRow row : presumed.outside) {
        rows.add(round.pool.sentence(row));
        topics.push_back(1);
    }
    for (const Candidate& candidate : sample) {
        rows.add(round.pool.sentence(candidate.row));
    }

    const std::vector<float> odds = selfTaughtOdds(rows, topics, sample, round.progress);
    const Endings endings(rows);
    for (std::size_t index = 0; index < odds.size(); ++index) {
        sample[index].relevance = sigmoid(odds[index]) * endings.chanceOfWhole(topics.size() + index);
    }
}

} // namespace gleaner::gain
