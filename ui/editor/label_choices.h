#pragma once

#include "ui/session/vocabulary.h"
#include "ui/widgets/picker.h"

#include <span>
#include <vector>

namespace gleaner::ui {

/// One line of the picker: an intent with its domain, or a slot.
struct LabelChoice {
    NameId id{}; ///< Without an id if the schema does not have it yet.
    std::string domain{};
    std::string name{};
    bool isNew = false; ///< Made of what was typed.
};

// Both put the best fit first, and end with the query as a new name where it is one.

/// Prefers the domain's intents. A query of the form "domain/intent" makes the new intent in that domain.
std::vector<LabelChoice> intentChoices(const Vocabulary& vocabulary, const std::string& domain,
                                       const PickerQuery& query);

/// Prefers the slots that the intent's rows have, by how many have each, and then those of the domain and of the
/// meaning itself. The other slots appear only when something is typed.
std::vector<LabelChoice> slotChoices(const Vocabulary& vocabulary, const Meaning& meaning,
                                     const std::map<SlotId, std::int64_t>& rowsOfIntent, const PickerQuery& query);

std::vector<PickerLine> linesOf(std::span<const LabelChoice> choices, const Vocabulary& vocabulary);

} // namespace gleaner::ui
