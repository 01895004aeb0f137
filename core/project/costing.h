#pragma once

#include "core/model/cost_model.h"
#include "core/project/project.h"

#include <span>

namespace gleaner {

/// The presets, and then the project's own.
Result<std::vector<CostModel>> costModelsOf(const Project& project);
/// In any letter case. Fails with the names that there are.
Result<CostModel> costModelNamed(std::span<const CostModel> models, const std::string& name);

/// Replaces the project's own of that name. A preset's name is refused.
Result<void> saveCostModel(const Project& project, CostModel model);
Result<void> removeCostModel(const Project& project, const std::string& name);

} // namespace gleaner
