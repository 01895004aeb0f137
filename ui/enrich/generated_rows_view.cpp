#include "ui/enrich/generated_rows_view.h"

#include "core/task/tr.h"
#include "ui/editor/tinted_painter.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>

namespace gleaner::ui {

GeneratedRowsView::GeneratedRowsView() : TextTableView("generatedRows", tr("Generated rows"), 4) {
    const auto lineOf = [this](int row, const QPalette& colours) {
        return tinted(m_rows.at(row).text, m_rows.at(row).meaning.spans(), m_vocabulary, colours);
    };
    setItemDelegateForColumn(0, new TintedPainter(this, lineOf));
}

void GeneratedRowsView::showRows(const Enrichment& enrichment) {
    const std::size_t count = std::min(mostShown, enrichment.rows.size());
    clearRows();
    m_vocabulary = Vocabulary(enrichment.schema);
    m_rows.reserve(count);
    for (std::size_t row = 0; row < count; ++row) {
        m_rows.push_back(enrichment.rowAt(row));
    }
    setTable(enrichment.table(count));
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (const std::string_view start = enrichment.startOf(row); !start.empty()) {
            QTreeWidgetItem* line = topLevelItem(row);
            line->setToolTip(0, asTip(tr("“%1”, from “%2”").arg(line->text(0), oneLine(start))));
        }
    }
    for (int column = 1; column < columnCount(); ++column) {
        header()->setSectionResizeMode(column, QHeaderView::Interactive);
        header()->resizeSection(column, 13 * fontMetrics().height() / 2);
    }
}

void GeneratedRowsView::clearRows() {
    clear();
    m_rows.clear();
}

} // namespace gleaner::ui
