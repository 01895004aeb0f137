#pragma once

#include "core/project/adviser.h"
#include "ui/editor/sheet.h"

namespace gleaner::ui {

/// Fills the digits that are still free with the model's readings, and starts from the first if the sheet is blank.
void addSuggestions(Sheet& sheet, const Adviser& adviser, const Vocabulary& vocabulary);

/// What the desk opens an item with. The adviser may be null.
Sheet sheetFor(const BatchItem& item, const Batch& batch, const Adviser* adviser, const Vocabulary& vocabulary);

/// With people's labels as its only offers, starting from the first.
Sheet sheetFor(const std::string& text, std::span<const Annotation> labels);

} // namespace gleaner::ui
