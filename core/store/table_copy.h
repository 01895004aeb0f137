#pragma once

#include "core/store/database.h"
#include "core/store/layout.h"

/// Copies rows between databases of either kind, with their ids and in their order.
namespace gleaner::store {

/// Into empty tables.
void copyTables(const Database& from, const Database& to, const Layout& layout, Progress& progress);

/// The same, but for what the pool's files can bring again: the rows that nothing refers to, and the keys of turns.
void copyWork(const Database& from, const Database& to, const Layout& layout, Progress& progress);

/// Adds what `copyWork` left out of one import.
void copyPool(const Database& from, const Database& to, std::int64_t import, const Progress& progress);

} // namespace gleaner::store
