#include "core/store/person_store.h"

#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

namespace gleaner::store {
namespace {

constexpr std::string_view selectPeople =
    "SELECT id, name, is_lead, id IN (SELECT person FROM excluded_person), in_crowd, login FROM person ";

Person personIn(const Statement& row) {
    return {.id = row.integer(0),
            .name = std::string(row.text(1)),
            .isLead = row.integer<bool>(2),
            .isSetAside = row.integer<bool>(3),
            .isInCrowd = row.integer<bool>(4),
            .login = std::string(row.text(5))};
}

} // namespace

std::vector<Person> loadPeople(const Database& database) {
    std::vector<Person> people;
    for (Statement row = database.query(std::string(selectPeople) + "ORDER BY id"); row.next();) {
        people.push_back(personIn(row));
    }
    return people;
}

std::optional<Person> findPerson(const Database& database, std::string_view name) {
    if (Statement row = database.query(std::string(selectPeople) + "WHERE name = ?", name); row.next()) {
        return personIn(row);
    }
    if (database.isRehearsing()) {
        return std::nullopt;
    }
    Statement twin =
        database.query(std::string(selectPeople) + "WHERE id = ?", peopleByName(database)[twinKeyOf(name)]);
    return twin.next() ? std::optional(personIn(twin)) : std::nullopt;
}

std::optional<Person> personWithLogin(const Database& database, std::string_view login) {
    Statement row = database.query(std::string(selectPeople) + "WHERE login = ?", login);
    return row.next() ? std::optional(personIn(row)) : std::nullopt;
}

std::unordered_map<TwinKey, PersonId> peopleByName(const Database& database) {
    std::unordered_map<TwinKey, PersonId> people;
    for (Statement row = database.query("SELECT id, name FROM (SELECT 0 AS is_former, id, name FROM person UNION ALL "
                                        "SELECT 1, person, name FROM former_name) AS names ORDER BY is_former, id");
         row.next();) {
        people.try_emplace(twinKeyOf(row.text(1)), row.integer(0));
    }
    return people;
}

PersonId insertPerson(const Database& database, std::string_view name, IfNew role) {
    return database.integer("INSERT INTO person (name, is_lead) VALUES (?, ?) RETURNING id", name, role == IfNew::lead);
}

PersonId personNamed(const Database& database, std::string_view name, IfNew role) {
    const std::optional<Person> known = findPerson(database, name);
    return known ? known->id : insertPerson(database, name, role);
}

void updatePerson(const Change& change, const Person& person) {
    change.database().run("INSERT INTO former_name SELECT id, name FROM person WHERE id = ? AND name <> ? "
                          "ON CONFLICT DO NOTHING",
                          person.id, person.name);
    change.database().run("UPDATE person SET name = ?, is_lead = ?, login = ? WHERE id = ?", person.name, person.isLead,
                          orNull<std::string_view>(person.login), person.id);
}

void setAside(const Change& change, PersonId person, bool isSetAside) {
    change.database().run("INSERT INTO exclusion VALUES (?, ?, ?)", change.revision(), person, isSetAside);
}

void requireLead(const Database& database, PersonId person) {
    Statement row = database.query("SELECT name FROM person WHERE id = ? AND is_lead = 0", person);
    if (row.next()) {
        fail(Tr::tr("Only a lead can do that, and “%1” is an annotator.").arg(qt(row.text(0))));
    }
}

Revision inboxRead(const Database& database, PersonId person) {
    return database.integer("SELECT inbox_read FROM person WHERE id = ?", person);
}

void setInboxRead(const Database& database, PersonId person, Revision revision) {
    database.run("UPDATE person SET inbox_read = ?1 WHERE id = ?2 AND inbox_read < ?1", revision, person);
}

} // namespace gleaner::store
