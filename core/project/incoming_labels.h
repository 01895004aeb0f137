#pragma once

#include "core/project/importing.h"
#include "core/store/schema_store.h"

#include <deque>
#include <set>

namespace gleaner {

struct Format;

/// A row of an import that is for training or testing, or a negative. These wait in memory until all files are read,
/// because what one means can depend on the others.
struct IncomingLabel {
    Row row;
    Role role = Role::train;
    std::int64_t ordinal = 0;
    QString file;
    std::int64_t line = 0;
    std::size_t source = 0; ///< Which of the request's files, folders or archives.
    const Format* format = nullptr;
    std::string person{};
    std::int64_t spansRead = 0;
    bool isFurtherAnswer = false;
    bool isFallback = false; ///< A negative because of its intent, whose name it keeps.
    TwinKey twin = 0;
    bool isKept = true;
    bool isDomainGuessed = false; ///< From the schema as it is now, which may not be how it was at an earlier import.
    bool isNewInBot = false;      ///< It has the project's names already, and is stored whatever else the project has.

    /// Or a test row that is out of scope.
    [[nodiscard]] bool isNegative() const { return role == Role::negatives || !row.meaning.isLabelled(); }
    [[nodiscard]] Label numbered(store::SchemaWriter& schema) const {
        return isNegative() ? Label() : schema.label(row.meaning);
    }
};

/// In the order of their ordinals.
using IncomingLabels = std::deque<IncomingLabel>;

/// A row without a domain takes the one domain that has its intent, or else "default". Where two have it, the row is
/// bad and is removed, unless its bot had that intent before.
void resolveDomains(const Project& project, IncomingLabels& labels, BadRows& badRows);

/// Refuses more intents or slots than any bot has, which means that the wrong column was taken for them.
void requireFewNames(const IncomingLabels& labels);

/// Counts the new texts, and lists the conflicts. Removes rows that an earlier import already brought exactly so,
/// which lets a file be imported again as it grows. The others follow names that were changed or merged.
/// Returns those earlier imports.
std::set<ImportId> compareWithStored(const Project& project, IncomingLabels& labels, ImportReport& report);

} // namespace gleaner
