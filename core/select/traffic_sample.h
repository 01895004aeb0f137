#pragma once

#include "core/select/round.h"

namespace gleaner {

struct DrawnText {
    PoolRow row = 0;
    int stratum = 0;
    double weight = 1; ///< The occurrences that it stands for.
};

/// Open rows, each with a chance in proportion to its occurrences.
std::vector<DrawnText> drawByTraffic(const Round& round, std::size_t size);

/// At most so many of them, which together stand for as much traffic. Those that stand for much are all kept.
std::vector<DrawnText> thinned(std::span<const DrawnText> texts, std::size_t size, std::uint64_t seed);

/// A stratified sample of the open rows' occurrences, as distinct texts in random order. Summed by weight, any measure
/// of them estimates its sum over all occurrences.
std::vector<DrawnText> sampleTraffic(const Round& round, std::size_t size);

} // namespace gleaner
