#pragma once

#include "core/select/published.h"

namespace gleaner {

// Selection before there are labels to learn a boundary from.

/// Greedily takes the row whose words are most frequent among the candidates and least covered so far.
std::vector<Pick> mostVaried(const Pool& pool, const std::vector<Pick>& candidates, std::size_t size);

/// A varied sample of the pool, which covers its most frequent words.
Selection selectSpread(const Round& round, std::size_t size);

/// A varied sample of the rows that contain a keyword, and then the rows most like those.
Selection selectByKeywords(const Round& round, const Target& target, std::size_t size);

std::vector<PoolRow> randomOpenRows(const Round& round, std::size_t size);

/// Random open rows, to stand in for negatives.
Presumed presumedOthers(const Round& round);

} // namespace gleaner
