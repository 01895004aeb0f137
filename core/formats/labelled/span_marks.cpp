#include "core/formats/labelled/span_marks.h"

#include "core/formats/row_check.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

using Unit = UnitMap::Unit;

constexpr Loss otherUnit{
    "offset_unit",
    QT_TRANSLATE_N_NOOP("Tr", "The spans of %Ln row(s) fit their words only if an emoji is counted otherwise "
                              "than the tool does, and were read that way.")};
constexpr Loss movedSpan{"moved_spans",
                         QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) had offsets that miss the words which they quote, "
                                                   "and were moved to those words.")};

/// Tools trim what they quote, and Label Studio spells out its line breaks.
bool isQuoteOf(std::string_view quote, std::string_view covered) {
    const auto squeezed = [](std::string_view text) {
        return qt(text).remove(QStringLiteral("\\n")).simplified().remove(u' ');
    };
    const bool mayMatch = !covered.empty() && quote.size() <= 4 * covered.size();
    return quote == covered || (mayMatch && squeezed(quote) == squeezed(covered));
}

Parsed<std::vector<Span>> spansIn(Unit unit, std::string_view text, std::span<const SpanMark> marks) {
    const UnitMap map(text, unit);
    std::vector<Span> spans;
    spans.reserve(marks.size());
    for (const SpanMark& mark : marks) {
        if (!mark.start || !mark.end) {
            return tl::make_unexpected(Tr::tr("a span needs whole numbers as its start and end"));
        }
        const Parsed<Offset> start = map.offset(*mark.start);
        const Parsed<Offset> end = map.offset(*mark.end);
        if (!start || !end) {
            return tl::make_unexpected(start ? end.error() : start.error());
        }
        spans.push_back({.start = *start, .end = *end, .label = mark.label, .details = mark.details});
    }
    return spans;
}

} // namespace

SpanMark spanMarkOf(TreeValue item) {
    if (item.isList()) {
        return {.start = item.at(0).integer(), .end = item.at(1).integer(), .label = item.at(2).string()};
    }
    const TreeValue label = item.firstOf({"label_name", "label", "type", "entity"});
    OtherKeys details(OtherKeys::Of::span);
    details.addWithMeta(item, {"start", "end", "start_offset", "end_offset", label.key(), "label", "user_name", "text",
                               "id", "token_start", "token_end", "input_hash", untrimmedKey, "answer", "user",
                               "created_at", "updated_at", item["kb_id"].text().empty() ? "kb_id" : ""});
    const TreeValue edges = item[untrimmedKey] ? item[untrimmedKey] : item;
    return {.start = edges.firstOf({"start", "start_offset"}).integer(),
            .end = edges.firstOf({"end", "end_offset"}).integer(),
            .label = label.string(),
            .quote = item["text"].text(),
            .details = details.json()};
}

JsonObject spanObjectOf(const Span& span) {
    JsonObject object;
    object.count("start", codePoints(span.start)).count("end", codePoints(span.end)).text("label", span.label);
    addMeta(object, span.details);
    return object;
}

QString SpanPlacer::place(Row& row, std::span<const SpanMark> marks, Counting counting, std::int64_t line) {
    Meaning none;
    if (QString fault = tidyAndCheck(row.text, none); !fault.isEmpty()) { // Each span walks the text.
        return fault;
    }
    Parsed<std::vector<Span>> spans = spansIn(counting.unit, row.text, marks);
    const bool isQuoted = std::ranges::any_of(marks, [](const SpanMark& mark) { return !mark.quote.empty(); });
    if ((counting.varies || isQuoted) && hasWideCharacters(row.text)) {
        auto others = spansIn(counting.unit == Unit::utf16 ? Unit::codePoint : Unit::utf16, row.text, marks);
        if (evidenceFor(others, row.text, marks, !isQuoted) > evidenceFor(spans, row.text, marks, !isQuoted)) {
            spans = std::move(others);
            m_sink.note(otherUnit, line);
        }
    }
    if (!spans) {
        return spans.error();
    }
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (QString fault = verify((*spans)[index], row.text, marks[index].quote, line); !fault.isEmpty()) {
            return fault;
        }
    }
    row.meaning.slots = std::move(*spans);
    return {};
}

std::int64_t SpanPlacer::evidenceFor(const Parsed<std::vector<Span>>& spans, std::string_view text,
                                     std::span<const SpanMark> marks, bool withWords) {
    if (!spans) {
        return -1;
    }
    const std::span<const Token> words = withWords ? m_tokenizer.split(text) : std::span<const Token>();
    std::int64_t evidence = 0;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const Span& span = (*spans)[index];
        const std::string_view covered = textOf(text, span.start, span.end);
        if (covered.empty()) {
            return -1;
        }
        const std::string_view quote = marks[index].quote;
        evidence += std::ranges::count(std::array{quote == covered, !quote.empty() && isQuoteOf(quote, covered),
                                                  std::ranges::binary_search(words, span.start, {}, &Token::start),
                                                  std::ranges::binary_search(words, span.end, {}, &Token::end)},
                                       true);
    }
    return evidence;
}

QString SpanPlacer::verify(Span& span, std::string_view text, std::string_view quote, std::int64_t line) {
    if (quote.empty()) {
        return {};
    }
    const std::string_view covered = textOf(text, span.start, span.end);
    if (isQuoteOf(quote, covered)) {
        return {};
    }
    const std::size_t found = text.find(quote);
    if (found == std::string_view::npos || found != text.rfind(quote)) {
        constexpr int shown = 50;
        return Tr::tr("the span %1–%2 covers “%3”, but the file says that it is “%4”")
            .arg(QString::number(codePoints(span.start)), QString::number(codePoints(span.end)),
                 qt(covered).left(shown), qt(quote).left(shown));
    }
    span.start = Offset{countCodePoints(text.substr(0, found))};
    span.end = Offset{codePoints(span.start) + countCodePoints(quote)};
    m_sink.note(movedSpan, line);
    return {};
}

bool hasWideCharacters(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xF0; });
}

} // namespace gleaner
