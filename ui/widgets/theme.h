#pragma once

#include <QColor>
#include <QPalette>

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
    /// To all windows, now and from the next start on. There is one accent colour, and all others derive from it.
    void apply() const;
};

QColor mixed(const QColor& base, const QColor& tint, double share);
QColor quietText(const QPalette& palette);
/// For where answers differ, and for what was rejected.
QColor differenceColour(const QPalette& palette);

/// From Okabe and Ito's and Tol's sets for colour-blind readers. Always show the slot's name with it.
constexpr int slotColourCount = 11;
QColor slotColour(int index);

} // namespace gleaner::ui
