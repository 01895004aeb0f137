#include "ui/charts/threshold_chart.h"

#include "core/agree/threshold_text.h"
#include "core/text/counted.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <numeric>

namespace gleaner::ui {
namespace {

double axisWidth(const QFont& font) {
    return 4.5 * QFontMetricsF(font).height();
}

class Plotter {
    Q_DECLARE_TR_FUNCTIONS(gleaner::ui::ThresholdChart)

public:
    Plotter(const ThresholdChart& chart, QPainter& painter, const QRectF& box, const QPalette& palette)
        : m_chart(chart), m_painter(painter), m_line(QFontMetricsF(painter.font()).height()),
          m_plot(box.adjusted(axisWidth(painter.font()), 0, 0, -1.6 * m_line)), m_base(palette.color(QPalette::Base)),
          m_ink(palette.color(QPalette::Text)), m_quiet(quietText(palette)),
          m_accent(palette.color(QPalette::Highlight)), m_rejected(differenceColour(palette)) {}

    void paint() {
        const Outlook& first = m_chart.columns.front().second;
        const double split = m_plot.top() + (m_plot.height() * (first.before.total > 0 ? 0.52 : 1));
        paintColumns();
        paintBars(QRectF(m_plot.topLeft(), QPointF(m_plot.right(), split)).adjusted(0, 2 * m_line, 0, 0));
        if (first.before.total > 0) {
            paintAccuracy(QRectF(QPointF(m_plot.left(), split + (2.6 * m_line)), m_plot.bottomRight()), first.before);
        }
    }

private:
    [[nodiscard]] QRectF columnOf(std::size_t column, const QRectF& panel) const {
        const double width = panel.width() / static_cast<double>(m_chart.columns.size());
        return {panel.left() + (width * static_cast<double>(column)), panel.top(), width, panel.height()};
    }

    void paintColumns() {
        for (std::size_t column = 0; column < m_chart.columns.size(); ++column) {
            const Threshold threshold = m_chart.columns[column].first;
            const QRectF box = columnOf(column, m_plot.adjusted(0, 1.6 * m_line, 0, 1.6 * m_line));
            if (threshold == m_chart.chosen) {
                m_painter.fillRect(box, mixed(m_base, m_accent, 0.14));
            }
            m_painter.setPen(threshold == m_chart.chosen ? m_ink : m_quiet);
            const bool fits = m_painter.fontMetrics().horizontalAdvance(inVotes(threshold)) < box.width();
            m_painter.drawText(box.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                               fits ? inVotes(threshold) : QString::fromStdString(asFraction(threshold)));
        }
    }

    void paintTick(const QRectF& panel, double y, const QString& text) {
        m_painter.setPen(mixed(m_base, m_ink, 0.15));
        m_painter.drawLine(QPointF(panel.left(), y), QPointF(panel.right(), y));
        m_painter.setPen(m_quiet);
        m_painter.drawText(QRectF(0, y - m_line, panel.left() - 8, 2 * m_line), Qt::AlignRight | Qt::AlignVCenter,
                           text);
    }

    void paintLegend(const QRectF& panel, std::span<const std::pair<QString, QColor>> entries) {
        QRectF room(panel.left(), panel.top() - (1.9 * m_line), panel.width(), m_line);
        for (const auto& [name, colour] : entries) {
            m_painter.fillRect(QRectF(room.left(), room.top() + (0.2 * m_line), 0.6 * m_line, 0.6 * m_line), colour);
            room.adjust(m_line, 0, 0, 0);
            m_painter.setPen(m_ink);
            m_painter.drawText(room, Qt::AlignVCenter, name);
            room.adjust(m_painter.fontMetrics().horizontalAdvance(name) + m_line, 0, 0, 0);
        }
    }

    void paintBars(const QRectF& panel) {
        constexpr std::array states{Acceptance::accepted, Acceptance::intentOnly, Acceptance::disputed,
                                    Acceptance::pending};
        const std::array<std::pair<QString, QColor>, 4> legend{{{tr("Accepted"), m_accent},
                                                                {tr("Intent only"), mixed(m_base, m_accent, 0.45)},
                                                                {tr("Rejected"), m_rejected},
                                                                {tr("Pending"), mixed(m_base, m_ink, 0.25)}}};
        const auto& rows = m_chart.columns.front().second.rows;
        const std::int64_t total = std::accumulate(rows.begin(), rows.end(), std::int64_t{0});
        paintLegend(panel, legend);
        paintTick(panel, panel.bottom(), counted(0));
        paintTick(panel, panel.top(), counted(total));
        for (std::size_t column = 0; column < m_chart.columns.size() && total > 0; ++column) {
            QRectF bar = columnOf(column, panel);
            bar.adjust(bar.width() / 5, 0, -bar.width() / 5, 0);
            for (std::size_t part = 0; part < states.size(); ++part) {
                const auto count = static_cast<double>(m_chart.columns[column].second.count(states.at(part)));
                bar.setTop(bar.bottom() - (panel.height() * count / static_cast<double>(total)));
                m_painter.fillRect(bar, legend.at(part).second);
                bar.setBottom(bar.top());
            }
        }
    }

    void paintAccuracy(const QRectF& panel, Proportion before) {
        double lowest = before.interval().first;
        for (const auto& [threshold, outlook] : m_chart.columns) {
            lowest = outlook.after.total > 0 ? std::min(lowest, outlook.after.interval().first) : lowest;
        }
        lowest = std::floor(10 * lowest) / 10;
        const auto yOf = [&](double share) {
            return panel.bottom() - (panel.height() * (share - lowest) / (1 - lowest));
        };
        const QColor band = mixed(m_base, m_ink, 0.45);
        paintLegend(panel, std::array{std::pair(tr("Right after validation"), m_accent),
                                      std::pair(tr("Right before, with 95% intervals"), band)});
        for (const double share : {lowest, (1 + lowest) / 2, 1.0}) {
            paintTick(panel, yOf(share), tr("%L1%").arg(qRound(100 * share)));
        }
        m_painter.fillRect(QRectF(QPointF(panel.left(), yOf(before.interval().second)),
                                  QPointF(panel.right(), yOf(before.interval().first))),
                           QColor(band.red(), band.green(), band.blue(), 50));
        m_painter.setPen(QPen(band, 1.5, Qt::DashLine));
        const double level = yOf(before.share().value_or(0));
        m_painter.drawLine(QPointF(panel.left(), level), QPointF(panel.right(), level));
        m_painter.setPen(QPen(m_accent, 2));
        m_painter.setBrush(m_accent);
        for (std::size_t column = 0; column < m_chart.columns.size(); ++column) {
            const Proportion after = m_chart.columns[column].second.after;
            if (const std::optional<double> share = after.share()) {
                const double x = columnOf(column, panel).center().x();
                m_painter.drawLine(QPointF(x, yOf(after.interval().first)), QPointF(x, yOf(after.interval().second)));
                m_painter.drawEllipse(QPointF(x, yOf(*share)), 3, 3);
            }
        }
    }

    const ThresholdChart& m_chart;
    QPainter& m_painter;
    double m_line;
    QRectF m_plot;
    QColor m_base;
    QColor m_ink;
    QColor m_quiet;
    QColor m_accent;
    QColor m_rejected;
};

} // namespace

void ThresholdChart::paint(QPainter& painter, const QRectF& box, const QPalette& palette) const {
    if (!columns.empty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        Plotter(*this, painter, box, palette).paint();
    }
}

Threshold ThresholdChart::thresholdAt(double x, const QRectF& box, const QFont& font) const {
    const double share = (x - box.left() - axisWidth(font)) / (box.width() - axisWidth(font));
    const auto count = static_cast<double>(columns.size());
    return columns.empty() ? chosen
                           : columns.at(static_cast<std::size_t>(std::clamp(share * count, 0.0, count - 1))).first;
}

} // namespace gleaner::ui
