#pragma once

#include "core/formats/json_reader.h"
#include "core/model/row.h"

#include <map>

namespace gleaner {

/// The entity that each role belongs to.
using LuRoles = std::map<std::string, std::string, std::less<>>;

/// Reads `to {@city = Oslo}`, with a parent's span before its children's. None for a pattern.
Parsed<std::optional<Row>> parseLuUtterance(std::string_view marked, const LuRoles& roles);

} // namespace gleaner
