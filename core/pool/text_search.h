#pragma once

#include "core/pool/corpus.h"
#include "core/task/progress.h"

namespace gleaner {

/// What someone typed to find texts. Each word must occur, even inside a longer one; what stands in quotes must occur
/// as whole words in that order. Case, white space and Unicode forms do not matter.
struct TextQuery {
    explicit TextQuery(std::string_view typed);

    /// Tokens that follow each other.
    struct Term {
        std::vector<std::string> spellings;
        bool isWhole = false;
    };
    std::vector<Term> terms; ///< Without any, every row matches.
};

/// A query in the words of one corpus.
class TextSearch {
public:
    TextSearch(const TextQuery& query, const CorpusView& corpus);

    /// The matching rows of that range in order, found on all threads.
    [[nodiscard]] std::vector<std::uint32_t> rowsIn(std::size_t begin, std::size_t end, const Progress& progress) const;

private:
    /// The words of the lexicon that fit one token of a term.
    class WordSet {
    public:
        void add(WordId word);
        /// Most words fail at this table, which stays in the processor's nearest cache.
        [[nodiscard]] std::uint8_t mayHave(WordId word) const { return m_mayHave[word % tableSize]; }
        [[nodiscard]] bool contains(WordId word) const { return mayHave(word) != 0 && m_words.contains(word); }
        /// The place of its first word from there on, or the end.
        [[nodiscard]] std::size_t findIn(Words words, std::size_t from) const;
        [[nodiscard]] bool isEmpty() const { return m_words.size() == 0; }

    private:
        static constexpr WordId tableSize = 1U << 15U;

        std::vector<std::uint8_t> m_mayHave = std::vector<std::uint8_t>(tableSize);
        KeyIndex<WordId> m_words;
    };

    void collectWords(const TextQuery& query);
    [[nodiscard]] std::size_t rarestSet() const;
    [[nodiscard]] bool matches(Words words) const;
    void scan(std::size_t row, std::size_t endRow, std::vector<std::uint32_t>& found) const;

    CorpusView m_corpus;
    std::vector<WordSet> m_sets; ///< For the tokens of all terms, in order.
    std::vector<std::size_t> m_termLengths;
    std::size_t m_rarest = 0;
};

} // namespace gleaner
