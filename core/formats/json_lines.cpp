#include "core/formats/json_lines.h"

#include "core/formats/json_keys.h"
#include "core/formats/json_lists.h"
#include "core/formats/json_tree.h"
#include "core/formats/json_writer.h"
#include "core/formats/known_formats.h"
#include "core/formats/ordinary_row.h"
#include "core/formats/output_file.h"
#include "core/formats/plain_lines.h"
#include "core/task/tr.h"
#include "core/text/ascii.h"

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

using Type = JsonField::Type;

/// An object's fields under the names that Gleaner knows, and the others as JSON.
template <std::size_t count>
struct Sorted {
    std::array<JsonField, count> known;
    std::string rest;
};

template <std::size_t count>
Parsed<Sorted<count>> sortFields(std::string_view json, const std::array<std::string_view, count>& names) {
    auto fields = parseJson(json, Type::object);
    if (!fields) {
        return tl::make_unexpected(fields.error());
    }
    Sorted<count> sorted;
    JsonObject rest;
    for (JsonField& field : *fields) {
        const auto index = static_cast<std::size_t>(std::ranges::find(names, plainKey(field.name)) - names.begin());
        if (index == count) {
            rest.raw(field.name, field.json);
        } else if (sorted.known[index].name.empty()) {
            sorted.known[index] = std::move(field);
        } else {
            return tl::make_unexpected(Tr::tr("the key “%1” occurs twice").arg(qt(names[index])));
        }
    }
    sorted.rest = rest.jsonOrEmpty();
    return sorted;
}

bool isName(const JsonField& field) {
    return field.type == Type::null || field.type == Type::string || field.type == Type::number;
}

std::string nameIn(const JsonField& field) {
    return field.type == Type::null ? std::string() : field.display();
}

std::optional<std::string_view> firstFilledLine(LineReader& lines) {
    constexpr std::size_t mostBlankLines = 100;
    for (std::size_t ahead = 0; ahead < mostBlankLines; ++ahead) {
        const auto line = lines.peek(ahead);
        if (line && !isBlank(line->text)) {
            return trimmed(line->text);
        }
    }
    return std::nullopt;
}

/// A list, or indented objects. A list may be one line of any length.
bool isOneDocument(LineReader& lines) {
    const std::string_view head = lines.ahead(1U << 12U);
    const std::size_t first = head.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        return false;
    }
    const std::string_view rest = head.substr(std::min(head.size(), head.find_first_not_of(" \t", first + 1)));
    const bool endsLine = rest.starts_with('\r') || rest.starts_with('\n');
    return head[first] == '[' ? endsLine || rest.starts_with('{') || rest.starts_with(']')
                              : head[first] == '{' && endsLine;
}

/// A file named like plain text may hold rows, but its first line may also be an utterance in braces.
Fit fit(Input& input) {
    const auto isOwn = [](TreeValue record) {
        const TreeValue slots = record["slots"];
        const bool hasSpans = slots.isList() && (slots.size() == 0 || slots.at(0)["label"]);
        return record["text"] && (hasSpans || (record["domain"] && record["intent"] && !record["entities"]));
    };
    if (std::ranges::any_of(input.firstRecords(), isOwn)) {
        return Fit::certain;
    }
    const bool isNamed = input.bundle().path() == u"-" || jsonLinesFormat.hasExtension(input.extension());
    return !input.isBundle() && (isNamed || startsWithJsonRow(input.lines())) ? Fit::byName : Fit::no;
}

Parsed<Row> parseOwnRow(std::string_view json) {
    std::optional<Row> ordinary = parseOrdinaryRow(json);
    return ordinary ? Parsed<Row>(std::move(*ordinary)) : parseRow(trimmed(json));
}

void take(std::string_view json, std::int64_t line, JsonKeys& keys, RowSink& sink) {
    if (Parsed<Row> row = keys.areOwn() ? parseOwnRow(json) : keys.rowOf(trimmed(json), line); !row) {
        sink.reject(row.error(), line);
    } else if (row->text.empty()) {
        const Parsed<Tree> tree = parseJsonTree(json);
        sink.reject(whyTextless(tree ? tree->root() : TreeValue()), line);
    } else {
        Record record{std::move(*row)};
        sink.accept(record, line);
    }
}

/// Below such a line, each line of an indented document would be a bad row of its own.
void refuseRemarkAtTop(Input& input) {
    const std::string_view head = input.head();
    const std::size_t first = head.find_first_not_of(" \t\r\n");
    if (input.extension() == u"json" && first < head.size() && first == head.find_first_of("/#`")) {
        input.lines().refuse(Tr::tr("JSON cannot have a comment or a ``` line; remove it"),
                             static_cast<std::size_t>(std::ranges::count(head.substr(0, first), '\n')));
    }
}

void read(Input& input, RowSink& sink) {
    refuseRemarkAtTop(input);
    if (isDocumentOfLists(input)) {
        readJsonLists(input, sink);
        return;
    }
    LineReader& lines = input.lines();
    JsonKeys keys(input.firstRecords(), input.options(), sink);
    if (isOneDocument(lines)) {
        forEachJsonRecord(lines, sink, [&](TreeValue record) { take(record.json(), record.line(), keys, sink); });
    } else {
        forEachTextLine(lines, sink, [&](std::string_view json) { take(json, lines.number(), keys, sink); });
    }
}

void write(const Outgoing& outgoing, const QString& path, Losses& /*losses*/) {
    OutputFile file(path);
    outgoing.rows([&](const Row& row) {
        file.writeLine(JsonObject().text("text", row.text).meaning(row.meaning).merge(row.metadata).json());
    });
    file.commit();
}

} // namespace

const Format jsonLinesFormat{.name = "jsonl",
                             .title = QT_TRANSLATE_NOOP("Tr", "Gleaner's rows (JSON Lines)"),
                             .extensions = "jsonl ndjson json",
                             .fit = fit,
                             .read = read,
                             .write = write};

std::string plainKey(std::string_view key) {
    std::string plain(trimmed(key));
    for (char& byte : plain) {
        byte = byte == ' ' || byte == '-' ? '_' : asciiLower(byte);
    }
    return plain;
}

Parsed<std::vector<Span>> parseSpans(std::string_view json) {
    const auto inSlots = [](const QString& cause) { return tl::make_unexpected(Tr::tr("in “slots”: %1").arg(cause)); };
    const auto items = parseJson(json, Type::array);
    if (!items) {
        return inSlots(items.error());
    }
    std::vector<Span> spans;
    for (const JsonField& item : *items) {
        auto fields = sortFields<3>(item.json, {"start", "end", "label"});
        if (!fields) {
            return inSlots(fields.error());
        }
        const auto start = wholeNumberIn(fields->known[0].display());
        const auto end = wholeNumberIn(fields->known[1].display());
        if (!start || !end || !isName(fields->known[2])) {
            return inSlots(Tr::tr("a span needs whole numbers as “start” and “end”, and a name as “label”"));
        }
        spans.push_back({.start = Offset{*start},
                         .end = Offset{*end},
                         .label = nameIn(fields->known[2]),
                         .details = std::move(fields->rest)});
    }
    return spans;
}

Parsed<Row> parseRow(std::string_view json) {
    auto fields = sortFields(json, rowKeys);
    if (!fields) {
        return tl::make_unexpected(fields.error());
    }
    auto& [text, domain, intent, slots] = fields->known;
    for (const JsonField* field : {&text, &domain, &intent}) {
        if (!isName(*field)) {
            return tl::make_unexpected(Tr::tr("“%1” must be a string").arg(qt(field->name)));
        }
    }
    Row row{.text = nameIn(text),
            .meaning = {.domain = nameIn(domain), .intent = nameIn(intent)},
            .metadata = std::move(fields->rest)};
    if (slots.type != Type::null) {
        auto spans = parseSpans(slots.json);
        if (!spans) {
            return tl::make_unexpected(spans.error());
        }
        row.meaning.slots = std::move(*spans);
    }
    return row;
}

bool startsWithJsonRow(LineReader& lines) {
    const auto line = firstFilledLine(lines);
    return line && line->starts_with('{') && parseJson(*line, Type::object);
}

} // namespace gleaner
