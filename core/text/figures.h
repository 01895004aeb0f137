#pragma once

#include "core/text/counted.h"

#include <QStringList>

#include <optional>
#include <vector>

/// Numbers as people read them, in the user's locale.
namespace gleaner {

/// Words and figures. The first row has the headings.
using TextTable = std::vector<QStringList>;

/// Stands where there is no figure.
QString dash();
/// Two decimals.
QString asCoefficient(std::optional<double> value);
/// "93.1%".
QString asPercent(std::optional<double> share);
/// Three significant digits, but every digit before the point, and no zeros after it.
QString asAmount(double value);

} // namespace gleaner
