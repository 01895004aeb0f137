#include "ui/charts/plot_painter.h"

#include "core/report/panel_data.h"
#include "core/task/tr.h"
#include "ui/charts/scale.h"

#include <cmath>
#include <map>

namespace gleaner::ui {
namespace {

using Shape = Series::Shape;

std::vector<double> xValuesOf(const Plot& plot) {
    std::vector<double> values;
    for (const Series& series : plot.series) {
        std::ranges::transform(series.points, std::back_inserter(values), &Point::x);
    }
    return values;
}

std::vector<double> yValuesOf(const Plot& plot) {
    std::vector<double> values;
    std::map<double, double> stacks;
    for (const Series& series : plot.series) {
        for (const Point& point : series.points) {
            values.push_back(series.shape == Shape::bars ? stacks[point.x] += point.y : point.y);
            if (point.interval) {
                values.insert(values.end(), {point.interval->low, point.interval->high});
            }
        }
    }
    return values;
}

QColor stretchColour(const Canvas& canvas) {
    return mixed(canvas.base, colourOf(accentTone, canvas.palette), 0.16);
}

std::vector<Canvas::LegendEntry> legendOf(const Plot& plot, const Canvas& canvas) {
    std::vector<Canvas::LegendEntry> entries;
    for (const Series& series : plot.series) {
        if (std::ranges::any_of(series.points,
                                [&](const Point& point) { return series.shape != Shape::bars || point.y > 0; })) {
            entries.push_back({series.name, colourOf(series.tone, canvas.palette), series.shape});
        }
    }
    for (const Plot::Stretch& stretch : plot.stretches) {
        entries.push_back({stretch.name, stretchColour(canvas)});
    }
    return entries;
}

class Plotter {
public:
    Plotter(const Plot& plot, const Canvas& canvas, const QRectF& box)
        : m_plot(plot), m_canvas(canvas), m_box(canvas.paintLegend(box, legendOf(plot, canvas))),
          m_x(plot.x, xValuesOf(plot), ticksAlong(plot.isSideways), Scale::Ends::atData),
          m_y(plot.y, yValuesOf(plot), ticksAlong(!plot.isSideways), Scale::Ends::atTicks) {
        double labels = 0;
        for (const Scale::Tick& tick : upright().ticks()) {
            labels = std::max(labels, canvas.widthOf(tick.text));
        }
        m_labelWidth = std::min(labels, 0.33 * box.width());
        m_area =
            m_box.adjusted(m_labelWidth + (2 * canvas.line), canvas.line / 2, -1.5 * canvas.line, -2.8 * canvas.line);
    }

    Spots paint() && {
        for (const Plot::Stretch& stretch : m_plot.stretches) {
            const QRectF box =
                QRectF(at(m_x.shareOf(stretch.range.low), 0), at(m_x.shareOf(stretch.range.high), 1)).normalized();
            m_canvas.painter.fillRect(box.adjusted(-1, 0, 1, 0), stretchColour(m_canvas));
        }
        paintUprightAxis();
        paintLevelAxis();
        for (const Series& series : m_plot.series) {
            paintBand(series);
        }
        for (int index = 0; const Series& series : m_plot.series) {
            series.shape == Shape::bars ? paintBars(series, index) : paintPoints(series, index);
            ++index;
        }
        return std::move(m_spots);
    }

private:
    [[nodiscard]] int ticksAlong(bool isUpright) const {
        return static_cast<int>(isUpright ? m_box.height() / (2.6 * m_canvas.line)
                                          : m_box.width() / (5 * m_canvas.line));
    }
    [[nodiscard]] const Scale& upright() const { return m_plot.isSideways ? m_x : m_y; }
    [[nodiscard]] const Scale& level() const { return m_plot.isSideways ? m_y : m_x; }

    /// From the shares of the two axes.
    [[nodiscard]] QPointF at(double x, double y) const {
        return m_plot.isSideways
                   ? QPointF(m_area.left() + (y * m_area.width()), m_area.top() + (x * m_area.height()))
                   : QPointF(m_area.left() + (x * m_area.width()), m_area.bottom() - (y * m_area.height()));
    }
    [[nodiscard]] QPointF placeOf(double x, double y) const { return at(m_x.shareOf(x), m_y.shareOf(y)); }

    void paintUprightAxis() const {
        const Axis& axis = m_plot.isSideways ? m_plot.x : m_plot.y;
        const double line = m_canvas.line;
        for (const auto& [value, text] : upright().ticks()) {
            const double share = upright().shareOf(value);
            const double y = (m_plot.isSideways ? at(share, 0) : at(0, share)).y();
            if (axis.categories.isEmpty()) {
                m_canvas.painter.fillRect(QRectF(m_area.left(), std::round(y), m_area.width(), 1),
                                          value == 0 ? m_canvas.quiet : m_canvas.grid);
            }
            m_canvas.write({m_area.left() - m_labelWidth - (line / 2), y - (line / 2), m_labelWidth, line},
                           Qt::AlignRight, text, axis.categories.isEmpty() ? m_canvas.quiet : m_canvas.ink);
        }
        m_canvas.writeTurned({m_box.left() + (line / 2), m_area.bottom() + line}, -90, m_area.height() + (2 * line),
                             Qt::AlignHCenter, axis.title, m_canvas.quiet);
    }

    void paintLevelAxis() const {
        const Axis& axis = m_plot.isSideways ? m_plot.y : m_plot.x;
        const double line = m_canvas.line;
        double widest = 0;
        for (const Scale::Tick& tick : level().ticks()) {
            widest = std::max(widest, m_canvas.widthOf(tick.text));
        }
        double lastLabel = -1e9;
        for (const auto& [value, text] : level().ticks()) {
            const double x = m_area.left() + (m_area.width() * level().shareOf(value));
            if (axis.categories.isEmpty()) {
                m_canvas.painter.fillRect(QRectF(std::round(x), m_area.top(), 1, m_area.height()), m_canvas.grid);
            }
            if (x - lastLabel >= widest + (line / 3)) {
                m_canvas.write({x - (widest / 2), m_area.bottom() + (0.3 * line), widest, line}, Qt::AlignHCenter, text,
                               m_canvas.quiet);
                lastLabel = x;
            }
        }
        m_canvas.write({m_area.left(), m_box.bottom() - (1.2 * line), m_area.width(), line}, Qt::AlignHCenter,
                       axis.title, m_canvas.quiet);
    }

    void paintBand(const Series& series) const {
        if (series.shape != Shape::line && series.shape != Shape::dashes) {
            return;
        }
        QPolygonF outline;
        for (const Point& point : series.points) {
            if (point.interval) {
                outline.prepend(placeOf(point.x, point.interval->low));
                outline.append(placeOf(point.x, point.interval->high));
            }
        }
        QColor colour = colourOf(series.tone, m_canvas.palette);
        colour.setAlpha(m_plot.series.size() > 4 ? 22 : 42);
        m_canvas.painter.setPen(Qt::NoPen);
        m_canvas.painter.setBrush(colour);
        m_canvas.painter.drawPolygon(outline);
    }

    void paintPoints(const Series& series, int index) {
        constexpr std::size_t mostMarked = 31;
        QPainter& painter = m_canvas.painter;
        const QColor colour = colourOf(series.tone, m_canvas.palette);
        const bool isDots = series.shape == Shape::dots;
        QPolygonF path;
        for (const Point& point : series.points) {
            const QPointF place = path.emplace_back(placeOf(point.x, point.y));
            painter.setPen(QPen(colour, 1.2));
            painter.setBrush(colour);
            if (isDots && point.interval) {
                painter.drawLine(placeOf(point.x, point.interval->low), placeOf(point.x, point.interval->high));
            }
            if (isDots || (series.shape == Shape::line && series.points.size() <= mostMarked)) {
                painter.drawEllipse(place, isDots ? 4 : 2.2, isDots ? 4 : 2.2);
            }
            const double reach = isDots ? 6 : 3;
            note(QRectF(place, place).adjusted(-reach, -reach, reach, reach), series, point, index);
        }
        if (!isDots) {
            painter.setPen(QPen(colour, 2, series.shape == Shape::dashes ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                                Qt::RoundJoin));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolyline(path);
        }
    }

    void paintBars(const Series& series, int index) {
        const double length = m_plot.isSideways ? m_area.height() : m_area.width();
        const double half =
            std::min(0.38 * (m_x.shareOf(1) - m_x.shareOf(0)), (m_plot.isSideways ? 1.2 : 2) * m_canvas.line / length);
        for (const Point& point : series.points) {
            double& stacked = m_stacks[point.x];
            const double from = m_y.shareOf(stacked);
            const double middle = m_x.shareOf(point.x);
            const QRectF bar =
                QRectF(at(middle - half, from), at(middle + half, m_y.shareOf(stacked += point.y))).normalized();
            if (point.y > 0) {
                m_canvas.painter.fillRect(bar, colourOf(series.tone, m_canvas.palette));
                note(bar, series, point, index);
            }
            if (m_plot.isSideways && m_plot.series.size() == 1) {
                writeBeside(bar, valueOn(m_plot.y, point.y));
            }
        }
    }

    void writeBeside(const QRectF& bar, const QString& text) const {
        const double room = m_canvas.widthOf(text) + m_canvas.line;
        const bool isInside = bar.width() > room;
        m_canvas.write({bar.right() - (isInside ? room : 0), bar.top(), room, bar.height()}, Qt::AlignHCenter, text,
                       isInside ? m_canvas.base : m_canvas.ink);
    }

    void note(const QRectF& box, const Series& series, const Point& point, int index) {
        QString value = valueOn(m_plot.y, point.y);
        if (point.interval) {
            value = Tr::tr("%1 (%2 to %3)")
                        .arg(value, valueOn(m_plot.y, point.interval->low), valueOn(m_plot.y, point.interval->high));
        }
        const auto named = [](const Axis& axis, const QString& text) { return Tr::tr("%1: %2").arg(axis.title, text); };
        m_spots.push_back(
            {.box = box,
             .text = QStringList{series.name, named(m_plot.x, valueOn(m_plot.x, point.x)), named(m_plot.y, value)}.join(
                 u'\n'),
             .first = index,
             .second = static_cast<int>(&point - series.points.data())});
    }

    const Plot& m_plot;
    const Canvas& m_canvas;
    QRectF m_box; ///< Below the legend.
    Scale m_x;
    Scale m_y;
    double m_labelWidth = 0;
    QRectF m_area;
    std::map<double, double> m_stacks;
    Spots m_spots;
};

} // namespace

Spots paintPlot(const Plot& plot, const Canvas& canvas, const QRectF& box) {
    return Plotter(plot, canvas, box).paint();
}

double linesFor(const Plot& plot) {
    if (plot.isSideways) {
        return std::max(12.0, 5.5 + (1.3 * static_cast<double>(plot.x.categories.size())));
    }
    return 17 + (plot.series.size() > 4 ? 0.6 * static_cast<double>(plot.series.size()) : 0);
}

} // namespace gleaner::ui
