#include "core/formats/ordinary_row.h"

#include "core/formats/json_lines.h"
#include "core/formats/json_writer.h"

#include <simdjson.h>

#include <algorithm>
#include <array>
#include <bitset>

namespace gleaner {
namespace {

namespace dom = simdjson::dom;

bool read(simdjson::simdjson_result<dom::element> value, Offset& offset) {
    std::int64_t number = 0;
    if (value.get(number) != simdjson::SUCCESS || number < 0 || number > 1'000'000) {
        return false;
    }
    offset = Offset{static_cast<std::int32_t>(number)};
    return true;
}

bool read(simdjson::simdjson_result<dom::element> value, std::string& text) {
    std::string_view view;
    const bool isText = value.get(view) == simdjson::SUCCESS;
    text = view;
    return isText;
}

bool read(dom::element value, Spans& spans) {
    dom::array items;
    if (value.get(items) != simdjson::SUCCESS) {
        return false;
    }
    auto span = spans.emplace(items.size()).begin();
    for (const dom::element item : items) {
        dom::object fields;
        if (item.get(fields) != simdjson::SUCCESS || fields.size() != 3 || !read(fields["start"], span->start) ||
            !read(fields["end"], span->end) || !read(fields["label"], span->label)) {
            return false;
        }
        ++span;
    }
    return true;
}

} // namespace

std::optional<Row> parseOrdinaryRow(std::string_view json) {
    constexpr std::size_t longest = 1U << 16U; // The parser keeps many times the room of its longest line.
    static thread_local dom::parser parser;
    static thread_local std::string padded;
    dom::object fields;
    if (json.size() > longest) {
        return std::nullopt;
    }
    padded.assign(json).append(simdjson::SIMDJSON_PADDING, ' ');
    if (parser.parse(padded.data(), json.size(), false).get(fields) != simdjson::SUCCESS) {
        return std::nullopt;
    }
    Row row;
    const std::array texts{&row.text, &row.meaning.domain, &row.meaning.intent};
    std::bitset<rowKeys.size()> seen;
    JsonObject metadata;
    for (auto [key, value] : fields) {
        const auto index = static_cast<std::size_t>(std::ranges::find(rowKeys, key) - rowKeys.begin());
        if (index == rowKeys.size()) {
            if (!value.is_string() || std::ranges::count(rowKeys, plainKey(key)) > 0) {
                return std::nullopt;
            }
            metadata.text(key, value.get_string().value_unsafe());
        } else if (seen[index] || !(index < texts.size() ? read(dom::element(value), *texts[index])
                                                         : read(value, row.meaning.slots))) {
            return std::nullopt;
        } else {
            seen.set(index);
        }
    }
    row.metadata = metadata.jsonOrEmpty();
    return row;
}

} // namespace gleaner
