#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gleaner {

/// Between commas.
std::string sqlList(const auto& items) {
    std::string list;
    for (const auto& item : items) {
        list.append(list.empty() ? "" : ", ").append(item);
    }
    return list;
}

/// With placeholders for so many rows.
std::string insertSql(std::string_view table, std::span<const std::string_view> columns, std::size_t rows);

/// Numbers the placeholders as SQLite does, and takes out its hints on the order of joins.
std::string spelledForServer(std::string_view sql);

} // namespace gleaner
