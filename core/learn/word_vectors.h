#pragma once

#include "core/learn/study_texts.h"
#include "core/learn/table.h"
#include "core/task/progress.h"

namespace gleaner {

/// A unit vector for each word that occurs at least twice: its positive pointwise mutual information with its contexts,
/// reduced by a truncated SVD (Levy, Goldberg and Dagan 2015).
class WordVectors {
public:
    enum class Likeness : std::uint8_t {
        role,  ///< Words that can take each other's place, as "monday" and "friday".
        topic, ///< Words that occur in the same kind of text, as "rain" and "umbrella".
    };

    static constexpr Eigen::Index dimensions = 48;

    WordVectors(const StudyTexts& texts, Likeness likeness, const Progress& progress);

    /// The word's row of the table, or `notFound`.
    [[nodiscard]] std::uint32_t find(WordId word) const { return m_words.find(word); }
    [[nodiscard]] const KeyIndex<WordId>& words() const { return m_words; }
    [[nodiscard]] const Table& table() const { return m_table; }
    /// How often each occurs.
    [[nodiscard]] std::span<const std::uint32_t> counts() const { return m_counts; }

    WordVectors() = default; ///< To be read from an archive.
    void serialize(auto& archive) { archive(m_words, m_counts, m_table); }

private:
    KeyIndex<WordId> m_words;
    std::vector<std::uint32_t> m_counts;
    Table m_table;
};

} // namespace gleaner
