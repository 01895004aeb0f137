#include "ui/editor/tinted_painter.h"

#include <QPainter>

namespace gleaner::ui {

void TintedPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const TintedLine line = m_lineOf(index.row(), option.palette);
    const QRect room = begin(*painter, option);
    QTextLayout layout(option.fontMetrics.elidedText(line.text, Qt::ElideRight, room.width()), option.font);
    QTextOption single;
    single.setWrapMode(QTextOption::NoWrap);
    single.setAlignment(Qt::AlignAbsolute | Qt::AlignLeft);
    layout.setTextOption(single);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(room.width());
    layout.endLayout();
    const QVariant colour = index.data(Qt::ForegroundRole);
    painter->setPen(colour.isValid() ? colour.value<QColor>() : option.palette.color(QPalette::Text));
    layout.draw(painter, QPointF(room.left(), room.center().y() + 1 - (first.height() / 2)), line.tints);
}

} // namespace gleaner::ui
