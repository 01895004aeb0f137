#include "ui/widgets/row_painter.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPainter>

namespace gleaner::ui {

QSize RowPainter::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, option.fontMetrics.height() + 8};
}

QStaticText RowPainter::shaped(const QString& text, int most) const {
    const auto shape = [&](const QString& part) {
        QStaticText& kept = m_shaped[part];
        if (kept.text() != part) {
            kept.setTextFormat(Qt::PlainText);
            kept.setText(part);
            kept.prepare({}, m_font);
        }
        return kept;
    };
    const QStaticText whole = shape(text);
    return widthOf(whole) <= most ? whole : shape(QFontMetrics(m_font).elidedText(text, Qt::ElideMiddle, most));
}

void RowPainter::draw(QPainter& painter, const QRect& box, const QStaticText& text, const QColor& colour) {
    painter.setPen(colour);
    painter.drawStaticText(box.left(), box.top() + qRound((box.height() - text.size().height()) / 2), text);
}

QRect RowPainter::begin(QPainter& painter, const QStyleOptionViewItem& option) const {
    constexpr qsizetype mostKept = 2000;
    if (m_font != option.font || m_shaped.size() > mostKept) {
        m_font = option.font;
        m_shaped.clear();
    }
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(option.rect, mixed(option.palette.color(QPalette::Base),
                                            QApplication::palette().color(QPalette::Highlight), 0.16));
    }
    painter.setFont(m_font);
    return option.rect.adjusted(gap / 2, 0, -gap / 2, 0);
}

} // namespace gleaner::ui
