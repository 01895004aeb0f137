#pragma once

#include "core/model/schema.h"
#include "core/project/row_edits.h"

/// Edits of the domains, intents and slots. Each is one revision, which `undo` takes back.
namespace gleaner {

struct NameUsage {
    std::int64_t train = 0;
    std::int64_t test = 0;
};
/// The accepted rows that have each name.
Result<std::map<NameId, NameUsage>> usageOf(const Project& project, Progress& progress);

/// An intent needs a domain, and a slot may have one.
Result<Edited> addName(const Project& project, NameKind kind, std::string name, DomainId domain);
/// With the notes as they were `seen`, it sets only the parts that differ from those, and fails as a conflict if such a
/// part has been changed meanwhile.
Result<Edited> setNotes(const Project& project, NameId name, const NameNotes& notes,
                        const std::optional<NameNotes>& seen = {});

struct SchemaEdit {
    enum Kind : std::uint8_t { rename, merge, move, remove };

    Kind kind = rename;
    NameId name{};
    std::string newName{};
    std::int32_t target = noId; ///< The name to merge into, or the domain that an intent moves to.
    std::string seenName{};     ///< If it is given and the name is another by now, the edit fails as a conflict.
};

/// What an edit would touch.
struct Impact {
    NameUsage rows;
    std::int64_t losingLabel = 0; ///< Of those rows. They return to the pool.
    std::int64_t spans = 0;       ///< Of a slot.
    std::int64_t intents = 0;     ///< Of a domain.
    std::vector<std::string> samples{};
};

/// Fails as the edit itself would.
Result<Impact> impactOf(const Project& project, const SchemaEdit& edit, Progress& progress);
Result<Edited> editSchema(const Project& project, const SchemaEdit& edit, Progress& progress);

/// Adds the intents to its domain, and makes a batch of its rows. Each keeps its label until it is answered.
Result<Edited> splitIntent(const Project& project, IntentId intent, std::vector<std::string> into, Progress& progress);

} // namespace gleaner
