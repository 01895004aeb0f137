#include "core/store/drivers/sqlite_driver.h"

#include "core/store/drivers/driver_errors.h"
#include "core/store/drivers/file_locks.h"
#include "core/store/drivers/sql_text.h"
#include "core/task/error.h"
#include "core/task/progress.h"
#include "core/task/tr.h"

#include <QCache>
#include <QFileInfo>
#include <QUrl>

#include <sqlite3.h>

#include <array>
#include <thread>

namespace gleaner {
namespace {

using namespace std::chrono_literals;

struct Finalizer {
    void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
};
using Prepared = std::unique_ptr<sqlite3_stmt, Finalizer>;

/// The statements that were used last, by their SQL. Parsing them again would take half of a save's time.
using IdleStatements = QCache<QByteArray, Prepared>;

class SqliteDriver final : public Driver {
public:
    SqliteDriver(const QByteArray& uri, QString name) : m_name(std::move(name)) {
        protectFileLocks();
        sqlite3* connection = nullptr;
        const int status = sqlite3_open_v2(uri.constData(), &connection,
                                           SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI, nullptr);
        m_connection.reset(connection);
        check(status);
        sqlite3_busy_handler(connection, waitForWriter, this);
        constexpr int steps = 20'000;
        sqlite3_progress_handler(connection, steps, mustStop, this);
    }

    std::unique_ptr<Cursor> prepare(std::string_view sql) override;

    void script(const char* sql) override { check(sqlite3_exec(connection(), sql, nullptr, nullptr, nullptr)); }

    void insertAll(std::string_view table, std::span<const std::string_view> columns, std::size_t rows,
                   const RowBinder& bindRow) override {
        std::size_t row = 0;
        for (const std::size_t atOnce : {std::size_t{128}, std::size_t{1}}) {
            if (row + atOnce > rows) {
                continue;
            }
            const std::unique_ptr<Cursor> statement = prepare(insertSql(table, columns, atOnce));
            while (row + atOnce <= rows) {
                for (const std::size_t end = row + atOnce; row < end; ++row) {
                    bindRow(*statement, row);
                }
                statement->run();
            }
        }
    }

    void readAhead(const std::function<void()>& /*rehearsal*/) override {}

    void begin(TransactionKind kind) override {
        script(kind == TransactionKind::reading ? "BEGIN" : "BEGIN IMMEDIATE");
    }
    void joinWriters() override {}
    void commit() override { script("COMMIT"); }
    void rollBack() override {
        if (isInTransaction()) {
            sqlite3_exec(connection(), "ROLLBACK", nullptr, nullptr, nullptr);
        }
    }
    [[nodiscard]] bool isInTransaction() const override { return sqlite3_get_autocommit(connection()) == 0; }

    [[nodiscard]] sqlite3* connection() const { return m_connection.get(); }

    void check(int status) const {
        if (status != SQLITE_OK) {
            failWith(status & 0xFF, QString::fromUtf8(sqlite3_errmsg(connection())));
        }
    }

private:
    [[nodiscard]] bool isCancelled() const { return progress != nullptr && progress->isCancelled(); }

    /// SQLite's own handler backs off to long sleeps, and would miss the short gaps between an import's chunks.
    static int waitForWriter(void* context, int attempts) {
        const auto* self = static_cast<const SqliteDriver*>(context);
        const auto waited = attempts * sqliteWritersPause;
        std::this_thread::sleep_for(sqliteWritersPause);
        constexpr std::array<std::chrono::seconds, 3> longest{1h, 30s, 2s};
        const bool givesUp =
            waited > longest.at(static_cast<std::size_t>(self->patience)) || (waited > 1s && self->isCancelled());
        return givesUp ? 0 : 1;
    }

    static int mustStop(void* context) {
        const auto* self = static_cast<const SqliteDriver*>(context);
        return static_cast<int>(self->isCancelled() && self->isInTransaction() &&
                                sqlite3_txn_state(self->connection(), nullptr) == SQLITE_TXN_READ);
    }

    [[noreturn]] void failWith(int status, const QString& detail) const {
        switch (status) {
        case SQLITE_INTERRUPT:
            Progress::failAsCancelled();
        case SQLITE_NOTADB:
            fail(Tr::tr("%1 is not a Gleaner project.").arg(m_name));
        case SQLITE_CORRUPT:
            failAsDamaged(m_name, detail);
        case SQLITE_FULL:
            failAsFull(m_name);
        case SQLITE_READONLY:
            fail(Tr::tr("%1 or its folder is read-only.").arg(m_name));
        case SQLITE_BUSY:
            if (isCancelled()) {
                Progress::failAsCancelled();
            }
            failAsBusy(m_name);
        default:
            failToUse(m_name, detail);
        }
    }

    QString m_name;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close_v2)> m_connection{nullptr, sqlite3_close_v2};
    std::shared_ptr<IdleStatements> m_idle = std::make_shared<IdleStatements>(200);
};

class SqliteCursor final : public Cursor {
public:
    SqliteCursor(const SqliteDriver& driver, std::shared_ptr<IdleStatements> idle, std::string_view sql)
        : m_driver(driver), m_idle(std::move(idle)), m_sql(sql.data(), std::ssize(sql)), m_owner(m_idle->take(m_sql)) {
        if (!m_owner) {
            driver.check(sqlite3_prepare_v2(driver.connection(), sql.data(), static_cast<int>(sql.size()), &m_statement,
                                            nullptr));
            m_owner = std::make_unique<Prepared>(m_statement);
        }
        m_statement = m_owner->get();
    }
    ~SqliteCursor() override {
        sqlite3_reset(m_statement);
        sqlite3_clear_bindings(m_statement);
        m_idle->insert(m_sql, m_owner.release());
    }
    SqliteCursor(const SqliteCursor&) = delete;
    SqliteCursor& operator=(const SqliteCursor&) = delete;

    void bindInteger(std::optional<std::int64_t> value) override {
        m_driver.check(value ? sqlite3_bind_int64(m_statement, ++m_bound, *value) : bindNull());
    }
    void bindReal(std::optional<double> value) override {
        m_driver.check(value ? sqlite3_bind_double(m_statement, ++m_bound, *value) : bindNull());
    }
    void bindText(std::optional<std::string_view> value) override {
        m_driver.check(value ? sqlite3_bind_text(m_statement, ++m_bound, startOf(*value),
                                                 static_cast<int>(value->size()), SQLITE_STATIC)
                             : bindNull());
    }
    void bindBytes(std::string_view value) override {
        m_driver.check(sqlite3_bind_blob64(m_statement, ++m_bound, startOf(value), value.size(), SQLITE_STATIC));
    }

    bool next() override {
        if (sqlite3_step(m_statement) == SQLITE_ROW) {
            return true;
        }
        m_bound = 0;
        m_driver.check(sqlite3_reset(m_statement)); // It repeats the step's error.
        return false;
    }
    void run() override {
        while (next()) {
        }
    }

    [[nodiscard]] bool isNull(int column) const override {
        return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
    }
    [[nodiscard]] std::int64_t integer(int column) const override { return sqlite3_column_int64(m_statement, column); }
    [[nodiscard]] double real(int column) const override { return sqlite3_column_double(m_statement, column); }
    [[nodiscard]] std::string_view text(int column) const override {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
        return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(m_statement, column))};
    }

private:
    /// A null pointer would bind null.
    static const char* startOf(std::string_view value) { return value.empty() ? "" : value.data(); }
    int bindNull() { return sqlite3_bind_null(m_statement, ++m_bound); }

    const SqliteDriver& m_driver;
    std::shared_ptr<IdleStatements> m_idle;
    QByteArray m_sql;
    std::unique_ptr<Prepared> m_owner;
    sqlite3_stmt* m_statement = nullptr;
    int m_bound = 0;
};

std::unique_ptr<Cursor> SqliteDriver::prepare(std::string_view sql) {
    return std::make_unique<SqliteCursor>(*this, m_idle, sql);
}

} // namespace

// Even to read, SQLite would make its -wal and -shm files, and leave read-only ones behind that block later writers.
bool isFrozenFile(const QString& path) {
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    return !(file.isWritable() && QFileInfo(file.absolutePath()).isWritable()) &&
           !QFileInfo::exists(file.filePath() + QStringLiteral("-wal"));
}

std::unique_ptr<Driver> sqliteDriver(const QString& file, const QString& name, bool isFrozen) {
    return std::make_unique<SqliteDriver>("file://" +
                                              QUrl::toPercentEncoding(QFileInfo(file).canonicalFilePath(), "/") +
                                              (isFrozen ? "?mode=ro&immutable=1" : ""),
                                          name);
}

std::unique_ptr<Driver> sqliteDriverInMemory() {
    return std::make_unique<SqliteDriver>(":memory:", QString());
}

} // namespace gleaner
