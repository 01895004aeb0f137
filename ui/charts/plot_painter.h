#pragma once

#include "ui/charts/canvas.h"

namespace gleaner::ui {

Spots paintPlot(const Plot& plot, const Canvas& canvas, const QRectF& box);

/// In lines of text.
double linesFor(const Plot& plot);

} // namespace gleaner::ui
