#pragma once

#include "core/enrich/wording.h"
#include "core/model/random.h"

#include <QStringList>

/// Slips of the fingers, in one word of four letters or more. They spare its first letter, and never touch a number.
/// Each returns whether it found such a word.
namespace gleaner {

bool swapLetters(Wording& wording, Random& random);
/// Hits a neighbour of a key instead or as well, or misses the key. `keyboard` has the rows of keys.
bool mistype(Wording& wording, const QStringList& keyboard, Random& random);

} // namespace gleaner
