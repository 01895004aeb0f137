#pragma once

#include "core/report/panel.h"
#include "core/task/error.h"
#include "ui/charts/canvas.h"

/// Panels' charts, drawn in one way for the screen, PNG and SVG.
namespace gleaner::ui {

bool isChart(const Panel::Picture& picture);
/// It needs the width of two others.
bool isWide(const Panel::Picture& picture);
/// The leading columns of a table that hold words, and not figures.
int wordColumnsOf(const TextTable& table);

double heightFor(const Panel::Picture& chart, double width, const QFont& font);
Spots paintChart(const Panel::Picture& chart, QPainter& painter, const QRectF& box, const QPalette& palette);

enum class Caption : std::uint8_t { none, withIt };

/// One element, in which hovering shows the values.
QString svgOf(const Panel& panel, const QPalette& palette, Caption caption);

/// As PNG, SVG or CSV, by the path's extension. The file appears whole or not at all.
Result<void> exportPanel(const Panel& panel, const QString& path, const QPalette& palette);

} // namespace gleaner::ui
