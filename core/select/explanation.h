#pragma once

#include "core/model/batch.h"

#include <QString>

namespace gleaner {

/// How the batch was chosen, in a few plain sentences.
QString explain(const Batch& batch);

} // namespace gleaner
