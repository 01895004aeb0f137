#pragma once

#include "core/model/row.h"

#include <string_view>
#include <vector>

namespace gleaner {

struct TextRange {
    Offset start{};
    Offset end{}; ///< Exclusive.

    bool operator==(const TextRange&) const = default;
};

// Both leave out white space.

/// What a reader takes for single characters: a letter with its marks, or a whole emoji.
std::vector<TextRange> graphemesOf(std::string_view text);
/// By Unicode's rules, and by dictionary in scripts written without spaces.
std::vector<TextRange> dictionaryWordsOf(std::string_view text);

} // namespace gleaner
