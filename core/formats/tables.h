#pragma once

#include "core/formats/formats.h"

namespace gleaner {

/// CSV and TSV alike: the header shows which separator the file uses.
void readTable(LineReader& lines, RowSink& sink);

void writeCsv(const RowSource& rows, OutputFile& file);
void writeTsv(const RowSource& rows, OutputFile& file);

} // namespace gleaner
