#pragma once

#include "core/model/threshold.h"
#include "core/task/error.h"

namespace gleaner {

/// Reads "2/3", "2 of 3", "0.67", "0,67" and "67%". A decimal that is a share of a few votes, rounded or cut short,
/// means that share.
Result<Threshold> parseThreshold(const QString& typed);

/// As votes: "2 of 3".
QString inVotes(Threshold threshold);
/// "2/3", in any language.
std::string asFraction(Threshold threshold);

} // namespace gleaner
