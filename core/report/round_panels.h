#pragma once

#include "core/model/round_record.h"
#include "core/report/panel.h"

namespace gleaner {

/// "Batch 3: cinema, round 2".
QString titleOf(const RoundRecord& record);

/// All rounds at a glance, and then the funnel, votes, scores and picks of each that has its picks.
Section roundSection(std::span<const RoundRecord> records);

} // namespace gleaner
