#pragma once

#include "core/model/label.h"

#include <map>

namespace gleaner {

/// Of one request each, in any unit.
struct Costs {
    double incorrect = 5;
    double unknown = 1;

    bool operator==(const Costs&) const = default;
};

struct CostModel {
    std::string name{};
    Costs costs{};
    /// An incorrect answer costs by the intent that the bot acts on, and an unknown by the one that the user had.
    std::map<IntentId, Costs> byIntent{};

    [[nodiscard]] const Costs& of(IntentId intent) const {
        const auto found = byIntent.find(intent);
        return found != byIntent.end() ? found->second : costs;
    }
    bool operator==(const CostModel&) const = default;
};

} // namespace gleaner
