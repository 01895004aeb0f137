#include "ui/editor/draft.h"

#include "core/text/tokenizer.h"

#include <algorithm>
#include <utility>

namespace gleaner::ui {
namespace {

TextRange rangeOf(const Span& span) {
    return {span.start, span.end};
}

bool overlap(TextRange first, TextRange second) {
    return first.start < second.end && second.start < first.end;
}

std::vector<TextRange> tokensOf(std::string_view text) {
    Tokenizer tokenizer;
    std::vector<TextRange> ranges;
    for (const Token& token : tokenizer.split(text)) {
        ranges.push_back({token.start, token.end});
    }
    return ranges;
}

} // namespace

Draft::Draft(std::string text, const Annotation& annotation) : m_text(std::move(text)), m_units(tokensOf(m_text)) {
    setAnnotation(annotation);
}

std::optional<TextRange> Draft::selection() const {
    return m_isSelecting ? m_range : std::nullopt;
}

const Span* Draft::selectedSpan() const {
    const auto found = std::ranges::find(spans(), selection().value_or(TextRange()), rangeOf);
    return m_isSpan && found != spans().end() ? &*found : nullptr;
}

void Draft::selectAt(TextRange piece) {
    const auto span = std::ranges::find_if(spans(), [&](const Span& one) { return overlap(rangeOf(one), piece); });
    selectExactly(span == spans().end() ? piece : rangeOf(*span));
}

void Draft::selectExactly(TextRange range) {
    m_range = range;
    m_isSelecting = true;
    m_otherSpans.assign(spans().begin(), spans().end());
    m_isSpan = std::erase_if(m_otherSpans, [&](const Span& span) { return rangeOf(span) == range; }) > 0;
    m_freeEdge = Edge::end;
}

void Draft::step(int direction) {
    const TextRange* next = m_range ? pieceBeside(direction > 0 ? m_range->end : m_range->start, direction) : nullptr;
    next != nullptr ? selectAt(*next) : selectOutermost(-direction); // Around the ends, which is often shorter.
}

void Draft::stepToSpan(int direction) {
    if (spans().empty()) {
        return;
    }
    const std::ptrdiff_t count = std::ssize(spans());
    const std::ptrdiff_t before = std::ranges::count_if(spans(), [&](const Span& span) {
        return m_range && (direction > 0 ? span.start <= m_range->start : span.start < m_range->start);
    });
    selectExactly(rangeOf(spans()[(before + (direction > 0 ? 0 : count - 1)) % count]));
}

void Draft::selectOutermost(int direction) {
    if (!m_pieces.empty()) {
        selectAt(direction > 0 ? m_pieces.back() : m_pieces.front());
    }
}

void Draft::extend(int direction) {
    if (!m_isSelecting) {
        step(direction);
        return;
    }
    if (isOnePiece()) {
        m_freeEdge = direction > 0 ? Edge::end : Edge::start;
    }
    moveEdge(m_freeEdge, direction);
}

void Draft::extendToOutermost(int direction) {
    if (m_isSelecting && !m_pieces.empty()) {
        putEdgeAt(direction > 0 ? Edge::end : Edge::start, direction > 0 ? m_pieces.back() : m_pieces.front());
    } else {
        selectOutermost(direction);
    }
}

void Draft::moveEdge(Edge edge, int direction) {
    const std::optional<TextRange> range = selection();
    if (!range) {
        step(direction);
        return;
    }
    const TextRange* piece = pieceBeside(edge == Edge::end ? range->end : range->start, direction);
    if (const bool shrinks = (edge == Edge::end) != (direction > 0); shrinks && piece != nullptr) {
        piece = pieceBeside(direction > 0 ? piece->end : piece->start, direction); // That one is let go.
    }
    if (piece != nullptr) {
        putEdgeAt(edge, *piece);
    }
}

void Draft::putEdgeAt(Edge edge, TextRange piece) {
    const std::optional<TextRange> range = selection();
    const TextRange* innermost =
        range ? pieceBeside(edge == Edge::end ? range->start : range->end, edge == Edge::end ? 1 : -1) : nullptr;
    if (!range || innermost == nullptr) {
        return;
    }
    const TextRange moved = edge == Edge::end ? TextRange{range->start, std::max(piece.end, innermost->end)}
                                              : TextRange{std::min(piece.start, innermost->start), range->end};
    if (const Span* span = selectedSpan(); span != nullptr && moved != *range) {
        const std::string slot = span->label;
        m_annotation.meaning.slots = m_otherSpans;
        replaceSpans(moved, slot);
    }
    m_range = moved;
}

void Draft::setStepsByCharacter(bool isOn) {
    m_stepsByCharacter = isOn;
    m_units = isOn ? graphemesOf(m_text) : tokensOf(m_text);
    m_freeEdge = Edge::end;
    cutPieces();
}

void Draft::setAnnotation(const Annotation& annotation) {
    m_annotation = annotation;
    if (!annotation.meaning.isLabelled()) { // Where nobody looked at a label's slots, that holds until one is edited.
        m_annotation.meaning.slots.emplace();
    }
    m_range.reset();
    m_isSelecting = false;
    cutPieces();
}

void Draft::setIntent(std::string domain, std::string intent) {
    m_annotation = {.meaning = {std::move(domain), std::move(intent), std::move(m_annotation.meaning.slots)}};
}

void Draft::tagSelection(const std::string& slot) {
    const Span* span = selectedSpan();
    if (const auto range = selection(); range && (span == nullptr || span->label != slot)) {
        replaceSpans(*range, slot);
        m_annotation = {.meaning = std::move(m_annotation.meaning)};
    }
    clearSelection();
}

void Draft::untagSelection() {
    if (const auto range = selection()) {
        replaceSpans(*range, {});
        clearSelection();
    }
}

void Draft::untagAll() {
    m_annotation.meaning.slots.emplace();
    setAnnotation(Annotation(m_annotation));
}

const TextRange* Draft::pieceBeside(Offset offset, int direction) const {
    if (direction > 0) {
        const auto after = std::ranges::upper_bound(m_pieces, offset, {}, &TextRange::end);
        return after == m_pieces.end() ? nullptr : &*after;
    }
    const auto notBefore = std::ranges::lower_bound(m_pieces, offset, {}, &TextRange::start);
    return notBefore == m_pieces.begin() ? nullptr : &*std::prev(notBefore);
}

bool Draft::isOnePiece() const {
    return m_range && pieceBeside(m_range->start, 1) == pieceBeside(m_range->end, -1);
}

// A span that changes loses its details, such as a canonical value, which may no longer hold.
void Draft::replaceSpans(TextRange range, std::optional<std::string> slot) {
    std::vector<Span> kept;
    const TextRange* before = pieceBeside(range.start, -1);
    const TextRange* after = pieceBeside(range.end, 1);
    for (const Span& span : spans()) {
        if (!overlap(rangeOf(span), range)) {
            kept.push_back(span);
            continue;
        }
        if (span.start < range.start && before != nullptr && span.start < before->end) {
            kept.push_back({.start = span.start, .end = std::min(before->end, range.start), .label = span.label});
        }
        if (span.end > range.end && after != nullptr && after->start < span.end) {
            kept.push_back({.start = std::max(after->start, range.end), .end = span.end, .label = span.label});
        }
    }
    if (slot) {
        kept.insert(std::ranges::lower_bound(kept, range.start, {}, &Span::start),
                    {.start = range.start, .end = range.end, .label = std::move(*slot)});
    }
    m_annotation.meaning.slots = std::move(kept);
    cutPieces();
}

void Draft::cutPieces() {
    std::vector<Offset> cuts;
    for (const Span& span : spans()) {
        cuts.insert(cuts.end(), {span.start, span.end});
    }
    m_pieces.clear();
    auto cut = cuts.begin();
    for (TextRange unit : m_units) {
        for (; cut != cuts.end() && *cut < unit.end; ++cut) {
            if (*cut > unit.start) {
                m_pieces.push_back({std::exchange(unit.start, *cut), *cut});
            }
        }
        m_pieces.push_back(unit);
    }
}

} // namespace gleaner::ui
