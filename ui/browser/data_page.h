#pragma once

#include "ui/browser/row_commands.h"
#include "ui/browser/rows_model.h"

#include <QFrame>

class QLabel;

namespace gleaner::ui {

class FilterBar;
class RowsView;

/// One table over all of a project's rows. Its `actions()` work on the selected ones.
class DataPage : public QFrame {
    Q_OBJECT

public:
    explicit DataPage(Session& session);
    ~DataPage() override;

    void focusSearch();
    void showRowsOf(NameId label);

Q_SIGNALS:
    void tagRequested(BatchId batch);
    void reviewRequested(const std::vector<UtteranceId>& rows, const QString& title);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeCommands();
    void editCurrent();
    void showCount();
    [[nodiscard]] bool hasLabelledSelection() const;

    Session& m_session;
    RowsModel m_model;
    RowCommands m_commands;
    FilterBar* m_filters;
    RowsView* m_view;
    QLabel* m_count;
    QList<QWidget*> m_menuButtons;
};

} // namespace gleaner::ui
