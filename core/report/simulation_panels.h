#pragma once

#include "core/evaluate/simulation.h"
#include "core/report/panel.h"

namespace gleaner {

/// The curves, the paper's table, the labels saved, the picks, and then each target's curves if there are several.
Section simulationSection(const Simulation& simulation);

} // namespace gleaner
