#include "core/select/gain/relevance.h"

#include "core/learn/logistic_dual.h"
#include "core/select/gain/self_teaching.h"

namespace gleaner::gain {
namespace {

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
        constexpr float firstCut = 0.05F;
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
    std::vector<bool> isInside;
    for (std::size_t row = 0; row < labelled.size(); ++row) {
        rows.add(labelled.sentence(row));
        isInside.push_back(target.covers(round.training.examples()[row].label));
    }
    for (const PoolRow row : presumed.outside) {
        rows.add(round.pool.sentence(row));
        isInside.push_back(false);
    }
    for (const Candidate& candidate : sample) {
        rows.add(round.pool.sentence(candidate.row));
    }

    const std::vector<float> odds = selfTaughtOdds(rows, isInside, sample, round.progress);
    const Endings endings(rows);
    for (std::size_t index = 0; index < odds.size(); ++index) {
        sample[index].relevance = sigmoid(odds[index]) * endings.chanceOfWhole(isInside.size() + index);
    }
}

} // namespace gleaner::gain
