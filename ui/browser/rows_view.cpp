#include "ui/browser/rows_view.h"

#include "ui/widgets/notes_writer.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/row_painter.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QSettings>

namespace gleaner::ui {
namespace {

constexpr QLatin1String columnsSetting("layout/rowColumns");

/// Draws the text with its spans tinted.
class TextDelegate : public RowPainter {
public:
    TextDelegate(QObject* parent, const RowsModel& model, const Vocabulary& vocabulary)
        : RowPainter(parent), m_model(model), m_vocabulary(vocabulary) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Row& row = m_model.row(index.row()).row;
        const TintedLine line = tinted(row.text, row.meaning.spans(), m_vocabulary, option.palette);
        const QRect room = begin(*painter, option);
        QTextLayout layout(option.fontMetrics.elidedText(line.text, Qt::ElideRight, room.width()), option.font);
        QTextOption single;
        single.setWrapMode(QTextOption::NoWrap);
        single.setAlignment(Qt::AlignAbsolute | Qt::AlignLeft);
        layout.setTextOption(single);
        layout.beginLayout();
        QTextLine first = layout.createLine();
        first.setLineWidth(room.width());
        layout.endLayout();
        const bool isDeleted = m_model.row(index.row()).status == RowStatus::deleted;
        painter->setPen(isDeleted ? quietText(option.palette) : option.palette.color(QPalette::Text));
        layout.draw(painter, QPointF(room.left(), room.center().y() + 1 - (first.height() / 2)), line.tints);
    }

private:
    const RowsModel& m_model;
    const Vocabulary& m_vocabulary;
};

} // namespace

RowsView::RowsView(RowsModel& model, const Vocabulary& vocabulary) : m_model(model) {
    connect(&model, &RowsModel::modelAboutToBeReset, this, &RowsView::rememberPlace);
    connect(&model, &RowsModel::found, this, &RowsView::restorePlace);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, &model, [this](int position) {
        if (position >= verticalScrollBar()->maximum() - (2 * verticalScrollBar()->pageStep())) {
            m_model.readMore();
        }
    });
    QTreeView::setModel(&model);
    makeFlat(this, "rows", RowsModel::textColumn);
    setAccessibleName(tr("Rows"));
    setSelectionMode(ExtendedSelection);
    setItemDelegateForColumn(RowsModel::textColumn, new TextDelegate(this, model, vocabulary));
    for (const auto& [column, ems] : {std::pair(RowsModel::labelColumn, 14),
                                      {RowsModel::statusColumn, 6},
                                      {RowsModel::batchColumn, 3},
                                      {RowsModel::annotatorColumn, 5},
                                      {RowsModel::flagColumn, 7}}) {
        header()->setSectionResizeMode(column, QHeaderView::Interactive);
        header()->resizeSection(column, ems * fontMetrics().height());
    }
    header()->restoreState(QSettings().value(columnsSetting).toByteArray());
}

RowsView::~RowsView() {
    QSettings().setValue(columnsSetting, header()->saveState());
}

std::vector<UtteranceId> RowsView::selectedRows() const {
    if (m_hasAll) {
        return {m_model.matches().begin(), m_model.matches().end()};
    }
    std::set<UtteranceId> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.insert(m_model.row(row).utterance);
        }
    }
    return {rows.begin(), rows.end()};
}

std::size_t RowsView::selectedCount() const {
    return m_hasAll ? m_model.matches().size() : selectedRows().size();
}

void RowsView::selectAll() {
    if (!m_model.isComplete()) {
        return;
    }
    QTreeView::selectAll();
    m_hasAll = true;
    Q_EMIT selectionSettled();
}

void RowsView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    m_hasAll = false;
    Q_EMIT selectionSettled();
}

void RowsView::rowsInserted(const QModelIndex& parent, int start, int end) {
    QTreeView::rowsInserted(parent, start, end);
    if (m_hasAll) {
        selectAll();
    }
}

void RowsView::changeEvent(QEvent* event) {
    QTreeView::changeEvent(event);
    if (const int em = fontMetrics().height(); event->type() == QEvent::FontChange && em != m_em) {
        for (int column = RowsModel::labelColumn; column < RowsModel::columnTotal; ++column) {
            header()->resizeSection(column, header()->sectionSize(column) * em / m_em);
        }
        m_em = em;
    }
}

void RowsView::rememberPlace() {
    m_hadAll = std::exchange(m_hasAll, false);
    m_wasSelected = m_hadAll ? std::vector<UtteranceId>() : selectedRows();
    m_currentRow = currentIndex().isValid() ? m_model.row(currentIndex().row()).utterance : 0;
    m_wasScrolledTo = verticalScrollBar()->value();
}

void RowsView::restorePlace(bool isSameFilter, bool areSameRows) {
    if (isSameFilter) {
        // The same row, or else the one that has taken its place.
        const auto current = std::ranges::lower_bound(m_model.matches(), m_currentRow) - m_model.matches().begin();
        selectionModel()->setCurrentIndex(
            m_model.index(
                m_currentRow == 0 ? -1 : static_cast<int>(std::min<std::ptrdiff_t>(current, m_model.rowCount() - 1)),
                0),
            QItemSelectionModel::NoUpdate);
        QItemSelection kept;
        for (int row = 0, first = 0; row <= m_model.rowCount(); ++row) {
            if (row < m_model.rowCount() && std::ranges::binary_search(m_wasSelected, m_model.row(row).utterance)) {
                continue;
            }
            if (first < row) {
                kept.select(m_model.index(first, 0), m_model.index(row - 1, RowsModel::columnTotal - 1));
            }
            first = row + 1;
        }
        selectionModel()->select(kept, QItemSelectionModel::ClearAndSelect);
        doItemsLayout();
    }
    if (m_hadAll && isSameFilter && areSameRows) { // Otherwise "all" would take in rows that the user never counted.
        selectAll();
    }
    verticalScrollBar()->setValue(isSameFilter ? m_wasScrolledTo : 0);
    Q_EMIT selectionSettled();
}

} // namespace gleaner::ui
