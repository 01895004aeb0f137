#pragma once

#include "core/store/drivers/driver.h"
#include "core/task/error.h"

#include <functional>
#include <memory>
#include <string>

namespace gleaner {

class Database;
class Progress;

/// One connection to a project, in a file or at a `postgresql://` address, for one thread at a time. The operations on
/// it are free functions, in a file for each feature. Other threads and programs open their own.
class Project {
public:
    /// Never overwrites.
    static Result<Project> create(const QString& path, const QString& language);
    /// The same for a file, which appears only once `fill` has returned.
    static Result<void> createWhole(const QString& path, const QString& language,
                                    const std::function<void(const Project&)>& fill);
    /// As that person, or else under the name of the login. On a server it is always as whoever has the login.
    /// It is `watched`, if that is given, from its first query on.
    static Result<Project> open(const QString& path, const std::string& person = {}, const Progress* watched = nullptr);

    ~Project();
    Project(Project&&) noexcept;
    Project& operator=(Project&&) noexcept;

    /// Absolute, with links resolved, so that every name of the file leads to the same cache. An address has no
    /// password in it.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isOnServer() const;
    [[nodiscard]] const Database& database() const { return *m_database; }
    /// Whose work this is.
    [[nodiscard]] const std::string& person() const { return m_person; }

    /// It grows with every change. Negative if it cannot be read.
    [[nodiscard]] std::int64_t revision() const;

    /// Lets a cancellation cut long queries short. `progress` must outlive the project.
    void watch(const Progress& progress);
    void setPatience(Patience patience);
    /// Another connection, for another thread. On a server it costs nothing until it is used.
    [[nodiscard]] Result<Project> again() const;

    /// Refuses a path that leads to the project's own files.
    void requireOtherFile(const QString& path) const;

private:
    explicit Project(const QString& path);

    QString m_path;
    std::unique_ptr<Database> m_database;
    std::string m_person;
};

/// By its extension, or as an address.
bool isProjectName(const QString& path);
/// Opening such a file backs it up and migrates it, which takes a while.
bool isFileOfEarlierFormat(const QString& path);
/// The name of its file or database.
QString titleOfProject(const QString& path);

/// Binds `operation(project, progress)` to the project and its person. Each call opens a connection of its own, as a
/// job on another thread must.
template <class Operation>
auto onOwnConnection(const Project& project, Operation operation) {
    return [path = project.path(), person = project.person(), operation = std::move(operation)](Progress& progress) {
        return Project::open(path, person, &progress).and_then([&](const Project& own) {
            return operation(own, progress);
        });
    };
}

} // namespace gleaner
