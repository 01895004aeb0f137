#pragma once

#include "core/project/selecting.h"

#include <chrono>

namespace gleaner {

/// An answer that took longer was interrupted, and counts as this long.
constexpr std::chrono::milliseconds longestAnswer = std::chrono::minutes(1);

/// The mean time of an answer in this batch. None until there are a few.
std::optional<std::chrono::milliseconds> paceOf(const BatchContents& contents);

/// The selection to start now, so that the next batch is ready when this one runs out. None while there is time,
/// while another batch waits, or if this one is shared or was not selected.
std::optional<SelectRequest> selectionAhead(const BatchContents& contents, std::span<const Batch> batches);

} // namespace gleaner
