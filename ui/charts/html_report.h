#pragma once

#include "core/report/panel.h"
#include "core/task/error.h"

namespace gleaner::ui {

/// A report replaces only an HTML file, and needs its folder.
Result<void> checkReportPath(const QString& path);

/// One file, without scripts or links to others. It appears whole or not at all.
Result<void> writeHtml(const Report& report, const QString& path);

/// Each chart as PNG, SVG and CSV, and each table as CSV, under its id.
Result<void> writeCharts(const Report& report, const QString& folder);

} // namespace gleaner::ui
