#include "core/store/change.h"

#include "core/store/format.h"
#include "core/store/person_store.h"

#include <QDateTime>

namespace gleaner::store {

namespace {

PersonId authorOf(const Database& database, std::string_view person) {
    database.readAhead([&] {
        requireUnmoved(database);
        findPerson(database, person);
    });
    requireUnmoved(database);
    return personNamed(database, person, IfNew::lead);
}

} // namespace

Change::Change(const Database& database, std::string_view person, std::string_view action, std::int64_t subject)
    : m_database(database), m_transaction(database, Transaction::writing), m_person(authorOf(database, person)),
      m_time(QDateTime::currentMSecsSinceEpoch()),
      m_revision(database.integer("INSERT INTO history (at, person, action, subject) VALUES (?, ?, ?, ?) RETURNING id",
                                  m_time, m_person, action, subject)) {}

void Change::setSubject(std::int64_t subject) const {
    m_database.run("UPDATE history SET subject = ? WHERE id = ?", subject, m_revision);
}

std::set<std::string> Change::actionsSince(Revision revision) const {
    std::set<std::string> actions;
    for (Statement row = m_database.query("SELECT action FROM history WHERE id > ? AND id < ?", revision, m_revision);
         row.next();) {
        actions.emplace(row.text(0));
    }
    return actions;
}

Revision latestRevision(const Database& database) {
    return database.integer("SELECT max(id) FROM history");
}

Revision latestRevisionOfData(const Database& database) {
    return database.integer(
        "SELECT id FROM history WHERE action NOT IN ('costs', 'export', 'setting', 'notes', 'flag', "
        "'blind', 'send out', 'add person', 'edit person', 'edit job', 'invite', 'snapshot') ORDER BY id DESC LIMIT 1");
}

Revision latestRevisionOfWork(const Database& database) {
    return database.integer(
        "SELECT id FROM history WHERE action NOT IN ('import', 'select', 'export') ORDER BY id DESC LIMIT 1");
}

Revision latestPurge(const Database& database) {
    return database.integer("SELECT 1 FROM purged LIMIT 1") == 0
               ? 0
               : database.integer("SELECT max(id) FROM history WHERE action = 'purge'");
}

std::int64_t timeOf(const Database& database, Revision revision) {
    return database.integer("SELECT at FROM history WHERE id = ?", revision);
}

bool markUndone(const Change& change, Revision revision, bool isUndone) {
    return change.database().integer(isUndone
                                         ? "INSERT INTO undone VALUES (?) ON CONFLICT DO NOTHING RETURNING revision"
                                         : "DELETE FROM undone WHERE revision = ? RETURNING revision",
                                     revision) != 0;
}

bool standsInHistory(const Database& database, std::string_view action, std::int64_t subject) {
    return database.integer("SELECT 1 FROM history WHERE subject = ? AND action = ? "
                            "AND id NOT IN (SELECT revision FROM undone) LIMIT 1",
                            subject, action) != 0;
}

bool othersWroteSince(const Database& database, std::int64_t person, Revision revision) {
    return database.integer("SELECT 1 FROM history WHERE id > ? AND person <> ? LIMIT 1", revision, person) != 0;
}

} // namespace gleaner::store
