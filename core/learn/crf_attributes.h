#pragma once

#include "core/learn/table.h"
#include "core/pool/corpus.h"
#include "core/text/letter_case.h"

#include <vector>

namespace gleaner {

/// Gives each attribute of a token its own row in a CRF's table of weights.
class CrfAttributes {
public:
    /// What is known of a text when it is tagged, but not when it is only a row of the pool.
    struct Context {
        IntentId intent = noId;
        std::vector<LetterCase> cases{}; ///< Of each token, or empty.
        DomainId domain = noId;
        std::vector<std::uint64_t> clues{}; ///< The keys of further attributes, equally many for each token.
    };
    static constexpr std::uint64_t noClue = 0;

    /// What one thread remembers of the words that it has met, for one table of weights.
    class Memo {
        friend class CrfAttributes;
        KeyIndex<WordId> m_words;
        std::vector<std::uint32_t> m_windows;
        std::vector<float> m_ownScores;
        std::vector<std::uint32_t> m_numbers;
        std::vector<rows::Run> m_additions;
    };

    /// The rows before `firstRow` are the caller's. `firstRow` itself is for absent attributes, and must stay zero.
    explicit CrfAttributes(std::uint32_t firstRow = 0, bool usesContext = false, std::size_t cluesPerToken = 0);

    /// Appends `perToken` rows for each token, and numbers the attributes that are new.
    void learn(const Sentence& sentence, const Context& context, std::vector<std::uint32_t>& rows);

    /// Sets a row of `scores` for each token to the sum of its attributes' weights.
    void score(const Sentence& sentence, const Context& context, const Table& weights, Memo& memo, float* scores) const;

    [[nodiscard]] std::size_t perToken() const { return m_perToken; }
    [[nodiscard]] std::uint32_t unseenRow() const { return m_unseenRow; }
    [[nodiscard]] std::uint32_t rowCount() const { return m_rowCount; }

    void serialize(auto& archive) { archive(m_keys, m_firstRows, m_unseenRow, m_rowCount, m_perToken); }

private:
    [[nodiscard]] std::uint32_t rowOf(std::uint64_t key) const;
    std::uint32_t remember(WordId word, const LexiconView& lexicon, const Table& weights, Memo& memo) const;

    KeyIndex<std::uint64_t> m_keys{1U << 15U}; // Roomy, since most look-ups are for keys that it lacks.
    std::vector<std::uint32_t> m_firstRows;
    std::uint32_t m_unseenRow;
    std::uint32_t m_rowCount;
    std::size_t m_perToken;
};

} // namespace gleaner
