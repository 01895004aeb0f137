#pragma once

#include "core/model/row.h"

#include <QString>

namespace gleaner {

/// Trims the names and sorts the spans. Returns why the row cannot be used, or an empty string.
QString tidyAndCheck(std::string_view text, Meaning& meaning);

/// The same for one name of a domain, intent or slot, which may be empty.
QString tidyAndCheckName(std::string& name);

} // namespace gleaner
