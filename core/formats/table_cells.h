#pragma once

#include "core/formats/table_header.h"

#include <functional>

namespace gleaner {

/// Goes through the rows below the header, without blank ones and repeats of the header. `take` gets at least as many
/// cells as the header has, and `reject` the cause of a bad row, both while the row's first line is the current one.
void readCells(LineReader& lines, const TableHeader& header, const std::function<void(std::vector<std::string>&)>& take,
               const std::function<void(const QString&)>& reject);

/// Guards what a spreadsheet would run. Quotes only where a reader needs it, since simple readers of TSV know no
/// quotes.
std::string encodeCell(std::string_view text, char separator);
/// Takes that guard away again.
std::string unguarded(std::string cell);

} // namespace gleaner
