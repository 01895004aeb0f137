#pragma once

#include <QString>

#include <optional>

namespace gleaner {

/// How well a few typed letters fit a name; higher is better. They must occur in it in order, and count most at the
/// starts of its words and in runs. Case, spaces and punctuation in the query do not matter.
std::optional<int> fuzzyScore(const QString& query, const QString& name);

} // namespace gleaner
