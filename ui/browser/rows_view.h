#pragma once

#include "ui/browser/rows_model.h"

#include <QTableView>

namespace gleaner::ui {

/// The table of rows. It keeps its selection and its place while the rows are brought up to date.
class RowsView : public QTableView {
    Q_OBJECT

public:
    RowsView(RowsModel& model, const Vocabulary& vocabulary);
    ~RowsView() override;

    /// In order.
    [[nodiscard]] std::vector<UtteranceId> selectedRows() const;
    [[nodiscard]] int selectedCount() const;

    void selectAll() override;

Q_SIGNALS:
    void selectionSettled();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitRows();
    void rememberPlace();
    void restorePlace(bool isSameFilter, bool areSameRows);
    [[nodiscard]] QItemSelectionRange rangeOf(int first, int last) const;

    RowsModel& m_model;
    int m_em = fontMetrics().height(); ///< That the columns' widths are for.
    std::vector<std::pair<int, int>> m_selectedPlaces;
    std::vector<UtteranceId> m_selectedRows; ///< Only if they are few.
    UtteranceId m_currentRow = 0;
    int m_scrolledTo = 0;
};

} // namespace gleaner::ui
