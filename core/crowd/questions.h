#pragma once

#include "core/model/job_design.h"

namespace gleaner {

/// From the used intents' examples. Half of them fit, and the others have braces on the wrong words or ask for
/// something else.
std::vector<Question> madeQuestionsOf(const JobDesign& job);

/// The designer's own, or else the made ones.
std::vector<Question> questionsOf(const JobDesign& job);

/// By its name, in any letter case. Null if the job has none.
const IntentDesign* intentCalled(const JobDesign& job, std::string_view name);

} // namespace gleaner
