#pragma once

#include "core/model/schema.h"

namespace gleaner {

/// Labelled rows to run a study on. A row without a domain is a negative, or among the test rows out of scope.
struct LabelledCorpus {
    Schema schema{};
    std::vector<Example> training{};
    std::vector<Example> test{}; ///< Empty where the source sets none apart.
};

} // namespace gleaner
