#pragma once

#include "core/model/job_design.h"

#include <QString>

namespace gleaner {

/// Why the design cannot even be stored or planned: a number or a size out of range. Otherwise an empty string.
QString faultInLimits(const JobDesign& job);

/// The first thing that keeps the job from starting, as a sentence that says how to mend it, or an empty string.
QString faultIn(const JobDesign& job);

} // namespace gleaner
