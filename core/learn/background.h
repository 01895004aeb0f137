#pragma once

#include "core/model/label.h"

#include <string>
#include <vector>

namespace gleaner {

/// What a model can learn from besides labels.
struct Background {
    std::vector<std::string> texts{};              ///< Unlabelled, in random order. Twins count once.
    std::vector<std::vector<std::string>> lists{}; ///< Each has values of one kind, such as cities.

    [[nodiscard]] Background without(std::span<const TwinKey> twins) const;
    [[nodiscard]] std::uint64_t hash() const;
};

} // namespace gleaner
