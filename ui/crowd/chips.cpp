#include "ui/crowd/chips.h"

#include "ui/charts/colours.h"

#include <QPainter>

namespace gleaner::ui {

QRect drawChip(QPainter& painter, const QRect& room, const QString& name, int place, const QPalette& palette) {
    constexpr int padding = 6;
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(name, Qt::ElideRight, room.width() - (2 * padding));
    const QRect box(room.topLeft(), QSize(metrics.horizontalAdvance(shown) + (2 * padding), room.height()));
    if (!shown.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(palette.color(QPalette::Base), slotColour(place), 0.42));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, shown);
    }
    return room.adjusted(box.width() + (2 * padding / 3), 0, 0, 0);
}

} // namespace gleaner::ui
