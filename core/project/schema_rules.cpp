#include "core/project/schema_rules.h"

#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

#include <algorithm>

namespace gleaner {

void requireSound(const Schema& schema) {
    for (const auto& [merged, successor] : schema.successors) {
        std::set<NameId> passed;
        for (NameId name = merged; schema.successors.contains(name); name.id = schema.successors.at(name)) {
            if (!passed.insert(name).second) {
                fail(Tr::tr("That would merge a name into itself."));
            }
        }
    }
    for (const NameKind kind : allNameKinds) {
        std::set<std::pair<DomainId, TwinKey>> taken;
        for (const auto& [id, entry] : schema.entries(kind)) {
            if (kind == NameKind::intent && !schema.domains.contains(entry.domain)) {
                fail(Tr::tr("The intent “%1” would be left without its domain.").arg(qt(entry.name)));
            }
            if (!taken.emplace(entry.domain, twinKeyOf(entry.name)).second) {
                fail(Tr::tr("The name “%1” is taken there. To make one label of two, merge them.").arg(qt(entry.name)));
            }
        }
    }
}

bool readsLabelsDifferently(const Schema& first, const Schema& second) {
    const auto isSamePlace = [](const auto& a, const auto& b) {
        return a.first == b.first && a.second.domain == b.second.domain;
    };
    return std::ranges::any_of(allNameKinds, [&](NameKind kind) {
        return !std::ranges::equal(first.entries(kind), second.entries(kind), isSamePlace);
    });
}

} // namespace gleaner
