#pragma once

#include "core/formats/line_reader.h"

#include <functional>

namespace gleaner {

struct JsonPlace {
    std::int64_t line = 0;
    std::int64_t item = 0; ///< From 1 where a list has several on a line, and else 0.
};

/// Whether the current line opens a JSON object, or a list of them.
bool startsWithJson(LineReader& lines);

/// Streams the objects of JSON Lines, of a list, or of indented JSON, without parsing them.
void forEachJsonObject(LineReader& lines, const std::function<void(std::string_view json, JsonPlace)>& visit);

} // namespace gleaner
