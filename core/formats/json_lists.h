#pragma once

#include "core/formats/format.h"

/// Data sets in one JSON document that is no list of objects: a list of texts or of pairs, or such lists under keys.
namespace gleaner {

/// Whether it has rows or pairs under a key such as "train" or "data".
bool hasRowsUnderKeys(TreeValue document);
/// Whether the file is one document with lists, rather than rows.
bool isDocumentOfLists(Input& input);
/// Refuses a document in which it finds no rows, and says what would do.
void readJsonLists(Input& input, RowSink& sink);

} // namespace gleaner
