#include "core/store/database.h"

#include "core/store/drivers/server_address.h"
#include "core/store/drivers/server_driver.h"
#include "core/store/drivers/sqlite_driver.h"

#include <thread>

namespace gleaner {

Statement::Statement(const Database& database, std::string_view sql) : m_cursor(database.m_driver->prepare(sql)) {}

std::optional<std::string> Statement::optionalText(int column) const {
    return isNull(column) ? std::nullopt : std::optional(std::string(text(column)));
}

Database::Database(const QString& path, const QString& standIn)
    : m_isOnServer(isServerAddress(path)), m_path(withoutPassword(path)),
      m_isFrozen(!m_isOnServer && isFrozenFile(path)),
      m_driver(m_isOnServer ? serverDriver(ServerAddress(path))
                            : sqliteDriver(standIn.isEmpty() ? path : standIn, path, m_isFrozen)) {}

Database Database::inMemory() {
    Database database;
    database.m_driver = sqliteDriverInMemory();
    return database;
}

void Database::insertAll(std::string_view table, const std::vector<std::string_view>& columns, std::size_t rows,
                         const std::function<void(Values&, std::size_t)>& bindRow) const {
    m_driver->insertAll(table, columns, rows, [&](Binder& binder, std::size_t row) {
        Values values(binder);
        bindRow(values, row);
    });
}

void Database::leaveRoomForOthers() {
    std::this_thread::sleep_for(2 * sqliteWritersPause);
}

Transaction::Transaction(const Database& database, Kind kind) : m_driver(*database.m_driver) {
    m_driver.begin(kind);
}

Transaction::~Transaction() {
    if (!m_committed) {
        m_driver.rollBack();
    }
}

void Transaction::commit() {
    m_driver.commit();
    m_committed = true;
}

} // namespace gleaner
