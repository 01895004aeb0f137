#include "core/formats/json_keys.h"

#include "core/formats/json_lines.h"
#include "core/formats/json_tree.h"
#include "core/formats/labelled/listed_spans.h"
#include "core/formats/table_columns.h"
#include "core/task/tr.h"

#include <algorithm>

namespace gleaner {
namespace {

constexpr Loss labelAsIntent{
    "label_as_intent",
    QT_TRANSLATE_N_NOOP("Tr", "The label of %Ln row(s) was read as the intent. To keep it as metadata, add "
                              "--column intent=.")};

std::string cellOf(TreeValue value) {
    return value.isString() ? value.string() : value.json();
}

std::string spaced(TreeValue tokens) {
    std::string text;
    for (const TreeValue token : tokens) {
        text.append(text.empty() ? "" : " ").append(token.text());
    }
    return text;
}

/// The first key, in any of the records, whose member passes.
std::string keyWhere(TreeValue records, const std::function<bool(TreeValue)>& passes) {
    for (const TreeValue record : records) {
        if (const auto found = std::ranges::find_if(record, passes); found != record.end()) {
            return std::string((*found).key());
        }
    }
    return {};
}

std::string firstKeyOf(TreeValue records, ColumnNames names) {
    for (const std::string_view name : names) {
        if (std::ranges::any_of(records, [&](TreeValue record) { return !record[name].text().empty(); })) {
            return std::string(name);
        }
    }
    return {};
}

bool hasOtherSpans(TreeValue member) {
    if (!mayNameSpans(member.key())) {
        return false;
    }
    return (member.isString() || plainKey(member.key()) != "slots") && listsSpans(cellOf(member));
}

} // namespace

JsonKeys::JsonKeys(TreeValue records, const ReadOptions& options, RowSink& sink) : m_sink(sink), m_placer(sink) {
    const auto has = [&](std::string_view key) {
        return std::ranges::any_of(records, [&](TreeValue record) { return record[key].line() > 0; });
    };
    const auto& columns = options.columns;
    const auto choose = [&](const std::string& key, const std::function<std::string()>& guess) {
        return columns.contains(key) ? columns.at(key) : guess();
    };
    const bool isOwn = options.format == "jsonl" || (has("text") && has("domain") && has("intent")) ||
                       std::ranges::any_of(records, [](TreeValue record) { return record["slots"].isList(); });
    m_text = choose("text", [&] { return isOwn || has("text") ? "" : firstKeyOf(records, rowColumnNames().front()); });
    m_spans = choose("slots", [&] { return isOwn ? "" : keyWhere(records, hasOtherSpans); });
    if (m_text.empty() && !m_spans.empty() && !has("text")) {
        m_text = has("tokens") ? "tokens" : "words";
    }
    m_intent = choose("intent", [&] {
        constexpr auto names = std::to_array<std::string_view>({"label_text", "label_name", "label"});
        return isOwn || has("intent") || isAmong(m_spans, {"label"}) ? "" : firstKeyOf(records, names);
    });
    const auto mayBeLabel = [&](TreeValue member) { return member.key() != m_spans && mayNameIntent(member.key()); };
    if (!isOwn && !has("intent") && !columns.contains("intent") && m_intent.empty() &&
        !keyWhere(records, mayBeLabel).empty()) {
        sink.note(loss::unreadLabels, 1);
    }
}

Parsed<Row> JsonKeys::rowOf(std::string_view json, std::int64_t line) {
    const Parsed<Tree> tree = parseJsonTree(json);
    if (!tree || !tree->root().isObject()) {
        return parseRow(json);
    }
    JsonObject renamed;
    TreeValue spans;
    for (const TreeValue member : tree->root()) {
        const auto isCalled = [&](const std::string& name) { return !name.empty() && isAmong(member.key(), {name}); };
        if (isCalled(m_spans)) {
            spans = member;
        } else if (isCalled(m_intent)) {
            renamed.raw("intent", member.json());
            m_sink.note(labelAsIntent, line, member && member.key().starts_with("label") ? 1 : 0);
        } else if (isCalled(m_text) && member.isList()) {
            renamed.text("text", spaced(member));
        } else {
            renamed.raw(isCalled(m_text) ? "text" : member.key(), member.json());
        }
    }
    Parsed<Row> row = parseRow(renamed.json());
    const QString fault = row && spans ? placeListedSpans(*row, cellOf(spans), m_placer, line) : QString();
    if (!fault.isEmpty()) {
        return tl::make_unexpected(fault);
    }
    return row;
}

QString keysOf(TreeValue object) {
    constexpr qsizetype mostKeys = 6;
    constexpr qsizetype mostLetters = 40;
    QStringList keys;
    for (const TreeValue member : object) {
        if (keys.size() == mostKeys) {
            keys << QStringLiteral("…");
            break;
        }
        keys << Tr::tr("“%1”").arg(qt(member.key()).left(mostLetters));
    }
    return keys.join(u", ");
}

QString whyTextless(TreeValue record) {
    if (record["text"].line() > 0 || record.size() == 0) {
        return Tr::tr("the key “text” is missing or empty");
    }
    return Tr::tr("the key “text” is missing; if one of %1 has the utterance, name it with --column text=KEY")
        .arg(keysOf(record));
}

} // namespace gleaner
