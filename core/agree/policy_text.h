#pragma once

#include "core/model/batch.h"

#include <QString>

namespace gleaner {

/// What a label needs, such as "2 of 3 votes".
QString explain(Rule rule);
/// Who answers each row, and when a label is accepted. Empty for one person working alone.
QString explainPolicy(const Batch& batch, std::span<const Person> people);
/// Empty for a batch that is open.
QString explain(Access access);

} // namespace gleaner
