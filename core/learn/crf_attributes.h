#pragma once

#include "core/pool/corpus.h"
#include "core/text/letter_case.h"

#include <array>
#include <vector>

namespace gleaner {

/// Gives each attribute of a token its own row in a CRF's table of weights.
class CrfAttributes {
public:
    /// What is known of a text when it is tagged, but not when it is only a row of the pool.
    struct Context {
        IntentId intent = noId;
        std::vector<LetterCase> cases{}; ///< Of each token, or empty.
    };

    /// The rows before `firstRow` are the caller's. `firstRow` itself is for unseen attributes, and must stay zero.
    explicit CrfAttributes(std::uint32_t firstRow = 0, bool usesContext = false);

    /// What one thread remembers of the words that it has met.
    class Memo {
        friend class CrfAttributes;
        struct Word {
            std::uint32_t window;
            std::array<std::uint32_t, 6> spelling;
        };
        KeyIndex<WordId> m_numbers;
        std::vector<Word> m_words;
    };

    /// Both append `perToken` rows for each token.
    void learn(const Sentence& sentence, const Context& context, Memo& memo, std::vector<std::uint32_t>& rows);
    void find(const Sentence& sentence, const Context& context, Memo& memo, std::vector<std::uint32_t>& rows) const;

    [[nodiscard]] std::size_t perToken() const;
    [[nodiscard]] std::uint32_t unseenRow() const { return m_unseenRow; }
    [[nodiscard]] std::uint32_t rowCount() const { return m_rowCount; }

private:
    template <class RowOf>
    void encode(const Sentence& sentence, const Context& context, Memo& memo, std::vector<std::uint32_t>& rows,
                const RowOf& rowOf) const;
    template <class RowOf>
    static void encodeContext(Words words, const Context& context, std::uint32_t* rows, const RowOf& rowOf);
    template <class RowOf>
    static const Memo::Word& recall(WordId word, const LexiconView& lexicon, Memo& memo, const RowOf& rowOf);

    KeyIndex<std::uint64_t> m_keys;
    std::vector<std::uint32_t> m_firstRows;
    std::uint32_t m_unseenRow;
    std::uint32_t m_rowCount;
    bool m_usesContext;
};

} // namespace gleaner
