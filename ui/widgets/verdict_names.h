#pragma once

#include "core/model/batch.h"

#include <QString>

namespace gleaner::ui {

/// The intent, "Junk", "Skipped: needs context" and so on. Empty while there is none.
QString shortNameOf(const Annotation& annotation);
/// The same, with an intent's domain.
QString fullNameOf(const Annotation& annotation);
/// "Yes", "No: slots" and so on.
QString nameOf(Judgment judgment);

} // namespace gleaner::ui
