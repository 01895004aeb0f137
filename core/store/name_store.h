#pragma once

#include "core/model/schema.h"
#include "core/store/change.h"

/// Edits of the names that exist, kept so that they can be undone.
namespace gleaner::store {

/// All that an edit can change about a name.
struct NameState {
    std::string name;
    DomainId domain = noId; ///< Of an intent.
    bool isRemoved = false;
    std::int32_t successor = noId; ///< What a removed name was merged into.
    NameNotes notes{};
};

std::string tableOf(NameKind kind);
/// What to select for `readName`.
std::string nameColumns(NameKind kind);
NameState readName(const Statement& row, int firstColumn);

/// At most once for each name in a change.
void replaceName(const Change& change, NameId name, const NameState& state);

/// Undoes or redoes what the revision did to names. False, with nothing changed, if a later revision has edited
/// one of them too.
bool swapNames(const Change& change, Revision revision);

bool editedNames(const Database& database, Revision revision);
/// An undo or redo may have done so too.
bool namesEditedSince(const Database& database, Revision revision);

/// Every spelling that each name has ever had, even if it is removed.
std::map<NameId, std::set<std::string>> loadSpellings(const Database& database);

/// Removed or not, and the domains last.
std::vector<NameId> namesCreatedBy(const Database& database, Revision revision);
void setRemoved(const Change& change, NameId name, bool isRemoved);

} // namespace gleaner::store
