#pragma once

#include "core/evaluate/payoff.h"
#include "core/report/panel.h"

namespace gleaner {

/// Is the labelling paying off, and should we go on? It says what is missing if there is no such target.
Section payoffSection(const Payoffs& payoffs, std::size_t target);
/// One for each target.
std::vector<Section> payoffSections(const Payoffs& payoffs);

} // namespace gleaner
