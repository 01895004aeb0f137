#include "core/text/utf8.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace gleaner {
namespace {

bool isSpace(char32_t codePoint) {
    const bool isPrintableAscii = codePoint > ' ' && codePoint < 0x7F;
    const auto character = static_cast<UChar32>(codePoint);
    return !isPrintableAscii &&
           (u_isUWhiteSpace(character) != 0 || u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0);
}

bool startsCodePoint(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::string_view withoutLeadingSpace(std::string_view text) {
    for (std::size_t at = 0; !text.empty() && isSpace(nextCodePoint(text, at)); at = 0) {
        text.remove_prefix(at);
    }
    return text;
}

} // namespace

char32_t nextCodePoint(std::string_view text, std::size_t& at) {
    UChar32 codePoint = 0;
    U8_NEXT_OR_FFFD(text.data(), at, text.size(), codePoint); // NOLINT: the inside of ICU's macro
    return static_cast<char32_t>(codePoint);
}

std::int32_t countCodePoints(std::string_view text) {
    return static_cast<std::int32_t>(std::ranges::count_if(text, startsCodePoint));
}

std::u32string toCodePoints(std::string_view text) {
    std::u32string codePoints;
    for (std::size_t at = 0; at < text.size();) {
        codePoints += nextCodePoint(text, at);
    }
    return codePoints;
}

int categoryOf(char32_t codePoint) {
    return u_charType(static_cast<UChar32>(codePoint));
}

std::string_view trimmed(std::string_view text) {
    text = withoutLeadingSpace(text);
    while (!text.empty()) {
        std::size_t last = text.size() - 1;
        while (last > 0 && !startsCodePoint(text[last])) {
            --last;
        }
        if (std::size_t at = last; !isSpace(nextCodePoint(text, at))) {
            break;
        }
        text = text.substr(0, last);
    }
    return text;
}

bool isBlank(std::string_view text) {
    return withoutLeadingSpace(text).empty();
}

} // namespace gleaner
