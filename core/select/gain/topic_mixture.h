#pragma once

#include "core/select/gain/gram_rows.h"
#include "core/task/progress.h"

namespace gleaner::gain {

/// The log odds that each row is of topic 0, by naive Bayes that learns from unlabelled rows too, and judges each row
/// without itself. `topics` has those of the first rows, and the rest are unlabelled. Rows of other topics get 0.
std::vector<float> oddsOfFirstTopic(const GramRows& rows, Numbers topics, const Progress& progress);

} // namespace gleaner::gain
