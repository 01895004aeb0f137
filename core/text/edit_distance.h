#pragma once

#include <QString>

#include <array>
#include <map>
#include <vector>

namespace gleaner {

/// The Levenshtein distance from one text to others, in code points. It takes 64 of them a step (Myers 1999).
class EditDistance {
public:
    explicit EditDistance(std::u32string_view text);

    [[nodiscard]] int to(std::u32string_view other) const;

private:
    /// Where each character stands in 64 of the text.
    struct Block {
        std::array<std::uint64_t, 128> ascii{};
        std::map<char32_t, std::uint64_t> others{};

        [[nodiscard]] std::uint64_t placesOf(char32_t character) const;
    };

    std::vector<Block> m_blocks;
    std::size_t m_length;
};

int editDistance(const QString& first, const QString& second);

} // namespace gleaner
