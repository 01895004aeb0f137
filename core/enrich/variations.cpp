#include "core/enrich/variations.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

constexpr std::array<VariationEntry, variationCount> table{{
    {Variation::phrases, "phrases", QT_TRANSLATE_NOOP("Tr", "Phrase swaps"), 50},
    {Variation::order, "order", QT_TRANSLATE_NOOP("Tr", "Reordering"), 20},
    {Variation::synonyms, "synonyms", QT_TRANSLATE_NOOP("Tr", "Synonyms"), 30},
    {Variation::values, "values", QT_TRANSLATE_NOOP("Tr", "Other values"), 100},
    {Variation::openings, "openings", QT_TRANSLATE_NOOP("Tr", "Openings"), 15},
    {Variation::endings, "endings", QT_TRANSLATE_NOOP("Tr", "Endings"), 10},
    {Variation::swaps, "swaps", QT_TRANSLATE_NOOP("Tr", "Letter swaps"), 5},
    {Variation::typos, "typos", QT_TRANSLATE_NOOP("Tr", "Keyboard typos"), 5},
}};

} // namespace

std::span<const VariationEntry> variations() {
    return table;
}

Variations variationsNamed(std::span<const std::string> names) {
    Variations chosen;
    for (const std::string& name : names) {
        const auto* found = std::ranges::find(table, name, &VariationEntry::name);
        if (found == table.end()) {
            fail(Tr::tr("There is no enrichment “%1”. The kinds are %2.").arg(qt(name), qt(namesOf(allVariations))));
        }
        chosen.set(found->number());
    }
    return chosen;
}

std::string namesOf(Variations chosen) {
    std::string names;
    for (const VariationEntry& entry : table) {
        if (chosen[entry.number()]) {
            names.append(names.empty() ? "" : ", ").append(entry.name);
        }
    }
    return names;
}

} // namespace gleaner
