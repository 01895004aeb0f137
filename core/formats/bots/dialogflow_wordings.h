#pragma once

#include "core/formats/bots/dialogflow.h"
#include "core/formats/tree.h"

/// What an agent's entity must gain to match the spans that are written back.
namespace gleaner::dialogflow {

/// What a span says of its entity.
struct Wording {
    std::string text;
    std::string value{}; ///< The canonical one, if it has that.
};

struct Lacking {
    std::vector<Entry> entries{};
    std::map<std::size_t, std::vector<std::string>> synonyms{}; ///< As JSON, by the place of an entry that it has.
};

/// Not one with patterns, with automated expansion, or that is put together from others.
bool matchesOnlyWhatItLists(TreeValue entity, TreeValue entries);
Lacking lackingIn(TreeValue entries, std::span<const Wording> wordings);

} // namespace gleaner::dialogflow
