#pragma once

#include "core/pool/corpus.h"

#include <cstdint>

namespace gleaner::screen {

/// Sets `sums[i + 1]` to `sums[i]` plus the cells of the three n-grams that end at token `first + i`, for `count`
/// tokens. The table has 2^bits cells, and one more that stands in for n-grams that would cross the end of a row.
void runningSums(Words tokens, std::size_t first, std::size_t count, const std::int8_t* table, int bits,
                 std::int32_t* sums);

} // namespace gleaner::screen
