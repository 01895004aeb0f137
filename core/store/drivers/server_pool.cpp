#include "core/store/drivers/server_pool.h"

#include "core/task/error.h"

namespace gleaner {

std::shared_ptr<ServerPool> ServerPool::of(const ServerAddress& address) {
    static std::mutex mutex;
    static std::map<QString, std::weak_ptr<ServerPool>> pools;
    const std::scoped_lock lock(mutex);
    std::weak_ptr<ServerPool>& known = pools[address.shown];
    std::shared_ptr<ServerPool> pool = known.lock();
    if (!pool) {
        known = pool = std::make_shared<ServerPool>(address.shown);
    }
    return pool;
}

std::unique_ptr<ServerConnection> ServerPool::borrow(Patience patience) {
    if (patience == Patience::least && m_isOutOfReach) {
        failAsUnreachable(project());
    }
    for (const std::scoped_lock lock(m_mutex); !m_idle.empty(); m_idle.pop_back()) {
        if (m_idle.back()->isStillOpen()) {
            std::unique_ptr<ServerConnection> connection = std::move(m_idle.back());
            m_idle.pop_back();
            return connection;
        }
    }
    const std::chrono::seconds timeout(patience == Patience::full ? 10 : 2); // The library takes no less.
    auto connection = guarded([&] { return std::make_unique<ServerConnection>(ServerAddress(m_project), timeout); });
    m_isOutOfReach = !connection;
    return required(std::move(connection));
}

void ServerPool::giveBack(std::unique_ptr<ServerConnection> connection) {
    constexpr std::size_t mostIdle = 2;
    if (connection->isSound()) {
        m_isOutOfReach = false;
        const std::scoped_lock lock(m_mutex);
        if (m_idle.size() < mostIdle) {
            m_idle.push_back(std::move(connection));
        }
    }
}

void ServerPool::noteSilence() {
    m_isOutOfReach = true;
    const std::scoped_lock lock(m_mutex);
    m_idle.clear(); // They would each be waited for in turn.
}

} // namespace gleaner
