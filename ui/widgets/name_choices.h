#pragma once

#include "core/model/schema.h"

class QComboBox;
class QString;

namespace gleaner::ui {

/// Replaces the choices from `first` on, and keeps the chosen one if it is still there.
void offerNames(QComboBox* box, int first, const Schema::Entries& entries, const QString& pattern);

} // namespace gleaner::ui
