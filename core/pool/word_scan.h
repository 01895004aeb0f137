#pragma once

#include "core/pool/corpus.h"

#include <array>
#include <optional>

namespace gleaner {

/// Fewer are filled up with repeats.
using FewWords = std::array<WordId, 4>;

/// One of some words, perhaps with one of some others right after it.
struct Anchor {
    FewWords first{};
    std::optional<FewWords> second;
};

/// In whole rows, on vector instructions. It fetches ahead, for a caller that goes on with the rows after these.
bool mayContain(Words tokens, const Anchor& anchor);

} // namespace gleaner
