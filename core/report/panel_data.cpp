#include "core/report/panel_data.h"

#include "core/formats/output_file.h"
#include "core/formats/table_cells.h"
#include "core/task/tr.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace gleaner {
namespace {

/// A line for each x, and a column for each series.
TextTable tableOf(const Plot& plot) {
    TextTable table{{plot.x.title}};
    std::map<double, QStringList> lines;
    for (const Series& series : plot.series) {
        for (const Point& point : series.points) {
            QStringList& line = lines.try_emplace(point.x, std::ssize(plot.series), QString()).first->second;
            line[table[0].size() - 1] = valueOn(plot.y, point.y);
        }
        table[0] << series.name;
    }
    for (const auto& [x, values] : lines) {
        table.push_back(QStringList(valueOn(plot.x, x)) + values);
    }
    return table;
}

TextTable tableOf(const Matrix& matrix) {
    std::vector<Matrix::Cell> cells = matrix.cells;
    std::erase_if(cells, [](const Matrix::Cell& cell) { return cell.isRight; });
    std::ranges::stable_sort(cells, std::greater(), &Matrix::Cell::count);
    TextTable table{{matrix.rowTitle, matrix.columnTitle, Tr::tr("Rows")}};
    for (const Matrix::Cell& cell : cells) {
        table.push_back({matrix.names.at(cell.row), matrix.names.at(cell.column), counted(cell.count)});
    }
    return table;
}

QString plain(double value) {
    return QString::number(value, 'g', 10);
}

TextTable recordsOf(const Plot& plot) {
    TextTable table{{Tr::tr("Series"), plot.x.title, plot.y.title, Tr::tr("Low"), Tr::tr("High")}};
    for (const Series& series : plot.series) {
        for (const Point& point : series.points) {
            table.push_back({series.name, plot.x.categories.isEmpty() ? plain(point.x) : valueOn(plot.x, point.x),
                             plain(point.y), point.interval ? plain(point.interval->low) : QString(),
                             point.interval ? plain(point.interval->high) : QString()});
        }
    }
    for (const Plot::Stretch& stretch : plot.stretches) {
        table.push_back({stretch.name, QString(), QString(), plain(stretch.range.low), plain(stretch.range.high)});
    }
    return table;
}

TextTable recordsOf(const Matrix& matrix) {
    TextTable table{{matrix.rowTitle, matrix.columnTitle, Tr::tr("Rows"), Tr::tr("Right")}};
    for (const Matrix::Cell& cell : matrix.cells) {
        table.push_back({matrix.names.at(cell.row), matrix.names.at(cell.column), QString::number(cell.count),
                         QString::number(cell.isRight ? 1 : 0)});
    }
    return table;
}

} // namespace

QString valueOn(const Axis& axis, double value) {
    if (!axis.categories.isEmpty()) {
        return axis.categories.value(std::lround(value));
    }
    return axis.unit == Axis::Unit::share ? asPercent(value) : asAmount(value);
}

TextTable tableOf(const Panel::Picture& picture) {
    if (const auto* plot = std::get_if<Plot>(&picture)) {
        return tableOf(*plot);
    }
    if (const auto* matrix = std::get_if<Matrix>(&picture)) {
        return tableOf(*matrix);
    }
    const auto* table = std::get_if<TextTable>(&picture);
    return table != nullptr ? *table : TextTable();
}

void writeCsv(const Panel::Picture& picture, const QString& path) {
    const auto* plot = std::get_if<Plot>(&picture);
    const auto* matrix = std::get_if<Matrix>(&picture);
    const TextTable others = matrix != nullptr ? recordsOf(*matrix) : tableOf(picture);
    static const QRegularExpression negative(
        QStringLiteral(R"(\A-[0-9.]+(e[-+][0-9]+)?%?\z)")); // No formula, and it must stay a number.
    OutputFile file(path);
    for (const QStringList& line : plot != nullptr ? recordsOf(*plot) : others) {
        QStringList cells;
        for (const QString& cell : line) {
            cells << (negative.match(cell).hasMatch() ? cell : qt(encodeCell(cell.toStdString(), ',')));
        }
        file.writeLine(cells.join(u',').toStdString());
    }
    file.commit();
}

} // namespace gleaner
