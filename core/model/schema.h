#pragma once

#include "core/model/label.h"

#include <map>
#include <set>
#include <string>

namespace gleaner {

/// The domain of a bot that names none.
constexpr const char* defaultDomain = "default";

/// A project's domains, intents and slots. An intent belongs to one domain; domains may share a slot.
struct Schema {
    struct Domain {
        std::string name;
        std::set<SlotId> slots{};
        std::int64_t created = 0; ///< A revision.
    };
    struct Intent {
        std::string name;
        DomainId domain = noId;
        std::int64_t created = 0;
    };

    std::map<DomainId, Domain> domains;
    std::map<IntentId, Intent> intents;
    std::map<SlotId, std::string> slots;

    [[nodiscard]] Meaning named(const Label& label) const;
};

} // namespace gleaner
