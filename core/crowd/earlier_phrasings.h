#pragma once

#include "core/model/row.h"

#include <array>

namespace gleaner {

constexpr char32_t valueMark = 0xFFFC;

/// How a row puts it: its normalised words without punctuation, and one mark for each value.
std::u32string maskedForm(const Row& row);

/// The masked forms of one intent's phrasings.
class EarlierPhrasings {
public:
    void add(const std::u32string& masked);
    /// Whether one of them is fewer than so many edits away.
    [[nodiscard]] bool hasNearer(const std::u32string& masked, int edits) const;

private:
    /// One edit changes at most two pairs of neighbouring characters.
    using Pairs = std::array<std::uint64_t, 4>;

    struct OfLength {
        std::vector<Pairs> pairs;
        std::u32string texts; ///< End to end.
    };

    static Pairs pairsOf(std::u32string_view text);

    std::vector<OfLength> m_byLength;
};

} // namespace gleaner
