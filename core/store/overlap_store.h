#pragma once

#include "core/store/change.h"

/// An import leaves out the labelled rows that an earlier one brought, and a bot's import holds only what has changed.
/// Imports go by their revisions here, and 0 is none.
namespace gleaner::store {

/// For the change that publishes `import`, which left out rows of the `earlier` ones.
void noteReliance(const Change& change, ImportId import, const std::set<ImportId>& earlier);

/// An import that stands, and would lack rows without this one.
Revision importRelyingOn(const Database& database, Revision import);
/// An undone import without which this one lacks rows.
Revision undoneImportUnder(const Database& database, Revision import);
/// One that stands, and has the same bot or some of the same rows, because one of the two was undone meanwhile.
Revision importRepeating(const Database& database, Revision import);

} // namespace gleaner::store
