#pragma once

#include "core/select/published.h"

namespace gleaner {

// Selection before there are labels to learn a boundary from.

/// A varied sample of the pool, which covers its most frequent words.
Selection selectSpread(const Round& round, std::size_t size);

/// A varied sample of the rows that contain a keyword, and then the rows most like those.
Selection selectByKeywords(const Round& round, const Target& target, std::size_t size);

std::vector<PoolRow> randomOpenRows(const Round& round, std::size_t size);

/// Random open rows, to stand in for negatives.
Presumed presumedOthers(const Round& round);

} // namespace gleaner
