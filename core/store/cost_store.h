#pragma once

#include "core/model/cost_model.h"
#include "core/model/schema.h"
#include "core/store/change.h"

namespace gleaner::store {

/// Oldest first. A merged intent passes its costs on, unless its successor has its own.
std::vector<CostModel> loadCostModels(const Database& database, const Schema& schema);
void addCostModel(const Change& change, const CostModel& model);
void removeCostModel(const Change& change, std::string_view name);

} // namespace gleaner::store
