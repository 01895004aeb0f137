#pragma once

#include "core/store/migrations.h"

#include <cstdint>
#include <string>
#include <vector>

namespace gleaner::store {

/// The tables of one format version, as its migrations leave them. A server's schema, a move, a backup and the check
/// of references all follow from it, so the migrations stay the only place that spells the schema out.
struct Layout {
    struct Column {
        enum class Type : std::uint8_t { integer, real, text };

        std::string name;
        Type type = Type::integer;
        bool isRequired = false;
        std::string fallback{}; ///< Its default, in SQL.
        std::string parent{};   ///< The table whose ids it holds.
    };

    struct Table {
        std::string name;
        std::vector<Column> columns{};
        std::vector<std::string> key{};
        std::vector<std::string> uniques{}; ///< Each a list of columns.
        bool isInKeyOrder = false;          ///< SQLite gives its rows no numbers.

        /// The column of its rows' numbers: its key if that is one integer, or else `rowid`. Empty if it has none.
        [[nodiscard]] std::string numbering() const;
    };

    explicit Layout(std::span<const char* const> scripts);

    [[nodiscard]] const Table& table(std::string_view name) const;

    std::int64_t version = 0;
    std::vector<Table> tables;
    std::vector<std::string> indexesAndViews; ///< The statements that make them.
};

const Layout& currentLayout();

} // namespace gleaner::store
