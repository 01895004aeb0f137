#pragma once

#include "core/report/confusion_panel.h"

namespace gleaner {

/// Where is the model wrong?
Section errorSection(const Comparison& comparison, const ConfusionScope& scope = {});

} // namespace gleaner
