#include "core/formats/table_header.h"

#include "core/formats/json_lines.h"
#include "core/formats/record_parser.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

// Gleaner's own name comes first, and wins over the others.
constexpr auto textNames = std::to_array<std::string_view>(
    {"text", "texts", "utterance", "utterances", "utt", "sentence", "sentences", "query", "question", "phrase",
     "example", "message", "transcript", "transcription", "input", "user_input", "user_message", "training_phrase"});
constexpr auto domainNames = std::to_array<std::string_view>({"domain", "scenario", "skill"});
constexpr auto intentNames =
    std::to_array<std::string_view>({"intent", "intents", "intent_name", "label", "category", "class"});
constexpr auto slotNames = std::to_array<std::string_view>({"slots", "spans"});
constexpr std::array<ColumnNames, 4> rowColumns{textNames, domainNames, intentNames, slotNames};

constexpr std::size_t mostTitleLines = 30;
constexpr char noSeparator = '\x1F';

std::vector<std::size_t> columnsNamed(std::span<const std::string> cells, ColumnNames names) {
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

int countKnown(std::span<const std::string> cells, std::span<const ColumnNames> kinds) {
    return static_cast<int>(
        std::ranges::count_if(kinds, [&](ColumnNames names) { return !columnsNamed(cells, names).empty(); }));
}

/// A title such as "Utterances" has a known name too, but the real header has more of them, or more columns.
std::tuple<bool, int, std::size_t> merit(const TableHeader& header) {
    return {header.isRegular || header.knownColumns > 1, header.knownColumns, header.names.size()};
}

TableHeader headerFrom(RecordParser::Record record, std::size_t ahead, char separator, LineReader& lines,
                       std::span<const ColumnNames> kinds) {
    const std::size_t width = record.cells.size();
    record.cells.resize(filledWidth(record.cells));
    const bool isPadded =
        lines.peek(ahead).value_or(LineReader::Line{}).text.find(std::string{separator, ' '}) != std::string_view::npos;
    TableHeader header{.separator =
                           width == 1 ? noSeparator : separator, // With one column, a comma is part of the text.
                       .end = ahead + record.lines,
                       .names = record.cells,
                       .knownColumns = countKnown(record.cells, kinds),
                       .isPadded = isPadded};
    RecordParser parser(header.separator, true);
    const RecordParser::Record* next = parser.parse(lines, header.end);
    header.isRegular = next == nullptr || next->cells.size() == width || filledWidth(next->cells) == 0;
    return header;
}

/// An utterance or a label may be a word like "question" too. So below other rows, a header must stand out from them:
/// by its width, by an empty row above it, or by naming several known columns where none of them did.
std::optional<TableHeader> findHeader(LineReader& lines, char separator, std::span<const ColumnNames> kinds) {
    RecordParser parser(separator, true);
    std::optional<TableHeader> best;
    std::size_t widestAbove = 0;
    bool followsGap = true;
    for (std::size_t ahead = 0; ahead < mostTitleLines && (!best || best->names.size() == 1); ++ahead) {
        const RecordParser::Record* record = parser.parse(lines, ahead);
        if (record == nullptr) {
            break;
        }
        const std::size_t width = filledWidth(record->cells);
        const bool mayBeIt = kinds.empty() ? width > 1 : !columnsNamed(record->cells, kinds.front()).empty();
        if (record->fault.isEmpty() && mayBeIt) {
            TableHeader header = headerFrom(*record, ahead, separator, lines, kinds);
            if ((width > widestAbove || followsGap || header.knownColumns > 1) &&
                (!best || merit(header) > merit(*best))) {
                best = std::move(header);
            }
        }
        widestAbove = std::max(widestAbove, width);
        followsGap = width == 0;
    }
    return best;
}

std::optional<std::size_t> columnFor(const TableHeader& header, ColumnNames names, const LineReader& lines) {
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
    return findTableHeader(lines, rowColumns);
}

std::optional<TableHeader> findTableHeader(LineReader& lines, std::span<const ColumnNames> kinds) {
    std::optional<TableHeader> best;
    for (const char separator : {',', ';', '\t', '|'}) {
        auto header = findHeader(lines, separator, kinds);
        if (header && (!best || merit(*header) > merit(*best))) {
            best = std::move(header);
        }
    }
    return best;
}

std::optional<TableHeader> findHeaderOfAny(LineReader& lines, std::vector<ColumnNames> kinds) {
    for (ColumnNames& kind : kinds) {
        std::swap(kinds.front(), kind);
        if (auto header = findTableHeader(lines, kinds)) {
            return header;
        }
    }
    return std::nullopt;
}

void refuseWithoutHeader(LineReader& lines, const QString& cause) {
    const QString fault = faultInBytes(lines.peek().value_or(LineReader::Line{}).text);
    lines.refuse(fault.isEmpty() ? cause : fault);
}

std::optional<std::size_t> firstColumnOf(const TableHeader& header, ColumnNames names, const LineReader& lines) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (const auto column = columnFor(header, names.subspan(index, 1), lines)) {
            return column;
        }
    }
    return std::nullopt;
}

Columns mapColumns(const TableHeader& header, const LineReader& lines) {
    return {.text = columnFor(header, textNames, lines).value_or(0),
            .domain = columnFor(header, domainNames, lines),
            .intent = columnFor(header, intentNames, lines),
            .slots = columnFor(header, slotNames, lines)};
}

} // namespace gleaner
