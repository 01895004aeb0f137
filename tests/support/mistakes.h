#pragma once

#include "core/model/row.h"

namespace gleaner::test {

/// It sets an alarm, and is labelled `cancel_alarm`.
constexpr const char* wrongIntentText = "could you wake me up at 7 am friday please";
/// Its date has no span.
constexpr const char* missingSpanText = "what's the forecast in porto tomorrow for me";

/// Synthetic alarm and weather rows, with those two at the end.
std::vector<Row> withMistakes();

} // namespace gleaner::test
