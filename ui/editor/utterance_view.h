#pragma once

#include "core/text/offset_map.h"
#include "ui/editor/draft.h"

#include <QTextLayout>
#include <QTimer>
#include <QWidget>

#include <functional>

namespace gleaner::ui {

/// Draws a draft's text large, with each span as a named chip, and lets the mouse select in it and drag a span's edge.
class UtteranceView : public QWidget {
    Q_OBJECT

public:
    struct ChipStyle {
        QColor colour;
        bool isSuggested = false;
    };
    using StyleOf = std::function<ChipStyle(const Span&)>;

    UtteranceView(Draft& draft, StyleOf styleOf);

    /// For comparing several at a glance.
    void setCompact() { m_isCompact = true; }
    /// Words to draw the eye to.
    void setMarks(std::vector<TextRange> marks) { m_marks = std::move(marks); }
    /// Call it after every change of the draft or the marks.
    void refresh();

    /// False from now until it is next painted.
    void markUnseen();
    [[nodiscard]] bool hasBeenSeen() const { return m_hasBeenSeen; }

    [[nodiscard]] bool isRightToLeft() const { return m_layout.text().isRightToLeft(); }
    [[nodiscard]] QRect rectOf(TextRange range) const;
    /// Where the range starts or ends on the screen, whichever way its letters run.
    [[nodiscard]] QPoint edgeOf(TextRange range, Draft::Edge edge) const;

Q_SIGNALS:
    /// The mouse has changed the draft, and may go on until `released`.
    void moved();
    void released();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Chip {
        std::vector<QRectF> boxes;
        QRectF nameBox;
        QString name;
        ChipStyle style;
    };
    struct Grip {
        TextRange range;
        std::optional<Draft::Edge> edge{}; ///< Of the span that the range is. Without one, it is the piece pressed.
    };

    void breakLines();
    void placeLinesAndNames();
    /// A range may wrap, and in mixed directions it may fall apart within a line.
    [[nodiscard]] std::vector<QRectF> boxesOf(TextRange range) const;
    [[nodiscard]] TextRange nearest(std::span<const TextRange> pieces, QPointF point) const;
    [[nodiscard]] Grip gripAt(QPointF point) const;
    [[nodiscard]] QFont nameFont() const;

    Draft& m_draft;
    StyleOf m_styleOf;
    OffsetMap m_offsets;
    QTextLayout m_layout;
    std::vector<Chip> m_chips;
    std::vector<TextRange> m_marks;
    bool m_isCompact = false;
    bool m_hasBeenSeen = false;
    QTimer m_settling;
    std::optional<Grip> m_grip;
    Draft m_beforeDrag; ///< Each move starts from this, so that a span that was run over comes back.
};

} // namespace gleaner::ui
