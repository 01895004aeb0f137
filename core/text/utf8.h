#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gleaner {

// All of these take valid UTF-8.

/// Reads the code point at byte `at`, and moves `at` past it.
char32_t nextCodePoint(std::string_view text, std::size_t& at);

std::int32_t countCodePoints(std::string_view text);
std::u32string toCodePoints(std::string_view text);

/// A number for the Unicode general category: letter, digit, currency sign and so on.
int categoryOf(char32_t codePoint);

/// Without white space or invisible characters at either end.
std::string_view trimmed(std::string_view text);

bool isBlank(std::string_view text);

} // namespace gleaner
