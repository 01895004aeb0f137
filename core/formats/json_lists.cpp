#include "core/formats/json_lists.h"

#include "core/formats/bare_pairs.h"
#include "core/formats/json_keys.h"
#include "core/formats/json_lines.h"
#include "core/formats/json_tree.h"
#include "core/formats/labelled/token_tags.h"
#include "core/formats/table_header.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner {
namespace {

constexpr Loss otherKey{"other_keys",
                        QT_TRANSLATE_N_NOOP("Tr", "%Ln key(s) beside the lists of rows were passed over.")};

bool isPair(TreeValue item) {
    return item.isList() && item.size() == 2 && item.at(0).isString() && !item.at(1).isList() && !item.at(1).isObject();
}

/// "train" for "train" and for "extra_train". Empty for a key that names no part.
std::string splitIn(std::string_view key) {
    const std::string plain = plainKey(key);
    for (const std::string_view word : wordsOf(plain, "_")) {
        if (isSplitName(qt(word))) {
            return std::string(word);
        }
    }
    return {};
}

bool isGeneralName(std::string_view key) {
    return isAmong(key, {"data", "rows", "records", "items", "examples", "samples", "utterances", "sentences"});
}

/// Under other keys, lists may as well be turns, replies or synonyms.
bool holdsRows(TreeValue member) {
    const TreeValue first = member.at(0);
    return member.isList() && (isGeneralName(member.key()) || !splitIn(member.key()).empty()) &&
           (isPair(first) || first.isObject() || first.isString());
}

bool hasText(TreeValue record, const ReadOptions& options) {
    const auto given = options.columns.find("text");
    const auto has = [&](std::string_view key) { return record[key].line() > 0; };
    return given != options.columns.end()
               ? has(given->second)
               : std::ranges::any_of(rowColumnNames().front(), [&](auto key) { return record[key].isString(); }) ||
                     has("text") || has("tokens") || has("words");
}

/// The text comes first, unless the pairs show otherwise.
std::size_t placeOfText(TreeValue pairs) {
    constexpr std::size_t mostRows = 1000;
    std::vector<std::vector<std::string>> rows;
    for (auto pair = pairs.begin(); pair != pairs.end() && rows.size() < mostRows; ++pair) {
        rows.push_back({(*pair).at(0).string(), (*pair).at(1).string()});
    }
    return textColumnOfPairs(rows).value_or(0);
}

Parsed<Row> plainRowOf(TreeValue item, bool hasPairs, std::size_t text) {
    if (!hasPairs && item.isString()) {
        return Row{.text = item.string()};
    }
    if (hasPairs && isPair(item)) {
        return Row{.text = item.at(text).string(), .meaning = {.intent = item.at(1 - text).string()}};
    }
    return tl::make_unexpected(hasPairs ? Tr::tr("expected a text and its intent, in [ ]")
                                        : Tr::tr("expected a text in quotes, like the first in the list"));
}

void readList(TreeValue list, std::size_t text, const ReadOptions& options, RowSink& sink) {
    const std::string split = splitIn(list.key());
    const TreeValue first = list.at(0);
    JsonKeys keys(first.isObject() ? list : TreeValue(), options, sink);
    for (const TreeValue item : list) {
        Parsed<Row> row =
            first.isObject() ? keys.rowOf(item.json(), item.line()) : plainRowOf(item, isPair(first), text);
        if (!row) {
            sink.reject(row.error(), item.line());
        } else if (row->text.empty()) {
            sink.reject(first.isObject() ? whyTextless(item) : Tr::tr("the text is empty"), item.line());
        } else {
            Record record{std::move(*row)};
            if (!split.empty()) {
                record.metadata = JsonObject().text(rowKey::split, split).merge(record.metadata).json();
            }
            sink.accept(record, item.line());
        }
    }
}

} // namespace

bool hasRowsUnderKeys(TreeValue document) {
    return document.isObject() && std::ranges::any_of(document, [](TreeValue member) {
               return holdsRows(member) && (isPair(member.at(0)) || hasText(member.at(0), {}));
           });
}

bool isDocumentOfLists(Input& input) {
    const std::string_view head = input.head();
    const std::size_t first = head.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        return false;
    }
    const TreeValue records = input.firstRecords();
    if (head[first] == '[') { // Unless it is one bad line above rows.
        const std::size_t item = head.find_first_not_of(" \t\r\n", first + 1);
        return records.size() == 0 && item < head.size() && head[item] != ']' &&
               head.find("\n{") == std::string_view::npos;
    }
    const auto isNested = [](TreeValue member) { return member.isList() || member.isObject(); };
    return records.size() == 1 && !hasText(records.at(0), input.options()) && !hasRowKeys(records.at(0)) &&
           std::ranges::any_of(records.at(0), isNested);
}

void readJsonLists(Input& input, RowSink& sink) {
    const Tree tree = readJsonDocument(input.lines());
    const TreeValue document = tree.root();
    if (document.isList()) {
        if (!isPair(document.at(0)) && !document.at(0).isString()) {
            sink.refuse(Tr::tr("this list is in no format that Gleaner knows; its items should be texts, pairs such as "
                               "[\"hi\", \"greet\"], or objects with a “text”"),
                        document.line());
        }
        readList(document, placeOfText(document), input.options(), sink);
        return;
    }
    if (std::ranges::none_of(document, holdsRows)) {
        sink.refuse(
            Tr::tr("this JSON is in no format that Gleaner knows: it has the keys %1, and no list of rows under "
                   "a key such as “data” or “train”; name its tool with --format, or save it as a table or a "
                   "list of objects with “text” and “intent”")
                .arg(keysOf(document)),
            document.line());
    }
    const bool isTextLast =
        std::ranges::any_of(document, [](TreeValue member) { return holdsRows(member) && placeOfText(member) == 1; });
    for (const TreeValue member : document) {
        holdsRows(member) ? readList(member, isTextLast ? 1 : 0, input.options(), sink)
                          : sink.note(otherKey, member.line(), member.isList() && member.size() == 0 ? 0 : 1);
    }
}

} // namespace gleaner
