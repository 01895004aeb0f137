#pragma once

#include "core/model/team.h"
#include "core/store/change.h"

#include <unordered_map>

namespace gleaner::store {

/// In the order of their arrival.
std::vector<Person> loadPeople(const Database& database);
/// Names that are twins, such as "Ann" and "ann", are one person, and so are their earlier names.
std::optional<Person> findPerson(const Database& database, std::string_view name);

std::optional<Person> personWithLogin(const Database& database, std::string_view login);
std::unordered_map<TwinKey, PersonId> peopleByName(const Database& database);

enum class IfNew : std::uint8_t { annotator, lead };

PersonId insertPerson(const Database& database, std::string_view name, IfNew role);
/// Adds the person if they are new.
PersonId personNamed(const Database& database, std::string_view name, IfNew role);
/// Their name, their login, and whether they are a lead.
void updatePerson(const Change& change, const Person& person);
void setAside(const Change& change, PersonId person, bool isSetAside);

/// Fails for an annotator.
void requireLead(const Database& database, PersonId person);

inline void requireLead(const Change& change) {
    requireLead(change.database(), change.person());
}

/// The revision up to which they have seen their inbox.
Revision inboxRead(const Database& database, PersonId person);
void setInboxRead(const Database& database, PersonId person, Revision revision);

} // namespace gleaner::store
