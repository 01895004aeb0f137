#pragma once

#include "core/formats/format.h"

/// The text format of LUIS and Bot Framework Composer.
namespace gleaner {

bool isLuFile(Input& input);
void readLuFile(LineReader& lines, RowSink& sink);

} // namespace gleaner
