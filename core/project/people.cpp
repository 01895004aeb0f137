#include "core/project/people.h"

#include "core/formats/row_check.h"
#include "core/store/person_store.h"
#include "core/store/policy_store.h"
#include "core/store/projection.h"
#include "core/store/server_format.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

bool hasLead(const Database& database) {
    return std::ranges::any_of(store::loadPeople(database), [&](const Person& person) {
        return person.isLead && !(database.isOnServer() && person.login.empty());
    });
}

void requireFree(const Database& database, const Person& person) {
    if (const auto holder = store::findPerson(database, person.name); holder && holder->id != person.id) {
        fail(Tr::tr("The project already has someone called “%1”.").arg(qt(holder->name)));
    }
    if (const auto holder = store::personWithLogin(database, person.login); holder && holder->id != person.id) {
        fail(Tr::tr("“%1” already has the login “%2”.").arg(qt(holder->name), qt(person.login)));
    }
}

} // namespace

Result<std::vector<Person>> peopleOf(const Project& project) {
    return guarded([&] {
        std::vector<Person> people = store::loadPeople(project.database());
        std::erase_if(people, [](const Person& person) { return person.isInCrowd; });
        return people;
    });
}

Person userOf(const Project& project) {
    return personCalled(project, project.person())
        .value_or(Person{.name = project.person(), .isLead = !project.isOnServer()});
}

bool hasPool(const Project& project) {
    return !project.isOnServer() || userOf(project).isLead;
}

Result<Person> personCalled(const Project& project, const std::string& name) {
    return guarded([&] {
        std::optional<Person> person = store::findPerson(project.database(), name);
        if (!person) {
            fail(Tr::tr("The project has nobody called “%1”.").arg(qt(name)));
        }
        return std::move(*person);
    });
}

std::string checkedPersonName(std::string name) {
    return requiredName(std::move(name), Tr::tr("Type a name."));
}

Result<std::string> join(const Project& project, std::string name) {
    return guarded([&] {
        name = checkedPersonName(std::move(name));
        const Database& database = project.database();
        Transaction transaction(database, Transaction::writing);
        store::personNamed(database, name, hasLead(database) ? store::IfNew::annotator : store::IfNew::lead);
        transaction.commit();
        return required(personCalled(project, name)).name;
    });
}

Result<void> addPerson(const Project& project, std::string name, bool isLead) {
    return guarded([&] {
        name = checkedPersonName(std::move(name));
        store::Change change(project.database(), project.person(), "add person");
        store::requireLead(change);
        const Database& database = project.database();
        requireFree(database, {.name = name});
        const PersonId id = store::insertPerson(database, name, isLead ? store::IfNew::lead : store::IfNew::annotator);
        change.setSubject(id);
        if (project.isOnServer() && store::hasLogin(database, name) && !store::personWithLogin(database, name)) {
            store::updatePerson(change, {.id = id, .name = name, .isLead = isLead, .login = name});
        }
        change.commit();
    });
}

Result<void> editPerson(const Project& project, PersonId id, const PersonEdit& edit) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "edit person", id);
        store::requireLead(change);
        const std::vector<Person> people = store::loadPeople(project.database());
        Person person = people.at(std::ranges::find(people, id, &Person::id) - people.begin());
        person.name = checkedPersonName(edit.name.value_or(person.name));
        person.isLead = edit.isLead.value_or(person.isLead);
        person.login = edit.login.value_or(person.login);
        requireFree(project.database(), person);
        const bool isLeaving =
            project.isOnServer() && person.id == change.person() && person.login != userOf(project).login;
        if (isLeaving) {
            fail(Tr::tr("Only another lead can change your login."));
        }
        store::updatePerson(change, person);
        if (!hasLead(project.database())) {
            fail(Tr::tr("A project needs a lead. Make someone else one first."));
        }
        change.commit();
    });
}

Result<Edited> setAside(const Project& project, PersonId person, bool isSetAside, Progress& progress) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), isSetAside ? "set aside" : "bring back", person);
        store::requireLead(change);
        store::setAside(change, person, isSetAside);
        return Edited{.revision = change.revision(), .rows = store::projectAndCommit(change, progress)};
    });
}

} // namespace gleaner
