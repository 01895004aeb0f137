#pragma once

#include "core/agree/threshold_study.h"
#include "core/report/chart.h"

#include <span>

/// What each threshold would make of the votes, with the chosen one shaded.
namespace gleaner {

using Outlooks = std::span<const std::pair<Threshold, Outlook>>;

Plot acceptancePlot(Outlooks outlooks, Threshold chosen);
/// How many of the labels are right, on the rows with known answers.
Plot validationPlot(Outlooks outlooks, Threshold chosen);

} // namespace gleaner
