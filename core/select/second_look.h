#pragma once

#include "core/select/round.h"

namespace gleaner {

/// Of some requests that were marked unsupported before the target existed, those that now look like it: they contain
/// one of its keywords, or a committee trained without any of them gives them a fair chance.
std::vector<PoolRow> likelySupportedNow(const Round& round, const Target& target, std::span<const PoolRow> unsupported);

std::vector<TwinKey> twinsOf(const Pool& pool, std::span<const PoolRow> rows);

} // namespace gleaner
