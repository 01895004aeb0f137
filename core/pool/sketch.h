#pragma once

#include "core/pool/corpus.h"

namespace gleaner {

/// One of 64 bits for each run of three bytes in a word. A row has the bits of all its words, so a search can rule out
/// most rows without reading them.
using Sketch = std::uint64_t;

Sketch sketchOf(std::string_view spelling);
/// Of each row, on all threads.
std::vector<Sketch> sketchesOf(const CorpusView& corpus);

} // namespace gleaner
