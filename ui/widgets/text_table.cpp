#include "ui/widgets/text_table.h"

#include "ui/widgets/parts.h"

namespace gleaner::ui {

TextTableView::TextTableView(const char* name, const QString& accessibleName, int wordColumns)
    : m_wordColumns(wordColumns) {
    makeFlat(this, name, 0);
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TextTableView::setTable(const TextTable& table) {
    constexpr std::size_t mostLines = 2000;
    const int current = currentLine();
    clear();
    setHeaderLabels(table.front());
    QList<QTreeWidgetItem*> lines{headerItem()};
    for (std::size_t line = 1; line < std::min(table.size(), mostLines); ++line) {
        lines << new QTreeWidgetItem(table[line]);
    }
    for (QTreeWidgetItem* line : std::as_const(lines)) {
        for (int column = m_wordColumns; column < columnCount(); ++column) {
            line->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    addTopLevelItems(lines.mid(1));
    setAlternatingRowColors(true);
    setCurrentItem(topLevelItem(current));
}

} // namespace gleaner::ui
