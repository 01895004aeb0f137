#pragma once

#include "core/model/schema.h"
#include "core/store/database.h"

/// The names as they were when a model or a snapshot was added. The `owner` is its table.
namespace gleaner::store {

void freezeNames(const Database& database, const std::string& owner, std::int64_t id, const Schema& schema);
Schema frozenNames(const Database& database, const std::string& owner, std::int64_t id);

} // namespace gleaner::store
