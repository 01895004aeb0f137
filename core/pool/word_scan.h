#pragma once

#include "core/pool/corpus.h"

#include <array>

namespace gleaner {

/// Fewer are filled up with repeats.
using FewWords = std::array<WordId, 4>;

/// On vector instructions. It fetches ahead, for a caller that goes on with the tokens after these.
bool containsAny(Words tokens, const FewWords& wanted);

} // namespace gleaner
