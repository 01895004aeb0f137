#pragma once

#include "core/agree/threshold_study.h"

#include <QPalette>
#include <QRectF>

class QPainter;

namespace gleaner::ui {

/// One column for each threshold: a stacked bar of what becomes of the rows, and below it, where there are known
/// answers, how many of the accepted labels are right.
struct ThresholdChart {
    std::vector<std::pair<Threshold, Outlook>> columns{};
    Threshold chosen{};

    void paint(QPainter& painter, const QRectF& box, const QPalette& palette) const;
    /// The nearest column's.
    [[nodiscard]] Threshold thresholdAt(double x, const QRectF& box, const QFont& font) const;
};

} // namespace gleaner::ui
