#include "core/formats/table_header.h"

#include "core/formats/json_lines.h"
#include "core/formats/record_parser.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

/// Gleaner's own name comes first, and wins over the others.
using Names = std::span<const std::string_view>;
constexpr auto textNames = std::to_array<std::string_view>(
    {"text", "texts", "utterance", "utterances", "utt", "sentence", "sentences", "query", "question", "phrase",
     "example", "message", "transcript", "transcription", "input", "user_input", "user_message", "training_phrase"});
constexpr auto domainNames = std::to_array<std::string_view>({"domain", "scenario", "skill"});
constexpr auto intentNames =
    std::to_array<std::string_view>({"intent", "intents", "intent_name", "label", "category", "class"});
constexpr auto slotNames = std::to_array<std::string_view>({"slots", "spans"});

constexpr std::size_t mostTitleLines = 30;
constexpr char noSeparator = '\x1F';

std::vector<std::size_t> columnsNamed(std::span<const std::string> cells, Names names) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (std::ranges::find(names, plainKey(cells[column])) != names.end()) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::size_t filledWidth(std::span<const std::string> cells) {
    while (!cells.empty() && isBlank(cells.back())) {
        cells = cells.first(cells.size() - 1);
    }
    return cells.size();
}

/// A title such as "Utterances" has a known name too, but the real header has more of them, or more columns.
std::tuple<int, bool, std::size_t> merit(const TableHeader& header) {
    int known = 0;
    for (const Names names : {Names(textNames), Names(domainNames), Names(intentNames), Names(slotNames)}) {
        known += columnsNamed(header.names, names).empty() ? 0 : 1;
    }
    return {known, header.isRegular, header.names.size()};
}

std::optional<TableHeader> headerAt(LineReader& lines, std::size_t ahead, char separator, RecordParser& parser) {
    const RecordParser::Record* record = parser.parse(lines, ahead);
    if (record == nullptr || !record->fault.isEmpty() || columnsNamed(record->cells, textNames).empty()) {
        return std::nullopt;
    }
    TableHeader header{.separator = separator, .end = ahead + record->lines, .names = record->cells};
    const std::size_t width = header.names.size();
    header.names.resize(filledWidth(header.names));
    if (width == 1) {
        header.separator = noSeparator; // With one column, a comma is part of the text.
    }
    record = parser.parse(lines, header.end);
    header.isRegular = record == nullptr || record->cells.size() == width || width == 1;
    return header;
}

std::optional<std::size_t> columnFor(const TableHeader& header, Names names, const LineReader& lines) {
    std::vector<std::size_t> columns = columnsNamed(header.names, names.first(1));
    if (columns.empty()) {
        columns = columnsNamed(header.names, names);
    }
    if (columns.size() > 1) {
        lines.refuse(Tr::tr("the columns “%1” and “%2” could both be “%3”; give that name to the right one alone")
                         .arg(qt(header.names[columns[0]]), qt(header.names[columns[1]]), qt(names.front())),
                     header.end - 1);
    }
    return columns.empty() ? std::nullopt : std::optional(columns.front());
}

} // namespace

std::optional<TableHeader> findTableHeader(LineReader& lines) {
    std::optional<TableHeader> best;
    for (const char separator : {',', ';', '\t', '|'}) {
        RecordParser parser(separator);
        for (std::size_t ahead = 0; ahead < mostTitleLines; ++ahead) {
            auto header = headerAt(lines, ahead, separator, parser);
            if (header && (!best || merit(*header) > merit(*best))) {
                best = std::move(header);
            }
        }
    }
    return best;
}

Columns mapColumns(const TableHeader& header, const LineReader& lines) {
    return {.text = columnFor(header, textNames, lines).value_or(0),
            .domain = columnFor(header, domainNames, lines),
            .intent = columnFor(header, intentNames, lines),
            .slots = columnFor(header, slotNames, lines)};
}

} // namespace gleaner
