#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace gleaner {

class Progress;

/// How long a connection waits for another writer, and for a server that has gone silent.
enum class Patience : std::uint8_t {
    full,  ///< For jobs and commands, which can be cancelled.
    brief, ///< For whoever tries again by themselves.
    least, ///< For the window's thread. It does not even ask a server that is known to be out of reach.
};

enum class TransactionKind : std::uint8_t {
    reading, ///< Sees one snapshot, and holds nobody up.
    writing, ///< There is one at a time, so revisions are stored in the order of their numbers.
    /// Writes only rows that nobody else can see yet. A server lets others write meanwhile.
    appending,
};

/// What takes the values of a statement.
class Binder {
public:
    Binder() = default;
    virtual ~Binder() = default;
    Binder(const Binder&) = delete;
    Binder& operator=(const Binder&) = delete;

    virtual void bindInteger(std::optional<std::int64_t> value) = 0;
    virtual void bindReal(std::optional<double> value) = 0;
    virtual void bindText(std::optional<std::string_view> value) = 0;
    virtual void bindBytes(std::string_view value) = 0;
};

/// What a `Statement` is to one kind of database.
class Cursor : public Binder {
public:
    virtual bool next() = 0;
    virtual void run() = 0;

    [[nodiscard]] virtual bool isNull(int column) const = 0;
    [[nodiscard]] virtual std::int64_t integer(int column) const = 0;
    [[nodiscard]] virtual double real(int column) const = 0;
    [[nodiscard]] virtual std::string_view text(int column) const = 0;
};

/// What a `Database` is to one kind of database.
class Driver {
public:
    using RowBinder = std::function<void(Binder&, std::size_t row)>;

    Driver() = default;
    virtual ~Driver() = default;
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    virtual std::unique_ptr<Cursor> prepare(std::string_view sql) = 0;
    virtual void script(const char* sql) = 0;
    virtual void insertAll(std::string_view table, std::span<const std::string_view> columns, std::size_t rows,
                           const RowBinder& bindRow) = 0;
    virtual void readAhead(const std::function<void()>& rehearsal) = 0;

    virtual void begin(TransactionKind kind) = 0;
    virtual void joinWriters() = 0;
    virtual void commit() = 0;
    /// Never fails.
    virtual void rollBack() = 0;
    [[nodiscard]] virtual bool isInTransaction() const = 0;

    const Progress* progress = nullptr;
    Patience patience = Patience::full;
    bool isRehearsing = false;
};

} // namespace gleaner
