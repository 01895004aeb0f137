#include "core/formats/json_lines.h"

#include "core/formats/json_writer.h"
#include "core/formats/ordinary_row.h"
#include "core/formats/plain_lines.h"
#include "core/task/tr.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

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

/// Also takes 11.0 and "11", which is what spreadsheets and data frames make of 11.
std::optional<Offset> offsetIn(const JsonField& field) {
    const std::string_view digits = trimmed(field.display());
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size() || value != std::floor(value) ||
        std::abs(value) > 1e9) {
        return std::nullopt;
    }
    return Offset{static_cast<std::int32_t>(value)};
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

} // namespace

std::string plainKey(std::string_view key) {
    std::string plain(trimmed(key));
    for (char& byte : plain) {
        if (byte >= 'A' && byte <= 'Z') {
            byte = static_cast<char>(byte - 'A' + 'a');
        } else if (byte == ' ' || byte == '-') {
            byte = '_';
        }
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
        const auto start = offsetIn(fields->known[0]);
        const auto end = offsetIn(fields->known[1]);
        if (!start || !end || !isName(fields->known[2])) {
            return inSlots(Tr::tr("a span needs whole numbers as “start” and “end”, and a name as “label”"));
        }
        spans.push_back(
            {.start = *start, .end = *end, .label = nameIn(fields->known[2]), .details = std::move(fields->rest)});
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

void readJsonLines(LineReader& lines, RowSink& sink) {
    if (const auto line = firstFilledLine(lines); line && (line == "{" || line == "[" || line->starts_with("[{"))) {
        lines.refuse(Tr::tr("this is one JSON document, but rows are JSON Lines: one whole object on each line"));
    }
    forEachTextLine(lines, sink, [&](std::string_view line) {
        std::optional<Row> ordinary = parseOrdinaryRow(line);
        if (Parsed<Row> row = ordinary ? Parsed<Row>(std::move(*ordinary)) : parseRow(trimmed(line)); !row) {
            sink.reject(row.error());
        } else if (row->text.empty()) {
            sink.reject(Tr::tr("the key “text” is missing or empty"));
        } else {
            sink.accept(*row);
        }
    });
}

void writeJsonLines(const RowSource& rows, OutputFile& file) {
    rows([&](const Row& row) {
        file.writeLine(JsonObject().text("text", row.text).meaning(row.meaning).merge(row.metadata).json());
    });
}

} // namespace gleaner
