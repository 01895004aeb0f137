#pragma once

#include "core/discover/text_vectors.h"
#include "core/pool/key_counts.h"

namespace gleaner::discover {

/// Counts the phrases of a sample, to say which of them set a group of its rows apart.
class TypicalPhrases {
public:
    /// Some tokens of a row.
    struct Phrase {
        std::uint32_t row = 0;
        std::uint32_t first = 0;
        std::uint32_t length = 0;
    };

    /// Of the first `rows`. The corpus must outlive it.
    TypicalPhrases(const CorpusView& corpus, std::size_t rows);

    /// The most typical first. None is a part of another, and each is taken from the earliest row that has it.
    [[nodiscard]] std::vector<Phrase> of(const Group& group, std::size_t count) const;
    /// Without the words at its ends that are common everywhere, such as articles.
    [[nodiscard]] Phrase withoutFillers(Phrase phrase, const Group& group) const;

private:
    enum class Kind : std::uint8_t { word, symbol, apostrophe };
    struct Candidate;

    /// The best first.
    [[nodiscard]] std::vector<Candidate> candidatesIn(const Group& group) const;
    [[nodiscard]] Words wordsOf(const Phrase& phrase) const;
    template <class Visit>
    void forEachPhrase(std::uint32_t row, const Visit& visit) const;

    CorpusView m_corpus;
    std::size_t m_rows;
    std::vector<Kind> m_kinds; ///< By the lexicon's numbers.
    KeyCounts m_counts;
};

} // namespace gleaner::discover
