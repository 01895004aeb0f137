#pragma once

#include "core/learn/background.h"
#include "core/project/project.h"
#include "core/task/progress.h"

namespace gleaner {

/// A sample of the pool without its deleted texts, and the values of the imported entity lists. It takes the same time
/// however large the pool is.
Background loadBackground(const Project& project, const Progress& progress);

} // namespace gleaner
