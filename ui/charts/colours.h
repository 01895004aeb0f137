#pragma once

#include "core/report/chart.h"

#include <QColor>
#include <QPalette>

namespace gleaner::ui {

enum class Shade : std::uint8_t { light, dark };

/// Gleaner's own, whatever the system's is.
QPalette paletteFor(Shade shade);
/// There is one accent colour, and all others derive from it.
QPalette withAccent(QPalette palette);
bool isDark(const QPalette& palette);

QColor mixed(const QColor& base, const QColor& tint, double share);
QColor quietText(const QPalette& palette);
/// For where answers differ, and for what was rejected.
QColor differenceColour(const QPalette& palette);

/// From Okabe and Ito's and Tol's sets for colour-blind readers. Always show the slot's name with it.
constexpr int slotColourCount = 11;
QColor slotColour(int index);

QColor colourOf(Tone tone, const QPalette& palette);

} // namespace gleaner::ui
