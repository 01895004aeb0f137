#include "core/store/drivers/server_driver.h"

#include "core/store/drivers/server_pool.h"
#include "core/store/drivers/sql_text.h"
#include "core/task/error.h"
#include "core/task/progress.h"

#include <QScopeGuard>

namespace gleaner {
namespace {

using namespace std::chrono_literals;
using SharedRows = std::shared_ptr<const ServerRows>;

// Advisory locks, which belong to one database. The first of their two numbers is "Glnr" or "Glni".
constexpr const char* writersLock = "SELECT pg_advisory_xact_lock(1198288498, 0)";
constexpr const char* heldNumber = "(1198288489, CAST($1 AS INTEGER))";

/// For another writer, unless the patience is full.
constexpr auto longestWait = 4s;

bool isQuery(std::string_view sql) {
    return sql.starts_with("SELECT") || sql.starts_with("WITH");
}

class ServerDriver final : public Driver {
public:
    explicit ServerDriver(const ServerAddress& address) : m_pool(ServerPool::of(address)) {}

    std::unique_ptr<Cursor> prepare(std::string_view sql) override;

    /// Null in a rehearsal.
    SharedRows ask(const std::string& sql, const ServerValues& values) {
        if (isRehearsing) {
            SharedRows& rows = m_ahead[sql + values.bytes()];
            rows = rows ? rows : m_connection->queue(sql, values);
            return nullptr;
        }
        if (const auto found = m_ahead.empty() ? m_ahead.end() : m_ahead.find(sql + values.bytes());
            found != m_ahead.end()) {
            return found->second;
        }
        SharedRows rows;
        withConnection(isQuery(sql), [&] {
            rows = m_connection->queue(sql, values);
            finish();
        });
        return rows;
    }

    void tell(const std::string& sql, const ServerValues& values) {
        constexpr std::size_t mostQueued = 2000;
        withConnection(false, [&] {
            m_connection->queue(sql, values);
            if (!m_transaction || m_connection->queued() >= mostQueued) {
                finish();
            }
        });
    }

    void script(const char* sql) override {
        withConnection(false, [&] { m_connection->runDirectly(sql, watch()); });
    }

    void insertAll(std::string_view table, std::span<const std::string_view> columns, std::size_t rows,
                   const RowBinder& bindRow) override {
        constexpr std::size_t fewest = 32; // COPY takes round trips of its own.
        constexpr std::size_t mostBytes = 8U << 20U;
        const std::string sql = rows < fewest ? spelledForServer(insertSql(table, columns, 1))
                                              : std::string("COPY ").append(table) + " (" + sqlList(columns) +
                                                    ") FROM STDIN (FORMAT binary)";
        ServerValues values;
        for (std::size_t row = 0; row < rows; values.clear()) {
            if (rows < fewest) {
                bindRow(values, row++);
                tell(sql, values);
                continue;
            }
            for (values.beginRows(); row < rows && values.bytes().size() < mostBytes; ++row) {
                values.beginRow(columns.size());
                bindRow(values, row);
            }
            values.endRows();
            withConnection(false, [&] { m_connection->runDirectly(sql.c_str(), watch(), values.bytes()); });
        }
    }

    void readAhead(const std::function<void()>& rehearsal) override {
        if (isRehearsing) {
            rehearsal();
        } else if (m_transaction) {
            m_ahead.clear();
            auto dropping = qScopeGuard([this] { m_ahead.clear(); });
            isRehearsing = true;
            (void)guarded(rehearsal); // It may miss the rows that it does not get.
            isRehearsing = false;
            finish();
            dropping.dismiss();
        }
    }

    void begin(TransactionKind kind) override {
        if (m_transaction) {
            throw std::logic_error("a transaction inside another");
        }
        m_connection = m_pool->borrow(patience);
        auto undoing = qScopeGuard([this] { rollBack(); });
        m_transaction = kind;
        m_connection->queue(kind == TransactionKind::reading ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                                                             : "BEGIN ISOLATION LEVEL READ COMMITTED");
        if (kind == TransactionKind::writing) {
            joinWriters();
        }
        undoing.dismiss();
    }

    void joinWriters() override {
        if (patience != Patience::full) { // A save takes no time, so one that falls silent has lost its client.
            m_connection->queue("SET LOCAL lock_timeout = " + std::to_string(longestWait / 1ms));
            m_connection->queue("SET LOCAL idle_in_transaction_session_timeout = '10s'");
        }
        m_connection->queue(writersLock);
        m_isInLine = true;
    }

    void commit() override {
        m_isInLine &= patience != Patience::full; // From here on it is too late to cancel.
        m_connection->queue("SELECT 1");          // COMMIT itself does not fail after a failure.
        m_connection->queue("COMMIT");
        finish();
        end();
    }

    void rollBack() override {
        if (!m_transaction) {
            return;
        }
        m_transaction = TransactionKind::appending; // Cleaning up is not cancelled.
        (void)guarded([this] { finish(); });
        if (!guarded([this] {
                m_connection->queue("ROLLBACK");
                finish();
            })) {
            m_connection.reset();
        }
        end();
    }

    [[nodiscard]] bool isInTransaction() const override { return m_transaction.has_value(); }

private:
    /// Outside a transaction, it borrows one for the work.
    void withConnection(bool onlyReads, const std::function<void()>& work) {
        if (isRehearsing) {
            throw std::logic_error("a write in a rehearsal");
        }
        if (!onlyReads) {
            m_ahead.clear();
        }
        if (!m_transaction) {
            m_connection = m_pool->borrow(patience);
        }
        const auto giving = qScopeGuard([this] { m_transaction ? void() : end(); });
        work();
    }

    void finish() {
        const auto served = qScopeGuard([this] { m_isInLine = false; });
        m_connection->finish(watch());
    }

    void end() {
        m_transaction.reset();
        m_ahead.clear();
        if (m_connection) {
            m_pool->giveBack(std::move(m_connection));
        }
    }

    [[nodiscard]] ServerConnection::Watch watch() const {
        return [this](std::chrono::milliseconds silence) {
            if (progress != nullptr && progress->isCancelled() &&
                (m_transaction == TransactionKind::reading || silence > (m_isInLine ? 1s : 10s))) {
                Progress::failAsCancelled();
            }
            const auto longest = (patience == Patience::least ? 1s : 3s) + (m_isInLine ? longestWait : 0s);
            if (patience != Patience::full && silence > longest) {
                m_pool->noteSilence();
                failAsUnreachable(m_pool->project());
            }
        };
    }

    std::shared_ptr<ServerPool> m_pool;
    std::unique_ptr<ServerConnection> m_connection;
    std::optional<TransactionKind> m_transaction;
    bool m_isInLine = false;                             ///< For the writers' lock.
    std::unordered_map<std::string, SharedRows> m_ahead; ///< By their text and values.
};

class ServerCursor final : public Cursor {
public:
    ServerCursor(ServerDriver& driver, std::string_view sql) : m_driver(driver), m_sql(spelledForServer(sql)) {}

    void bindInteger(std::optional<std::int64_t> value) override { m_values.bindInteger(value); }
    void bindReal(std::optional<double> value) override { m_values.bindReal(value); }
    void bindText(std::optional<std::string_view> value) override { m_values.bindText(value); }
    void bindBytes(std::string_view value) override { m_values.bindBytes(value); }

    bool next() override {
        if (!m_rows) {
            const auto clearing = qScopeGuard([this] { m_values.clear(); });
            m_rows = m_driver.ask(m_sql, m_values);
            m_row = -1;
        }
        if (m_rows && ++m_row >= m_rows->count()) {
            m_rows.reset();
        }
        return m_rows != nullptr;
    }
    void run() override {
        if (!std::exchange(m_rows, nullptr)) {
            const auto clearing = qScopeGuard([this] { m_values.clear(); });
            m_driver.tell(m_sql, m_values);
        }
    }

    // Without a row, every column is null, as in SQLite.
    [[nodiscard]] bool isNull(int column) const override { return !m_rows || m_rows->isNull(m_row, column); }
    [[nodiscard]] std::int64_t integer(int column) const override {
        return m_rows ? m_rows->integer(m_row, column) : 0;
    }
    [[nodiscard]] double real(int column) const override { return m_rows ? m_rows->real(m_row, column) : 0; }
    [[nodiscard]] std::string_view text(int column) const override {
        return m_rows ? m_rows->text(m_row, column) : std::string_view();
    }

private:
    ServerDriver& m_driver;
    std::string m_sql;
    ServerValues m_values;
    SharedRows m_rows;
    int m_row = -1;
};

std::unique_ptr<Cursor> ServerDriver::prepare(std::string_view sql) {
    return std::make_unique<ServerCursor>(*this, sql);
}

} // namespace

std::unique_ptr<Driver> serverDriver(const ServerAddress& address) {
    return std::make_unique<ServerDriver>(address);
}

std::shared_ptr<void> tryToHoldOnServer(const ServerAddress& address, std::int32_t number) {
    const std::shared_ptr<ServerConnection> connection = ServerPool::of(address)->borrow(Patience::full);
    const auto call = [connection, number, project = address.shown](const char* function) {
        ServerValues values;
        values.bindInteger(number);
        const SharedRows result = connection->queue(std::string("SELECT ").append(function).append(heldNumber), values);
        connection->finish([&](std::chrono::milliseconds silence) {
            if (silence > 10s) {
                failAsUnreachable(project);
            }
        });
        return result->integer(0, 0) != 0;
    };
    if (!call("pg_try_advisory_lock")) {
        return nullptr;
    }
    // Closing the connection would let go of it too, but only a moment later.
    return {connection.get(), [call](void*) { (void)guarded([&] { call("pg_advisory_unlock"); }); }};
}

} // namespace gleaner
