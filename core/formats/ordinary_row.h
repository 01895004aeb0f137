#pragma once

#include "core/model/row.h"

#include <string_view>

namespace gleaner {

/// A short cut for `parseRow`, for a row as programs write it: keys spelt just so, values of the
/// expected types, and only strings as metadata. None for any other line, good or bad.
std::optional<Row> parseOrdinaryRow(std::string_view json);

} // namespace gleaner
