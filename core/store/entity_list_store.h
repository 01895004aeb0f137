#pragma once

#include "core/model/entity_list.h"
#include "core/store/change.h"

namespace gleaner::store {

// A source is the path of a file, folder or archive, and on a second line any part of it that was read by itself. Its
// lists are those of its latest import that is not undone.

/// Of one source, or of all.
std::vector<EntityList> entityLists(const Database& database, std::optional<std::string_view> source = {});
/// Notes which stand now. A list never changes but by a purge.
void freezeEntityLists(const Change& change, std::int64_t snapshot);
std::vector<EntityList> frozenEntityLists(const Database& database, std::int64_t snapshot);
/// Those that have lists, in the order of their names.
std::vector<std::string> entitySources(const Database& database);
void replaceEntityLists(const Change& change, std::string_view source, std::span<const EntityList> lists);
/// Removes entries for good, also from the lists that no longer stand.
void eraseEntries(const Change& change, const std::function<bool(std::string_view)>& isToGo);

} // namespace gleaner::store
