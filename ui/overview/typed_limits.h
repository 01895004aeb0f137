#pragma once

#include "core/project/turn_filter.h"

#include <array>

namespace gleaner::ui {

/// The limits of a selection as they were typed.
struct TypedLimits {
    enum Line : std::uint8_t { since, until, channels, conversations, guesses, lineCount };

    std::array<QString, lineCount> lines{};
    bool onlyFallbacks = false;
    int leastPercent = 0;
    int mostPercent = 100;

    /// An age such as "30d" counts from now.
    [[nodiscard]] Result<TurnFilter> filter() const;
};

} // namespace gleaner::ui
