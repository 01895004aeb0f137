#pragma once

#include "core/project/measuring.h"
#include "core/report/threshold_panels.h"

namespace gleaner {

struct ReportRequest {
    MeasureRequest measured{};
    std::optional<CostModel> costs{}; ///< By default the project's newest, or else the first preset.
    bool hasLearningCurves = true;
};

/// Every question of the lead's. A part that the project is not ready for says what it lacks.
Result<Report> reportOn(const Project& project, const ReportRequest& request, Progress& progress);

} // namespace gleaner
