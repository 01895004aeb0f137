#pragma once

#include "core/report/panel.h"

namespace gleaner {

/// A value as its axis shows it.
QString valueOn(const Axis& axis, double value);

/// A picture's figures for people to read. A matrix lists its errors, the commonest first.
TextTable tableOf(const Panel::Picture& picture);

/// The same for a spreadsheet, with a line for each point or cell. Shares are fractions.
void writeCsv(const Panel::Picture& picture, const QString& path);

} // namespace gleaner
