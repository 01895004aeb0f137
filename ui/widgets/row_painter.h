#pragma once

#include <QStaticText>
#include <QStyledItemDelegate>

namespace gleaner::ui {

/// A delegate for lines of one height that draws them itself. Shaping takes most of the time that a list needs to
/// paint, and the same words come again and again, so it keeps them shaped.
class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// Shortened in the middle if it is wider than `most`.
    [[nodiscard]] QStaticText shaped(const QString& text, int most) const;
    /// Halfway down the box, from its left.
    static void draw(QPainter& painter, const QRect& box, const QStaticText& text, const QColor& colour);

protected:
    /// Paints the background, and returns the room inside the row.
    QRect begin(QPainter& painter, const QStyleOptionViewItem& option) const;

private:
    mutable QFont m_font;
    mutable QHash<QString, QStaticText> m_shaped;
};

inline int widthOf(const QStaticText& text) {
    return qCeil(text.size().width());
}

} // namespace gleaner::ui
