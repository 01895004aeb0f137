#include "ui/browser/rows_view.h"

#include "ui/editor/tinted_painter.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSettings>

namespace gleaner::ui {
namespace {

constexpr QLatin1String columnsSetting("layout/rowColumns");

} // namespace

RowsView::RowsView(RowsModel& model, const Vocabulary& vocabulary) : m_model(model) {
    connect(&model, &RowsModel::modelAboutToBeReset, this, &RowsView::rememberPlace);
    connect(&model, &RowsModel::found, this, &RowsView::restorePlace);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, &model, &RowsModel::lookAt);
    QTableView::setModel(&model);
    setObjectName(QStringLiteral("rows"));
    setProperty("role", QStringLiteral("flat"));
    setAccessibleName(tr("Rows"));
    setSelectionMode(ExtendedSelection);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    fitRows();
    QHeaderView* header = horizontalHeader();
    header->setSelectionModel(
        new QItemSelectionModel(&model, this)); // Or it would ask of each row whether it is selected.
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSectionResizeMode(RowsModel::textColumn, QHeaderView::Stretch);
    const auto lineOf = [&model, &vocabulary](int row, const QPalette& colours) {
        const ListedRow* listed = model.row(row);
        return listed != nullptr ? tinted(listed->row.text, listed->row.meaning.spans(), vocabulary, colours)
                                 : TintedLine();
    };
    setItemDelegateForColumn(RowsModel::textColumn, new TintedPainter(this, lineOf));
    for (const auto& [column, ems] : {std::pair(RowsModel::labelColumn, 14),
                                      {RowsModel::statusColumn, 8},
                                      {RowsModel::batchColumn, 3},
                                      {RowsModel::annotatorColumn, 5},
                                      {RowsModel::flagColumn, 7}}) {
        header->resizeSection(column, ems * fontMetrics().height());
    }
    header->restoreState(QSettings().value(columnsSetting).toByteArray());
}

RowsView::~RowsView() {
    QSettings().setValue(columnsSetting, horizontalHeader()->saveState());
}

std::vector<UtteranceId> RowsView::selectedRows() const {
    std::map<int, int> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        ranges[range.top()] = range.height();
    }
    std::vector<UtteranceId> rows;
    for (const auto& [top, height] : ranges) {
        std::ranges::copy(m_model.matches().subspan(top, height), std::back_inserter(rows));
    }
    return rows;
}

int RowsView::selectedCount() const {
    int count = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        count += range.height();
    }
    return count;
}

void RowsView::selectAll() {
    if (m_model.isComplete()) {
        QTableView::selectAll();
    }
}

// Not the table's own, which walks through every row that has changed.
void RowsView::selectionChanged(const QItemSelection& /*selected*/, const QItemSelection& /*deselected*/) {
    viewport()->update();
    Q_EMIT selectionSettled();
}

// The keys of a list: whole rows are selected, so there is nowhere to go sideways.
void RowsView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Home || event->key() == Qt::Key_End) && currentIndex().isValid()) {
        const QModelIndex end = m_model.index(event->key() == Qt::Key_Home ? 0 : m_model.rowCount() - 1, 0);
        const int from = event->modifiers().testFlag(Qt::ShiftModifier) ? currentIndex().row() : end.row();
        // Only the view's own call moves the row that Shift extends from.
        from == end.row() ? setCurrentIndex(end)
                          : selectionModel()->setCurrentIndex(end, QItemSelectionModel::NoUpdate);
        selectionModel()->select(QItemSelection{rangeOf(std::min(from, end.row()), std::max(from, end.row()))},
                                 QItemSelectionModel::ClearAndSelect);
    } else if (event->matches(QKeySequence::SelectAll) || event->matches(QKeySequence::Copy) ||
               (event->key() >= Qt::Key_Escape && event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QTableView::keyPressEvent(event); // A letter would search through every row.
    }
}

void RowsView::fitRows() {
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
}

QItemSelectionRange RowsView::rangeOf(int first, int last) const {
    return {m_model.index(first, 0), m_model.index(last, RowsModel::columnTotal - 1)};
}

void RowsView::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (const int em = fontMetrics().height(); event->type() == QEvent::FontChange && em != m_em) {
        for (int column = RowsModel::labelColumn; column < RowsModel::columnTotal; ++column) {
            horizontalHeader()->resizeSection(column, horizontalHeader()->sectionSize(column) * em / m_em);
        }
        m_em = em;
        fitRows();
    }
}

void RowsView::rememberPlace() {
    constexpr int few = 1000;
    m_selectedPlaces.clear();
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        m_selectedPlaces.emplace_back(range.top(), range.bottom());
    }
    m_selectedRows = selectedCount() <= few ? selectedRows() : std::vector<UtteranceId>();
    m_currentRow = currentIndex().isValid() ? m_model.matches()[currentIndex().row()] : 0;
    m_scrolledTo = verticalScrollBar()->value();
}

void RowsView::restorePlace(bool isSameFilter, bool areSameRows) {
    const Rows shown = m_model.matches().first(m_model.rowCount());
    const auto placeOf = [&](UtteranceId row) {
        return static_cast<int>(std::ranges::lower_bound(shown, row) - shown.begin());
    };
    QItemSelection kept;
    if (isSameFilter && areSameRows) {
        for (const auto& [first, last] : m_selectedPlaces) {
            kept << rangeOf(first, last);
        }
    } else if (isSameFilter) {
        for (const UtteranceId row : m_selectedRows) {
            if (std::ranges::binary_search(shown, row)) {
                kept << rangeOf(placeOf(row), placeOf(row));
            }
        }
    }
    if (isSameFilter && m_currentRow != 0) { // The same row, or else the one that has taken its place.
        selectionModel()->setCurrentIndex(m_model.index(std::min(placeOf(m_currentRow), m_model.rowCount() - 1), 0),
                                          QItemSelectionModel::NoUpdate);
    }
    selectionModel()->select(kept, QItemSelectionModel::ClearAndSelect);
    updateGeometries();
    verticalScrollBar()->setValue(isSameFilter ? m_scrolledTo : 0);
    m_model.lookAt(verticalScrollBar()->value());
    Q_EMIT selectionSettled();
}

} // namespace gleaner::ui
