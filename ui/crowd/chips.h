#pragma once

#include <QPalette>
#include <QRect>

class QPainter;

namespace gleaner::ui {

/// A parameter's name on the colour of its place in the intent, at the left of the room. Returns the room after it.
QRect drawChip(QPainter& painter, const QRect& room, const QString& name, int place, const QPalette& palette);

} // namespace gleaner::ui
