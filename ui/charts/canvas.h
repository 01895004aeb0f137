#pragma once

#include "ui/charts/colours.h"

#include <QPainter>

namespace gleaner::ui {

/// A part of a chart that has a value to show.
struct Spot {
    QRectF box;
    QString text;
    // What `Panel::open` takes.
    int first = 0;
    int second = 0;
};

using Spots = std::vector<Spot>;

/// The one that the point is in or near, or null.
const Spot* spotAt(const Spots& spots, QPointF point);

/// A painter with a chart's colours and its ways of writing.
class Canvas {
public:
    struct LegendEntry {
        QString name;
        QColor colour;
        Series::Shape shape = Series::Shape::bars;
    };

    Canvas(QPainter& target, const QPalette& colours);

    [[nodiscard]] double widthOf(const QString& text) const;
    /// On one line, and shortened to fit.
    void write(const QRectF& box, int alignment, const QString& text, const QColor& colour) const;
    /// The same in a box that is turned about its left or right middle.
    void writeTurned(QPointF anchor, double degrees, double width, int alignment, const QString& text,
                     const QColor& colour) const;
    /// From the top of the box, in as many lines as it takes. Returns the rest of the box.
    [[nodiscard]] QRectF paintLegend(QRectF box, const std::vector<LegendEntry>& entries) const;

    QPainter& painter;
    QPalette palette;
    double line; ///< The height of one.
    QColor base;
    QColor ink;
    QColor quiet;
    QColor grid;
};

} // namespace gleaner::ui
