#pragma once

#include "core/project/project.h"
#include "core/project/turn_filter.h"
#include "core/task/progress.h"

#include <set>

/// What someone needs to know who limits a selection.
namespace gleaner {

class OpenRows;
class TurnMatches;

struct TurnSurvey {
    static constexpr std::size_t mostChannels = 100;

    /// From the pool's first turn to its last. It is empty if none has a time.
    TurnFilter period{};
    std::set<std::string> channels{};
};

Result<TurnSurvey> surveyTurns(const Project& project, Progress& progress);

void closeOutside(const TurnMatches& matches, OpenRows& open);
/// How many texts a selection could pick from. If no turn is within the limits, it fails with the reason.
Result<std::int64_t> countOpenWithin(const Project& project, const TurnFilter& filter, Progress& progress);

} // namespace gleaner
