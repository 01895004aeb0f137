#pragma once

#include "core/pool/sketch.h"
#include "core/pool/word_scan.h"
#include "core/task/progress.h"

#include <optional>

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
    /// It is faster with the sketches of the rows.
    TextSearch(const TextQuery& query, const CorpusView& corpus, std::span<const Sketch> sketches);

    /// The matching rows of that range in order, found on all threads.
    [[nodiscard]] std::vector<std::uint32_t> rowsIn(std::size_t begin, std::size_t end, const Progress& progress) const;

private:
    /// The words of the lexicon that fit one token of a term.
    class WordSet {
    public:
        explicit WordSet(std::span<const WordId> words);

        /// Most words fail at the table, whose busy parts stay in the processor's nearest cache.
        [[nodiscard]] bool contains(WordId word) const {
            return m_mayHave[word & m_mask] != 0 && m_words.contains(word);
        }

    private:
        WordId m_mask;
        std::vector<std::uint8_t> m_mayHave;
        KeyIndex<WordId> m_words;
    };

    [[nodiscard]] bool lacksAnchor(std::size_t begin, std::size_t end) const;
    [[nodiscard]] bool matches(Words words) const;
    void scan(std::size_t begin, std::size_t end, std::vector<std::uint32_t>& found) const;

    CorpusView m_corpus;
    std::span<const Sketch> m_sketches;
    std::vector<std::vector<WordSet>> m_terms;
    Sketch m_needed = 0; ///< The bits that every match has.
    /// Every match has it. Only for a query of short words, which the sketches rule out few rows for.
    std::optional<Anchor> m_anchor;
    bool m_isHopeless = false;
};

} // namespace gleaner
