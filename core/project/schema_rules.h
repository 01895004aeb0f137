#pragma once

#include "core/model/schema.h"

namespace gleaner {

/// Fails if two names are twins, an intent has lost its domain, or merges form a ring.
void requireSound(const Schema& schema);

/// False where the two differ only in spellings and notes, so that no accepted label has to change.
bool readsLabelsDifferently(const Schema& first, const Schema& second);

} // namespace gleaner
