#pragma once

#include "core/model/batch.h"

#include <QString>

namespace gleaner {

/// How the batch was chosen, in a few plain sentences.
QString explain(const Batch& batch);
/// Why it holds the row with these scores.
QString explain(const Batch& batch, const PickScores& scores);

QString strategyTitle(const Batch& batch);
/// Then its scores only give the order of the picks.
bool isByOwnStrategy(const Batch& batch);
/// Its domain, and any intents.
QString targetTitle(const Batch& batch);

} // namespace gleaner
