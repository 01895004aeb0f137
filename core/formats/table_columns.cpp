#include "core/formats/table_columns.h"

#include "core/formats/bare_pairs.h"
#include "core/formats/json_lines.h"
#include "core/formats/labelled/listed_spans.h"
#include "core/formats/table_cells.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

using Column = Columns::Column;

constexpr std::size_t sampledRows = 1000;
constexpr auto logKeys = std::to_array<std::string_view>({"speaker", "conversation", "time", "channel", "confidence"});
constexpr auto markNames = std::to_array<std::string_view>({"annot_utt", "answer_annotation", "sentence_annotation"});

// These count only where a table has none of the usual names.
constexpr auto rareTextNames = std::to_array<std::string_view>(
    {"instruction", "data", "content", "pattern", "patterns", "questions", "queries", "phrases", "examples",
     "user_utterance", "userutterance", "user_query", "userquery", "userinput", "user_question"});
constexpr auto rareIntentNames = std::to_array<std::string_view>(
    {"intentname", "intent_label", "intentlabel", "intent_class", "labels", "label_text", "label_name"});

bool isNumber(std::string_view name) {
    name = trimmed(name);
    return !name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<std::string> givenFor(std::string_view key, const ReadOptions& options) {
    const auto found = options.columns.find(std::string(key));
    return found == options.columns.end() ? std::nullopt : std::optional(found->second);
}

/// A label or an utterance may be a word like "question", but hardly where that would be its column's name.
bool isPlainlyHeader(const TableHeader& header, const ReadOptions& options) {
    const auto isGivenName = [&](const auto& given) {
        const Column column = columnCalled(header, given.second);
        if (!column || *column >= header.names.size()) {
            return false;
        }
        const auto* key = std::ranges::find(rowKeys, given.first);
        return !isNumber(given.second) ||
               (key != rowKeys.end() &&
                std::ranges::count(rowColumnNames()[key - rowKeys.begin()], plainKey(header.names[*column])) > 0);
    };
    return header.knownColumns > 1 || !columnsNamed(header.names, rowKeys).empty() ||
           std::ranges::any_of(options.columns, isGivenName);
}

class Mapper {
public:
    Mapper(const TableHeader& header, LineReader& lines, const ReadOptions& options)
        : m_header(header), m_options(options), m_rows(firstRows(lines, header, sampledRows)) {}

    Columns map() && {
        for (const auto& [key, name] : m_options.columns) {
            takeGiven(key, name);
        }
        if (const Column text =
                m_header.isMissing && !m_given.contains("text") ? textColumnOfPairs(m_rows) : Column()) {
            m_given["text"] = text;
            m_given.try_emplace("intent", isTaken(1 - *text) ? Column() : Column(1 - *text));
        }
        if (const Column spans = findOtherSpans()) {
            m_given["slots"] = spans;
            m_columns.hasOtherSpans = true;
        }
        m_columns.domain = choose(1);
        m_columns.intent = choose(2);
        const Column slots = choose(3);
        if (slots && holdsMarks(*slots)) {
            m_columns.marks = slots;
        } else if (slots || givenFor("slots", m_options)) {
            m_columns.slots = slots;
        } else if (const auto named = columnsNamed(m_header.names, markNames); !named.empty()) {
            m_columns.marks = named.front();
        }
        if (m_columns.marks) {
            m_columns.spelling = MarkSpelling::loose;
            chooseTextBeside(*m_columns.marks);
        } else {
            m_columns.text = choose(0);
            m_columns.marks = slots || givenFor("slots", m_options) ? Column() : findMarks();
        }
        m_columns.text = m_columns.text ? m_columns.text : m_columns.marks;
        if (!m_columns.text) {
            complain(Tr::tr("found no header with a column of utterances; add a first row such as “text,intent”, or "
                            "say which column is what, as in --column text=1 --column intent=2"));
        }
        return std::move(m_columns);
    }

private:
    void complain(const QString& fault) { m_columns.fault = m_columns.fault.isEmpty() ? fault : m_columns.fault; }

    void takeGiven(const std::string& key, const std::string& name) {
        const bool isOfLog = std::ranges::count(logKeys, key) > 0;
        const Column column = columnCalled(m_header, name);
        if (!isOfLog && std::ranges::count(rowKeys, key) == 0) {
            complain(Tr::tr("--column knows no “%1”, only text, domain, intent and slots, and in a transcript speaker, "
                            "conversation, time, channel and confidence")
                         .arg(qt(key)));
        } else if (!column && !name.empty()) {
            QStringList names;
            for (std::size_t index = 0; index < m_header.names.size(); ++index) {
                names << qt(nameOfColumn(m_header, index));
            }
            complain(Tr::tr("no one column is “%1”; give --column a number from 1, or one of: %2")
                         .arg(qt(name), names.join(u", ")));
        }
        (isOfLog ? m_columns.ofLog[key] : m_given[key]) = column;
    }

    [[nodiscard]] std::int64_t countRows(std::size_t column, const auto& holds) const {
        return std::ranges::count_if(m_rows, [&](const std::vector<std::string>& cells) {
            return column < cells.size() && !isBlank(cells[column]) && holds(cells[column]);
        });
    }

    /// A column that the user gave a meaning has no other.
    [[nodiscard]] bool isTaken(Column column) const {
        const auto has = [&](const auto& given) { return given.second == column; };
        return std::ranges::any_of(m_given, has) || std::ranges::any_of(m_columns.ofLog, has);
    }

    [[nodiscard]] std::vector<std::size_t> freeColumns(ColumnNames names) const {
        std::vector<std::size_t> columns = columnsNamed(m_header.names, names);
        std::erase_if(columns, [&](std::size_t column) { return isTaken(column); });
        return columns;
    }

    /// Gleaner's own name wins over the others, and the name of a class over its number.
    [[nodiscard]] std::vector<std::size_t> candidates(std::size_t kind) const {
        const ColumnNames names = rowColumnNames()[kind];
        if (auto own = freeColumns(names.first(1)); !own.empty()) {
            return own;
        }
        const std::vector<std::size_t> usual = freeColumns(names);
        if (rowKeys[kind] != "intent") {
            return usual.empty() && rowKeys[kind] == "text" ? freeColumns(rareTextNames) : usual;
        }
        const std::vector<std::size_t> rare = freeColumns(rareIntentNames);
        for (std::vector<std::size_t> columns : {usual, rare}) {
            std::erase_if(columns, [&](std::size_t column) {
                return countRows(column, isNumber) > 0 && countRows(column, std::not_fn(isNumber)) == 0;
            });
            if (!columns.empty()) {
                return columns;
            }
        }
        return usual.empty() ? rare : usual;
    }

    /// The column for slots if its cells are not Gleaner's lists, or else the one column whose name and cells say so.
    [[nodiscard]] Column findOtherSpans() const {
        const auto isOwn = [](std::string_view cell) {
            const auto spans = parseSpans(cell);
            return spans && !spans->empty() && !spans->front().label.empty();
        };
        const auto holds = [&](Column column) {
            return column && countRows(*column, listsSpans) > 0 && countRows(*column, isOwn) == 0;
        };
        if (m_given.contains("slots")) {
            return holds(m_given.at("slots")) ? m_given.at("slots") : Column();
        }
        if (const auto named = candidates(3); !named.empty() || !freeColumns(markNames).empty()) {
            return named.size() == 1 && holds(named.front()) ? Column(named.front()) : Column();
        }
        std::vector<std::size_t> found;
        for (std::size_t column = 0; column < m_header.names.size(); ++column) {
            if (mayNameSpans(m_header.names[column]) && !isTaken(column) && countRows(column, listsSpans) > 0) {
                found.push_back(column);
            }
        }
        return found.size() == 1 ? Column(found.front()) : Column();
    }

    /// The kind is an index into `rowKeys`.
    Column choose(std::size_t kind) {
        if (const auto given = m_given.find(std::string(rowKeys[kind])); given != m_given.end()) {
            return given->second;
        }
        const std::vector<std::size_t> columns = candidates(kind);
        if (columns.size() > 1) {
            complain(Tr::tr("the columns “%1” and “%2” could both be “%3”; give that name to the right one alone, or "
                            "say which, as in --column %3=%4")
                         .arg(qt(m_header.names[columns[0]]), qt(m_header.names[columns[1]]), qt(rowKeys[kind]),
                              QString::number(columns[0] + 1)));
        }
        return columns.size() == 1 ? Column(columns.front()) : Column();
    }

    /// Of the column for slots.
    [[nodiscard]] bool holdsMarks(std::size_t column) const {
        const auto isList = [](std::string_view cell) {
            cell = trimmed(cell);
            const std::string_view inside = trimmed(cell.substr(cell.starts_with('[') ? 1 : 0));
            return cell.starts_with('[') && (inside.starts_with('{') || inside == "]");
        };
        const auto isMarked = [](std::string_view cell) {
            const Parsed<Row> row = parseMarks(cell, MarkSpelling::loose);
            return row && !row->meaning.spans().empty();
        };
        const std::string name = plainKey(nameOfColumn(m_header, column));
        const bool isNamedSo = std::ranges::count(markNames, name) + std::ranges::count(rowColumnNames()[0], name) > 0;
        return countRows(column, isList) == 0 &&
               (isNamedSo || column == givenText() || countRows(column, isMarked) > 0);
    }

    [[nodiscard]] Column givenText() const { return m_given.contains("text") ? m_given.at("text") : Column(); }

    /// Whether the first column mostly repeats the second without its marks.
    [[nodiscard]] bool agree(std::size_t text, std::size_t marks) const {
        std::int64_t lead = 0;
        for (const std::vector<std::string>& cells : m_rows) {
            if (std::max(text, marks) < cells.size() && !isBlank(cells[marks])) {
                Parsed<Row> row = parseMarks(unguarded(cells[marks]), MarkSpelling::loose);
                lead += row && moveOnto(*row, unguarded(cells[text])) ? 1 : -1;
            }
        }
        return lead >= 0;
    }

    /// A column such as "question" may hold the prompt that the marked text answers.
    void chooseTextBeside(std::size_t marks) {
        if (const Column given = givenText()) {
            m_columns.text = given;
            if (*given != marks && !agree(*given, marks)) {
                complain(Tr::tr("the marks in “%1” are on other texts than those in “%2”; to do without them, add "
                                "--column slots=")
                             .arg(qt(nameOfColumn(m_header, marks)), qt(nameOfColumn(m_header, *given))));
            }
            return;
        }
        const std::vector<std::size_t> texts = m_given.contains("text") ? std::vector<std::size_t>() : candidates(0);
        const auto found = std::ranges::find_if(texts, [&](std::size_t text) { return agree(text, marks); });
        m_columns.text = found == texts.end() ? marks : *found;
    }

    /// Where no name says so, at least a tenth of a column's cells must have them.
    [[nodiscard]] Column findMarks() const {
        const auto isMarked = [&](std::size_t column) {
            const std::int64_t marked = countRows(column, hasMarks);
            return marked > 0 && 10 * marked >= countRows(column, [](std::string_view) { return true; });
        };
        if (m_columns.text && isMarked(*m_columns.text)) {
            return m_columns.text;
        }
        std::vector<std::size_t> found;
        for (std::size_t column = 0; column < m_header.names.size(); ++column) {
            if (isMarked(column) && (!m_columns.text || agree(*m_columns.text, column))) {
                found.push_back(column);
            }
        }
        return found.size() == 1 ? Column(found.front()) : Column();
    }

    const TableHeader& m_header;
    const ReadOptions& m_options;
    std::vector<std::vector<std::string>> m_rows;
    std::map<std::string, Column> m_given;
    Columns m_columns;
};

} // namespace

std::optional<TableHeader> findRowHeader(TableText table, const ReadOptions& options) {
    std::vector<ColumnNames> kinds(rowColumnNames().begin(), rowColumnNames().end());
    std::vector<std::string_view> texts(kinds.front().begin(), kinds.front().end());
    texts.insert(texts.end(), markNames.begin(), markNames.end());
    kinds.front() = texts;

    std::map<std::string, std::pair<std::string, std::string_view>> named;
    for (const auto& [key, name] : options.columns) {
        if (!name.empty() && !isNumber(name)) {
            auto& [plain, view] = named[key];
            view = plain = plainKey(name);
            const auto* kind = std::ranges::find(rowKeys, key);
            (kind == rowKeys.end() ? kinds.emplace_back() : kinds[kind - rowKeys.begin()]) = {&view, 1};
        }
    }
    std::optional<TableHeader> header = findHeaderOfAny(table, kinds);
    if (isNumber(givenFor("text", options).value_or(""))) {
        return header && isPlainlyHeader(*header, options) ? header : withoutHeader(table);
    }
    if (!options.columns.contains("text") && (!header || header->knownColumns < 2)) {
        TableHeader none = withoutHeader(table);
        if (none.names.size() >= 2 && textColumnOfPairs(firstRows(table.lines, none, sampledRows))) {
            return none;
        }
    }
    if (!header) {
        header = findTableHeader(table, std::array<ColumnNames, 2>{rareTextNames, rareIntentNames});
        return header && header->knownColumns > 1 ? header : std::nullopt;
    }
    return header;
}

Columns mapColumns(const TableHeader& header, LineReader& lines, const ReadOptions& options) {
    return Mapper(header, lines, options).map();
}

std::string nameOfColumn(const TableHeader& header, std::size_t column) {
    const std::string name = column < header.names.size() ? std::string(trimmed(header.names[column])) : "";
    return !isNumber(name) && columnCalled(header, name) == column ? name : std::to_string(column + 1);
}

Column columnCalled(const TableHeader& header, const std::string& name) {
    if (isNumber(name)) {
        const auto number = static_cast<std::size_t>(wholeNumberIn(trimmed(name)).value_or(0));
        return number >= 1 && number <= header.mostCells ? Column(number - 1) : Column();
    }
    const std::string key = plainKey(name);
    const std::vector<std::size_t> columns = columnsNamed(header.names, std::array<std::string_view, 1>{key});
    return !key.empty() && columns.size() == 1 ? Column(columns.front()) : Column();
}

bool mayNameIntent(std::string_view name) {
    const std::string plain = plainKey(name);
    const auto has = [&](std::string_view part) { return plain.find(part) != std::string::npos; };
    return isAmong(plain, {"tag", "target", "topic", "sentiment", "emotion", "category", "class"}) ||
           ((has("intent") || has("label")) && !has("pred"));
}

std::string unusedKey(std::string key, std::size_t column, std::set<std::string>& taken) {
    while (key.empty() || !taken.insert(key).second) {
        key += (key.empty() ? "column_" : "_") + std::to_string(column + 1);
    }
    return key;
}

std::string asMetadataKey(std::string name) {
    return std::ranges::count(rowKeys, plainKey(name)) > 0 ? std::string("original_").append(name) : std::move(name);
}

} // namespace gleaner
