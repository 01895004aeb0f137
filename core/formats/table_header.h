#pragma once

#include "core/formats/line_reader.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gleaner {

/// The names that one kind of column may have, as `plainKey` spells them.
using ColumnNames = std::span<const std::string_view>;

struct TableHeader {
    char separator = ',';
    std::size_t end = 0; ///< The lines up to the first row of data, titles included.
    std::vector<std::string> names;
    int knownColumns = 0;   ///< Of the kinds that were looked for.
    bool isRegular = false; ///< The next row has as many cells.
    bool isPadded = false;  ///< A space follows each separator, so spaces around cells mean nothing.

    /// Whether it is safe to take the file for a table even though its name does not say so.
    [[nodiscard]] bool isUnmistakable() const {
        return knownColumns > 1 || (isRegular && separator == '\t' && end == 1);
    }
};

/// Looks through the first lines, under each usual separator, for the row that names a column of utterances.
std::optional<TableHeader> findTableHeader(LineReader& lines);
/// The same for any table: the row must name a column of the first kind, and the other kinds tell it from a title.
/// Without kinds, it is the first row with several cells.
std::optional<TableHeader> findTableHeader(LineReader& lines, std::span<const ColumnNames> kinds);

/// The same, but a column of any one kind will do, so that a message can name the one that is missing.
std::optional<TableHeader> findHeaderOfAny(LineReader& lines, std::vector<ColumnNames> kinds);

/// Gives this cause, unless the file is not even text.
[[noreturn]] void refuseWithoutHeader(LineReader& lines, const QString& cause);

/// The column with the earliest of these names. Refuses the file where two columns have that name.
std::optional<std::size_t> firstColumnOf(const TableHeader& header, ColumnNames names, const LineReader& lines);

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
