#pragma once

#include "core/store/import_store.h"

#include <map>

namespace gleaner::store {

/// Every utterance, published or not, in the order of import.
void visitAllTexts(const Database& database, const std::function<void(const Utterance&)>& visit);

void replaceMetadata(const Change& change, const std::map<UtteranceId, std::string>& metadata);
/// Offers every guideline, flag comment and list of keywords, and stores what it gets back.
void rewriteProse(const Change& change, const std::function<std::optional<std::string>(std::string_view)>& rewrite);

/// Removes the utterances with all that was said about them, and remembers only their twin keys.
void erase(const Change& change, std::span<const UtteranceId> utterances, std::span<const TwinKey> twins);

std::vector<TwinKey> purgedTwins(const Database& database);

/// Whether the file may still hold bytes of what was erased.
bool needsWiping(const Database& database);
/// Rewrites the file and empties its log. `alsoWipe` runs once no reader can see the erased rows any more.
void wipe(const Database& database, const std::function<void()>& alsoWipe);

} // namespace gleaner::store
