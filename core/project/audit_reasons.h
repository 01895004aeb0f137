#pragma once

#include "core/project/auditing.h"

namespace gleaner {

/// What is wrong, in a few words.
QString titleOf(const AuditFinding& finding);
/// Why it is suspected, in a sentence or two.
QString reasonFor(const AuditFinding& finding, const Schema& schema);

} // namespace gleaner
