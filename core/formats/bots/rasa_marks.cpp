#include "core/formats/bots/rasa_marks.h"

#include "core/formats/json_tree.h"
#include "core/formats/record.h"
#include "core/formats/span_text.h"
#include "core/task/tr.h"
#include "core/text/ascii.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

namespace gleaner::rasa {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

constexpr Loss outerSpaces{"outer_spaces",
                           QT_TRANSLATE_N_NOOP("Tr", "%Ln text(s) begin or end with spaces or line breaks, "
                                                     "which Rasa strips. They were written without.")};
constexpr Loss unmarkedSpan{
    "unmarked_spans",
    QT_TRANSLATE_N_NOOP("Tr",
                        "%Ln span(s) hold a “]”, which Rasa cannot mark. Their words were written without the mark.")};
constexpr Loss roundedBrackets{
    "brackets", QT_TRANSLATE_N_NOOP("Tr", "%Ln text(s) have square brackets that Rasa 2 would take for a "
                                          "mark. They were written with round ones.")};
constexpr Loss detailAsText{
    "details_as_text",
    QT_TRANSLATE_N_NOOP("Tr",
                        "%Ln span(s) have a detail of a type that Rasa does not allow. It was written as a string.")};

struct Mark {
    std::size_t first = 0;
    std::size_t end = 0;
    std::string_view text{};
    std::string_view label{}; ///< With its brackets.
};

/// Finds what Rasa's regular expression finds, in linear time.
class MarkFinder {
public:
    /// Rasa 3 drops the end of `a[1][2]`, which nobody means. Only a strict finder sees a mark there.
    MarkFinder(std::string_view text, Grammar grammar, bool isStrict)
        : m_text(text), m_grammar(grammar), m_isStrict(isStrict) {}

    std::optional<Mark> next() {
        for (std::size_t first = m_text.find('[', m_at); first != nowhere; first = m_text.find('[', m_at)) {
            const std::size_t close = m_text.find(']', first);
            if (close == nowhere) {
                break;
            }
            m_at = close + 1;
            if (const std::size_t last = close > first + 1 ? endOfLabel(m_at) : nowhere; last != nowhere) {
                m_at = last + 1;
                return Mark{.first = first,
                            .end = m_at,
                            .text = m_text.substr(first + 1, close - first - 1),
                            .label = m_text.substr(close + 1, last - close)};
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::string_view sought = "):}]\n";

    std::size_t find(char wanted, std::size_t from) {
        std::size_t& known = m_found.at(sought.find(wanted));
        known = known < from ? m_text.find(wanted, from) : known;
        return known;
    }

    std::size_t endOfLabel(std::size_t open) {
        const std::size_t inside = open + 1;
        const std::string_view label = m_text.substr(open);
        if (label.starts_with('(')) {
            const std::size_t close = find(')', inside);
            const std::size_t colon = find(':', inside);
            return close == inside || colon == inside || (colon != nowhere && colon + 1 == close) ? nowhere : close;
        }
        if (label.starts_with('{')) {
            return label.starts_with("{}") ? nowhere : find('}', inside);
        }
        if (!label.starts_with('[') || find('\n', inside) < find(']', inside)) {
            return nowhere;
        }
        const bool hasObjects = label.substr(std::min(label.size(), label.find_first_not_of(' ', 1))).starts_with('{');
        const bool isMark = hasObjects || (m_grammar == Grammar::rasa3 && (m_isStrict || label.starts_with("[]")));
        return isMark ? find(']', inside) : nowhere;
    }

    std::string_view m_text;
    Grammar m_grammar;
    bool m_isStrict;
    std::size_t m_at = 0;
    std::array<std::size_t, sought.size()> m_found{};
};

/// Adds a span for each object in the label.
QString addEntities(const Mark& mark, RowBuilder& builder, std::vector<Span>& spans) {
    bool hasText = false;
    for (std::size_t open = mark.label.find('{'); open != nowhere;) {
        const std::size_t close = mark.label.find('}', open);
        const Parsed<Tree> tree = parseJsonTree(mark.label.substr(open, close == nowhere ? close : close - open + 1));
        if (!tree) {
            return Tr::tr("the entity after “%1” is not JSON: %2").arg(qt(mark.text).left(40), tree.error());
        }
        std::string name = tree->root()["entity"].string();
        std::string details = detailsOf(tree->root(), mark.text);
        if (std::exchange(hasText, true)) {
            spans.push_back({spans.back().start, spans.back().end, std::move(name), std::move(details)});
        } else {
            builder.add(mark.text, std::move(name), std::move(details));
        }
        open = mark.label.find('{', close);
    }
    builder.add(hasText ? std::string_view() : mark.text);
    return {};
}

void appendLabel(std::string& marked, const Span& span, Losses& losses) {
    if (span.details.empty() && span.label.find_first_of(":)") == nowhere) {
        marked.append("(").append(span.label).append(")");
        return;
    }
    JsonObject entity;
    addDetails(entity.text("entity", span.label), span, true, losses);
    const std::string json = entity.json();
    for (const char byte : std::string_view(json).substr(0, json.size() - 1)) { // The first brace would end the mark.
        byte == '}' ? marked.append("\\u007d") : marked.append(1, byte);
    }
    marked += '}';
}

/// A stretch of an example as it will be written.
struct Part {
    std::string text;
    bool isMark = false;
};

std::vector<Part> partsOf(const Row& row, Losses& losses) {
    std::vector<Part> parts(1);
    for (const TextPiece& piece : piecesOf(row)) {
        if (piece.span == nullptr || piece.text.find(']') != nowhere) {
            losses.note(unmarkedSpan, piece.span != nullptr ? 1 : 0);
            parts.back().text += piece.text;
            continue;
        }
        std::string mark(1, '[');
        appendLabel(mark.append(piece.text).append("]"), *piece.span, losses);
        parts.push_back({.text = std::move(mark), .isMark = true});
        parts.emplace_back();
    }
    return parts;
}

bool hasOnlyItsMarks(std::string_view marked, std::span<const Part> parts, Grammar grammar) {
    MarkFinder finder(marked, grammar, true);
    std::size_t end = 0;
    for (const Part& part : parts) {
        const std::size_t first = std::exchange(end, end + part.text.size());
        if (!part.isMark) {
            continue;
        }
        if (const std::optional<Mark> mark = finder.next(); !mark || mark->first != first || mark->end != end) {
            return false;
        }
    }
    return !finder.next();
}

std::string withoutBareBrackets(std::span<const Part> parts, Grammar grammar) {
    const std::string_view open = grammar == Grammar::rasa3 ? "[[][]" : "(";
    const char close = grammar == Grammar::rasa3 ? ']' : ')';
    std::string marked;
    for (const Part& part : parts) {
        for (const char byte : part.text) {
            if (!part.isMark && byte == '[') {
                marked += open;
            } else {
                marked += !part.isMark && byte == ']' ? close : byte;
            }
        }
    }
    return marked;
}

} // namespace

std::string_view stripped(std::string_view text) {
    return withoutOuter(" \n\r", text);
}

std::string onOneLine(std::string text) {
    static const RE2 lineBreak(R"([\n\r\v\f\x1c-\x1e\x{85}\x{2028}\x{2029}]+)");
    RE2::GlobalReplace(&text, lineBreak, " ");
    return text;
}

QString readMarks(std::string_view marked, Grammar grammar, Row& row) {
    RowBuilder builder(row);
    std::vector<Span>& spans = row.meaning.slots.emplace();
    MarkFinder finder(marked, grammar, false);
    std::size_t at = 0;
    for (std::optional<Mark> mark = finder.next(); mark; mark = finder.next()) {
        builder.add(marked.substr(at, mark->first - at));
        at = mark->end;
        if (!mark->label.starts_with('(')) {
            if (QString fault = addEntities(*mark, builder, spans); !fault.isEmpty()) {
                return fault;
            }
            continue;
        }
        const std::string_view label = mark->label.substr(1, mark->label.size() - 2);
        const std::size_t colon = label.find(':');
        const std::string_view value = colon == nowhere ? mark->text : label.substr(colon + 1);
        builder.add(mark->text, std::string(label.substr(0, colon)),
                    value == mark->text ? std::string() : JsonObject().text(spanKey::value, value).json());
    }
    builder.add(marked.substr(at));
    return {};
}

std::string markedText(const Row& row, Grammar grammar, Losses& losses) {
    const std::vector<Part> parts = partsOf(row, losses);
    std::string marked;
    for (const Part& part : parts) {
        marked += part.text;
    }
    if (row.text.find('[') != nowhere && !hasOnlyItsMarks(marked, parts, grammar)) {
        marked = withoutBareBrackets(parts, grammar);
        losses.note(roundedBrackets, grammar == Grammar::rasa2 ? 1 : 0);
    }
    const std::string_view kept = stripped(marked);
    losses.note(outerSpaces, kept.size() != marked.size() ? 1 : 0);
    return std::string(kept);
}

std::string detailsOf(TreeValue entity, std::string_view text) {
    JsonObject details;
    for (const TreeValue member : entity) {
        const std::string_view key = member.key();
        const bool repeatsText = (key == spanKey::value || key == "text") && member.isString() && member.text() == text;
        if (member && !repeatsText && key != "entity" && key != "start" && key != "end") {
            details.raw(key, member.json());
        }
    }
    return details.jsonOrEmpty();
}

void addDetails(JsonObject& entity, const Span& span, bool isForMark, Losses& losses) {
    using Type = JsonField::Type;
    bool isRetyped = false;
    for (const JsonField& field : fieldsOf(span.details)) {
        const bool wantsString = field.name == spanKey::role || field.name == spanKey::group ||
                                 (field.name == spanKey::value && field.type != Type::number) ||
                                 (isForMark && field.json.find('}') != nowhere);
        if (field.name == "entity") {
            losses.note(loss::spanDetails);
        } else if (field.type != Type::null) {
            wantsString ? entity.text(field.name, field.display()) : entity.raw(field.name, field.json);
            isRetyped = isRetyped || (wantsString && field.type != Type::string);
        }
    }
    losses.note(detailAsText, isRetyped ? 1 : 0);
}

} // namespace gleaner::rasa
