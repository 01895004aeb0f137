#pragma once

#include "core/formats/api_fields.h"
#include "core/formats/api_words.h"
#include "core/model/job_design.h"

namespace gleaner::api {

/// With its name and wording, and no parameters yet.
IntentDesign intentOf(const Operation& operation, UniqueNames& names);

} // namespace gleaner::api
