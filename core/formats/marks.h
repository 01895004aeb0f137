#pragma once

#include "core/formats/json_reader.h"
#include "core/formats/losses.h"
#include "core/model/row.h"

/// Spans written into their text, as MASSIVE does: "wake me at [time : five am]".
namespace gleaner {

enum class MarkSpelling : std::uint8_t {
    exact, ///< One word, and a space on both sides of the colon. For text that nobody said has marks.
    loose, ///< Also "[place name: Oslo]".
};

/// Whether it has a whole mark that is spelt exactly.
bool hasMarks(std::string_view text);

/// The text without its marks, and all spans, parents first. Other brackets are text.
Parsed<Row> parseMarks(std::string_view marked, MarkSpelling spelling);

/// Gives the row this text and moves its spans along, if the two differ only in white space. Marks are often set off by
/// spaces that the real text lacks.
bool moveOnto(Row& row, std::string_view text);

namespace loss {
inline constexpr Loss otherWording{
    "other_wording",
    QT_TRANSLATE_N_NOOP("Tr", "In %Ln row(s) the text differs from the one with the marks. That one was "
                              "taken, and the other is metadata.")};
} // namespace loss

} // namespace gleaner
