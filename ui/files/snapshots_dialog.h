#pragma once

#include "core/project/named_snapshots.h"
#include "ui/session/session.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace gleaner::ui {

class TextTableView;

/// Lists the named snapshots of the training data, and shows what has changed since the chosen one.
class SnapshotsDialog : public QDialog {
    Q_OBJECT

public:
    SnapshotsDialog(QWidget* parent, Session& session);

Q_SIGNALS:
    void exportRequested(const std::string& snapshot);

private:
    void list();
    void askToSave();
    void askToRemove();
    void compare();
    void change(const QString& title, const std::function<Result<void>(const Project&, Progress&)>& operation);
    [[nodiscard]] std::string chosen() const;

    Session& m_session;
    std::vector<store::NamedSnapshot> m_snapshots;
    TextTableView* m_table;
    QList<QWidget*> m_forChosen;
    QComboBox* m_until = nullptr;
    QLabel* m_summary;
    TextTableView* m_intents;
    TextTableView* m_rows;
    Job m_comparison;
};

} // namespace gleaner::ui
