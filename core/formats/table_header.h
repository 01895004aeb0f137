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
    int knownColumns = 0;   ///< Of text, domain, intent and slots.
    bool isRegular = false; ///< The next row has as many cells.
    bool isPadded = false;  ///< A space follows each separator, so spaces around cells mean nothing.

    /// Whether it is safe to take the file for a table even though its name does not say so.
    [[nodiscard]] bool isUnmistakable() const {
        return knownColumns > 1 || (isRegular && separator == '\t' && end == 1);
    }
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
