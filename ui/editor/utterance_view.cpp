#include "ui/editor/utterance_view.h"

#include "core/task/tr.h"
#include "ui/widgets/parts.h"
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

UtteranceView::UtteranceView(Draft& draft, StyleOf styleOf) : m_draft(draft), m_styleOf(std::move(styleOf)) {
    setObjectName(QStringLiteral("utterance"));
    setCursor(Qt::IBeamCursor);
    setMouseTracking(true);
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, [this] { m_hasBeenSeen = true; });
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

void UtteranceView::markUnseen() {
    m_hasBeenSeen = false;
    m_settling.stop();
    m_grip.reset();
    update();
}

QRect UtteranceView::rectOf(TextRange range) const {
    return around(boxesOf(range));
}

QPoint UtteranceView::edgeOf(TextRange range, Draft::Edge edge) const {
    const bool isStart = edge == Draft::Edge::start;
    const int from = m_offsets.position(range.start);
    const int to = m_offsets.position(range.end);
    const int inside = isStart ? from : m_layout.previousCursorPosition(to);
    const QTextLine line = m_layout.lineForTextPosition(inside);
    const QList<QGlyphRun> runs = line.glyphRuns(inside, m_layout.nextCursorPosition(inside) - inside);
    const QRectF box = runs.isEmpty() ? QRectF() : runs.front().boundingRect();
    const bool isLeft = isStart != (!runs.isEmpty() && runs.front().isRightToLeft());
    return QPointF(isLeft ? box.left() : box.right(), line.y() + (line.height() / 2)).toPoint();
}

void UtteranceView::breakLines() {
    constexpr qsizetype longText = 240;
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * (m_isCompact || m_layout.text().size() > longText ? 1.5 : 2.3));
    large.setWordSpacing(6); // Room for the chips' padding.
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setAlignment(Qt::AlignAbsolute | (isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft));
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
            chip.style = m_styleOf(spans[next]);
            const double nameWidth = metrics.horizontalAdvance(chip.name) + 10;
            const double left =
                rectOf({spans[next].start, std::min(spans[next].end, lineEnd)}).left() - chipPadding.left();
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
        m_chips[index].boxes = boxesOf({spans[index].start, spans[index].end});
    }
    setMinimumHeight(qCeil(top));
}

std::vector<QRectF> UtteranceView::boxesOf(TextRange range) const {
    const int from = m_offsets.position(range.start);
    const int to = m_offsets.position(range.end);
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

TextRange UtteranceView::nearest(std::span<const TextRange> pieces, QPointF point) const {
    int index = m_layout.lineCount() - 1;
    while (index > 0 && m_layout.lineAt(index).y() > point.y()) {
        --index; // The names below a line count as part of it.
    }
    const QTextLine line = m_layout.lineAt(index);
    const Offset lineEnd = m_offsets.offset(line.textStart() + line.textLength());
    auto piece = std::ranges::upper_bound(pieces, m_offsets.offset(line.textStart()), {}, &TextRange::end);
    std::pair best(std::numeric_limits<double>::max(), std::min(piece, pieces.end() - 1));
    for (; piece != pieces.end() && piece->start < lineEnd; ++piece) {
        for (const QRectF& box : boxesOf(*piece)) {
            const double distance =
                std::max({0.0, box.left() - point.x(), point.x() - box.right()}) + std::abs(box.top() - line.y());
            best = std::min(best, {distance, piece});
        }
    }
    return *best.second;
}

UtteranceView::Grip UtteranceView::gripAt(QPointF point) const {
    const TextRange piece = nearest(m_draft.pieces(), point);
    for (std::size_t index = 0; index < m_chips.size(); ++index) {
        const TextRange span{m_draft.spans()[index].start, m_draft.spans()[index].end};
        if (m_chips[index].nameBox.contains(point)) {
            return {.range = span};
        }
        if (piece.end <= span.start || span.end <= piece.start) {
            continue;
        }
        const double reach = std::min(fontMetrics().height() / 2.0, rectOf(piece).width() / 3.0);
        for (const Draft::Edge edge : {Draft::Edge::start, Draft::Edge::end}) {
            const QPointF away = point - edgeOf(span, edge);
            if (std::abs(away.x()) <= reach && std::abs(away.y()) <= m_layout.lineAt(0).height() / 2) {
                return {.range = span, .edge = edge};
            }
        }
    }
    return {.range = piece};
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
        const auto& [colour, isSuggested] = chip.style;
        painter.setPen(isSuggested ? QPen(mixed(colour, ink, 0.25), 1.2, Qt::DashLine) : QPen(Qt::NoPen));
        painter.setBrush(mixed(base, colour, isSuggested ? 0.16 : 0.32));
        for (const QRectF& box : chip.boxes) {
            painter.drawRoundedRect(box + chipPadding, radius, radius);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(base, colour, 0.5));
        painter.drawRoundedRect(chip.nameBox, radius - 1, radius - 1);
        painter.setPen(ink);
        painter.drawText(chip.nameBox, Qt::AlignCenter, chip.name);
    }
    for (const TextRange mark : m_marks) {
        for (const QRectF& box : boxesOf(mark)) {
            painter.fillRect(QRectF(box.left(), box.top() - 5, box.width(), 3), differenceColour(palette()));
        }
    }
    if (const auto range = m_draft.selection()) {
        painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
        painter.setBrush(Qt::NoBrush);
        for (const QRectF& box : boxesOf(*range)) {
            painter.drawRoundedRect(box + chipPadding, radius, radius);
        }
    }
    painter.setPen(ink);
    m_layout.draw(&painter, {}, {}, event->rect());
    if (!m_hasBeenSeen) {
        m_settling.start(0); // The keys that are already waiting were pressed before this.
    }
}

void UtteranceView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        breakLines();
        placeLinesAndNames();
    }
}

void UtteranceView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        breakLines();
        placeLinesAndNames();
    }
}

void UtteranceView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || m_draft.pieces().empty()) {
        return;
    }
    const std::optional<TextRange> selection = m_draft.selection();
    const bool extends = selection && event->modifiers().testFlag(Qt::ShiftModifier);
    const Grip grip = extends ? Grip{.range = *selection} : gripAt(event->position());
    m_draft.selectAt(grip.range);
    m_beforeDrag = m_draft;
    m_grip = grip;
    if (extends) {
        mouseMoveEvent(event);
    }
    Q_EMIT moved();
}

// Even inside a span, and a whole word where each character is a token.
void UtteranceView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto words = dictionaryWordsOf(m_draft.text()); event->button() == Qt::LeftButton && !words.empty()) {
        m_draft.selectExactly(nearest(words, event->position()));
        Q_EMIT moved();
    }
}

void UtteranceView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grip) {
        setCursor(!m_draft.pieces().empty() && gripAt(event->position()).edge ? Qt::SizeHorCursor : Qt::IBeamCursor);
        return;
    }
    const auto [range, edge] = *m_grip;
    const TextRange piece = nearest(m_beforeDrag.pieces(), event->position());
    m_draft = m_beforeDrag;
    if (edge) {
        m_draft.putEdgeAt(*edge, piece);
    } else if (piece.start < range.start || piece.end > range.end) {
        m_draft.selectExactly({std::min(range.start, piece.start), std::max(range.end, piece.end)});
    }
    Q_EMIT moved();
}

void UtteranceView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_grip.reset();
    Q_EMIT released();
}

} // namespace gleaner::ui
