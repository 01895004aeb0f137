#pragma once

#include "core/task/error.h"
#include "core/task/progress.h"

namespace gleaner {

/// Creates a synthetic project from the built-in grammar: labelled domains, a new one with few labels, a pool with
/// noise, and a test set. Leaves nothing behind if it fails, and never overwrites.
Result<void> createDemo(const QString& path, Progress& progress);

} // namespace gleaner
