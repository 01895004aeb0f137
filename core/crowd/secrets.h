#pragma once

#include <string>
#include <string_view>

namespace gleaner {

/// From the system's generator, at five bits a character. It has no characters that are easily confused.
std::string newSecret(int length);

/// What is stored of a key that somebody else holds.
std::string hashOfKey(std::string_view key);

} // namespace gleaner
