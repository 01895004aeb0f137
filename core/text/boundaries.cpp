#include "core/text/boundaries.h"

#include "core/text/icu_status.h"
#include "core/text/utf8.h"

#include <unicode/brkiter.h>
#include <unicode/utext.h>

#include <memory>

namespace gleaner {
namespace {

std::vector<TextRange> cut(std::string_view text, icu::BreakIterator* (*create)(const icu::Locale&, UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::BreakIterator> boundaries(create(icu::Locale::getRoot(), status));
    const icu::LocalUTextPointer source(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
    checkIcu(status);
    boundaries->setText(source.getAlias(), status);
    checkIcu(status);
    std::vector<TextRange> ranges;
    std::int32_t start = 0;
    for (int from = 0, to = boundaries->next(); to != icu::BreakIterator::DONE; from = to, to = boundaries->next()) {
        const std::string_view part = text.substr(from, to - from);
        const std::int32_t end = start + countCodePoints(part);
        if (!isBlank(part)) {
            ranges.push_back({Offset{start}, Offset{end}});
        }
        start = end;
    }
    return ranges;
}

} // namespace

std::vector<TextRange> graphemesOf(std::string_view text) {
    return cut(text, icu::BreakIterator::createCharacterInstance);
}

std::vector<TextRange> dictionaryWordsOf(std::string_view text) {
    return cut(text, icu::BreakIterator::createWordInstance);
}

} // namespace gleaner
