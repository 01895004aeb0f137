#include "core/formats/logs/log_records.h"

#include "core/formats/input_limits.h"
#include "core/formats/json_tree.h"
#include "core/formats/logs/turn_facts.h"
#include "core/formats/table_cells.h"
#include "core/formats/tables.h"
#include "core/task/tr.h"
#include "core/text/ascii.h"
#include "core/text/utf8.h"

#include <algorithm>
#include <cmath>

namespace gleaner {
namespace {

using Type = JsonField::Type;

constexpr Loss lostTime{
    "lost_times",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln record(s) have a time that is no clear date, and are kept without it.")};

bool isSpellingOf(std::string_view key, std::string_view name) {
    std::size_t matched = 0;
    for (const char byte : key) {
        if (byte == '_' || byte == ' ') {
            continue;
        }
        if (matched == name.size() || name[matched] != asciiLower(byte)) {
            return false;
        }
        ++matched;
    }
    return matched == name.size();
}

struct NestedColumn {
    std::vector<std::string> path;
    std::size_t cell = 0;
};

/// Sorted, so that the members of one object follow each other.
std::vector<NestedColumn> nestedColumns(const TableHeader& header) {
    std::vector<NestedColumn> columns(header.names.size());
    for (std::size_t cell = 0; cell < columns.size(); ++cell) {
        columns[cell].cell = cell;
        for (const QString& key : qt(trimmed(header.names[cell])).split(u'.').mid(0, limits::jsonDepth)) {
            columns[cell].path.push_back(key.toStdString());
        }
    }
    std::ranges::stable_sort(columns, {}, &NestedColumn::path);
    return columns;
}

void fill(Tree& tree, std::span<const NestedColumn> columns, std::span<const std::string> cells) {
    const auto add = [&](std::string_view text) { tree.add(Type::string, text, {}, {}); };
    tree.clear();
    tree.open(Type::object, {});
    std::span<const std::string> open;
    for (const NestedColumn& column : columns) {
        const std::string& cell = cells[column.cell];
        if (cell.empty() || cell == "\\N") {
            continue;
        }
        const std::span<const std::string> parents = std::span(column.path).first(column.path.size() - 1);
        const auto shared = static_cast<std::size_t>(std::ranges::mismatch(open, parents).in1 - open.begin());
        while (tree.depth() > shared + 1) {
            tree.close(0);
        }
        for (const std::string& parent : parents.subspan(shared)) {
            add(parent);
            tree.open(Type::object, {});
        }
        open = parents;
        add(column.path.back());
        add(cell);
    }
    while (tree.depth() > 0) {
        tree.close(0);
    }
}

} // namespace

void forEachLogRecord(Input& input, RowSink& sink, const std::function<void(TreeValue, std::int64_t)>& visit) {
    LineReader& lines = input.lines();
    const std::string_view head = lines.ahead(1U << 12U);
    const std::size_t first = head.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || head[first] == '{' || head[first] == '[' ||
        input.extension().contains(u"json")) {
        forEachJsonRecord(lines, sink, [&](TreeValue record) { visit(record, record.line()); });
        return;
    }
    const std::optional<TableHeader> header = findTableHeader(lines, {});
    if (!header) {
        refuseWithoutHeader(lines, Tr::tr("the log is neither JSON nor a table with a header"));
    }
    const std::vector<NestedColumn> columns = nestedColumns(*header);
    Tree tree;
    const auto take = [&](const std::vector<std::string>& cells) {
        fill(tree, columns, cells);
        visit(tree.root(), lines.number());
    };
    readCells(lines, *header, take, [&](const QString& cause) { sink.reject(cause, lines.number()); });
}

std::vector<std::string> logColumnsOf(Input& input) {
    std::vector<std::string> names = headerOf(input);
    std::ranges::transform(names, names.begin(), squeezed);
    return names;
}

TreeValue valueAt(TreeValue object, std::string_view path) {
    while (object && !path.empty()) {
        const std::string_view name = path.substr(0, path.find('.'));
        path.remove_prefix(std::min(path.size(), name.size() + 1));
        const auto found =
            std::ranges::find_if(object, [&](TreeValue member) { return isSpellingOf(member.key(), name); });
        object = found != object.end() ? *found : TreeValue();
    }
    return object;
}

TreeValue firstAt(TreeValue object, std::initializer_list<std::string_view> paths) {
    for (const std::string_view path : paths) {
        if (const TreeValue value = valueAt(object, path); value && !(value.isString() && value.text().empty())) {
            return value;
        }
    }
    return {};
}

std::optional<Moment> momentIn(TreeValue value, RowSink& sink, std::int64_t line) {
    const TreeValue written = value.isObject() ? firstAt(value, {"seconds", "$numberdouble", "$date"}) : value;
    const std::optional<Moment> moment = timeIn(written.text()).in(DayOrder::unknown);
    if (!moment) {
        sink.note(lostTime, line, value ? 1 : 0);
        return {};
    }
    return *moment + std::lround(value["nanos"].integer().value_or(0) / 1e6);
}

Unpacked::Unpacked(TreeValue value) {
    if (!value.isString()) {
        m_plain = value;
    } else if (Parsed<Tree> tree = parseJsonTree(value.text())) {
        m_tree = std::move(*tree);
    } else {
        m_fault = tree.error();
    }
}

} // namespace gleaner
