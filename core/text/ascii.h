#pragma once

#include <algorithm>
#include <string_view>

namespace gleaner {

/// Without a branch, so that it runs in vectors.
inline bool isAscii(std::string_view text) {
    unsigned bits = 0;
    for (const char byte : text) {
        bits |= static_cast<unsigned char>(byte);
    }
    return bits < 0x80;
}

constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr char asciiLower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

constexpr bool isAsciiLetter(char byte) {
    return asciiLower(byte) >= 'a' && asciiLower(byte) <= 'z';
}

/// An ASCII letter, or any byte of another character.
constexpr bool mayBeLetter(char byte) {
    return isAsciiLetter(byte) || static_cast<unsigned char>(byte) >= 0x80;
}

/// Without these bytes at either end.
constexpr std::string_view withoutOuter(std::string_view bytes, std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(bytes)));
    return text.substr(0, text.find_last_not_of(bytes) + 1);
}

} // namespace gleaner
