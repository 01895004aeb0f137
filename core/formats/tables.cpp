#include "core/formats/tables.h"

#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"
#include "core/formats/known_formats.h"
#include "core/formats/labelled/listed_spans.h"
#include "core/formats/labelled/token_tags.h"
#include "core/formats/output_file.h"
#include "core/formats/table_cells.h"
#include "core/formats/table_columns.h"
#include "core/formats/table_export.h"
#include "core/formats/table_file.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <re2/re2.h>

#include <set>

namespace gleaner {
namespace {

constexpr Loss totalsRow{
    "totals", QT_TRANSLATE_N_NOOP("Tr", "%Ln closing row(s) of totals are no utterances, and were left out."), true};
constexpr Loss missingHeader{
    "without_header",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln table(s) showed no header, so the first row was read as data. If it is a "
                              "header, give --column its names.")};
constexpr Loss unreadMarks{
    "unread_marks",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln text(s) seem to have [slot : value] marks, which stayed text. To read "
                              "them, name that column with --column slots=.")};
constexpr Loss rasaMarks{"rasa_marks",
                         QT_TRANSLATE_N_NOOP("Tr", "%Ln text(s) seem to have Rasa's [value](slot) marks, which stayed "
                                                   "text. In a table, write [slot : value].")};
constexpr Loss errorValue{"error_values",
                          QT_TRANSLATE_N_NOOP("Tr", "%Ln row(s) have a spreadsheet's error, such as #NAME?, as "
                                                    "their text or label. It was read as it stands.")};

bool isErrorValue(std::string_view cell) {
    static constexpr auto errors = std::to_array<std::string_view>(
        {"#NAME?", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"});
    return cell.starts_with('#') && std::ranges::count(errors, cell) > 0;
}

bool hasRasaMarks(std::string_view text) {
    static const RE2 mark(R"re(\[[^\[\]]+\]\(\w+\))re");
    return text.find("](") != std::string_view::npos && RE2::PartialMatch(std::string(text), mark);
}

/// Makes rows of a table's cells.
class RowMaker {
public:
    RowMaker(const TableHeader& header, Columns columns, RowSink& sink)
        : m_header(header), m_columns(std::move(columns)), m_sink(sink), m_placer(sink) {}

    Parsed<Row> make(std::vector<std::string>& cells, std::int64_t line) {
        for (std::string& cell : cells) {
            if (cell.starts_with('\'')) {
                cell = unguarded(std::move(cell));
            }
        }
        const auto cell = [&](Columns::Column column) {
            return column && *column < cells.size() ? std::string_view(cells[*column]) : std::string_view();
        };
        const std::string_view text = cell(m_columns.text);
        const bool isMarked = !isBlank(cell(m_columns.marks));
        Parsed<Row> row = isMarked ? parseMarks(cell(m_columns.marks), m_columns.spelling)
                                   : withSpans(text, cell(m_columns.slots), line);
        if (!row) {
            return row;
        }
        const bool keepsText = isMarked && m_columns.text != m_columns.marks && !isBlank(text) && !moveOnto(*row, text);
        if (keepsText) {
            m_sink.note(loss::otherWording, line);
        }
        row->meaning.domain = cell(m_columns.domain);
        row->meaning.intent = cell(m_columns.intent);
        row->metadata = metadataIn(cells, keepsText);
        if (isErrorValue(row->text) || isErrorValue(row->meaning.domain) || isErrorValue(row->meaning.intent)) {
            m_sink.note(errorValue, line);
        }
        return row;
    }

private:
    Parsed<Row> withSpans(std::string_view text, std::string_view slots, std::int64_t line) {
        if (!m_columns.slots && hasMarks(text)) {
            m_sink.note(unreadMarks, line);
        } else if (!m_columns.slots && hasRasaMarks(text)) {
            m_sink.note(rasaMarks, line);
        }
        Row row{.text = std::string(text)};
        if (!isBlank(slots) && m_columns.hasOtherSpans) {
            if (const QString fault = placeListedSpans(row, slots, m_placer, line); !fault.isEmpty()) {
                return tl::make_unexpected(fault);
            }
        } else if (!isBlank(slots)) {
            auto spans = parseSpans(slots);
            if (!spans) {
                return tl::make_unexpected(spans.error());
            }
            row.meaning.slots = std::move(*spans);
        }
        return row;
    }

    std::string metadataIn(std::span<const std::string> cells, bool keepsText) {
        JsonObject metadata;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (column == m_keys.size()) {
                m_keys.push_back(newKey(column));
            }
            const bool isUnderstood = (column == m_columns.text && !keepsText) || column == m_columns.domain ||
                                      column == m_columns.intent || column == m_columns.slots ||
                                      column == m_columns.marks;
            if (!isUnderstood && !cells[column].empty()) {
                metadata.text(m_keys[column], cells[column]);
            }
        }
        return metadata.jsonOrEmpty();
    }

    std::string newKey(std::size_t column) {
        std::string key = column < m_header.names.size()
                              ? asMetadataKey(unguarded(std::string(trimmed(m_header.names[column]))))
                              : "";
        for (const auto& [meaning, given] : m_columns.ofLog) {
            key = key.empty() && given == column ? meaning : key;
        }
        return unusedKey(std::move(key), column, m_taken);
    }

    const TableHeader& m_header;
    Columns m_columns;
    RowSink& m_sink;
    SpanPlacer m_placer;
    std::vector<std::string> m_keys; ///< In the metadata, by column.
    std::set<std::string> m_taken;
};

template <char separator>
void write(const Outgoing& outgoing, const QString& path, Losses& /*losses*/) {
    OutputFile file(path);
    TableExport(outgoing.rows).visit([&](std::span<const TableCell> cells) {
        for (const TableCell& cell : cells) {
            std::string text = cell.isNumber ? cell.text : encodeCell(cell.text, separator);
            file.write(text += &cell == &cells.back() ? '\n' : separator);
        }
    });
    file.commit();
}

bool mayBeTextTable(Input& input) {
    return !input.isBundle() && input.firstRecords().size() == 0;
}

/// Without a header it cannot be read unasked, but its labels must not become part of its texts either.
bool hasTabsThroughout(Input& input) {
    constexpr std::size_t mostBytes = 1U << 15U;
    const std::string_view head = input.head().substr(0, mostBytes);
    std::vector<std::string_view> lines = wordsOf(head, "\r\n");
    lines.resize(lines.size() - (head.size() == mostBytes && !lines.empty() ? 1 : 0));
    const auto hasTab = [](std::string_view line) { return trimmed(line).find('\t') != std::string_view::npos; };
    return input.extension() == u"txt" && input.bundle().kind() == Bundle::Kind::file && lines.size() > 2 &&
           std::ranges::all_of(lines, hasTab);
}

/// A name like "export.txt" or "log.3" says little, and a table must not be taken for plain utterances.
Fit fit(Input& input) {
    if (!mayBeTextTable(input)) {
        return Fit::no;
    }
    const bool isMapped = !input.options().columns.empty() && input.bundle().kind() == Bundle::Kind::file;
    if (isMapped || csvFormat.hasExtension(input.extension()) || tsvFormat.hasExtension(input.extension())) {
        return Fit::byName;
    }
    const auto header = findTableHeader(input.lines());
    return (header && header->isUnmistakable()) || hasTabsThroughout(input) ? Fit::byName : Fit::no;
}

Fit fitUnlessNamedTsv(Input& input) {
    return tsvFormat.hasExtension(input.extension()) ? Fit::no : fit(input);
}

std::function<bool(TableText)> hasUtterances(const ReadOptions& options) {
    return [&options](TableText table) {
        const auto header = findRowHeader(table, options);
        const auto isText = [&](ColumnNames names) { return header && !columnsNamed(header->names, names).empty(); };
        if (header && header->isMissing && !options.columns.contains("text")) {
            return false; // A later sheet may have a header.
        }
        return header && (mapColumns(*header, table.lines, options).text ||
                          (!options.columns.contains("text") && isText(rowColumnNames().front())));
    };
}

/// With columns of any names, if none is known.
std::optional<TableHeader> anyHeader(TableText table, const ReadOptions& options) {
    auto header = findRowHeader(table, options);
    return header ? header : findTableHeader(table, {});
}

/// As a plain table, each person's answer would be a trusted label, and a list of choices the name of an intent.
bool isFromLabelStudio(const TableHeader& header) {
    static constexpr auto names = std::to_array<std::string_view>({"annotation_id", "annotator", "lead_time"});
    return columnsNamed(header.names, names).size() >= names.size();
}

} // namespace

const Format csvFormat{.name = "csv",
                       .title = QT_TRANSLATE_NOOP("Tr", "Comma-separated table"),
                       .extensions = "csv",
                       .fit = fitUnlessNamedTsv,
                       .read = readTable,
                       .write = write<','>};
const Format tsvFormat{.name = "tsv",
                       .title = QT_TRANSLATE_NOOP("Tr", "Tab-separated table"),
                       .extensions = "tsv tab",
                       .fit = fit,
                       .read = readTable,
                       .write = write<'\t'>};

std::vector<std::string> headerOf(Input& input) {
    const auto namesIn = [&](TableText table) {
        return anyHeader(table, input.options()).value_or(TableHeader{}).names;
    };
    if (!isWorkbook(input)) {
        return mayBeTextTable(input) ? namesIn(input.lines()) : std::vector<std::string>();
    }
    // What is wrong with a workbook is said when it is read.
    return guarded([&] {
               return namesIn(TableFile(input, hasUtterances(input.options()), TableFile::Purpose::header).text());
           })
        .value_or(std::vector<std::string>());
}

TableShape shapeOf(Input& input) {
    const ReadOptions& options = input.options();
    const bool isCalledTable =
        std::ranges::any_of(std::array{&csvFormat, &tsvFormat, &transcriptFormat, &mturkFormat},
                            [&](const Format* format) { return format->name == options.format; });
    if (!isWorkbook(input) && fit(input) == Fit::no && (!isCalledTable || input.isBundle())) {
        return {};
    }
    const TableFile file(input, hasUtterances(options), TableFile::Purpose::header);
    const std::optional<TableHeader> found = anyHeader(file.text(), options);
    const TableHeader header = found ? *found : withoutHeader(file.text());
    const Columns columns = mapColumns(header, file.lines(), options);

    TableShape shape{.sheets = file.sheets()};
    shape.columns.reserve(header.names.size());
    for (std::size_t column = 0; column < header.names.size(); ++column) {
        shape.columns.push_back(nameOfColumn(header, column));
    }
    std::map<std::string, Columns::Column> taken = columns.ofLog;
    taken.insert({{"text", columns.text},
                  {"domain", columns.domain},
                  {"intent", columns.intent},
                  {"slots", columns.marks ? columns.marks : columns.slots}});
    for (const auto& [key, column] : taken) {
        shape.taken[key] = column ? nameOfColumn(header, *column) : std::string();
    }
    return shape;
}

void readTable(Input& input, RowSink& sink) {
    const TableFile file(input, hasUtterances(input.options()));
    LineReader& lines = file.lines();
    file.enter(sink);
    if (!lines.peek()) {
        return;
    }
    // Names that nobody knows serve only for the message.
    const std::optional<TableHeader> found =
        input.options().columns.empty() ? findRowHeader(file.text(), {}) : anyHeader(file.text(), input.options());
    const TableHeader header = found.value_or(TableHeader{});
    const bool isOwn =
        header.names.size() >= rowKeys.size() && std::equal(rowKeys.begin(), rowKeys.end(), header.names.begin());
    if (!isOwn && input.options().format.empty() &&
        isFromLabelStudio(found ? header : findTableHeader(file.text(), {}).value_or(TableHeader{}))) {
        lines.refuse(Tr::tr("this is a table from Label Studio, whose answers Gleaner reads only from its JSON export; "
                            "export the project as JSON, or use --format to read this as a plain table"));
    }
    Columns columns = mapColumns(header, lines, input.options());
    if (!columns.fault.isEmpty()) {
        found ? lines.refuse(columns.fault, header.isMissing ? 0 : header.end - 1)
              : refuseWithoutHeader(lines, columns.fault);
    }
    if (header.isMissing) {
        sink.note(missingHeader, 1);
    }
    for (std::size_t column = 0; column < header.names.size(); ++column) {
        const bool isOpen = !columns.intent && !input.options().columns.contains("intent") && column != columns.slots;
        if (isOpen && mayNameIntent(header.names[column])) {
            sink.note(loss::unreadLabels, static_cast<std::int64_t>(header.end));
            break;
        }
    }
    RowMaker maker(header, std::move(columns), sink);
    const auto take = [&](std::vector<std::string>& cells) {
        file.showProgress(sink);
        if (Parsed<Row> row = maker.make(cells, lines.number())) {
            Record record{std::move(*row)};
            sink.accept(record, lines.number());
        } else {
            sink.reject(row.error(), lines.number());
        }
    };
    const auto reject = [&](const QString& cause) { sink.reject(cause, lines.number()); };
    const auto noteTotals = [&](std::vector<std::string>&) { sink.note(totalsRow, lines.number()); };
    // Gleaner writes no totals, so in its own table that word is an utterance.
    readCells(lines, header, take, reject, isOwn ? CellTaker() : noteTotals);
}

} // namespace gleaner
