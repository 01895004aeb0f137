#pragma once

#include "core/evaluate/learning_curve.h"
#include "core/report/panel.h"

namespace gleaner {

/// Accuracy and the cheapest thresholds by training size, and each size's stacked bars, for all rows or one intent's.
Section curveSection(const LearningCurve& curve, std::span<const CostModel> costModels, std::optional<IntentId> intent);

} // namespace gleaner
