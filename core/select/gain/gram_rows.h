#pragma once

#include "core/pool/corpus.h"

#include <vector>

namespace gleaner::gain {

using Numbers = std::span<const std::uint32_t>;

float sumAt(const auto& values, Numbers places) {
    float sum = 0;
    for (const std::uint32_t place : places) {
        sum += values[place];
    }
    return sum;
}

/// Texts with their words and word pairs numbered from 0, so that learners can use plain arrays.
class GramRows {
public:
    /// The sentence's lexicon must outlive this.
    void add(const Sentence& sentence) {
        std::uint64_t pair = 0;
        for (const WordId word : sentence.words) {
            const auto [number, isNew] = m_wordKeys.insert(word);
            if (isNew) {
                m_spellings.push_back(sentence.lexicon->spelling(word));
            }
            m_words.push_back(number);
            pair = (pair << 32U) | word;
            m_pairs.push_back(m_pairKeys.insert(pair).first);
        }
        m_pairs.push_back(m_pairKeys.insert(pair << 32U).first);
        m_starts.push_back(m_words.size());
    }

    [[nodiscard]] std::size_t size() const { return m_starts.size() - 1; }
    [[nodiscard]] Numbers words(std::size_t row) const { return words().subspan(m_starts[row], length(row)); }
    /// Each word with what comes before it, and then the last word with the text's end.
    [[nodiscard]] Numbers pairs(std::size_t row) const { return pairs().subspan(m_starts[row] + row, length(row) + 1); }
    // Those of all rows.
    [[nodiscard]] Numbers words() const { return m_words; }
    [[nodiscard]] Numbers pairs() const { return m_pairs; }

    [[nodiscard]] std::uint32_t wordCount() const { return m_wordKeys.size(); }
    [[nodiscard]] std::uint32_t pairCount() const { return m_pairKeys.size(); }
    [[nodiscard]] std::span<const std::string_view> spellings() const { return m_spellings; }

private:
    [[nodiscard]] std::size_t length(std::size_t row) const { return m_starts[row + 1] - m_starts[row]; }

    KeyIndex<WordId> m_wordKeys;
    KeyIndex<std::uint64_t> m_pairKeys;
    std::vector<std::string_view> m_spellings;
    std::vector<std::uint32_t> m_words;
    std::vector<std::uint32_t> m_pairs;
    std::vector<std::size_t> m_starts{0};
};

} // namespace gleaner::gain
