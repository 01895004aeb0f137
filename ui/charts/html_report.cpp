#include "ui/charts/html_report.h"

#include "core/formats/output_file.h"
#include "core/task/tr.h"
#include "ui/charts/pictures.h"

#include <QDate>
#include <QDir>
#include <QFile>

namespace gleaner::ui {
namespace {

QString element(const char* tag, const QString& html, const char* kind = nullptr) {
    const QString attribute = kind != nullptr ? QStringLiteral(" class=\"%1\"").arg(QLatin1String(kind)) : QString();
    return u'<' + QLatin1String(tag) + attribute + u'>' + html + QStringLiteral("</%1>\n").arg(QLatin1String(tag));
}

QString text(const char* tag, const QString& plain, const char* kind = nullptr) {
    return element(tag, plain.toHtmlEscaped(), kind);
}

QString htmlOf(const TextTable& table) {
    constexpr std::size_t mostLines = 300;
    const int words = wordColumnsOf(table);
    const auto lineOf = [&](const QStringList& cells, const char* tag) {
        QString html;
        for (int column = 0; column < cells.size(); ++column) {
            html += text(tag, cells[column], column < words ? nullptr : "figure");
        }
        return element("tr", html);
    };
    QString body;
    for (const QStringList& line : std::span(table).first(std::min(table.size(), mostLines + 1)).subspan(1)) {
        body += lineOf(line, "td");
    }
    const QString html = element("table", element("thead", lineOf(table.front(), "th")) + element("tbody", body));
    return table.size() <= mostLines + 1
               ? html
               : html + text("p", Tr::tr("… and %L1 more.").arg(table.size() - mostLines - 1), "note");
}

QString htmlOf(const Panel& panel) {
    constexpr std::size_t mostBeside = 20;
    QString html = element("figcaption", text("h3", panel.title) + text("p", panel.sentence));
    const auto* table = std::get_if<TextTable>(&panel.picture);
    if (table != nullptr) {
        html += htmlOf(*table);
    } else if (isChart(panel.picture)) {
        html += svgOf(panel, paletteFor(Shade::light), Caption::none);
    }
    if (table != nullptr && table->size() > mostBeside) {
        return element("figure", html, "wide long");
    }
    return element("figure", html, isWide(panel.picture) ? "wide" : nullptr);
}

QString summaryOf(const Report& report) {
    QString items;
    for (const Section& section : report.sections) {
        for (const Panel& panel : section.panels) {
            if (panel.isHeadline) {
                items += element("li", text("b", panel.title) + panel.sentence.toHtmlEscaped());
            }
        }
    }
    return items.isEmpty() ? items : element("ul", items, "summary");
}

} // namespace

Result<void> checkReportPath(const QString& path) {
    return guarded([&] {
        const QFileInfo file(path);
        if (path != u"-" && file.suffix().toLower() != u"html" && file.suffix().toLower() != u"htm") {
            fail(Tr::tr("A report's name ends in .html, and %1 does not.").arg(path));
        }
        if (!file.dir().exists()) {
            fail(Tr::tr("There is no folder %1.").arg(file.path()));
        }
    });
}

Result<void> writeHtml(const Report& report, const QString& path) {
    return guarded([&] {
        required(checkReportPath(path));
        QFile style(QStringLiteral(":/report/report.css"));
        style.open(QIODevice::ReadOnly);
        const QString head =
            QStringLiteral(
                "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
                "'unsafe-inline'\">\n") +
            text("title", report.title) + element("style", QString::fromUtf8(style.readAll()));
        QString body =
            text("h1", report.title) +
            text("p", Tr::tr("Written by Gleaner on %1.").arg(QLocale().toString(QDate::currentDate())), "note") +
            summaryOf(report);
        for (const Section& section : report.sections) {
            QString panels;
            for (const Panel& panel : section.panels) {
                panels += htmlOf(panel);
            }
            body += element("section", text("h2", section.title) + text("p", section.note, "note") +
                                           element("div", panels, "panels"));
        }
        OutputFile file(path);
        file.write(
            (QStringLiteral("<!DOCTYPE html>\n") + element("html", element("head", head) + element("body", body)))
                .toStdString());
        file.commit();
    });
}

Result<void> writeCharts(const Report& report, const QString& folder) {
    return guarded([&] {
        if (!QDir().mkpath(folder)) {
            fail(Tr::tr("Cannot create the folder %1.").arg(folder));
        }
        for (const Section& section : report.sections) {
            for (const Panel& panel : section.panels) {
                for (const std::string extension : {".csv", ".png", ".svg"}) {
                    if (isChart(panel.picture) ||
                        (extension == ".csv" && std::holds_alternative<TextTable>(panel.picture))) {
                        required(exportPanel(panel, QDir(folder).filePath(qt(panel.id + extension)),
                                             paletteFor(Shade::light)));
                    }
                }
            }
        }
    });
}

} // namespace gleaner::ui
