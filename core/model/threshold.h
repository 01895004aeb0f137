#pragma once

#include <cstdint>

namespace gleaner {

/// The share of the votes that a label needs, as a fraction in lowest terms: above 0 and at most 1.
struct Threshold {
    std::int64_t numerator = 2;
    std::int64_t denominator = 3;

    /// Compared as fractions: two votes of three must meet a threshold of 2/3. No votes meet none.
    [[nodiscard]] bool isMetBy(std::int64_t inFavour, std::int64_t total) const {
        return total > 0 && inFavour * denominator >= total * numerator;
    }

    [[nodiscard]] double share() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }

    bool operator==(const Threshold&) const = default;
};

} // namespace gleaner
