#pragma once

#include <QString>

namespace gleaner {

/// The Levenshtein distance, in code points.
int editDistance(const QString& first, const QString& second);

} // namespace gleaner
