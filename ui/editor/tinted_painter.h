#pragma once

#include "ui/editor/notes_writer.h"
#include "ui/widgets/row_painter.h"

#include <functional>

namespace gleaner::ui {

/// Draws a column of texts with their spans tinted, in the colour that the model gives to each cell.
class TintedPainter : public RowPainter {
public:
    using LineOf = std::function<TintedLine(int row, const QPalette& palette)>;

    TintedPainter(QObject* parent, LineOf lineOf) : RowPainter(parent), m_lineOf(std::move(lineOf)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    LineOf m_lineOf;
};

} // namespace gleaner::ui
