#pragma once

#include "core/formats/prediction_sink.h"

namespace gleaner {

/// What reading showed about a file, besides its rows.
struct PredictionTraits {
    bool isRasaTest = false;
    std::int64_t overlappingEntities = 0; ///< They were left out.
};

/// Predictions as JSON objects, whose keys are named like a table's columns.
PredictionTraits readPredictionRows(LineReader& lines, PredictionSink& sink);

} // namespace gleaner
