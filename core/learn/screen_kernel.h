#pragma once

#include "core/pool/corpus.h"

#include <cstdint>

namespace gleaner::screen {

constexpr int codeBits = 10;
constexpr int highestCode = 341; ///< Three of them, one for each n-gram that ends at a token, fit in `codeBits`.
constexpr int sumBits = 21;

struct Table {
    const std::uint32_t* cells;
    int bits;
    std::uint32_t nothing; ///< Stands in for an n-gram that would cross the end of a row.
};

/// Sets `sums[i + 1]` to `sums[i]` plus the cells of the three n-grams that end at token `first + i`, for `count`
/// tokens. Each of a cell's three codes is summed in a field of `sumBits`.
void runningSums(Words tokens, std::size_t first, std::size_t count, const Table& table, std::uint64_t* sums);

} // namespace gleaner::screen
