#pragma once

#include "core/model/label.h"

namespace gleaner {

/// A model's reading of a text: a suggestion, never a label. Without a domain it says "out of domain".
struct Hypothesis {
    Label guess;
    double confidence = 0;     ///< Of the intent, or of the verdict "out of domain".
    double slotConfidence = 1; ///< Of the spans, given the intent.

    [[nodiscard]] double wholeConfidence() const { return confidence * slotConfidence; }
};

} // namespace gleaner
