#include "ui/enrich/generated_rows_view.h"

#include "core/task/tr.h"
#include "ui/widgets/notes_writer.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gleaner::ui {
namespace {

class TintedText : public QStyledItemDelegate {
public:
    TintedText(QObject* parent, const Enrichment& enrichment, std::size_t count)
        : QStyledItemDelegate(parent), m_vocabulary(enrichment.schema) {
        for (std::size_t row = 0; row < count; ++row) {
            m_rows.push_back(enrichment.rowAt(row));
        }
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const Row& row = m_rows.at(index.row());
        const TintedLine line = tinted(row.text, row.meaning.spans(), m_vocabulary, option.palette);
        const QRect room = option.rect.adjusted(4, 0, -4, 0);
        QTextLayout layout(option.fontMetrics.elidedText(line.text, Qt::ElideRight, room.width()), option.font);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        painter->setPen(option.palette.color(QPalette::Text));
        layout.draw(painter, QPointF(room.left(), room.top() + ((room.height() - layout.boundingRect().height()) / 2)),
                    line.tints);
    }

    /// The base class draws only the background.
    [[nodiscard]] QString displayText(const QVariant& /*value*/, const QLocale& /*locale*/) const override {
        return {};
    }

private:
    Vocabulary m_vocabulary;
    std::vector<Row> m_rows;
};

} // namespace

GeneratedRowsView::GeneratedRowsView() : TextTableView("generatedRows", tr("Generated rows"), 4) {}

void GeneratedRowsView::showRows(const Enrichment& enrichment) {
    const std::size_t count = std::min(mostShown, enrichment.rows.size());
    clearRows();
    setItemDelegateForColumn(0, new TintedText(this, enrichment, count));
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
    const std::unique_ptr<QAbstractItemDelegate> holder(itemDelegateForColumn(0));
    setItemDelegateForColumn(0, nullptr);
}

} // namespace gleaner::ui
