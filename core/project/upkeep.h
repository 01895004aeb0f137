#pragma once

#include "core/project/project.h"

namespace gleaner {

/// What a program that stays open does now and then: it backs up if that is due, and on a server it keeps the published
/// model up to date. On an annotator's machine it does neither there.
Result<void> keepUp(const Project& project, Progress& progress);

/// Until the next time, after one that took so long.
std::chrono::milliseconds restAfterUpkeep(std::chrono::milliseconds taken);

} // namespace gleaner
