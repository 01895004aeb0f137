#pragma once

#include "core/model/row_event.h"

#include <span>

namespace gleaner::ui {

class NotesWriter;

/// Who did what to a row, newest first.
void writeHistory(NotesWriter& notes, const std::string& text, std::span<const RowEvent> events);

} // namespace gleaner::ui
