#include "app/cli/showing.h"

#include "app/cli/application.h"
#include "app/cli/terminal.h"
#include "core/formats/json_writer.h"
#include "core/report/panel_data.h"
#include "core/task/tr.h"
#include "ui/charts/html_report.h"

#include <QFileInfo>

namespace gleaner::cli {
namespace {

void printSection(const Section& section) {
    constexpr std::size_t mostLines = 25;
    printTable({{section.title}});
    printProse(section.note);
    for (const Panel& panel : section.panels) {
        printTable({{QString()}, {panel.title}});
        printProse(panel.sentence);
        TextTable table = tableOf(panel.picture);
        const std::size_t lines = table.size();
        if (lines <= mostLines + 1) {
            printTable(table);
        } else if (!std::holds_alternative<Plot>(panel.picture)) { // The start of a curve says nothing.
            table.resize(mostLines + 1);
            printTable(table);
            printProse(Tr::tr("… and %L1 more.").arg(lines - table.size()));
        }
    }
}

} // namespace

void Showing::declare(const Command& command) {
    command.json(json);
    command.text("--report", report, "Also write the charts and tables to this HTML file");
    declareCharts(command);
}

void Showing::declareCharts(const Command& command) {
    command.text("--charts", charts, "Also write each chart to this folder, as PNG, SVG and CSV");
}

void Showing::check() const {
    if (!report.empty()) {
        required(ui::checkReportPath(qt(report)));
    }
}

void Showing::show(const QString& title, const std::function<std::vector<Section>()>& sections,
                   const std::function<std::string()>& jsonLine) const {

    const Report contents{.title = QFileInfo(title).completeBaseName(),
                          .sections = wantsOnlyJson() ? std::vector<Section>() : sections()};
    if (!report.empty() || !charts.empty()) {
        write(contents);
    }
    if (json) {
        printLine(jsonLine());
        return;
    }
    for (const Section& section : contents.sections) {
        if (&section != contents.sections.data()) {
            printLine({});
        }
        printSection(section);
    }
}

void Showing::write(const Report& contents) const {
    Application::prepareToDraw();
    if (!report.empty()) {
        required(ui::writeHtml(contents, qt(report)));
    }
    if (!charts.empty()) {
        required(ui::writeCharts(contents, qt(charts)));
    }
}

std::string jsonOf(const Estimate& estimate) {
    return JsonObject()
        .number("value", estimate.value)
        .number("low", estimate.interval.low)
        .number("high", estimate.interval.high)
        .json();
}

} // namespace gleaner::cli
