#include "ui/charts/canvas.h"

#include <cmath>

namespace gleaner::ui {

const Spot* spotAt(const Spots& spots, QPointF point) {
    constexpr double reach = 12;
    const auto distance = [&](const Spot& spot) {
        const double across = std::max({0.0, spot.box.left() - point.x(), point.x() - spot.box.right()});
        const double down = std::max({0.0, spot.box.top() - point.y(), point.y() - spot.box.bottom()});
        return std::pair(std::hypot(across, down), QLineF(spot.box.center(), point).length());
    };
    const auto nearest = std::ranges::min_element(spots, {}, distance);
    return nearest != spots.end() && distance(*nearest).first <= reach ? &*nearest : nullptr;
}

Canvas::Canvas(QPainter& target, const QPalette& colours)
    : painter(target), palette(colours), line(QFontMetricsF(target.font()).height()),
      base(colours.color(QPalette::Base)), ink(colours.color(QPalette::Text)), quiet(quietText(colours)),
      grid(mixed(base, ink, 0.12)) {
    painter.setRenderHint(QPainter::Antialiasing);
}

double Canvas::widthOf(const QString& text) const {
    return QFontMetricsF(painter.font()).horizontalAdvance(text) + 1;
}

void Canvas::write(const QRectF& box, int alignment, const QString& text, const QColor& colour) const {
    QString plain = text.simplified();
    plain.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control || letter.isNonCharacter(); });
    painter.setPen(colour);
    painter.drawText(box, alignment | Qt::AlignVCenter | Qt::AlignAbsolute | Qt::TextDontClip | Qt::TextSingleLine,
                     QFontMetricsF(painter.font()).elidedText(plain, Qt::ElideMiddle, box.width() + 1));
}

void Canvas::writeTurned(QPointF anchor, double degrees, double width, int alignment, const QString& text,
                         const QColor& colour) const {
    painter.save();
    painter.translate(anchor);
    painter.rotate(degrees);
    write({alignment == Qt::AlignRight ? -width : 0, -line / 2, width, line}, alignment, text, colour);
    painter.restore();
}

QRectF Canvas::paintLegend(QRectF box, const std::vector<LegendEntry>& entries) const {
    QPointF at = box.topLeft();
    for (const auto& [name, colour, shape] : entries) {
        const double width = std::min(widthOf(name), box.width() - (1.5 * line));
        if (at.x() > box.left() && at.x() + (1.5 * line) + width > box.right()) {
            at = {box.left(), at.y() + (1.2 * line)};
        }
        const QPointF middle = at + QPointF(0.6 * line, line / 2);
        painter.setPen(QPen(colour, 2, shape == Series::Shape::dashes ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(colour);
        if (shape == Series::Shape::bars) {
            painter.fillRect(QRectF(middle - QPointF(0.35 * line, 0.35 * line), QSizeF(0.7 * line, 0.7 * line)),
                             colour);
        } else if (shape == Series::Shape::dots) {
            painter.drawEllipse(middle, 3, 3);
        } else {
            painter.drawLine(middle - QPointF(line / 2, 0), middle + QPointF(line / 2, 0));
        }
        write({at.x() + (1.4 * line), at.y(), width, line}, Qt::AlignLeft, name, ink);
        at.rx() += width + (2.2 * line);
    }
    box.setTop(entries.empty() ? at.y() : at.y() + (1.5 * line));
    return box;
}

} // namespace gleaner::ui
