#include "ui/widgets/chart_view.h"

#include "ui/charts/pictures.h"

#include <QMouseEvent>

namespace gleaner::ui {

ChartView::ChartView() {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChartView::setChart(Panel::Picture chart, bool canOpen) {
    m_chart = std::move(chart);
    m_canOpen = canOpen;
    m_picture = {};
    m_spots.clear();
    pointAt(-1);
    updateGeometry();
}

int ChartView::heightForWidth(int width) const {
    return isChart(m_chart) ? qCeil(heightFor(m_chart, width, font())) : 0;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatio(); m_picture.size() != pixels && isChart(m_chart)) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(palette().color(QPalette::Base));
        QPainter painter(&m_picture);
        painter.setFont(font());
        m_spots = paintChart(m_chart, painter, rect(), palette());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (hasFocus()) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    if (m_current >= 0 && m_current < std::ssize(m_spots)) {
        paintValue(painter, m_spots[m_current]);
    }
}

void ChartView::paintValue(QPainter& painter, const Spot& spot) const {
    constexpr double padding = 6;
    const Canvas canvas(painter, palette());
    painter.setPen(QPen(canvas.ink, 1.5));
    painter.drawRect(spot.box);
    const QStringList lines = spot.text.split(u'\n');
    double widest = 0;
    for (const QString& line : lines) {
        widest = std::max(widest, canvas.widthOf(line));
    }
    QRectF box(0, 0, std::min<double>(widest + (2 * padding), width() - 2),
               (canvas.line * static_cast<double>(lines.size())) + (2 * padding));
    const bool fitsRight = spot.box.right() + padding + box.width() < width();
    box.moveLeft(std::max(1.0, fitsRight ? spot.box.right() + padding : spot.box.left() - padding - box.width()));
    box.moveTop(std::max(1.0, std::min(spot.box.center().y() - box.height() - padding, height() - box.height() - 1)));
    painter.setPen(canvas.quiet);
    painter.setBrush(canvas.base);
    painter.drawRoundedRect(box, 4, 4);
    QRectF room(box.left() + padding, box.top() + padding, box.width() - (2 * padding), canvas.line);
    for (const QString& line : lines) {
        canvas.write(room, Qt::AlignLeft, line, canvas.ink);
        room.translate(0, canvas.line);
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const Spot* spot = spotAt(m_spots, event->position());
    pointAt(spot != nullptr ? static_cast<int>(spot - m_spots.data()) : -1);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton) {
        openCurrent();
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const auto count = static_cast<int>(m_spots.size());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        openCurrent();
    } else if (count > 0 && (event->key() == Qt::Key_Right || event->key() == Qt::Key_Left)) {
        pointAt((event->key() == Qt::Key_Right ? m_current + 1 : std::max(0, m_current) + count - 1) % count);
    } else {
        event->ignore();
    }
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    pointAt(-1);
}

void ChartView::focusOutEvent(QFocusEvent* /*event*/) {
    pointAt(-1);
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_picture = {};
    }
    QWidget::changeEvent(event);
}

void ChartView::pointAt(int spot) {
    m_current = spot;
    setCursor(m_canOpen && spot >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleDescription(spot >= 0 ? m_spots.at(spot).text : QString());
    update();
}

void ChartView::openCurrent() {
    if (m_canOpen && m_current >= 0) {
        Q_EMIT opened(m_spots.at(m_current).first, m_spots.at(m_current).second);
    }
}

} // namespace gleaner::ui
