#include "core/store/drivers/sql_text.h"

#include <algorithm>
#include <charconv>
#include <vector>

namespace gleaner {

std::string insertSql(std::string_view table, std::span<const std::string_view> columns, std::size_t rows) {
    const std::string placeholders = '(' + sqlList(std::vector<std::string_view>(columns.size(), "?")) + ')';
    return std::string("INSERT INTO ").append(table) + " (" + sqlList(columns) + ") VALUES " +
           sqlList(std::vector<std::string_view>(rows, placeholders));
}

std::string spelledForServer(std::string_view sql) {
    constexpr std::string_view hint = "CROSS ";
    std::string spelled;
    spelled.reserve(sql.size() + 16);
    int highest = 0;
    bool isQuoted = false;
    while (!sql.empty()) {
        if (!isQuoted && sql.starts_with(hint)) {
            sql.remove_prefix(hint.size());
        } else if (!isQuoted && sql.front() == '?') {
            int number = highest + 1;
            sql.remove_prefix(std::from_chars(sql.data() + 1, sql.data() + sql.size(), number).ptr - sql.data());
            highest = std::max(highest, number);
            spelled.append("$").append(std::to_string(number));
        } else {
            isQuoted = isQuoted != (sql.front() == '\'');
            spelled.push_back(sql.front());
            sql.remove_prefix(1);
        }
    }
    return spelled;
}

} // namespace gleaner
