#pragma once

#include "core/model/label.h"
#include "core/store/database.h"

#include <set>

namespace gleaner::store {

/// The one way to edit a project: a transaction with an entry in its history.
class Change {
public:
    Change(const Database& database, std::string_view person, std::string_view action, std::int64_t subject = 0);

    /// For a subject that the change itself creates.
    void setSubject(std::int64_t subject) const;
    /// What else has happened after the revision.
    [[nodiscard]] std::set<std::string> actionsSince(Revision revision) const;
    void commit() { m_transaction.commit(); }

    [[nodiscard]] const Database& database() const { return m_database; }
    [[nodiscard]] std::int64_t person() const { return m_person; }
    [[nodiscard]] std::int64_t time() const { return m_time; }
    [[nodiscard]] Revision revision() const { return m_revision; }

private:
    const Database& m_database;
    Transaction m_transaction;
    std::int64_t m_person;
    std::int64_t m_time;
    Revision m_revision;
};

/// It grows with every change.
Revision latestRevision(const Database& database);

/// Of the last change that could alter a measurement.
Revision latestRevisionOfData(const Database& database);

/// Of the last change that no file could bring again.
Revision latestRevisionOfWork(const Database& database);
Revision latestPurge(const Database& database);
/// In milliseconds since 1970, by its author's clock. 0 if there is no such change.
std::int64_t timeOf(const Database& database, Revision revision);

/// False if the revision already is as asked.
bool markUndone(const Change& change, Revision revision, bool isUndone);

bool standsInHistory(const Database& database, std::string_view action, std::int64_t subject);
bool othersWroteSince(const Database& database, std::int64_t person, Revision revision);

} // namespace gleaner::store
