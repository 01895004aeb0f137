#include "ui/desk/draft.h"

#include <algorithm>

namespace gleaner::ui {
namespace {

template <class First, class Second>
bool overlap(const First& first, const Second& second) {
    return first.start < second.end && second.start < first.end;
}

} // namespace

Draft::Draft(std::string text, const Meaning& meaning)
    : m_text(std::move(text)), m_domain(meaning.domain), m_intent(meaning.intent),
      m_spans(meaning.slots.value_or(std::vector<Span>())) {
    Tokenizer tokenizer;
    std::ranges::copy(tokenizer.split(m_text), std::back_inserter(m_tokens));
}

std::optional<Draft::Range> Draft::selection() const {
    if (!m_isSelecting) {
        return std::nullopt;
    }
    return Range{.start = m_tokens[std::min(m_anchor, m_cursor)].start,
                 .end = m_tokens[std::max(m_anchor, m_cursor)].end};
}

const Span* Draft::selectedSpan() const {
    const auto range = selection();
    const auto found = std::ranges::find_if(m_spans, [&](const Span& span) { return range && overlap(span, *range); });
    return found == m_spans.end() ? nullptr : &*found;
}

void Draft::select(int token) {
    if (m_tokens.empty()) {
        return;
    }
    m_anchor = m_cursor = std::clamp(token, 0, lastToken());
    m_isSelecting = true;
    if (const Span* span = selectedSpan()) {
        while (m_anchor > 0 && overlap(m_tokens[m_anchor - 1], *span)) {
            --m_anchor;
        }
        while (m_cursor < lastToken() && overlap(m_tokens[m_cursor + 1], *span)) {
            ++m_cursor;
        }
    }
}

void Draft::extendTo(int token) {
    if (m_isSelecting) {
        m_cursor = std::clamp(token, 0, lastToken());
    } else {
        select(token);
    }
}

void Draft::step(int direction) {
    const int next = direction > 0 ? std::max(m_anchor, m_cursor) + 1 : std::min(m_anchor, m_cursor) - 1;
    select(next < 0 ? lastToken() : next % std::max(1, lastToken() + 1)); // Around the ends, which is often shorter.
}

void Draft::extend(int direction) {
    m_isSelecting ? extendTo(m_cursor + direction) : step(direction);
}

void Draft::setIntent(std::string domain, std::string intent) {
    m_domain = std::move(domain);
    m_intent = std::move(intent);
}

void Draft::tagSelection(const std::string& slot) {
    if (const auto range = selection()) {
        untagSelection();
        m_spans.insert(std::ranges::lower_bound(m_spans, range->start, {}, &Span::start),
                       {.start = range->start, .end = range->end, .label = slot});
    }
}

void Draft::untagSelection() {
    if (const auto range = selection()) {
        std::erase_if(m_spans, [&](const Span& span) { return overlap(span, *range); });
        clearSelection();
    }
}

} // namespace gleaner::ui
