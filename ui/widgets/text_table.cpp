#include "ui/widgets/text_table.h"

#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace gleaner::ui {

TextTableView::TextTableView(const char* name, const QString& accessibleName, int wordColumns)
    : m_wordColumns(wordColumns) {
    makeFlat(this, name, 0);
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex& cell) { Q_EMIT cellOpened(cell.row(), cell.column()); });
}

void TextTableView::setTable(const TextTable& table) {
    constexpr std::size_t mostLines = 2000;
    const int current = currentLine();
    const int currentCell = std::max(0, currentColumn());
    const int scrolled = verticalScrollBar()->value();
    clear();
    setColumnCount(static_cast<int>(table.front().size()));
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
    for (QTreeWidgetItem* line : lines.mid(1)) {
        for (int column = 0; column < m_wordColumns; ++column) {
            if (constexpr int mayBeCut = 24; line->text(column).size() > mayBeCut) {
                line->setToolTip(column, asTip(line->text(column)));
            }
        }
    }
    addTopLevelItems(lines.mid(1));
    setAlternatingRowColors(true);
    setCurrentItem(topLevelItem(current), std::min(currentCell, columnCount() - 1));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void TextTableView::setLinesShown(int count) {
    m_linesShown = count;
    updateGeometry();
}

QSize TextTableView::sizeHint() const {
    return {0, header()->sizeHint().height() + (m_linesShown * std::max(0, sizeHintForRow(0))) + 4};
}

void TextTableView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        Q_EMIT cellOpened(currentIndex().row(), currentIndex().column());
    }
    QTreeWidget::keyPressEvent(event);
}

} // namespace gleaner::ui
