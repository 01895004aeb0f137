#pragma once

#include "core/project/row_edits.h"

/// Who works on a project. A name is taken on trust: it keeps people's work apart, and is no password.
namespace gleaner {

/// In the order of their arrival, and without the crowd.
Result<std::vector<Person>> peopleOf(const Project& project);
/// Whoever the project is open as. Someone new to it is a lead, with no id yet.
Person userOf(const Project& project);
/// Fails for an unknown name.
Result<Person> personCalled(const Project& project, const std::string& name);
/// Trimmed. Fails for a name that cannot be stored.
std::string checkedPersonName(std::string name);

/// Adds a name of one's own accord: as an annotator, unless the project has no lead. Returns its stored spelling.
Result<std::string> join(const Project& project, std::string name);

// The rest are for leads.
Result<void> addPerson(const Project& project, std::string name, bool isLead);
/// Their name, and whether they are a lead. The last lead stays one.
Result<void> updatePerson(const Project& project, Person person);
/// Takes all their votes out of the count, or brings them back. `undo` takes it back.
Result<Edited> setAside(const Project& project, PersonId person, bool isSetAside, Progress& progress);

} // namespace gleaner
