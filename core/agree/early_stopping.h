#pragma once

#include "core/agree/votes_by_item.h"
#include "core/task/progress.h"

namespace gleaner {

/// Replays a live job under the weighted rule, and returns how many of each item's first votes it asks for. It learns
/// nothing about the other votes, not even how many there are.
std::vector<std::uint32_t> askWhileInDoubt(const VotesByItem& offered, std::span<const std::uint32_t> known,
                                           Progress& progress);

} // namespace gleaner
