#include "core/formats/bare_pairs.h"

#include "core/formats/labelled/tool_rows.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

using Rows = std::span<const std::vector<std::string>>;

/// Several words, or a script that may need no spaces.
bool isPhrase(std::string_view cell) {
    return std::ranges::any_of(trimmed(cell), [](unsigned char byte) { return byte == ' ' || byte >= 0x80; });
}

/// Ids, times and answers repeat too.
bool isName(std::string_view cell) {
    constexpr std::size_t mostBytes = 80;
    cell = trimmed(cell);
    return !cell.empty() && cell.size() <= mostBytes && std::ranges::count(cell, ' ') < 3 &&
           cell.find_first_of("0123456789?!@") == std::string_view::npos && !cell.ends_with('.');
}

bool namesSpeakerOrPart(std::string_view cell) {
    return isAmong(cell, {"user", "customer", "client", "bot", "assistant", "system", "train"});
}

bool hasIntentsIn(Rows rows, std::size_t labels) {
    const std::size_t texts = 1 - labels;
    const auto mostly = [&](std::size_t column, bool (*holds)(std::string_view)) {
        return 2 * std::ranges::count_if(rows, [&](const auto& row) { return holds(row[column]); }) > std::ssize(rows);
    };
    std::set<std::string_view> names;
    std::set<std::string_view> utterances;
    bool isFirstData = false; // A header's word does not come again as a label.
    for (const std::vector<std::string>& row : rows) {
        names.insert(trimmed(row[labels]));
        utterances.insert(row[texts]);
        isFirstData = isFirstData || (row[labels] == rows.front()[labels] && row[texts] != rows.front()[texts]);
    }
    return isFirstData && isName(rows.front()[labels]) && 3 * names.size() <= 2 * utterances.size() &&
           mostly(labels, isName) && mostly(texts, isPhrase) && std::ranges::none_of(names, namesSpeakerOrPart);
}

} // namespace

std::optional<std::size_t> textColumnOfPairs(Rows rows) {
    // A spreadsheet may save empty columns too.
    const auto isPair = [](const std::vector<std::string>& row) {
        return row.size() >= 2 && std::ranges::all_of(std::span(row).subspan(2), isBlank);
    };
    if (rows.empty() || !std::ranges::all_of(rows, isPair)) {
        return std::nullopt;
    }
    for (const std::size_t labels : {1U, 0U}) {
        if (hasIntentsIn(rows, labels)) {
            return 1 - labels;
        }
    }
    return std::nullopt;
}

} // namespace gleaner
