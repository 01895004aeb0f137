#pragma once

#include "core/formats/line_reader.h"

#include <functional>

namespace gleaner {

/// The longest value, synonym, opening or ending.
constexpr std::int32_t mostEntryCharacters = 200;

/// Hands over each line, trimmed, unless it is empty or starts with "# ". Refuses a file that is not text.
void forEachListLine(LineReader& lines, const std::function<void(std::string_view)>& take);

/// Trimmed. Refuses the file, at its current line, for an entry that cannot be part of an utterance.
std::string checkedEntry(std::string_view entry, const LineReader& lines);

} // namespace gleaner
