#pragma once

#include "core/pool/corpus.h"

#include <cstdint>

namespace gleaner {

/// Hashes word 1-, 2- and 3-grams into a table of 2^bits cells. The screen does the same sums on vectors.
struct NgramHash {
    static constexpr std::uint32_t last = 0x9E3779B1;
    static constexpr std::uint32_t secondLast = 0x85EBCA77;
    static constexpr std::uint32_t thirdLast = 0xC2B2AE3D;

    int bits = 20;

    [[nodiscard]] std::size_t cells() const { return std::size_t{1} << bits; }

    template <class Visit>
    void forEachCell(Words words, const Visit& visit) const {
        const int shift = 32 - bits;
        for (std::size_t at = 0; at < words.size(); ++at) {
            std::uint32_t hash = words[at] * last;
            visit(hash >> shift);
            if (at >= 1) {
                hash += words[at - 1] * secondLast;
                visit(hash >> shift);
            }
            if (at >= 2) {
                hash += words[at - 2] * thirdLast;
                visit(hash >> shift);
            }
        }
    }
};

} // namespace gleaner
