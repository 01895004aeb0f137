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
/// The same for the lead, as a clause.
QString refusalFor(Access access, const std::string& person, BatchId batch);
/// Empty unless the batch has fewer hidden checks than its policy asks for.
QString aboutLackOfGold(const Batch& batch, std::int64_t gold);

} // namespace gleaner
