#pragma once

#include "core/store/import_store.h"

namespace gleaner::store {

/// Every utterance, published or not, in the order of import.
void visitAllTexts(const Database& database, const std::function<void(const Utterance&)>& visit);

/// All that is kept of a purged text.
struct PurgedKey {
    TwinKey twin = 0;
    std::uint32_t length = 0; ///< In bytes of its normalised form.
};

/// Removes the utterances with all that was said about them.
void erase(const Change& change, std::span<const UtteranceId> utterances, std::span<const PurgedKey> keys);

/// Gives the new text, or nothing to leave it.
using Rewrite = std::function<std::optional<std::string>(std::string_view)>;
/// Every guideline, flag comment, reply and list of keywords.
void rewriteProse(const Change& change, const Rewrite& rewrite);
/// The details of every span, each design and recipe, and the metadata and guess of these utterances.
void rewriteJson(const Change& change, std::span<const UtteranceId> utterances, const Rewrite& rewrite);

std::vector<PurgedKey> purgedKeys(const Database& database);
std::int64_t purgedCount(const Database& database);

/// Whether the file may still hold bytes of what was erased.
bool needsWiping(const Database& database);
/// Rewrites the file and empties its log. `alsoWipe` runs once no reader can see the erased rows any more.
void wipe(const Database& database, const std::function<void()>& alsoWipe);

} // namespace gleaner::store
