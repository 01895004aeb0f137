#include "core/text/letter_case.h"

#include "core/text/utf8.h"

#include <QChar>

#include <algorithm>

namespace gleaner {

std::vector<LetterCase> letterCasesOf(std::string_view text, std::span<const Token> tokens) {
    const std::u32string letters = toCodePoints(text);
    const auto isLower = [](char32_t letter) { return QChar::isLower(letter); };
    std::vector<LetterCase> cases;
    bool hasInnerCapital = false;
    for (const Token& token : tokens) {
        const auto word = std::u32string_view(letters).substr(codePoints(token.start),
                                                              codePoints(token.end) - codePoints(token.start));
        if (QChar::isUpper(word.front())) {
            hasInnerCapital |= !cases.empty();
            cases.push_back(std::ranges::any_of(word, isLower) ? LetterCase::capitalised : LetterCase::upper);
        } else {
            cases.push_back(isLower(word.front()) ? LetterCase::lower : LetterCase::none);
        }
    }
    return hasInnerCapital && std::ranges::any_of(letters, isLower) ? cases : std::vector<LetterCase>();
}

} // namespace gleaner
