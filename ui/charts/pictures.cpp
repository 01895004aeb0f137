#include "ui/charts/pictures.h"

#include "core/formats/output_file.h"
#include "core/report/panel_data.h"
#include "core/task/tr.h"
#include "ui/charts/matrix_painter.h"
#include "ui/charts/plot_painter.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace gleaner::ui {
namespace {

/// A chart on a sheet of its own.
class Sheet {
public:
    Sheet(const Panel& panel, Caption caption) : m_panel(panel), m_margin(caption == Caption::withIt ? 16 : 0) {
        m_font.setFamily(QFontInfo(m_font).family());
        m_font.setPixelSize(12);
        const auto* matrix = std::get_if<Matrix>(&panel.picture);
        const double width = matrix != nullptr
                                 ? std::clamp(16.0 * static_cast<double>(matrix->names.size()), 1000.0, 3000.0)
                                 : 480 + (15 * m_margin);
        const QFontMetricsF metrics(m_font);
        const double top = caption == Caption::none
                               ? 0
                               : (2.6 * metrics.height()) +
                                     metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, panel.sentence).height();
        m_chart = {m_margin, m_margin + top, width,
                   heightFor(panel.picture, width, m_font) * (matrix == nullptr && m_margin > 0 ? 1.4 : 1.1)};
    }

    [[nodiscard]] QSize size() const { return {qCeil(m_chart.right() + m_margin), qCeil(m_chart.bottom() + m_margin)}; }

    Spots paint(QPaintDevice& device, const QPalette& palette) const {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size()), palette.color(QPalette::Base));
        painter.setFont(m_font);
        if (m_margin > 0) {
            const Canvas canvas(painter, palette);
            const QRectF heading(m_margin, m_margin, m_chart.width(), canvas.line);
            painter.setPen(canvas.ink);
            painter.drawText(QRectF(heading.bottomLeft() + QPointF(0, canvas.line / 2), m_chart.topRight()),
                             Qt::TextWordWrap | Qt::TextDontClip, m_panel.sentence);
            QFont bold = m_font;
            bold.setBold(true);
            bold.setPixelSize(15);
            painter.setFont(bold);
            canvas.write(heading, Qt::AlignLeft, m_panel.title, canvas.ink);
            painter.setFont(m_font);
        }
        return paintChart(m_panel.picture, painter, m_chart, palette);
    }

private:
    const Panel& m_panel;
    QFont m_font;
    double m_margin;
    QRectF m_chart;
};

QByteArray pngOf(const Panel& panel, const QPalette& palette) {
    constexpr int sharpness = 2;
    const Sheet sheet(panel, Caption::withIt);
    QImage image(sheet.size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    sheet.paint(image, palette);
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

} // namespace

bool isChart(const Panel::Picture& picture) {
    return std::holds_alternative<Plot>(picture) || std::holds_alternative<Matrix>(picture);
}

bool isWide(const Panel::Picture& picture) {
    const auto* table = std::get_if<TextTable>(&picture);
    return std::holds_alternative<Matrix>(picture) ||
           (table != nullptr && (table->front().size() > 6 || wordColumnsOf(*table) > 1));
}

int wordColumnsOf(const TextTable& table) {
    static const QRegularExpression figure(QStringLiteral(R"(\A[-−<–\d]|\A\z)"));
    int columns = 1;
    const auto isWord = [&](const QStringList& line) { return !figure.match(line.at(columns)).hasMatch(); };
    while (columns < table.front().size() && std::any_of(table.begin() + 1, table.end(), isWord)) {
        ++columns;
    }
    return columns;
}

double heightFor(const Panel::Picture& chart, double width, const QFont& font) {
    const auto* matrix = std::get_if<Matrix>(&chart);
    return matrix != nullptr ? heightFor(*matrix, width, font)
                             : linesFor(std::get<Plot>(chart)) * QFontMetricsF(font).height();
}

Spots paintChart(const Panel::Picture& chart, QPainter& painter, const QRectF& box, const QPalette& palette) {
    const Canvas canvas(painter, palette);
    const auto* matrix = std::get_if<Matrix>(&chart);
    return matrix != nullptr ? paintMatrix(*matrix, canvas, box) : paintPlot(std::get<Plot>(chart), canvas, box);
}

QString svgOf(const Panel& panel, const QPalette& palette, Caption caption) {
    const Sheet sheet(panel, caption);
    QBuffer bytes;
    QSvgGenerator generator;
    generator.setOutputDevice(&bytes);
    generator.setSize(sheet.size());
    const Spots spots = sheet.paint(generator, palette);
    QString drawing = QString::fromUtf8(bytes.data());
    drawing = drawing.first(drawing.lastIndexOf(u"</svg>")).sliced(drawing.indexOf(u"<g "));
    static const QRegularExpression emptyGroup(QStringLiteral(R"(<g [^>]*>\s*</g>\s*)")); // One for each change of pen.
    drawing.remove(emptyGroup);
    for (const Spot& spot : spots) {
        drawing +=
            QStringLiteral(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="none" pointer-events="all"><title>)")
                .arg(spot.box.x())
                .arg(spot.box.y())
                .arg(spot.box.width())
                .arg(spot.box.height()) +
            spot.text.toHtmlEscaped() + QStringLiteral("</title></rect>\n");
    }
    QString svg =
        QStringLiteral(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2" role="img" aria-label=")")
            .arg(sheet.size().width())
            .arg(sheet.size().height()) +
        panel.title.toHtmlEscaped() + QStringLiteral("\">\n") + drawing + QStringLiteral("</svg>\n");
    return svg.removeIf(
        [](QChar letter) { return (letter < u' ' && letter != u'\n') || letter.isNonCharacter(); }); // XML has none.
}

Result<void> exportPanel(const Panel& panel, const QString& path, const QPalette& palette) {
    return guarded([&] {
        const QString extension = QFileInfo(path).suffix().toLower();
        if (extension == u"csv") {
            writeCsv(panel.picture, path);
            return;
        }
        if (!isChart(panel.picture) || (extension != u"png" && extension != u"svg")) {
            fail(Tr::tr("A chart is saved as .png, .svg or .csv, and a table as .csv."));
        }
        const QByteArray bytes =
            extension == u"png" ? pngOf(panel, palette) : svgOf(panel, palette, Caption::withIt).toUtf8();
        OutputFile file(path);
        file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        file.commit();
    });
}

} // namespace gleaner::ui
