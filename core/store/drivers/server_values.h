#pragma once

#include "core/store/drivers/driver.h"

#include <deque>
#include <string>
#include <vector>

struct pg_result;

/// Values as they go to PostgreSQL and come back, in its binary format.
namespace gleaner {

class ServerValues final : public Binder {
public:
    void bindInteger(std::optional<std::int64_t> value) override;
    void bindReal(std::optional<double> value) override;
    void bindText(std::optional<std::string_view> value) override;
    void bindBytes(std::string_view value) override;
    void clear();

    /// For `COPY`, which wants the rows framed.
    void beginRows();
    void beginRow(std::size_t columns);
    void endRows();

    [[nodiscard]] const std::vector<unsigned>& types() const { return m_types; }
    /// Each value with its length in front.
    [[nodiscard]] const std::string& bytes() const { return m_bytes; }
    /// Where each value begins, or null, and its length.
    [[nodiscard]] std::pair<std::vector<const char*>, std::vector<int>> separately() const;

private:
    template <class Number>
    void append(Number number);
    void add(unsigned type, std::optional<std::string_view> value);

    std::vector<unsigned> m_types;
    std::string m_bytes;
};

/// The whole result of a query.
class ServerRows {
public:
    /// Takes it over.
    void reset(pg_result* result);

    [[nodiscard]] int count() const;
    [[nodiscard]] bool isNull(int row, int column) const;
    [[nodiscard]] std::int64_t integer(int row, int column) const;
    [[nodiscard]] double real(int row, int column) const;
    [[nodiscard]] std::string_view text(int row, int column) const;

private:
    std::shared_ptr<pg_result> m_result;
    mutable std::deque<std::string> m_unescaped;
};

} // namespace gleaner
