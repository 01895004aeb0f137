#include "core/store/database.h"

#include "core/store/file_locks.h"
#include "core/task/error.h"
#include "core/task/progress.h"
#include "core/task/tr.h"

#include <QFileInfo>
#include <QUrl>

#include <sqlite3.h>

#include <chrono>
#include <thread>

namespace gleaner {
namespace {

constexpr auto pause = std::chrono::microseconds(200);

/// SQLite's own handler backs off to long sleeps, and would miss the short gaps between an import's chunks.
int waitForWriter(void* /*context*/, int attempts) {
    std::this_thread::sleep_for(pause);
    return attempts * pause < std::chrono::seconds(30) ? 1 : 0;
}

QString messageFor(int status, const QString& path, const QString& detail) {
    switch (status & 0xFF) {
    case SQLITE_NOTADB:
        return Tr::tr("%1 is not a Gleaner project.").arg(path);
    case SQLITE_CORRUPT:
        return Tr::tr("%1 is damaged (%2). Restore it from a copy.").arg(path, detail);
    case SQLITE_FULL:
        return Tr::tr("The disk that holds %1 is full.").arg(path);
    case SQLITE_READONLY:
        return Tr::tr("%1 or its folder is read-only.").arg(path);
    case SQLITE_BUSY:
        return Tr::tr("Another program keeps writing to %1. Try again when it has finished.").arg(path);
    default:
        return Tr::tr("Cannot use %1: %2.").arg(path, detail);
    }
}

// Even to read, SQLite would make its -wal and -shm files, and leave read-only ones behind that block later writers.
bool isFrozenFile(const QString& path) {
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    return !(file.isWritable() && QFileInfo(file.absolutePath()).isWritable()) &&
           !QFileInfo::exists(file.filePath() + QStringLiteral("-wal"));
}

std::string insertSql(std::string_view table, std::initializer_list<std::string_view> columns, std::size_t rows) {
    std::string names;
    std::string placeholders;
    for (const std::string_view column : columns) {
        names.append(names.empty() ? "(" : ", ").append(column);
        placeholders += placeholders.empty() ? "(?" : ",?";
    }
    std::string sql = "INSERT INTO " + std::string(table) + names + ") VALUES ";
    for (std::size_t row = 0; row < rows; ++row) {
        sql.append(placeholders).append(row + 1 < rows ? ")," : ")");
    }
    return sql;
}

} // namespace

void Statement::Finalizer::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Statement::Statement(const Database& database, std::string_view sql) : m_database(&database) {
    sqlite3_stmt* statement = nullptr;
    database.check(
        sqlite3_prepare_v2(database.m_connection.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
    m_statement.reset(statement);
}

bool Statement::next() {
    if (sqlite3_step(m_statement.get()) == SQLITE_ROW) {
        return true;
    }
    m_bound = 0;
    m_database->check(sqlite3_reset(m_statement.get())); // It repeats the step's error.
    return false;
}

void Statement::run() {
    while (next()) {
    }
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

double Statement::real(int column) const {
    return sqlite3_column_double(m_statement.get(), column);
}

std::string_view Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), column))};
}

std::optional<std::string> Statement::optionalText(int column) const {
    return isNull(column) ? std::nullopt : std::optional(std::string(text(column)));
}

std::int64_t Statement::integerAt(int column) const {
    return sqlite3_column_int64(m_statement.get(), column);
}

void Statement::bindOne(double value) {
    m_database->check(sqlite3_bind_double(m_statement.get(), ++m_bound, value));
}

void Statement::bindOne(std::string_view value) {
    const char* bytes = value.empty() ? "" : value.data(); // A null pointer would bind null.
    m_database->check(
        sqlite3_bind_text(m_statement.get(), ++m_bound, bytes, static_cast<int>(value.size()), SQLITE_STATIC));
}

void Statement::bindInteger(std::int64_t value) {
    m_database->check(sqlite3_bind_int64(m_statement.get(), ++m_bound, value));
}

void Statement::bindNull() {
    m_database->check(sqlite3_bind_null(m_statement.get(), ++m_bound));
}

void Database::Closer::operator()(sqlite3* connection) const {
    sqlite3_close_v2(connection);
}

Database::Database(const QString& path, const QString& standIn) : m_path(path), m_isFrozen(isFrozenFile(path)) {
    protectFileLocks();
    const QByteArray name =
        "file://" + QUrl::toPercentEncoding(QFileInfo(standIn.isEmpty() ? path : standIn).canonicalFilePath(), "/") +
        (m_isFrozen ? "?mode=ro&immutable=1" : "");
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(name.constData(), &connection,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_handler(connection, waitForWriter, nullptr);
}

void Database::script(const char* sql) const {
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

void Database::insertAll(std::string_view table, std::initializer_list<std::string_view> columns, std::size_t rows,
                         const std::function<void(Statement&, std::size_t)>& bindRow) const {
    std::size_t row = 0;
    for (const std::size_t atOnce : {std::size_t{128}, std::size_t{1}}) {
        if (row + atOnce > rows) {
            continue;
        }
        Statement statement(*this, insertSql(table, columns, atOnce));
        while (row + atOnce <= rows) {
            for (const std::size_t end = row + atOnce; row < end; ++row) {
                bindRow(statement, row);
            }
            statement.run();
        }
    }
}

void Database::stopReadingWhenCancelled(const Progress& progress) {
    constexpr int steps = 20'000;
    m_progress = &progress;
    const auto mustStop = [](void* context) {
        const auto* self = static_cast<const Database*>(context);
        sqlite3* connection = self->m_connection.get();
        return static_cast<int>(self->m_progress->isCancelled() && sqlite3_get_autocommit(connection) == 0 &&
                                sqlite3_txn_state(connection, nullptr) == SQLITE_TXN_READ);
    };
    sqlite3_progress_handler(m_connection.get(), steps, mustStop, this);
}

void Database::leaveRoomForOthers() {
    std::this_thread::sleep_for(2 * pause);
}

void Database::check(int status) const {
    if (status == SQLITE_INTERRUPT) {
        Progress::failAsCancelled();
    }
    if (status != SQLITE_OK) {
        fail(messageFor(status, m_path, QString::fromUtf8(sqlite3_errmsg(m_connection.get()))));
    }
}

Transaction::Transaction(const Database& database, Kind kind) : m_database(database) {
    database.script(kind == writing ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (!m_committed && sqlite3_get_autocommit(m_database.m_connection.get()) == 0) {
        sqlite3_exec(m_database.m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    m_database.script("COMMIT");
    m_committed = true;
}

} // namespace gleaner
