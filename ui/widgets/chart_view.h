#pragma once

#include "core/report/panel.h"
#include "ui/charts/canvas.h"

#include <QWidget>

namespace gleaner::ui {

/// A plot or a matrix. The pointer or the arrow keys show a part's value, and a click or Enter opens it.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    void setChart(Panel::Picture chart, bool canOpen);
    /// As last painted.
    [[nodiscard]] const Spots& spots() const { return m_spots; }

    [[nodiscard]] int heightForWidth(int width) const override;

Q_SIGNALS:
    void opened(int first, int second);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void pointAt(int spot);
    void openCurrent();
    void paintValue(QPainter& painter, const Spot& spot) const;

    Panel::Picture m_chart;
    bool m_canOpen = false;
    QPixmap m_picture; ///< So that hovering does not draw it all again.
    Spots m_spots;
    int m_current = -1;
};

} // namespace gleaner::ui
