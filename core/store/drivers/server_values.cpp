#include "core/store/drivers/server_values.h"

#include <QtEndian>

#include <libpq-fe.h>

#include <array>
#include <bit>
#include <cmath>
#include <stdexcept>

namespace gleaner {
namespace {

using namespace std::string_view_literals;

// From the catalogue pg_type, where they never change.
constexpr Oid boolType = 16;
constexpr Oid bytesType = 17;
constexpr Oid bigType = 20;
constexpr Oid integerType = 23;
constexpr Oid textType = 25;
constexpr Oid realType = 701;

// PostgreSQL's text cannot hold U+0000. So that is stored as U+0001 and "0", and U+0001 itself with "1" after it.
constexpr char escape = '\1';

std::string escaped(std::string_view text) {
    std::string stored;
    for (const char byte : text) {
        if (byte == '\0' || byte == escape) {
            stored.append({escape, static_cast<char>('0' + byte)});
        } else {
            stored.push_back(byte);
        }
    }
    return stored;
}

std::string unescaped(std::string_view stored) {
    std::string text;
    for (std::size_t place = 0; place < stored.size(); ++place) {
        const bool isPair = stored[place] == escape && place + 1 < stored.size();
        text.push_back(isPair ? static_cast<char>(stored[++place] - '0') : stored[place]);
    }
    return text;
}

[[noreturn]] void failOnType(Oid type) {
    throw std::logic_error(std::string("a column of the unexpected type ").append(std::to_string(type)));
}

} // namespace

template <class Number>
void ServerValues::append(Number number) {
    const auto bytes = std::bit_cast<std::array<char, sizeof number>>(qToBigEndian(number));
    m_bytes.append(bytes.data(), bytes.size());
}

void ServerValues::add(Oid type, std::optional<std::string_view> value) {
    m_types.push_back(type);
    append<qint32>(value ? static_cast<qint32>(value->size()) : -1);
    m_bytes.append(value.value_or(""));
}

void ServerValues::bindInteger(std::optional<std::int64_t> value) {
    const auto bytes = std::bit_cast<std::array<char, 8>>(qToBigEndian<qint64>(value.value_or(0)));
    add(bigType, value ? std::optional(std::string_view(bytes.data(), bytes.size())) : std::nullopt);
}

void ServerValues::bindReal(std::optional<double> value) {
    // What is no number is null, as in SQLite.
    bindInteger(value && !std::isnan(*value) ? std::optional(std::bit_cast<std::int64_t>(*value)) : std::nullopt);
    m_types.back() = realType;
}

void ServerValues::bindText(std::optional<std::string_view> value) {
    if (value && (value->find('\0') != std::string_view::npos || value->find(escape) != std::string_view::npos)) {
        add(textType, escaped(*value));
    } else {
        add(textType, value);
    }
}

void ServerValues::bindBytes(std::string_view value) {
    add(bytesType, value);
}

void ServerValues::clear() {
    m_types.clear();
    m_bytes.clear();
}

void ServerValues::beginRows() {
    m_bytes.append("PGCOPY\n\377\r\n\0"sv);
    append<qint64>(0); // No flags, and no extension.
}

void ServerValues::beginRow(std::size_t columns) {
    m_types.clear();
    append(static_cast<qint16>(columns));
}

void ServerValues::endRows() {
    append<qint16>(-1);
}

std::pair<std::vector<const char*>, std::vector<int>> ServerValues::separately() const {
    std::vector<const char*> starts(m_types.size());
    std::vector<int> lengths(m_types.size());
    const char* next = m_bytes.data();
    for (std::size_t value = 0; value < m_types.size(); ++value) {
        const auto length = qFromBigEndian<qint32>(next);
        next += sizeof length;
        starts[value] = length < 0 ? nullptr : next;
        lengths[value] = std::max(0, length);
        next += lengths[value];
    }
    return {std::move(starts), std::move(lengths)};
}

void ServerRows::reset(pg_result* result) {
    m_result.reset(result, PQclear);
}

int ServerRows::count() const {
    return PQntuples(m_result.get());
}

bool ServerRows::isNull(int row, int column) const {
    return PQgetisnull(m_result.get(), row, column) != 0;
}

std::int64_t ServerRows::integer(int row, int column) const {
    if (isNull(row, column)) {
        return 0;
    }
    const char* bytes = PQgetvalue(m_result.get(), row, column);
    switch (const Oid type = PQftype(m_result.get(), column)) {
    case bigType:
        return qFromBigEndian<qint64>(bytes);
    case integerType:
        return qFromBigEndian<qint32>(bytes);
    case boolType:
        return *bytes != 0 ? 1 : 0;
    default:
        failOnType(type);
    }
}

double ServerRows::real(int row, int column) const {
    if (isNull(row, column) || PQftype(m_result.get(), column) != realType) {
        return static_cast<double>(integer(row, column));
    }
    return std::bit_cast<double>(qFromBigEndian<qint64>(PQgetvalue(m_result.get(), row, column)));
}

std::string_view ServerRows::text(int row, int column) const {
    const std::string_view stored(PQgetvalue(m_result.get(), row, column), PQgetlength(m_result.get(), row, column));
    const Oid type = PQftype(m_result.get(), column);
    if (type != textType && type != bytesType && !stored.empty()) {
        failOnType(type);
    }
    return type == textType && stored.find(escape) != std::string_view::npos
               ? m_unescaped.emplace_back(unescaped(stored))
               : stored;
}

} // namespace gleaner
