#pragma once

#include <string_view>

namespace gleaner {

/// Whether a text is clearly not in the language with this code, such as "de" or "zh-cn". In doubt, and for a language
/// that it does not know, it says no. Any thread may ask.
bool isForeign(std::string_view text, std::string_view language);

} // namespace gleaner
