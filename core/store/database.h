#pragma once

#include "core/store/drivers/driver.h"

#include <QString>

#include <algorithm>
#include <concepts>
#include <string>
#include <type_traits>
#include <vector>

namespace gleaner {

class Database;

/// No text, and so stored as it is.
struct Bytes {
    std::string_view data;
};

/// Fills the placeholders of a statement, or the columns of a new row.
class Values {
public:
    explicit Values(Binder& binder) : m_binder(&binder) {}

    /// The next ones. Text is not copied, so it must last until the statement has run.
    template <class... Each>
    Values& bind(const Each&... values) {
        (bindOne(values), ...);
        return *this;
    }

private:
    template <class Value>
    void bindOne(const Value& value) {
        bindAs<Value>(&value);
    }
    template <class Value>
    void bindOne(const std::optional<Value>& value) {
        bindAs<Value>(value ? &*value : nullptr);
    }
    void bindOne(Bytes value) { m_binder->bindBytes(value.data); }

    /// Even null has a type, since a server plans by it.
    template <class Value>
    void bindAs(const Value* value) {
        if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
            m_binder->bindInteger(value != nullptr ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt);
        } else if constexpr (std::floating_point<Value>) {
            m_binder->bindReal(value != nullptr ? std::optional<double>(*value) : std::nullopt);
        } else {
            m_binder->bindText(value != nullptr ? std::optional<std::string_view>(*value) : std::nullopt);
        }
    }

    Binder* m_binder;
};

/// In the SQL that SQLite and PostgreSQL share, with SQLite's placeholders. `CROSS JOIN … ON` fixes SQLite's order of
/// tables, and is a plain join on a server.
class Statement {
public:
    Statement(const Database& database, std::string_view sql);

    template <class... Each>
    Statement& bind(const Each&... values) {
        Values(*m_cursor).bind(values...);
        return *this;
    }
    /// Moves to the next row of the result. After the last, the statement is ready for new values.
    bool next() { return m_cursor->next(); }
    /// In a transaction on a server it does not wait, so a failure may surface at a later statement or the commit.
    void run() { m_cursor->run(); }

    [[nodiscard]] bool isNull(int column) const { return m_cursor->isNull(column); }
    [[nodiscard]] double real(int column) const { return m_cursor->real(column); }
    /// Lasts until the next row.
    [[nodiscard]] std::string_view text(int column) const { return m_cursor->text(column); }
    [[nodiscard]] std::optional<std::string> optionalText(int column) const;
    /// Null reads as 0.
    template <class Integer = std::int64_t>
    [[nodiscard]] Integer integer(int column) const {
        return static_cast<Integer>(m_cursor->integer(column));
    }

private:
    std::unique_ptr<Cursor> m_cursor;
};

/// Stores "nothing" as null.
template <class Value>
std::optional<Value> orNull(Value value) {
    return value == Value{} ? std::nullopt : std::optional(value);
}

/// For a constant in the text of a statement.
template <class Enum>
    requires std::is_enum_v<Enum>
std::string sqlOf(Enum value) {
    return std::to_string(static_cast<int>(value));
}

/// Rolls back unless it is committed.
class Transaction {
public:
    using Kind = TransactionKind;
    static constexpr Kind reading = Kind::reading;
    static constexpr Kind writing = Kind::writing;
    static constexpr Kind appending = Kind::appending;

    Transaction(const Database& database, Kind kind);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// Returns once the change is on the disk.
    void commit();

private:
    Driver& m_driver;
    bool m_committed = false;
};

/// One connection to an SQLite file that exists or to a PostgreSQL database, for one thread at a time. A failure
/// abandons the operation.
class Database {
public:
    /// Messages name `path`, even where a `standIn` is opened in its place.
    explicit Database(const QString& path, const QString& standIn = {});
    /// An empty SQLite database.
    static Database inMemory();

    /// Several statements, without values.
    void script(const char* sql) const { m_driver->script(sql); }

    template <class... Each>
    void run(std::string_view sql, const Each&... values) const {
        Statement(*this, sql).bind(values...).run();
    }
    template <class... Each>
    [[nodiscard]] Statement query(std::string_view sql, const Each&... values) const {
        Statement statement(*this, sql);
        statement.bind(values...);
        return statement;
    }
    /// The first column of the first row, or 0. With `RETURNING`, it is the id of a new row.
    template <class... Each>
    std::int64_t integer(std::string_view sql, const Each&... values) const { // NOLINT(modernize-use-nodiscard)
        Statement statement = query(sql, values...);
        if (!statement.next()) {
            return 0;
        }
        const std::int64_t value = statement.integer(0);
        statement.run();
        return value;
    }
    /// The first column of the first row, or nothing.
    template <class... Each>
    [[nodiscard]] std::string text(std::string_view sql, const Each&... values) const {
        Statement statement = query(sql, values...);
        return statement.next() ? std::string(statement.text(0)) : std::string();
    }
    /// The first column of every row.
    template <class Integer = std::int64_t, class... Each>
    [[nodiscard]] std::vector<Integer> integers(std::string_view sql, const Each&... values) const {
        std::vector<Integer> column;
        for (Statement row = query(sql, values...); row.next();) {
            column.push_back(row.integer<Integer>(0));
        }
        return column;
    }
    /// Several times faster than one by one. `bindRow` binds one value for each column, of that column's type.
    void insertAll(std::string_view table, const std::vector<std::string_view>& columns, std::size_t rows,
                   const std::function<void(Values&, std::size_t row)>& bindRow) const;

    /// Saves round trips in a transaction on a server, and does nothing elsewhere. In the rehearsal every query gives
    /// no rows. They are then asked all at once, and their answers serve until the next write or rehearsal.
    void readAhead(const std::function<void()>& rehearsal) const { m_driver->readAhead(rehearsal); }
    [[nodiscard]] bool isRehearsing() const { return m_driver->isRehearsing; }
    /// Calls `read` for each item, after rehearsing a few hundred at a time.
    template <class Items, class Read, class Rehearse>
    void readEach(Items&& items, const Read& read, const Rehearse& rehearse) const {
        std::optional<Transaction> snapshot;
        if (m_isOnServer && !m_driver->isInTransaction()) {
            snapshot.emplace(*this, Transaction::reading);
        }
        for (auto rest = std::span(std::forward<Items>(items)); !rest.empty();) {
            const auto some = rest.first(std::min(rest.size(), itemsAtOnce));
            readAhead([&] { std::ranges::for_each(some, std::cref(rehearse)); });
            std::ranges::for_each(some, std::cref(read));
            rest = rest.subspan(some.size());
        }
    }
    /// For a `read` that does nothing where there are no rows.
    template <class Items, class Read>
    void readEach(Items&& items, const Read& read) const {
        readEach(std::forward<Items>(items), read, read);
    }
    static constexpr std::size_t itemsAtOnce = 256;

    /// Makes a `writing` transaction of an `appending` one.
    void joinWriters() const { m_driver->joinWriters(); }

    /// Once the work is cancelled, a long statement of a reading transaction fails at once, and so does a wait for
    /// another writer. Writes finish, so that they can clean up. `progress` must outlive the connection.
    void stopWaitingWhenCancelled(const Progress& progress) { m_driver->progress = &progress; }
    void setPatience(Patience patience) { m_driver->patience = patience; }

    /// SQLite has no queue of writers, so one that writes again and again must pause long enough for others to notice.
    static void leaveRoomForOthers();

    /// Of a server, without the password.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isOnServer() const { return m_isOnServer; }
    /// For the little SQL that differs.
    [[nodiscard]] std::string either(const char* inFile, const char* onServer) const {
        return m_isOnServer ? onServer : inFile;
    }
    /// Nothing can write to it, so it is read without locks.
    [[nodiscard]] bool isFrozen() const { return m_isFrozen; }

private:
    friend class Statement;
    friend class Transaction;
    Database() = default;

    bool m_isOnServer = false;
    QString m_path;
    bool m_isFrozen = false;
    std::unique_ptr<Driver> m_driver;
};

} // namespace gleaner
