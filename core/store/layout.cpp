#include "core/store/layout.h"

#include "core/store/database.h"

#include <stdexcept>

namespace gleaner::store {
namespace {

std::vector<std::string> textsOf(Statement row) {
    std::vector<std::string> texts;
    while (row.next()) {
        texts.emplace_back(row.text(0));
    }
    return texts;
}

Layout::Column::Type typeCalled(std::string_view name) {
    using enum Layout::Column::Type;
    if (name == "TEXT") {
        return text;
    }
    return name == "REAL" ? real : integer;
}

Layout::Table tableIn(const Database& database, const std::string& name) {
    Layout::Table table{
        .name = name,
        .key = textsOf(database.query("SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk", name)),
        .uniques = textsOf(database.query("SELECT (SELECT group_concat(name, ', ') FROM pragma_index_info(i.name)) "
                                          "FROM pragma_index_list(?) i WHERE origin = 'u'",
                                          name)),
        .isInKeyOrder = database.integer("SELECT wr FROM pragma_table_list(?)", name) != 0};
    Statement row = database.query(R"(SELECT name, type, "notnull", dflt_value, (SELECT "table" FROM )"
                                   R"(pragma_foreign_key_list(?1) WHERE "from" = name) FROM pragma_table_info(?1))",
                                   name);
    while (row.next()) {
        table.columns.push_back({.name = std::string(row.text(0)),
                                 .type = typeCalled(row.text(1)),
                                 .isRequired = row.integer<bool>(2),
                                 .fallback = std::string(row.text(3)),
                                 .parent = std::string(row.text(4))});
    }
    return table;
}

} // namespace

std::string Layout::Table::numbering() const {
    if (isInKeyOrder) {
        return {};
    }
    const bool isOwn =
        key.size() == 1 && std::ranges::find(columns, key.front(), &Column::name)->type == Column::Type::integer;
    return isOwn ? key.front() : "rowid";
}

Layout::Layout(std::span<const char* const> scripts) : version(std::ssize(scripts)) {
    const Database database = Database::inMemory();
    for (const char* script : scripts) {
        database.script(script);
    }
    for (const std::string& name : textsOf(database.query(
             "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"))) {
        tables.push_back(tableIn(database, name));
    }
    indexesAndViews = textsOf(database.query(
        "SELECT sql FROM sqlite_schema WHERE type IN ('index', 'view') AND sql IS NOT NULL ORDER BY rowid"));
}

const Layout::Table& Layout::table(std::string_view name) const {
    const auto found = std::ranges::find(tables, name, &Table::name);
    if (found == tables.end()) {
        throw std::logic_error(std::string("no table ").append(name));
    }
    return *found;
}

const Layout& currentLayout() {
    static const Layout layout(migrations());
    return layout;
}

} // namespace gleaner::store
