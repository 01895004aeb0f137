#include "ui/desk/utterance_view.h"

#include "core/task/tr.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <limits>
#include <numeric>

namespace gleaner::ui {
namespace {

constexpr double margin = 8;
constexpr double radius = 5;
constexpr QMarginsF chipPadding(3, 1, 3, 1);

/// With the same length, so that offsets still hold.
QString drawable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character == QChar::LineSeparator ||
            character == QChar::ParagraphSeparator) {
            character = u' ';
        }
    }
    return text;
}

void joinNeighbours(std::vector<QRectF>& boxes, std::size_t first) {
    std::sort(boxes.begin() + static_cast<std::ptrdiff_t>(first), boxes.end(),
              [](const QRectF& a, const QRectF& b) { return a.left() < b.left(); });
    for (std::size_t index = first + 1; index < boxes.size();) {
        if (boxes[index].left() <= boxes[index - 1].right() + 2) {
            boxes[index - 1] |= boxes[index];
            boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(index));
        } else {
            ++index;
        }
    }
}

QRect around(const std::vector<QRectF>& boxes) {
    return std::accumulate(boxes.begin(), boxes.end(), QRectF(), std::bit_or()).toAlignedRect();
}

} // namespace

UtteranceView::UtteranceView(const Draft& draft, ColourOf colourOf) : m_draft(draft), m_colourOf(std::move(colourOf)) {
    setObjectName(QStringLiteral("utterance"));
    setCursor(Qt::IBeamCursor);
    m_layout.setCacheEnabled(true);
}

void UtteranceView::refresh() {
    const QString text = drawable(qt(m_draft.text()));
    if (text != m_layout.text()) {
        m_offsets = OffsetMap(text);
        m_layout.setText(text);
        setAccessibleName(text);
        breakLines();
    }
    placeLinesAndNames();
    update();
}

QRect UtteranceView::selectionRect() const {
    const auto range = m_draft.selection();
    return range ? around(boxesOf(range->start, range->end)) : QRect();
}

QRect UtteranceView::tokenRect(int token) const {
    return around(boxesOf(m_draft.tokens()[token].start, m_draft.tokens()[token].end));
}

void UtteranceView::breakLines() {
    constexpr qsizetype longText = 240;
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * (m_layout.text().size() > longText ? 1.5 : 2.3));
    large.setWordSpacing(6); // Room for the chips' padding.
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    m_layout.setFont(large);
    m_layout.setTextOption(option);
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(std::max(100.0, width() - (2 * margin)));
    }
    m_layout.endLayout();
}

// Names stand below their chips, in as many lanes as it takes to keep them apart.
void UtteranceView::placeLinesAndNames() {
    const QFontMetricsF metrics(nameFont());
    const double laneHeight = metrics.height() + 4;
    const std::span<const Span> spans = m_draft.spans();
    m_chips.assign(spans.size(), {});
    double top = margin;
    std::size_t next = 0;
    for (int index = 0; index < m_layout.lineCount(); ++index) {
        QTextLine line = m_layout.lineAt(index);
        line.setPosition({margin, top});
        top += line.height() + 2;
        double bottom = top + laneHeight;
        const Offset lineEnd = m_offsets.offset(line.textStart() + line.textLength());
        for (const std::size_t first = next; next < spans.size() && spans[next].start < lineEnd; ++next) {
            Chip& chip = m_chips[next];
            chip.name = metrics.elidedText(qt(spans[next].label), Qt::ElideRight, 260);
            chip.colour = m_colourOf(spans[next].label);
            const double nameWidth = metrics.horizontalAdvance(chip.name) + 10;
            const double left =
                around(boxesOf(spans[next].start, std::min(spans[next].end, lineEnd))).left() - chipPadding.left();
            chip.nameBox = QRectF(std::max(0.0, std::min(left, width() - nameWidth)), top, nameWidth, laneHeight - 2);
            const auto collides = [&](const Chip& other) { return other.nameBox.intersects(chip.nameBox); };
            while (std::ranges::any_of(std::span(m_chips).subspan(first, next - first), collides)) {
                chip.nameBox.translate(0, laneHeight);
            }
            bottom = std::max(bottom, chip.nameBox.top() + laneHeight);
        }
        top = bottom + 6;
    }
    for (std::size_t index = 0; index < spans.size(); ++index) {
        m_chips[index].boxes = boxesOf(spans[index].start, spans[index].end);
    }
    setMinimumHeight(qCeil(top));
}

std::vector<QRectF> UtteranceView::boxesOf(Offset start, Offset end) const {
    const int from = m_offsets.position(start);
    const int to = m_offsets.position(end);
    std::vector<QRectF> boxes;
    for (int index = m_layout.lineForTextPosition(from).lineNumber(); index < m_layout.lineCount(); ++index) {
        const QTextLine line = m_layout.lineAt(index);
        const int first = std::max(from, line.textStart());
        const int last = std::min(to, line.textStart() + line.textLength());
        if (first >= last) {
            break;
        }
        const std::size_t firstBox = boxes.size();
        for (const QGlyphRun& run : line.glyphRuns(first, last - first)) {
            boxes.emplace_back(run.boundingRect().left(), line.y(), run.boundingRect().width(), line.height());
        }
        joinNeighbours(boxes, firstBox);
    }
    return boxes;
}

int UtteranceView::tokenNear(QPointF point) const {
    if (m_draft.tokens().empty()) {
        return 0;
    }
    int index = m_layout.lineCount() - 1;
    while (index > 0 && m_layout.lineAt(index).y() > point.y()) {
        --index; // The names below a line count as part of it.
    }
    const QTextLine line = m_layout.lineAt(index);
    const auto tokens = m_draft.tokens();
    const Offset lineEnd = m_offsets.offset(line.textStart() + line.textLength());
    auto token = std::ranges::upper_bound(tokens, m_offsets.offset(line.textStart()), {}, &Token::end);
    std::pair nearest(std::numeric_limits<double>::max(), token - tokens.begin());
    for (; token != tokens.end() && token->start < lineEnd; ++token) {
        for (const QRectF& box : boxesOf(token->start, token->end)) {
            const double distance =
                std::max({0.0, box.left() - point.x(), point.x() - box.right()}) + std::abs(box.top() - line.y());
            nearest = std::min(nearest, {distance, token - tokens.begin()});
        }
    }
    return static_cast<int>(nearest.second);
}

QFont UtteranceView::nameFont() const {
    QFont small = font();
    small.setBold(true);
    return small;
}

void UtteranceView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(nameFont());
    const QColor base = palette().color(QPalette::Base);
    const QColor ink = palette().color(QPalette::Text);
    for (const Chip& chip : m_chips) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(base, chip.colour, 0.28));
        for (const QRectF& box : chip.boxes) {
            painter.drawRoundedRect(box + chipPadding, radius, radius);
        }
        painter.setBrush(mixed(base, chip.colour, 0.55));
        painter.drawRoundedRect(chip.nameBox, radius - 1, radius - 1);
        painter.setPen(ink);
        painter.drawText(chip.nameBox, Qt::AlignCenter, chip.name);
    }
    if (const auto range = m_draft.selection()) {
        painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
        painter.setBrush(Qt::NoBrush);
        for (const QRectF& box : boxesOf(range->start, range->end)) {
            painter.drawRoundedRect(box + chipPadding, radius, radius);
        }
    }
    painter.setPen(ink);
    m_layout.draw(&painter, {}, {}, event->rect());
}

void UtteranceView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        breakLines();
        placeLinesAndNames();
    }
}

void UtteranceView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_tokenUnderMouse = tokenNear(event->position());
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            Q_EMIT tokenReached(m_tokenUnderMouse);
        } else {
            Q_EMIT tokenPressed(m_tokenUnderMouse);
        }
    }
}

void UtteranceView::mouseMoveEvent(QMouseEvent* event) {
    const int token = event->buttons().testFlag(Qt::LeftButton) ? tokenNear(event->position()) : m_tokenUnderMouse;
    if (std::exchange(m_tokenUnderMouse, token) != token) {
        Q_EMIT tokenReached(token);
    }
}

} // namespace gleaner::ui
