#include "core/formats/bots/dialogflow_wordings.h"

#include "core/formats/bots/dialogflow_agent.h"
#include "core/formats/bots/dialogflow_entities.h"
#include "core/formats/json_writer.h"

#include <algorithm>

namespace gleaner::dialogflow {

bool matchesOnlyWhatItLists(TreeValue entity, TreeValue entries) {
    const bool isOpen =
        entity["automatedExpansion"].isTrue() || entity["autoExpansionMode"].text() == "AUTO_EXPANSION_MODE_DEFAULT";
    return !isOpen && !hasPatterns(entity) && std::ranges::none_of(entries, refersToEntity, valueIn);
}

Lacking lackingIn(TreeValue entries, std::span<const Wording> wordings) {
    std::unordered_set<QString> matched;
    std::map<QString, std::size_t> places; // New entries follow the others.
    bool hasBareValues = false;
    for (std::size_t place = 0; const TreeValue entry : entries) {
        places.try_emplace(*matched.insert(folded(valueIn(entry))).first, place++);
        for (const TreeValue synonym : entry["synonyms"]) {
            matched.insert(folded(synonym.text()));
        }
        hasBareValues = hasBareValues || !entry.isObject();
    }
    Lacking lacking;
    const std::size_t count = entries.size();
    for (const Wording& wording : wordings) {
        if (!matched.insert(folded(wording.text)).second) {
            continue;
        }
        const std::string& value = wording.value.empty() || hasBareValues ? wording.text : wording.value;
        const auto [place, isNew] = places.try_emplace(folded(value), count + lacking.entries.size());
        if (isNew) {
            Entry& entry = lacking.entries.emplace_back(Entry{.value = value, .synonyms = {wording.text}});
            if (matched.insert(folded(value)).second) {
                entry.synonyms.insert(entry.synonyms.begin(), value);
            }
        } else if (place->second < count) {
            lacking.synonyms[place->second].push_back(jsonString(wording.text));
        } else {
            lacking.entries[place->second - count].synonyms.push_back(wording.text);
        }
    }
    return lacking;
}

} // namespace gleaner::dialogflow
