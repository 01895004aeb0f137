#pragma once

#include "core/evaluate/labelled_corpus.h"
#include "core/task/error.h"
#include "core/task/progress.h"

namespace gleaner {

/// A project's accepted labels, or the rows of a file in any format. There a `split` of "test" sets a row apart. Rows
/// for development or validation train, unless nothing else could test. Rows without a label are negatives.
Result<LabelledCorpus> loadCorpus(const QString& path, Progress& progress);

} // namespace gleaner
