#include "core/formats/json_tree.h"
#include "core/formats/known_formats.h"
#include "core/formats/labelled/span_marks.h"
#include "core/formats/labelled/token_tags.h"
#include "core/formats/labelled/tool_rows.h"
#include "core/formats/output_file.h"
#include "core/formats/plain_lines.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

/// ["text", {"entities": …}], as spaCy's tutorials have their examples.
bool isPair(TreeValue item) {
    return item.isList() && item.at(0).isString() && item.at(1).firstOf({"entities", "cats"});
}

/// How many lists are open before the first string: 1 for a pair on each line, and 2 for a list of pairs.
std::ptrdiff_t depthOfPairs(std::string_view head) {
    const std::size_t first = head.find_first_not_of("[ \t\r\n");
    const bool hasLabels =
        head.find("\"entities\"") != std::string_view::npos || head.find("\"cats\"") != std::string_view::npos;
    return hasLabels && first < head.size() && head[first] == '"' ? std::ranges::count(head.substr(0, first), '[') : 0;
}

/// A document in the training JSON of spaCy 2.
bool hasParagraphs(TreeValue record) {
    return !record["text"] && record["paragraphs"].at(0)["sentences"].at(0)["tokens"].at(0)["orth"];
}

Fit fitOfRecord(TreeValue record) {
    if (isPair(record["annotations"].at(0)) || hasParagraphs(record)) {
        return Fit::certain;
    }
    const TreeValue entity = record["entities"].at(0);
    const bool hasSpans = record["ents"].isList() || record["spans"].at(0).at(0)["start"] ||
                          (entity.isList() && entity.at(0).integer()) || (entity["start"] && entity["label"]);
    if (!record["text"] || !(hasSpans || record["cats"].isObject() || record["tokens"].at(0)["end"])) {
        return Fit::no;
    }
    return record["ents"].isList() && record["tokens"].isList() ? Fit::certain : Fit::likely;
}

Fit fit(Input& input) {
    const std::ptrdiff_t depth = depthOfPairs(input.head());
    return depth == 1 || depth == 2 ? Fit::likely : bestFitOf(input, fitOfRecord);
}

/// A category that nobody judged is null or empty.
std::optional<double> scoreOf(TreeValue value) {
    if (value.isTrue()) {
        return 1;
    }
    const bool isEmpty = !value.isList() && !value.isObject() && isBlank(value.text());
    const std::optional<double> score = isEmpty || isAmong(value.text(), {"false"}) ? 0 : value.number();
    return score && *score >= 0 && *score <= 1 ? score : std::nullopt;
}

/// People's categories are 0 or 1. Anything between is a model's score. Returns why they are bad, or an empty string.
QString readCategories(TreeValue categories, Record& record) {
    std::pair<double, std::string_view> best;
    for (const TreeValue category : categories) {
        if (categories.isList() && !category.isObject()) {
            addIntent(record, category.text());
            continue;
        }
        const TreeValue value = categories.isList() ? category["value"] : category;
        const std::string_view name = categories.isList() ? category["label"].text() : category.key();
        const std::optional<double> given = scoreOf(value);
        if (!given) {
            return Tr::tr("the category “%1” has %2; expected true, false or a score from 0 to 1")
                .arg(qt(name).left(50), qt(value.json()).left(50));
        }
        const double score = *given;
        record.isGuess = record.isGuess || (score > 0 && score < 1);
        best = score > best.first ? std::pair(score, name) : best;
        if (score >= 1) {
            addIntent(record, name);
        }
    }
    if (record.isGuess) {
        record.meaning.intent = best.second;
        record.otherIntents.clear();
    }
    return {};
}

/// Gives the row the tokens' spans, and their text if it has none. Returns why it is bad, or an empty string.
QString placeTokens(std::span<const TreeValue> sentences, Row& row) {
    std::vector<TextToken> tokens;
    std::vector<std::string_view> tags;
    for (const TreeValue sentence : sentences) {
        for (const TreeValue token : sentence["tokens"]) {
            if (!isBlank(token["orth"].text())) {
                tokens.push_back({.text = token["orth"].text()});
                tags.push_back(token["ner"].text());
            }
        }
    }
    if (row.text.empty()) {
        row.text = layOut(tokens);
    } else if (!align(tokens, row.text)) {
        return Tr::tr("the tokens do not spell the text in “raw”");
    }
    // A dash says that nobody knows.
    if (std::ranges::any_of(tags, [](std::string_view tag) { return !tag.empty() && tag != "-"; })) {
        addTaggedSpans(tokens, tags, row.meaning.slots.emplace());
    }
    return {};
}

class Reader {
public:
    explicit Reader(RowSink& sink) : m_sink(sink), m_placer(sink) {}

    void takeDocument(TreeValue text, TreeValue document, std::int64_t line) {
        if (!requireText(text, m_sink, line)) {
            return;
        }
        Record record{{.text = text.string()}};
        if (!takeCategories(document, record, line)) {
            return;
        }
        std::vector<SpanMark> marks;
        const TreeValue groups = document["spans"];
        const TreeValue entities = document.firstOf({"ents", "entities"});
        for (const TreeValue group : groups.isObject() ? groups : TreeValue()) {
            std::ranges::transform(group, std::back_inserter(marks), spanMarkOf);
        }
        std::ranges::transform(groups.isList() ? groups : TreeValue(), std::back_inserter(marks), spanMarkOf);
        std::ranges::transform(entities, std::back_inserter(marks), spanMarkOf);
        const QString fault = entities || !marks.empty() ? m_placer.place(record, marks, {}, line) : QString();
        OtherKeys keys;
        keys.addWithMeta(document, {"text", "cats", "ents", "entities", "spans", "tokens", "sents"});
        keys.giveTo(record);
        fault.isEmpty() ? m_sink.accept(record, line) : m_sink.reject(fault, line);
    }

    void takePair(TreeValue pair, std::int64_t line) {
        if (pair.isList() && pair.at(1).isObject()) {
            takeDocument(pair.at(0), pair.at(1), line);
        } else if (pair) {
            m_sink.reject(Tr::tr("expected a text and an object with its labels, in [ ]"), line);
        } else {
            m_sink.note(loss::textlessRow, line);
        }
    }

    void takePairs(TreeValue pairs) {
        for (const TreeValue pair : pairs) {
            takePair(pair, pair.line());
        }
    }

    /// A paragraph with neither a text nor categories only holds sentences together.
    void takeParagraphs(TreeValue document) {
        for (const TreeValue paragraph : document["paragraphs"]) {
            std::vector<TreeValue> sentences;
            std::ranges::copy(paragraph["sentences"], std::back_inserter(sentences));
            if (!paragraph["raw"].text().empty() || paragraph["cats"].size() > 0) {
                takeSentences(sentences, paragraph, paragraph.line());
                continue;
            }
            for (const TreeValue& sentence : sentences) {
                takeSentences({&sentence, 1}, {}, sentence.line());
            }
        }
    }

private:
    bool takeCategories(TreeValue owner, Record& record, std::int64_t line) {
        const QString fault = readCategories(owner["cats"], record);
        fault.isEmpty() ? m_sink.note(loss::prediction, line, record.isGuess ? 1 : 0) : m_sink.reject(fault, line);
        return fault.isEmpty();
    }

    void takeSentences(std::span<const TreeValue> sentences, TreeValue paragraph, std::int64_t line) {
        Record record{{.text = paragraph["raw"].string()}};
        if (!takeCategories(paragraph, record, line)) {
            return;
        }
        std::vector<SpanMark> marks; // Later versions list offsets too, which need not fit the tokens.
        std::ranges::transform(paragraph["entities"], std::back_inserter(marks), spanMarkOf);
        const QString fault = marks.empty() || record.text.empty() ? placeTokens(sentences, record)
                                                                   : m_placer.place(record, marks, {}, line);
        if (!fault.isEmpty()) {
            m_sink.reject(fault, line);
        } else {
            isBlank(record.text) ? m_sink.note(loss::textlessRow, line) : m_sink.accept(record, line);
        }
    }

    RowSink& m_sink;
    SpanPlacer m_placer;
};

void read(Input& input, RowSink& sink) {
    Reader reader(sink);
    LineReader& lines = input.lines();
    const std::ptrdiff_t depth = depthOfPairs(input.head());
    if (depth == 2) {
        const Tree document = readJsonDocument(lines);
        reader.takePairs(document.root());
    } else if (depth == 1) {
        forEachTextLine(lines, sink, [&](std::string_view json) {
            const Parsed<Tree> pair = parseJsonTree(json);
            pair ? reader.takePair(pair->root(), lines.number()) : sink.reject(pair.error(), lines.number());
        });
    } else {
        forEachJsonRecord(lines, sink, [&](TreeValue record) {
            if (!record["text"] && record["paragraphs"].isList()) {
                reader.takeParagraphs(record);
            } else if (!record["text"] && record["annotations"].isList()) {
                reader.takePairs(record["annotations"]);
            } else {
                reader.takeDocument(record["text"], record, record.line());
            }
        });
    }
}

/// spaCy refuses an entity with a space at its edge.
std::string entityOf(const Span& span, std::span<const TextToken> tokens) {
    Span trimmed = span;
    if (const auto own = tokensIn(span, tokens); !own.empty()) {
        trimmed.start = own.front().start;
        trimmed.end = own.back().end;
    }
    JsonObject entity = spanObjectOf(trimmed);
    if (trimmed != span) {
        entity.raw(untrimmedKey,
                   JsonObject().count("start", codePoints(span.start)).count("end", codePoints(span.end)).json());
    }
    return entity.json();
}

std::string documentOf(const Row& row, Tokenizer& tokenizer) {
    const std::vector<TextToken> tokens = tokensOf(row, tokenizer.split(row.text));
    JsonObject document;
    document.text("text", row.text);
    if (row.meaning.slots) {
        std::vector<std::string> entities(row.meaning.spans().size());
        std::ranges::transform(row.meaning.spans(), entities.begin(),
                               [&](const Span& span) { return entityOf(span, tokens); });
        document.raw("ents", jsonArray(entities));
    }
    JsonObject categories;
    if (!row.meaning.intent.empty()) {
        categories.number(row.meaning.intent, 1.0);
    }
    document.raw("cats", categories.json());
    document.raw("tokens", jsonOf(tokens, TokenKeys::places));
    addMeta(document, metaOf(row));
    return document.json();
}

void write(const Outgoing& outgoing, const QString& path, Losses& /*losses*/) {
    OutputFile file(path);
    Tokenizer tokenizer;
    outgoing.rows([&](const Row& row) { file.writeLine(documentOf(row, tokenizer)); });
    file.commit();
}

} // namespace

const Format spacyFormat{.name = "spacy",
                         .title = "spaCy",
                         .extensions = "jsonl",
                         .kind = Format::Kind::labelled,
                         .fit = fit,
                         .read = read,
                         .write = write};

} // namespace gleaner
