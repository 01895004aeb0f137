#pragma once

#include <QColor>
#include <QPalette>

class QApplication;

namespace gleaner::ui {

constexpr int gap = 12;

/// One accent colour, with all others derived from the system's palette.
void applyTheme(QApplication& application);

QColor mixed(const QColor& base, const QColor& tint, double share);
QColor quietText(const QPalette& palette);

/// From Okabe and Ito's and Tol's sets for colour-blind readers. Always show the slot's name with it.
QColor slotColour(int index);

} // namespace gleaner::ui
