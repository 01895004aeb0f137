#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <string>

namespace gleaner {

/// The ways to make a row from another, in the order in which they are applied.
enum class Variation : std::uint8_t { phrases, order, synonyms, values, openings, endings, swaps, typos };

constexpr std::size_t variationCount = 8;

/// A set of them, by number.
using Variations = std::bitset<variationCount>;
constexpr Variations allVariations{(1U << variationCount) - 1};

struct VariationEntry {
    Variation variation;
    std::string_view name; ///< On the command line, and in the rows' metadata.
    const char* title;     ///< To translate.
    unsigned percent;      ///< Of the rows that it is tried on.

    [[nodiscard]] std::size_t number() const { return static_cast<std::size_t>(variation); }
};

std::span<const VariationEntry> variations();

/// Fails for an unknown name.
Variations variationsNamed(std::span<const std::string> names);
/// Between commas.
std::string namesOf(Variations chosen);

} // namespace gleaner
