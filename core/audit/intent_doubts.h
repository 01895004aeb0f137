#pragma once

#include "core/audit/audited_texts.h"
#include "core/task/progress.h"

namespace gleaner::audit {

/// For each text, the odds that another intent is the right one, going by the words and slots of all other texts, and
/// by the kinds of mistake that these labels seem to have.
std::vector<Doubt> doubtIntents(const AuditedTexts& texts, const Progress& progress);

} // namespace gleaner::audit
