#pragma once

#include "core/agree/votes.h"
#include "core/model/threshold.h"
#include "core/task/progress.h"

#include <optional>

namespace gleaner {

/// What a rule makes of one item's votes.
struct ItemOutcome {
    std::uint32_t label = noLabel; ///< The accepted one, if any.
    double confidence = 0;         ///< In the leading label, accepted or not.
    std::uint32_t votes = 0;       ///< Those that count; or when stopping early, how many first ones were asked for.

    bool operator==(const ItemOutcome&) const = default;
};

/// Stopping early replays each item's votes in order. Those that it does not ask for affect nothing.
enum class Asking : std::uint8_t { everyVote, stopEarly };

/// Accepts the label with strictly the most votes, if its share meets the threshold. Stopping early, it knows how many
/// votes are to come, and takes each for another worker's.
std::vector<ItemOutcome> aggregateByThreshold(const Votes& votes, Threshold threshold, Asking asking);

/// Accepts the likeliest of the labels that an item got, unless its confidence is below a given threshold.
std::vector<ItemOutcome> aggregateByWeight(const Votes& votes, std::optional<Threshold> threshold, Asking asking,
                                           Progress& progress);

} // namespace gleaner
