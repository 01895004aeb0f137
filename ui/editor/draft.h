#pragma once

#include "core/model/batch.h"
#include "core/text/boundaries.h"

#include <optional>
#include <vector>

namespace gleaner::ui {

/// An annotation in the making, with what is selected in it. A selection moves by pieces: tokens or characters, cut
/// wherever a span begins or ends. While it is exactly a span, moving its edges moves the span's.
class Draft {
public:
    enum class Edge : std::uint8_t { start, end };

    Draft() = default;
    Draft(std::string text, const Annotation& annotation);

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] const Annotation& annotation() const { return m_annotation; }
    [[nodiscard]] std::span<const Span> spans() const { return m_annotation.meaning.spans(); }
    [[nodiscard]] std::span<const TextRange> pieces() const { return m_pieces; }
    [[nodiscard]] std::optional<TextRange> selection() const;
    /// Null unless the selection is exactly a span.
    [[nodiscard]] const Span* selectedSpan() const;
    [[nodiscard]] bool isOnePiece() const;
    [[nodiscard]] bool stepsByCharacter() const { return m_stepsByCharacter; }

    // A direction is 1 for onwards in the text, and −1 for back.

    /// The piece, or the whole span that it is in.
    void selectAt(TextRange piece);
    void selectExactly(TextRange range);
    void step(int direction);
    void stepToSpan(int direction);
    void selectOutermost(int direction);
    /// Moves the end; from a single piece, it can grow either way.
    void extend(int direction);
    void extendToOutermost(int direction);
    void moveEdge(Edge edge, int direction);
    /// So that the piece is the selection's first or last. It never passes the other edge.
    void putEdgeAt(Edge edge, TextRange piece);
    void clearSelection() { m_isSelecting = false; }
    void setStepsByCharacter(bool isOn);

    void setAnnotation(const Annotation& annotation);
    void setIntent(std::string domain, std::string intent);
    /// Both end the selection. A span that it only partly covers keeps the rest.
    void tagSelection(const std::string& slot);
    void untagSelection();
    void untagAll();

private:
    /// The first piece after the offset or the last before it, or null.
    [[nodiscard]] const TextRange* pieceBeside(Offset offset, int direction) const;
    void replaceSpans(TextRange range, std::optional<std::string> slot);
    void cutPieces();

    std::string m_text;
    Annotation m_annotation;
    std::vector<TextRange> m_units;
    std::vector<TextRange> m_pieces;
    bool m_stepsByCharacter = false;
    std::optional<TextRange> m_range; ///< It outlasts the selection, so that the next step goes on from there.
    bool m_isSelecting = false;
    bool m_isSpan = false;          ///< Words that only grew to fit a span do not take it along when they grow on.
    std::vector<Span> m_otherSpans; ///< As they were at the selection, so that one that gave way grows back.
    Edge m_freeEdge = Edge::end;
};

} // namespace gleaner::ui
