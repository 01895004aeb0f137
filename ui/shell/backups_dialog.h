#pragma once

#include "core/project/backups.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace gleaner::ui {

class TextTableView;

/// Lists a project's backups, makes one, and restores one as a new project.
class BackupsDialog : public QDialog {
    Q_OBJECT

public:
    /// The project need not be readable. `restored` gets the new file, and what there is to say about it.
    BackupsDialog(QWidget* parent, QString project,
                  std::function<void(const QString& file, const QString& sentence)> restored);

    /// Says first why the project does not open.
    void showTrouble(const QString& message);

private:
    void list();
    void askToRestore();

    QString m_project;
    std::function<void(const QString&, const QString&)> m_restored;
    std::vector<Backup> m_backups;
    QLabel* m_trouble;
    TextTableView* m_table;
    QPushButton* m_now;
    QPushButton* m_restore;
};

} // namespace gleaner::ui
