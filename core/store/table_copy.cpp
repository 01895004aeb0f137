#include "core/store/table_copy.h"

#include "core/model/label.h"
#include "core/store/drivers/sql_text.h"
#include "core/task/parallel.h"
#include "core/task/progress.h"

#include <bit>
#include <limits>

namespace gleaner::store {
namespace {

using Type = Layout::Column::Type;

constexpr std::int64_t least = std::numeric_limits<std::int64_t>::min();

/// Some rows, which outlast the statement that read them.
class Page {
public:
    explicit Page(const Layout::Table& table) : m_columns(table.columns) {}

    void add(const Statement& row) {
        for (int place = 0; const Layout::Column& column : m_columns) {
            Cell& cell = m_cells.emplace_back(Cell{.isNull = row.isNull(place), .start = m_texts.size()});
            if (column.type == Type::text) {
                cell.number = std::ssize(row.text(place));
                m_texts.append(row.text(place));
            } else {
                cell.number =
                    column.type == Type::real ? std::bit_cast<std::int64_t>(row.real(place)) : row.integer(place);
            }
            ++place;
        }
    }

    void bind(Values& values, std::size_t row) const {
        for (std::size_t place = row * m_columns.size(); const Layout::Column& column : m_columns) {
            const Cell& cell = m_cells[place++];
            const auto unlessNull = [&](auto value) { return cell.isNull ? std::nullopt : std::optional(value); };
            if (column.type == Type::text) {
                values.bind(unlessNull(std::string_view(m_texts).substr(cell.start, cell.number)));
            } else if (column.type == Type::real) {
                values.bind(unlessNull(std::bit_cast<double>(cell.number)));
            } else {
                values.bind(unlessNull(cell.number));
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return m_cells.size() / m_columns.size(); }

private:
    struct Cell {
        bool isNull = false;
        std::size_t start = 0;
        std::int64_t number = 0; ///< Of a text, its length.
    };

    std::span<const Layout::Column> m_columns;
    std::vector<Cell> m_cells;
    std::string m_texts;
};

/// Those that pass the condition, but for some whose numbers are given in order. Memory does not grow with the table.
void copyRows(const Database& from, const Database& to, const Layout::Table& table, const std::string& condition,
              const Progress& progress, std::span<const std::int64_t> except = {}, std::int64_t after = least) {
    constexpr std::size_t rowsAtOnce = 20'000;
    std::vector<std::string_view> columns(table.columns.size());
    std::ranges::transform(table.columns, columns.begin(), &Layout::Column::name);
    const std::vector<std::string> order = table.isInKeyOrder ? table.key : std::vector{table.numbering()};
    Statement row(from, "SELECT " + sqlList(columns) + ", " + sqlList(order) + " FROM " + table.name + " WHERE (" +
                            sqlList(order) + ") > (" + sqlList(std::vector<std::string_view>(order.size(), "?")) +
                            ") AND (" + condition + ") ORDER BY " + sqlList(order) + " LIMIT " +
                            std::to_string(rowsAtOnce));
    std::vector last(order.size(), after);
    for (std::size_t read = rowsAtOnce; read == rowsAtOnce;) {
        progress.checkCancelled();
        for (const std::int64_t part : last) {
            row.bind(part);
        }
        Page page(table);
        for (read = 0; row.next(); ++read) {
            for (std::size_t part = 0; part < last.size(); ++part) {
                last[part] = row.integer(static_cast<int>(columns.size() + part));
            }
            if (!std::ranges::binary_search(except, last.front())) {
                page.add(row);
            }
        }
        to.insertAll(table.name, columns, page.size(), std::bind_front(&Page::bind, &page));
    }
}

void forEachTable(const Layout& layout, Progress& progress, const std::function<void(const Layout::Table&)>& copy) {
    for (double done = 0; const Layout::Table& table : layout.tables) {
        progress.advance(done++ / static_cast<double>(layout.tables.size()));
        copy(table);
    }
}

std::vector<UtteranceId> utterancesReferredTo(const Database& database, const Layout& layout) {
    std::vector<UtteranceId> rows;
    for (const Layout::Table& table : layout.tables) {
        for (const Layout::Column& column : table.columns) {
            if (column.parent == "utterance") {
                std::ranges::copy(database.integers("SELECT " + column.name + " FROM " + table.name),
                                  std::back_inserter(rows));
            }
        }
    }
    return distinctRows(std::move(rows));
}

} // namespace

void copyTables(const Database& from, const Database& to, const Layout& layout, Progress& progress) {
    forEachTable(layout, progress, [&](const Layout::Table& table) { copyRows(from, to, table, "true", progress); });
}

void copyWork(const Database& from, const Database& to, const Layout& layout, Progress& progress) {
    forEachTable(layout, progress, [&](const Layout::Table& table) {
        if (table.name != "utterance" && table.name != "turn_keys") {
            copyRows(from, to, table, "true", progress);
        }
    });
    const std::vector<UtteranceId> rows = utterancesReferredTo(from, layout);
    const Chunks chunks{.total = rows.size(), .size = 5000};
    for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
        std::vector<std::string> ids;
        for (std::size_t place = chunks.begin(chunk); place < chunks.end(chunk); ++place) {
            ids.push_back(std::to_string(rows[place]));
        }
        copyRows(from, to, layout.table("utterance"), "id IN (" + sqlList(ids) + ')', progress, {},
                 rows[chunks.begin(chunk)] - 1);
    }
}

void copyPool(const Database& from, const Database& to, ImportId import, const Progress& progress) {
    const std::string beforeNext = "id < " + std::to_string(utteranceId(import + 1, 0));
    const UtteranceId after = utteranceId(import, 0) - 1;
    copyRows(from, to, currentLayout().table("utterance"), beforeNext, progress,
             to.integers("SELECT id FROM utterance WHERE id > ? AND " + beforeNext + " ORDER BY id", after), after);
    if (from.isOnServer() || from.integer("SELECT 1 FROM sqlite_schema WHERE name = 'turn_keys'") != 0) {
        copyRows(from, to, currentLayout().table("turn_keys"), "import = " + std::to_string(import), progress);
    }
}

} // namespace gleaner::store
