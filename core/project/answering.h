#pragma once

#include "core/project/tagging.h"
#include "core/store/projection.h"

namespace gleaner {

/// Checks one answer, adds any new names, stores it and projects its row, all inside a change.
void storeAnswer(const store::Change& change, store::Projection& projection, AnnotationRequest request,
                 AnswerKind kind);

} // namespace gleaner
