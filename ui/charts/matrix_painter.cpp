#include "ui/charts/matrix_painter.h"

#include "core/task/tr.h"
#include "core/text/counted.h"

#include <cmath>
#include <map>

namespace gleaner::ui {
namespace {

constexpr double slant = -40;

/// Very many names get small cells, and letters to match. Where even those do not fit, hovering names a cell.
struct Layout {
    Layout(const Matrix& matrix, double width, const QFont& font)
        : line(QFontMetricsF(font).height()), count(static_cast<double>(std::max<qsizetype>(1, matrix.names.size()))) {
        for (const QString& name : matrix.names) {
            labelWidth = std::max(labelWidth, QFontMetricsF(font).horizontalAdvance(name) + 1);
        }
        labelWidth = std::min({labelWidth, 13 * line, width / 4});
        const auto widthOfCell = [&] {
            return std::min(3.2 * line, (width - (2 * line) - (1.6 * labelWidth)) / count);
        };
        textScale = std::min(1.0, widthOfCell() * 1.1 / line);
        hasLabels = textScale * line >= 7;
        labelWidth *= hasLabels ? textScale : 0;
        cell = {widthOfCell(), std::min(widthOfCell(), 1.35 * line)};
        isSlanted = cell.width() >= 1.5 * line;
        header = (3.6 * line) + (labelWidth * (isSlanted ? 0.66 : 1));
    }

    double line;
    double count;
    double labelWidth = 0;
    double textScale = 1;
    bool hasLabels = true;
    bool isSlanted = true;
    QSizeF cell;
    double header = 0;
};

void paintFrame(const Matrix& matrix, const Canvas& canvas, const Layout& layout, const QRectF& grid) {
    QPainter& painter = canvas.painter;
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(std::max(1, qRound(QFontInfo(font).pixelSize() * layout.textScale)));
    painter.setFont(font);
    for (int place = 0; place < matrix.names.size(); ++place) {
        const QRectF row(grid.left(), grid.top() + (place * layout.cell.height()), grid.width(), layout.cell.height());
        const QRectF column(grid.left() + (place * layout.cell.width()), grid.top(), layout.cell.width(),
                            grid.height());
        QColor stripe = canvas.ink;
        stripe.setAlpha(place % 2 == 0 ? 9 : 0);
        painter.fillRect(row, stripe);
        painter.fillRect(column, stripe);
        if (layout.hasLabels) {
            const double room = 1.1 * layout.labelWidth;
            canvas.write({grid.left() - room - 5, row.top(), room, row.height()}, Qt::AlignRight, matrix.names[place],
                         canvas.ink);
            canvas.writeTurned({column.center().x(), grid.top() - 6}, layout.isSlanted ? slant : -90, room,
                               Qt::AlignLeft, matrix.names[place], canvas.ink);
        }
    }
    painter.restore();
    painter.setPen(canvas.grid);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(grid);
}

} // namespace

Spots paintMatrix(const Matrix& matrix, const Canvas& canvas, const QRectF& box) {
    const Layout layout(matrix, box.width(), canvas.painter.font());
    const double line = canvas.line;
    const QColor rightColour = mixed(canvas.base, colourOf(accentTone, canvas.palette), 0.22);
    const QColor wrongColour = colourOf(faultTone, canvas.palette);
    const QRectF below = canvas.paintLegend(
        box, {{Tr::tr("Rows that are right"), rightColour}, {Tr::tr("Errors: the stronger, the more"), wrongColour}});
    const QRectF grid(QPointF(box.left() + (2 * line) + (1.1 * layout.labelWidth), box.top() + layout.header),
                      layout.cell * layout.count);
    canvas.write({grid.left(), below.top(), std::max(grid.width(), canvas.widthOf(matrix.columnTitle)), line},
                 Qt::AlignHCenter, matrix.columnTitle, canvas.quiet);
    canvas.writeTurned({box.left() + (line / 2), grid.bottom() + (2 * line)}, -90, grid.height() + (4 * line),
                       Qt::AlignHCenter, matrix.rowTitle, canvas.quiet);
    paintFrame(matrix, canvas, layout, grid);

    std::map<std::pair<int, int>, int> parts;
    double mostErrors = 1;
    for (const Matrix::Cell& cell : matrix.cells) {
        ++parts[{cell.row, cell.column}];
        mostErrors = std::max(mostErrors, cell.isRight ? 0 : static_cast<double>(cell.count));
    }
    Spots spots;
    for (const Matrix::Cell& cell : matrix.cells) {
        QRectF place(grid.topLeft() + QPointF(cell.column * layout.cell.width(), cell.row * layout.cell.height()),
                     layout.cell);
        if (parts[{cell.row, cell.column}] > 1) {
            cell.isRight ? place.setRight(place.left() + (0.58 * place.width()))
                         : place.setLeft(place.left() + (0.58 * place.width()));
        }
        const double strength =
            0.25 + (0.75 * std::log(static_cast<double>(cell.count) + 0.5) / std::log(mostErrors + 0.5));
        const double inset = layout.cell.width() > line ? 0.5 : 0;
        canvas.painter.fillRect(place.adjusted(inset, inset, -inset, -inset),
                                cell.isRight ? rightColour : mixed(canvas.base, wrongColour, strength));
        if (const QString count = counted(cell.count);
            canvas.widthOf(count) <= place.width() && line <= place.height() + 2) {
            canvas.write(place, Qt::AlignHCenter, count, !cell.isRight && strength > 0.72 ? canvas.base : canvas.ink);
        }
        const QStringList lines{Tr::tr("%1: %2").arg(matrix.rowTitle, matrix.names.at(cell.row)),
                                Tr::tr("%1: %2").arg(matrix.columnTitle, matrix.names.at(cell.column)),
                                (cell.isRight ? Tr::tr("Right: %1") : Tr::tr("Errors: %1")).arg(counted(cell.count))};
        spots.push_back({.box = place, .text = lines.join(u'\n'), .first = cell.row, .second = cell.column});
    }
    return spots;
}

double heightFor(const Matrix& matrix, double width, const QFont& font) {
    const Layout layout(matrix, width, font);
    return layout.header + (layout.count * layout.cell.height()) + layout.line;
}

} // namespace gleaner::ui
