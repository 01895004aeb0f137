#pragma once

#include "core/model/sample.h"
#include "core/store/change.h"

namespace gleaner::store {

void addSample(const Change& change, BatchId batch, const Sample& sample);
/// Oldest first, with those whose batch was discarded, since its labels stay.
std::vector<Sample> loadSamples(const Database& database);

} // namespace gleaner::store
