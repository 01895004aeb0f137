#pragma once

#include "core/store/drivers/server_connection.h"

#include <atomic>
#include <mutex>

namespace gleaner {

/// This program's idle connections to one address. A connection is borrowed for one transaction, so a window needs few
/// of a server's places, jobs find their statements prepared, and a broken connection is simply not used again.
class ServerPool {
public:
    /// It closes its connections when the last holder lets go.
    static std::shared_ptr<ServerPool> of(const ServerAddress& address);
    explicit ServerPool(QString project) : m_project(std::move(project)) {}

    std::unique_ptr<ServerConnection> borrow(Patience patience);
    /// It must be outside any transaction, or not sound.
    void giveBack(std::unique_ptr<ServerConnection> connection);
    /// After the server has failed to answer. That holds until a connection comes back sound.
    void noteSilence();

    [[nodiscard]] const QString& project() const { return m_project; }

private:
    QString m_project;
    std::atomic<bool> m_isOutOfReach = false;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<ServerConnection>> m_idle;
};

} // namespace gleaner
