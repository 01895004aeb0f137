#pragma once

#include "core/project/row_edits.h"

/// Who works on a project. In a file a name is taken on trust: it keeps people's work apart, and is no password. On a
/// server each is known by a login of the database.
namespace gleaner {

/// In the order of their arrival, and without the crowd.
Result<std::vector<Person>> peopleOf(const Project& project);
/// Whoever the project is open as. Someone new to a file is a lead, with no id yet.
Person userOf(const Project& project);
/// On a server, only the leads' machines read the pool.
bool hasPool(const Project& project);
/// Fails for an unknown name.
Result<Person> personCalled(const Project& project, const std::string& name);
/// Trimmed. Fails for a name that cannot be stored.
std::string checkedPersonName(std::string name);

/// Adds a name of one's own accord: as an annotator, unless the project has no lead. Returns its stored spelling.
Result<std::string> join(const Project& project, std::string name);

// The rest are for leads.
/// If the server has a login of that name, it is theirs.
Result<void> addPerson(const Project& project, std::string name, bool isLead);
/// What is not given stays as it is by then, whoever has changed it.
struct PersonEdit {
    std::optional<std::string> name{};
    std::optional<bool> isLead{};
    std::optional<std::string> login{};
};
/// The last lead stays one.
Result<void> editPerson(const Project& project, PersonId id, const PersonEdit& edit);
/// Takes all their votes out of the count, or brings them back. `undo` takes it back.
Result<Edited> setAside(const Project& project, PersonId person, bool isSetAside, Progress& progress);

} // namespace gleaner
