#pragma once

#include "ui/browser/rows_model.h"

#include <QTreeView>

namespace gleaner::ui {

/// The table of rows. Selecting all means every match, even those that are not read yet.
class RowsView : public QTreeView {
    Q_OBJECT

public:
    RowsView(RowsModel& model, const Vocabulary& vocabulary);
    ~RowsView() override;

    [[nodiscard]] std::vector<UtteranceId> selectedRows() const;
    [[nodiscard]] std::size_t selectedCount() const;

    void selectAll() override;

Q_SIGNALS:
    void selectionSettled();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

    void changeEvent(QEvent* event) override;
    void rowsInserted(const QModelIndex& parent, int start, int end) override;

private:
    void rememberPlace();
    void restorePlace(bool isSameFilter, bool areSameRows);

    RowsModel& m_model;
    int m_em = fontMetrics().height(); ///< That the columns' widths are for.
    bool m_hasAll = false;
    bool m_hadAll = false;
    std::vector<UtteranceId> m_wasSelected;
    UtteranceId m_currentRow = 0;
    int m_wasScrolledTo = 0;
};

} // namespace gleaner::ui
