#include "core/discover/typical_phrases.h"

#include "core/model/random.h"
#include "core/task/tr.h"

#include <cmath>

namespace gleaner::discover {
namespace {

constexpr std::uint32_t longest = 5;

/// Or a number.
bool isSymbol(std::string_view spelling) {
    return std::ranges::none_of(qt(spelling).toUcs4(), [](char32_t c) { return QChar::isLetter(c); });
}

std::uint64_t keyOf(Words words) {
    return std::accumulate(words.begin(), words.end(), std::uint64_t{0}, combine);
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
    const auto kindAt = [&](std::uint32_t at) {
        return at < words.size() ? m_kinds[m_corpus.lexicon.words.find(words[at])] : Kind::symbol;
    };
    // Neither half of "didn't" is a word. Before the start, a place wraps around to one after the end.
    const auto isEdge = [&](std::uint32_t at, int outwards) {
        return kindAt(at) == Kind::word &&
               (kindAt(at + outwards) != Kind::apostrophe || kindAt(at + (2 * outwards)) != Kind::word);
    };
    for (std::uint32_t first = 0; first < words.size(); ++first) {
        std::uint64_t key = 0;
        const std::size_t end = isEdge(first, -1) ? std::min<std::size_t>(words.size(), first + longest) : 0;
        for (std::uint32_t last = first; last < end; ++last) {
            key = combine(key, words[last]);
            if (isEdge(last, 1)) {
                visit(key, Phrase{.row = row, .first = first, .length = last + 1 - first});
            }
        }
    }
}

TypicalPhrases::TypicalPhrases(const CorpusView& corpus, std::size_t rows)
    : m_corpus(corpus), m_rows(rows), m_kinds(corpus.lexicon.words.keys.size()) {
    for (std::uint32_t word = 0; word < m_kinds.size(); ++word) {
        const std::string_view spelling = corpus.lexicon.spellingAt(word);
        const Kind ofSymbol = spelling == "'" || spelling == "’" ? Kind::apostrophe : Kind::symbol;
        m_kinds[word] = isSymbol(spelling) ? ofSymbol : Kind::word;
    }
    for (std::uint32_t row = 0; row < rows; ++row) {
        forEachPhrase(row, [&](std::uint64_t key, const Phrase&) { m_counts.add(key); });
    }
}

Words TypicalPhrases::wordsOf(const Phrase& phrase) const {
    return m_corpus.words(phrase.row).subspan(phrase.first, phrase.length);
}

struct TypicalPhrases::Candidate {
    Phrase phrase;
    double everywhere = 0;
    double here = 0;
    double rows = 0; ///< Of the group, that have it.
    std::uint32_t lastRow = notFound;
    bool isFragment = false; ///< Of a longer phrase, in which it mostly stands.

    /// Common here and rare elsewhere. Of two that are nearly as good, the longer reads better.
    [[nodiscard]] double worth() const { return here * std::sqrt(here / everywhere * phrase.length); }
};

std::vector<TypicalPhrases::Candidate> TypicalPhrases::candidatesIn(const Group& group) const {
    KeyIndex<std::uint64_t> numbers;
    std::vector<Candidate> candidates;
    for (const std::uint32_t row : group) {
        forEachPhrase(row, [&](std::uint64_t key, const Phrase& phrase) {
            const auto [number, isNew] = numbers.insert(key);
            if (isNew) {
                candidates.push_back({.phrase = phrase, .everywhere = m_counts.of(key)});
            }
            Candidate& candidate = candidates[number];
            ++candidate.here;
            candidate.rows += std::exchange(candidate.lastRow, row) != row ? 1 : 0;
        });
    }
    for (const Candidate& candidate : candidates) {
        const Words words = wordsOf(candidate.phrase);
        for (const Words part : {words.first(words.size() - 1), words.subspan(1)}) {
            const std::uint32_t number = numbers.find(keyOf(part));
            if (number != notFound && candidate.rows >= 0.7 * candidates[number].rows) {
                candidates[number].isFragment = true;
            }
        }
    }
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.isFragment; });
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    return candidates;
}

std::vector<TypicalPhrases::Phrase> TypicalPhrases::of(const Group& group, std::size_t count) const {
    const auto inside = static_cast<double>(group.size());
    const auto outside = static_cast<double>(m_rows - group.size());
    std::vector<Phrase> phrases;
    for (const Candidate& candidate : candidatesIn(group)) {
        const bool standsOut = candidate.here > std::max(1.0, inside / 15) &&
                               candidate.here * outside >= 4 * (candidate.everywhere - candidate.here) * inside;
        const auto repeats = [&](const Phrase& other) { return overlap(wordsOf(candidate.phrase), wordsOf(other)); };
        if (phrases.empty() || (phrases.size() < count && standsOut && std::ranges::none_of(phrases, repeats))) {
            phrases.push_back(candidate.phrase);
        }
    }
    return phrases;
}

TypicalPhrases::Phrase TypicalPhrases::withoutFillers(Phrase phrase, const Group& group) const {
    const auto isFiller = [&](Words word) {
        const auto here = std::ranges::count_if(
            group, [&](std::uint32_t row) { return std::ranges::count(m_corpus.words(row), word.front()) > 0; });
        const double everywhere = m_counts.of(keyOf(word));
        return everywhere > static_cast<double>(m_rows) / 25 && everywhere > 5 * static_cast<double>(here);
    };
    while (phrase.length > 1 && isFiller(wordsOf(phrase).first(1))) {
        ++phrase.first;
        --phrase.length;
    }
    while (phrase.length > 1 && isFiller(wordsOf(phrase).last(1))) {
        --phrase.length;
    }
    return phrase;
}

} // namespace gleaner::discover
