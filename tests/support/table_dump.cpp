#include "tests/support/table_dump.h"

#include "core/store/database.h"
#include "core/store/drivers/sql_text.h"
#include "core/store/layout.h"
#include "core/task/tr.h"

namespace gleaner::test {
namespace {

QString valueIn(const Statement& row, int place, store::Layout::Column::Type type) {
    using enum store::Layout::Column::Type;
    if (row.isNull(place) || type == text) {
        return row.isNull(place) ? qt("null") : u'"' + qt(row.text(place));
    }
    return type == real ? QString::number(row.real(place), 'g', 17) : QString::number(row.integer(place));
}

} // namespace

QStringList dumpOf(const Project& project) {
    QStringList lines;
    for (const store::Layout::Table& table : store::currentLayout().tables) {
        const std::string order = table.isInKeyOrder ? sqlList(table.key) : table.numbering();
        for (Statement row = project.database().query("SELECT * FROM " + table.name + " ORDER BY " + order);
             row.next();) {
            QStringList values{qt(table.name)};
            for (int place = 0; const store::Layout::Column& column : table.columns) {
                values << (column.name == "login" || column.name == "moved_to" ? QString()
                                                                               : valueIn(row, place, column.type));
                ++place;
            }
            lines << values.join(u'|');
        }
    }
    return lines;
}

} // namespace gleaner::test
