#pragma once

#include "core/model/row_event.h"
#include "core/model/schema.h"
#include "core/store/database.h"

namespace gleaner::store {

/// Who did what to a row, oldest first, with what was undone.
std::vector<RowEvent> eventsOf(const Database& database, UtteranceId utterance, const Schema& schema);

} // namespace gleaner::store
