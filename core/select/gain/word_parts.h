#pragma once

#include "core/select/gain/gram_rows.h"

namespace gleaner::gain {

/// Each word of some rows as features: itself, and its character 4-grams. A model of them scores each word only once.
class WordParts {
public:
    explicit WordParts(const GramRows& rows);

    /// The word's own comes first, and has its number.
    [[nodiscard]] Numbers of(std::uint32_t word) const {
        return std::span(m_parts).subspan(m_starts[word], m_starts[word + 1] - m_starts[word]);
    }
    /// How often each part occurs in the rows.
    [[nodiscard]] std::span<const float> counts() const { return m_counts; }

private:
    std::vector<std::uint32_t> m_parts;
    std::vector<std::size_t> m_starts{0};
    std::vector<float> m_counts;
};

/// Of a feature that occurs so often: from 1 upwards.
float rarityOf(float count, const GramRows& rows);

} // namespace gleaner::gain
