#pragma once

#include "core/model/schema.h"
#include "core/select/round.h"
#include "core/store/label_store.h"

namespace gleaner {

/// `selectFor`, with a second look at what annotators called unsupported before the target existed. Those that now
/// look like it do not train against it, and open its batch unless they are waiting in one.
Selection selectWithSecondLook(const Round& round, const Target& target, const Strategy& strategy, std::size_t size,
                               const Schema& schema, std::span<store::UnsupportedRequest> requests);

} // namespace gleaner
