#pragma once

#include <cstdint>
#include <vector>

namespace gleaner {

/// Items, workers and labels are each numbered from 0.
struct Vote {
    std::uint32_t item = 0;
    std::uint32_t worker = 0;
    std::uint32_t label = 0;
};

constexpr std::uint32_t noLabel = ~0U;

struct Votes {
    std::vector<Vote> votes{}; ///< In the order given. Of a worker's votes on one item, the last stands.
    std::uint32_t items = 0;
    std::uint32_t workers = 0;
    std::uint32_t labels = 0;
    std::vector<std::uint32_t> known{}; ///< Empty, or each item's known answer or `noLabel`.
};

} // namespace gleaner
