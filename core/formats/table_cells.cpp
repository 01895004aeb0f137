#include "core/formats/table_cells.h"

#include "core/formats/record_parser.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <csv.h>

#include <algorithm>

namespace gleaner {
namespace {

/// A spreadsheet would run such a cell, so it is written behind an apostrophe. Apostrophes already before it get one
/// more, which lets the reader take away exactly one.
bool looksLikeFormula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(cell[first]) != std::string_view::npos;
}

} // namespace

void readCells(LineReader& lines, const TableHeader& header, const std::function<void(std::vector<std::string>&)>& take,
               const std::function<void(const QString&)>& reject) {
    const std::size_t width = header.names.size();
    lines.advance(header.end);
    RecordParser parser(header.separator, header.isPadded, width);
    for (auto* record = parser.parse(lines); record != nullptr;
         lines.advance(record->lines), record = parser.parse(lines)) {
        std::vector<std::string>& cells = record->cells;
        // Files that were joined end to end repeat their header.
        const bool isHeader = width > 1 && std::ranges::equal(cells, header.names, {}, trimmed, trimmed);
        if (!record->fault.isEmpty()) {
            reject(record->fault);
        } else if (isHeader || std::ranges::all_of(cells, isBlank)) {
            continue;
        } else if (cells.size() < width || !std::ranges::all_of(std::span(cells).subspan(width), isBlank)) {
            reject(Tr::tr("the row has %n cell(s), but the header has %1", nullptr, static_cast<int>(cells.size()))
                       .arg(width));
        } else {
            take(cells);
        }
    }
}

std::string unguarded(std::string cell) {
    if (cell.starts_with('\'') && looksLikeFormula(cell)) {
        cell.erase(0, 1);
    }
    return cell;
}

std::string encodeCell(std::string_view text, char separator) {
    std::string cell = looksLikeFormula(text) ? '\'' + std::string(text) : std::string(text);
    const std::string special{separator, ';', '"', '\n', '\r'};
    if (cell.find_first_of(special) == std::string::npos && trimmed(cell).size() == cell.size()) {
        return cell;
    }
    std::string quoted((2 * cell.size()) + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
    return quoted;
}

} // namespace gleaner
