#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <cstdint>
#include <exception>
#include <type_traits>
#include <vector>

namespace gleaner {

struct BadRow {
    QString file;
    std::int64_t line = 0;
    QString cause;
};

/// "file:line: cause", as editors and terminals know it.
QString describe(const BadRow& row);

/// Counts every bad row, and keeps as many as a person would read.
struct BadRows {
    static constexpr std::size_t mostListed = 1000;

    std::vector<BadRow> listed;
    std::int64_t count = 0;

    void add(BadRow row);
};

struct Error {
    /// The kinds after `failed` are those to which a caller can offer a way out.
    enum class Kind : std::uint8_t {
        failed,
        cancelled,
        badRows,
        needsRole,
        isWork,
        needsKeywords,
        fileExists,
        needsLogin,  ///< The server answers, and does not let this user in.
        unavailable, ///< The server is out of reach, or the project busy. The same request may succeed later.
        conflict,    ///< Someone else has changed the same thing meanwhile.
    };

    QString message;
    Kind kind = Kind::failed;
    BadRows badRows{};
};

template <class Value>
using Result = tl::expected<Value, Error>;

/// Abandons the running operation. Inside the core a failure unwinds as an exception, so that transactions roll
/// back; each operation turns it into a return value with `guarded`.
[[noreturn]] void fail(Error error);
[[noreturn]] void fail(QString message);

Error toError(const std::exception& exception);

template <class Work>
Result<std::invoke_result_t<Work>> guarded(const Work& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const std::exception& exception) {
        return tl::make_unexpected(toError(exception));
    }
}

/// The way back from `guarded`, for an operation that builds on another.
template <class Value>
Value required(Result<Value> result) {
    if (!result) {
        fail(std::move(result.error()));
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

} // namespace gleaner
