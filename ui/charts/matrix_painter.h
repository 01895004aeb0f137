#pragma once

#include "ui/charts/canvas.h"

namespace gleaner::ui {

Spots paintMatrix(const Matrix& matrix, const Canvas& canvas, const QRectF& box);

double heightFor(const Matrix& matrix, double width, const QFont& font);

} // namespace gleaner::ui
