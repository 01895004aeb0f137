#pragma once

#include "core/store/drivers/server_address.h"
#include "core/store/drivers/server_values.h"

#include <QSqlDatabase>

#include <unordered_map>

struct pg_conn;

namespace gleaner {

[[noreturn]] void failAsUnreachable(const QString& project);

/// One session with a PostgreSQL server. Qt's driver opens it. Statements go through its native handle, since Qt's
/// queries take a round trip each and cannot be given up while the network is silent.
class ServerConnection {
public:
    /// Is told how long the server has been silent, and may fail to give up. The connection is then of no more use.
    using Watch = std::function<void(std::chrono::milliseconds silence)>;

    ServerConnection(const ServerAddress& address, std::chrono::seconds timeout);
    ~ServerConnection();
    ServerConnection(const ServerConnection&) = delete;
    ServerConnection& operator=(const ServerConnection&) = delete;

    /// Sends it without waiting. The rows are filled by `finish`.
    std::shared_ptr<const ServerRows> queue(const std::string& sql, const ServerValues& values = {});
    [[nodiscard]] std::size_t queued() const { return m_queue.size(); }
    /// Waits for all that is queued, and fails as the first of them did.
    void finish(const Watch& watch);

    /// Several statements, or one `COPY` with its rows.
    void runDirectly(const char* sql, const Watch& watch, std::string_view rows = {});

    /// False from the moment when it is known to be broken, or was given up on.
    [[nodiscard]] bool isSound() const;
    /// Of an idle one: also notices that the server has said goodbye meanwhile.
    bool isStillOpen();

private:
    using Result = std::unique_ptr<pg_result, void (*)(pg_result*)>;
    struct Queued {
        std::shared_ptr<ServerRows> rows{}; ///< Null where a statement is only prepared.
        std::string prepared{};             ///< Its key.
    };

    void open(const ServerAddress& address, std::chrono::seconds timeout);
    void close();
    std::string prepare(const std::string& sql, const ServerValues& values);
    Result nextResult(const Watch& watch);
    void exchange(const Watch& watch, const std::function<bool()>& isDone);
    void require(bool isSent);
    [[noreturn]] void failAs(const pg_result& result);

    QString m_project;
    QSqlDatabase m_database;
    pg_conn* m_handle = nullptr;
    bool m_isSound = true;
    std::vector<Queued> m_queue;
    std::unordered_map<std::string, std::string> m_prepared; ///< The name for each text with its types.
    std::size_t m_names = 0;
};

} // namespace gleaner
