#include "core/formats/marks.h"

#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/ascii.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

struct Opening {
    std::string_view label;
    std::size_t bytes = 0; ///< Up to the value.
};

/// For text that starts with a bracket. "[10:30]" and "[https://x.org]" open no mark.
std::optional<Opening> openingOf(std::string_view text, MarkSpelling spelling) {
    const std::size_t colon = text.find_first_of("[]:\"{,\n", 1);
    if (colon == std::string_view::npos || text[colon] != ':') {
        return std::nullopt;
    }
    const std::string_view label = trimmed(text.substr(1, colon - 1));
    const std::size_t value = std::min(text.size(), text.find_first_not_of(' ', colon + 1));
    const bool isExact = text[colon - 1] == ' ' && value > colon + 1 && label.find(' ') == std::string_view::npos;
    if (label.empty() || !mayBeLetter(label.front()) || text.substr(colon).starts_with("://") ||
        (spelling == MarkSpelling::exact && !isExact)) {
        return std::nullopt;
    }
    return Opening{.label = label, .bytes = value};
}

bool isSpace(char32_t character) {
    return QChar::isSpace(character);
}

class MarkParser {
public:
    Parsed<Row> parse(std::string_view rest, MarkSpelling spelling) && {
        for (std::size_t at = 0; (at = rest.find_first_of("[]")) != std::string_view::npos;) {
            add(rest.substr(0, at));
            rest.remove_prefix(at);
            rest.remove_prefix(rest.front() == '[' ? open(rest, spelling) : close());
        }
        add(rest);
        // A mark that is still open has no end yet.
        if (const auto bad = std::ranges::find_if(m_spans, [](const Span& span) { return span.end <= span.start; });
            bad != m_spans.end()) {
            return tl::make_unexpected(
                Tr::tr("the mark “[%1 : …]” is empty or never closed").arg(qt(bad->label).left(40)));
        }
        return Row{.text = std::move(m_text), .meaning = {.slots = std::move(m_spans)}};
    }

private:
    static constexpr std::size_t plainBracket = -1;

    void add(std::string_view text) {
        m_text += text;
        m_length += countCodePoints(text);
    }

    // Both return the bytes that they took.
    std::size_t open(std::string_view rest, MarkSpelling spelling) {
        const std::optional<Opening> opening = openingOf(rest, spelling);
        m_open.push_back(opening ? m_spans.size() : plainBracket);
        if (!opening) {
            add("[");
            return 1;
        }
        m_spans.push_back({.start = Offset{m_length}, .label = std::string(opening->label)});
        return opening->bytes;
    }

    std::size_t close() {
        if (m_open.empty() || m_open.back() == plainBracket) {
            add("]");
        } else {
            Span& span = m_spans[m_open.back()];
            // A space before the bracket is the mark's, like the one after the colon.
            for (; m_length > codePoints(span.start) && m_text.ends_with(' '); --m_length) {
                m_text.pop_back();
            }
            span.end = Offset{m_length};
        }
        m_open.resize(m_open.size() - (m_open.empty() ? 0 : 1));
        return 1;
    }

    std::string m_text;
    std::int32_t m_length = 0;
    std::vector<Span> m_spans;
    std::vector<std::size_t> m_open; ///< For each open bracket, its span.
};

} // namespace

bool hasMarks(std::string_view text) {
    if (text.find(" : ") == std::string_view::npos) {
        return false;
    }
    const Parsed<Row> row = parseMarks(text, MarkSpelling::exact);
    return row && !row->meaning.spans().empty();
}

Parsed<Row> parseMarks(std::string_view marked, MarkSpelling spelling) {
    return MarkParser().parse(marked, spelling);
}

bool moveOnto(Row& row, std::string_view text) {
    if (row.text == text) {
        return true;
    }
    const std::u32string from = toCodePoints(row.text);
    const std::u32string to = toCodePoints(text);
    std::vector<std::int32_t> places;        // In the new text, of each character that is no space.
    std::vector<std::size_t> countBefore{0}; // Of those, at each offset into the old text.
    countBefore.reserve(from.size() + 1);
    auto next = std::ranges::find_if_not(to, isSpace);
    for (const char32_t character : from) {
        if (!isSpace(character)) {
            if (next == to.end() || *next != character) {
                return false;
            }
            places.push_back(static_cast<std::int32_t>(next - to.begin()));
            next = std::find_if_not(next + 1, to.end(), isSpace);
        }
        countBefore.push_back(places.size());
    }
    const auto before = [&](Offset offset) { return countBefore[static_cast<std::size_t>(codePoints(offset))]; };
    const auto isAllSpace = [&](const Span& span) { return before(span.start) == before(span.end); };
    if (next != to.end() || std::ranges::any_of(row.meaning.spans(), isAllSpace)) {
        return false;
    }
    for (Span& span : row.meaning.slots ? std::span(*row.meaning.slots) : std::span<Span>()) {
        span.start = Offset{places[before(span.start)]};
        span.end = Offset{places[before(span.end) - 1] + 1};
    }
    row.text = text;
    return true;
}

} // namespace gleaner
