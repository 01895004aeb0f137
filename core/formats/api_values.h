#pragma once

#include "core/formats/api_fields.h"

namespace gleaner::api {

/// Its choices, or else its examples, or else some that suit its type, format and name. There may be none.
std::vector<std::string> valuesOf(const Field& field, const QStringList& name);

} // namespace gleaner::api
