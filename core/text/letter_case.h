#pragma once

#include "core/text/tokenizer.h"

namespace gleaner {

enum class LetterCase : std::uint8_t { none, lower, capitalised, upper };

/// Of each token. Empty where it says nothing: when only the first word has a capital, or no word has a small letter.
std::vector<LetterCase> letterCasesOf(std::string_view text, std::span<const Token> tokens);

} // namespace gleaner
