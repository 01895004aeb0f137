#pragma once

#include "core/formats/line_reader.h"

#include <optional>
#include <string>
#include <vector>

namespace gleaner {

struct TableHeader {
    char separator = ',';
    std::size_t end = 0; ///< The lines up to the first row of data, titles included.
    std::vector<std::string> names;
    bool isRegular = false; ///< The next row has as many cells.
};

/// Looks through the first lines, under each usual separator, for the row that names a column of utterances.
std::optional<TableHeader> findTableHeader(LineReader& lines);

/// The columns that Gleaner understands. All others are metadata.
struct Columns {
    std::size_t text = 0;
    std::optional<std::size_t> domain;
    std::optional<std::size_t> intent;
    std::optional<std::size_t> slots;
};

/// Refuses the file where two columns could be meant.
Columns mapColumns(const TableHeader& header, const LineReader& lines);

} // namespace gleaner
