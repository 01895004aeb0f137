#pragma once

#include "core/formats/line_reader.h"
#include "core/formats/tree.h"

#include <functional>

/// JSON files of other tools. Unlike Gleaner's own rows, they may be indented, or all on one line of any length.
namespace gleaner {

class RowSink;

/// The rest of the file as one document, in memory. Refuses broken JSON with its line.
Tree readJsonDocument(LineReader& lines);
/// For JSON inside a cell or a string.
Parsed<Tree> parseJsonTree(std::string_view json);

/// Streams the objects of a file, whether they stand one on each line, indented one after another, or in one list.
/// A broken line among others is a bad row; any other fault refuses the file.
void forEachJsonRecord(LineReader& lines, RowSink& sink, const std::function<void(TreeValue)>& visit);

/// The same for a reader with bad rows of its own. `reject` gets the cause and the line.
void forEachJsonRecord(LineReader& lines, const std::function<void(const QString&, std::int64_t)>& reject,
                       const std::function<void(TreeValue)>& visit);

/// A list of the records at the start of a file, to tell its format by. One that is cut short has what was there.
Tree firstJsonRecords(std::string_view head);

} // namespace gleaner
