#pragma once

#include "ui/charts/colours.h"

#include <cstdint>

namespace gleaner::ui {

constexpr int gap = 12;

/// How this user wants the window to look.
struct Appearance {
    enum Theme : std::uint8_t { system, light, dark };
    static constexpr int smallestText = -2;
    static constexpr int largestText = 6;

    Theme theme = system;
    int textSize = 0; ///< Steps from the system's size.

    static Appearance remembered();
    /// To all windows, now and from the next start on.
    void apply() const;
};

} // namespace gleaner::ui
