#include "ui/shell/backups_dialog.h"

#include "core/project/places.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"

#include <QDir>

namespace gleaner::ui {

BackupsDialog::BackupsDialog(QWidget* parent, QString project,
                             std::function<void(const QString&, const QString&)> restored)
    : QDialog(parent), m_project(std::move(project)), m_restored(std::move(restored)),
      m_trouble(warningLabel("trouble")), m_table(new TextTableView("backups", tr("Backups"), 2)),
      m_now(button("backUp", tr("&Back up now"))),
      m_restore(button("restore", tr("&Restore as a new project…"), Emphasis::primary)) {
    setWindowTitle(tr("Backups of %1").arg(titleOfProject(m_project)));
    QLabel* hint =
        hintLabel(tr("Labels, votes, names and batches are backed up every ten minutes of work, in %1. A restore "
                     "takes the untouched pool from the project, and changes nothing in it.")
                      .arg(QDir::toNativeSeparators(backupFolderOf(m_project))));
    hint->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* commands = new QHBoxLayout;
    commands->addWidget(m_restore);
    commands->addWidget(m_now);
    commands->addStretch();
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_trouble);
    column->addWidget(hint);
    column->addWidget(m_table, 1);
    column->addLayout(commands);
    addDialogButtons(this, {});
    resize(36 * fontMetrics().height(), 24 * fontMetrics().height());

    connect(m_restore, &QPushButton::clicked, this, &BackupsDialog::askToRestore);
    connect(m_now, &QPushButton::clicked, this, [this] {
        const auto make = [path = m_project](Progress& progress) {
            return Project::open(path, {}, &progress).and_then([&](const Project& own) {
                return backUp(own, progress);
            });
        };
        runInDialog(this, tr("Backing up"), make, [this](const Backup&) { list(); });
    });
    list();
}

void BackupsDialog::showTrouble(const QString& message) {
    showOrHide(m_trouble, message);
    m_now->hide();
}

void BackupsDialog::list() {
    m_backups = backupsOf(m_project);
    m_table->setTable(tableOf(m_backups));
    m_table->setCurrentItem(m_table->topLevelItem(0));
    m_restore->setEnabled(!m_backups.empty());
}

void BackupsDialog::askToRestore() {
    const auto chosen = [this, backup = m_backups.at(std::max(0, m_table->currentLine())).file](const QString& file) {
        runInDialog(this, tr("Restoring"), std::bind_front(restoreBackup, backup, m_project, file),
                    [this, file](const Restored& restored) {
                        accept();
                        m_restored(file, restored.sentence(file));
                    });
    };
    QFileDialog* dialog = saveDialog(this, tr("Restore as"), {tr("Gleaner projects (*.gleaner)")},
                                     tr("%1 restored").arg(titleOfProject(m_project)), chosen);
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // It never does.
    dialog->open();
}

} // namespace gleaner::ui
