#pragma once

#include <QString>

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace gleaner {

class Database;
class Progress;

class Statement {
public:
    Statement(const Database& database, std::string_view sql);

    /// Binds the next placeholders. Text is not copied, so it must last until the statement has run.
    template <class... Values>
    Statement& bind(const Values&... values) {
        (bindOne(values), ...);
        return *this;
    }
    /// Moves to the next row of the result. After the last, the statement is ready for new values.
    bool next();
    void run();

    [[nodiscard]] bool isNull(int column) const;
    [[nodiscard]] double real(int column) const;
    /// Lasts until the next row.
    [[nodiscard]] std::string_view text(int column) const;
    [[nodiscard]] std::optional<std::string> optionalText(int column) const;
    /// Null reads as 0.
    template <class Integer = std::int64_t>
    [[nodiscard]] Integer integer(int column) const {
        return static_cast<Integer>(integerAt(column));
    }

private:
    struct Finalizer {
        void operator()(sqlite3_stmt* statement) const;
    };

    template <class Value>
        requires std::integral<Value> || std::is_enum_v<Value>
    void bindOne(Value value) {
        bindInteger(static_cast<std::int64_t>(value));
    }
    template <class Value>
    void bindOne(const std::optional<Value>& value) {
        value ? bindOne(*value) : bindNull();
    }
    void bindOne(double value);
    void bindOne(std::string_view value);
    void bindInteger(std::int64_t value);
    void bindNull();
    [[nodiscard]] std::int64_t integerAt(int column) const;

    const Database* m_database;
    std::unique_ptr<sqlite3_stmt, Finalizer> m_statement;
    int m_bound = 0;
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

/// One connection to an SQLite file that exists, for one thread at a time. A failure abandons the operation.
class Database {
public:
    /// Messages name `path`, even where a `standIn` is opened in its place.
    explicit Database(const QString& path, const QString& standIn = {});

    /// Several statements, without values.
    void script(const char* sql) const;

    template <class... Values>
    void run(std::string_view sql, const Values&... values) const {
        Statement(*this, sql).bind(values...).run();
    }
    template <class... Values>
    [[nodiscard]] Statement query(std::string_view sql, const Values&... values) const {
        Statement statement(*this, sql);
        statement.bind(values...);
        return statement;
    }
    /// The first column of the first row, or 0. With `RETURNING`, it is the id of a new row.
    template <class... Values>
    std::int64_t integer(std::string_view sql, const Values&... values) const { // NOLINT(modernize-use-nodiscard)
        Statement statement = query(sql, values...);
        if (!statement.next()) {
            return 0;
        }
        const std::int64_t value = statement.integer(0);
        statement.run();
        return value;
    }
    /// The first column of every row.
    template <class Integer = std::int64_t, class... Values>
    [[nodiscard]] std::vector<Integer> integers(std::string_view sql, const Values&... values) const {
        std::vector<Integer> column;
        for (Statement row = query(sql, values...); row.next();) {
            column.push_back(row.integer<Integer>(0));
        }
        return column;
    }
    /// Many rows to a statement, which is about twice as fast. `bindRow` binds one value for each column.
    void insertAll(std::string_view table, std::initializer_list<std::string_view> columns, std::size_t rows,
                   const std::function<void(Statement&, std::size_t row)>& bindRow) const;

    /// Once the work is cancelled, a long statement of a reading transaction fails at once. Writes finish, so that they
    /// can clean up. `progress` must outlive the connection.
    void stopReadingWhenCancelled(const Progress& progress);

    /// SQLite has no queue of writers, so one that writes again and again must pause long enough for others to notice.
    static void leaveRoomForOthers();

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Nothing can write to it, so it is read without locks.
    [[nodiscard]] bool isFrozen() const { return m_isFrozen; }

private:
    friend class Statement;
    friend class Transaction;
    struct Closer {
        void operator()(sqlite3* connection) const;
    };

    void check(int status) const;

    QString m_path;
    bool m_isFrozen;
    const Progress* m_progress = nullptr;
    std::unique_ptr<sqlite3, Closer> m_connection;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    enum Kind : std::uint8_t {
        reading, ///< Sees one snapshot, and holds nobody up.
        writing,
    };

    Transaction(const Database& database, Kind kind);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// Returns once the change is on the disk.
    void commit();

private:
    const Database& m_database;
    bool m_committed = false;
};

} // namespace gleaner
