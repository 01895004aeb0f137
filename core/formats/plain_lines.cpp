#include "core/formats/plain_lines.h"

namespace gleaner {

void readPlainLines(LineReader& lines, RowSink& sink) {
    Row row;
    forEachTextLine(lines, sink, [&](std::string_view line) {
        row.text = line;
        sink.accept(row);
    });
}

} // namespace gleaner
