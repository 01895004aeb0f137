#pragma once

#include "core/text/offset_map.h"
#include "ui/desk/draft.h"

#include <QTextLayout>
#include <QWidget>

#include <functional>

namespace gleaner::ui {

/// Draws a draft's text large, with each span as a named chip, and turns the mouse into tokens.
class UtteranceView : public QWidget {
    Q_OBJECT

public:
    using ColourOf = std::function<QColor(const std::string& slot)>;

    UtteranceView(const Draft& draft, ColourOf colourOf);

    /// Call it after every change of the draft.
    void refresh();

    [[nodiscard]] bool isRightToLeft() const { return m_layout.text().isRightToLeft(); }
    /// Around the selection or a token. Empty if there is none.
    [[nodiscard]] QRect selectionRect() const;
    [[nodiscard]] QRect tokenRect(int token) const;

Q_SIGNALS:
    void tokenPressed(int token);
    void tokenReached(int token);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Chip {
        std::vector<QRectF> boxes;
        QRectF nameBox;
        QString name;
        QColor colour;
    };

    void breakLines();
    void placeLinesAndNames();
    /// A range may wrap, and in mixed directions it may fall apart within a line.
    [[nodiscard]] std::vector<QRectF> boxesOf(Offset start, Offset end) const;
    [[nodiscard]] int tokenNear(QPointF point) const;
    [[nodiscard]] QFont nameFont() const;

    const Draft& m_draft;
    ColourOf m_colourOf;
    OffsetMap m_offsets;
    QTextLayout m_layout;
    std::vector<Chip> m_chips;
    int m_tokenUnderMouse = -1;
};

} // namespace gleaner::ui
