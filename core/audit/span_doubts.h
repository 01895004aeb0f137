#pragma once

#include "core/audit/audited_texts.h"
#include "core/task/progress.h"

namespace gleaner::audit {

/// For each text, the odds that one of its spans has the wrong slot or a wrong end, is missing or should not be there.
std::vector<Doubt> doubtSpans(const AuditedTexts& texts, const Progress& progress);

} // namespace gleaner::audit
