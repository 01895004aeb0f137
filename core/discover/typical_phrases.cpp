#include "core/discover/typical_phrases.h"

#include "core/model/random.h"
#include "core/task/tr.h"

#include <cmath>

namespace gleaner::discover {
namespace {

constexpr std::uint32_t longest = 5;

bool isSymbol(std::string_view spelling) {
    return std::ranges::none_of(qt(spelling).toUcs4(), [](char32_t c) { return QChar::isLetterOrNumber(c); });
}

/// Whether one is inside the other, or they have two tokens in a row in common.
bool overlap(Words first, Words second) {
    const std::size_t length = std::min({first.size(), second.size(), std::size_t{2}});
    for (std::size_t at = 0; at + length <= first.size(); ++at) {
        if (!std::ranges::search(second, first.subspan(at, length)).empty()) {
            return true;
        }
    }
    return false;
}

} // namespace

template <class Visit>
void TypicalPhrases::forEachPhrase(std::uint32_t row, const Visit& visit) const {
    const Words words = m_corpus.words(row);
    const auto isEdge = [&](std::uint32_t at) { return !m_isSymbol[m_corpus.lexicon.words.find(words[at])]; };
    for (std::uint32_t first = 0; first < words.size(); ++first) {
        std::uint64_t key = 0;
        const std::size_t end = isEdge(first) ? std::min<std::size_t>(words.size(), first + longest) : 0;
        for (std::uint32_t last = first; last < end; ++last) {
            key = combine(key, words[last]);
            if (isEdge(last)) {
                visit(key, Phrase{.row = row, .first = first, .length = last + 1 - first});
            }
        }
    }
}

TypicalPhrases::TypicalPhrases(const CorpusView& corpus, std::size_t rows)
    : m_corpus(corpus), m_isSymbol(corpus.lexicon.words.keys.size()) {
    for (std::uint32_t word = 0; word < m_isSymbol.size(); ++word) {
        m_isSymbol[word] = isSymbol(corpus.lexicon.spellingAt(word));
    }
    for (std::uint32_t row = 0; row < rows; ++row) {
        forEachPhrase(row, [&](std::uint64_t key, const Phrase&) {
            const std::uint32_t number = m_phrases.insert(key).first;
            m_counts.resize(m_phrases.size());
            ++m_counts[number];
        });
    }
}

Words TypicalPhrases::wordsOf(const Phrase& phrase) const {
    return m_corpus.words(phrase.row).subspan(phrase.first, phrase.length);
}

std::vector<TypicalPhrases::Phrase> TypicalPhrases::of(const Group& group, std::size_t count) const {
    struct Candidate {
        Phrase phrase;
        double everywhere = 0;
        double here = 0;

        /// Common here and rare elsewhere. Of two that are nearly as good, the longer reads better.
        [[nodiscard]] double worth() const { return here * std::sqrt(here / everywhere * phrase.length); }
    };
    KeyIndex<std::uint64_t> numbers;
    std::vector<Candidate> candidates;
    for (const std::uint32_t row : group) {
        forEachPhrase(row, [&](std::uint64_t key, const Phrase& phrase) {
            const auto [number, isNew] = numbers.insert(key);
            if (isNew) {
                candidates.push_back(
                    {.phrase = phrase, .everywhere = static_cast<double>(m_counts[m_phrases.find(key)])});
            }
            ++candidates[number].here;
        });
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    std::vector<Phrase> phrases;
    for (const Candidate& candidate : candidates) {
        if (phrases.size() == count || (!phrases.empty() && 8 * candidate.worth() < candidates.front().worth())) {
            break;
        }
        const auto repeats = [&](const Phrase& other) { return overlap(wordsOf(candidate.phrase), wordsOf(other)); };
        if (phrases.empty() || (candidate.here > 1 && std::ranges::none_of(phrases, repeats))) {
            phrases.push_back(candidate.phrase);
        }
    }
    return phrases;
}

} // namespace gleaner::discover
