#pragma once

#include "core/formats/input.h"
#include "core/formats/row_sink.h"

/// Rows in CSV, TSV or a workbook alike.
namespace gleaner {

/// The names in a table's header. There are none for another kind of file, which it never refuses.
std::vector<std::string> headerOf(Input& input);

/// A row's other columns are metadata, as strings under their names.
void readTable(Input& input, RowSink& sink);

/// What the import dialog needs for mapping columns.
struct TableShape {
    std::vector<std::string> sheets{}; ///< Of a workbook.
    std::vector<std::string> columns{};
    /// For each key that `ReadOptions::columns` knows, the column that would be taken, or an empty string.
    std::map<std::string, std::string> taken{};
};

/// It has no columns for a file that is no table. It does not fail where only the mapping is missing or unclear.
TableShape shapeOf(Input& input);

} // namespace gleaner
