#include "ui/files/past_imports_dialog.h"

#include "core/project/undoing.h"
#include "ui/files/fields.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"
#include "ui/widgets/theme.h"

#include <QDateTime>
#include <QDialogButtonBox>

namespace gleaner::ui {
namespace {

QString nameOf(const PastImport& import) {
    return import.files.isEmpty() ? PastImportsDialog::tr("People's work") : titleOf(import.files);
}

/// It goes on if the dialog closes.
void turnImport(Session& session, const PastImport& import, bool isUndo, const UndoStep::Finished& finished) {
    if (!session.mayWrite()) {
        finished(false);
        return;
    }
    session.run(
        session.editJob(),
        [isUndo, revision = import.revision](const Project& project, Progress& progress) {
            return (isUndo ? undo : redo)(project, revision, progress);
        },
        [&session, isUndo, finished, name = nameOf(import)](const Result<void>& result) {
            finished(result.has_value());
            if (session.succeeded(result)) {
                session.advice().forget();
                session.adopt({}, 0);
                Q_EMIT session.noticed(
                    {.text = isUndo ? PastImportsDialog::tr("Undid the import of %1. Rows that people have since "
                                                            "worked on, or that wait in a batch, stay.")
                                          .arg(name)
                                    : PastImportsDialog::tr("Redid the import of %1.").arg(name)});
            }
        });
}

} // namespace

PastImportsDialog::PastImportsDialog(QWidget* parent, Session& session)
    : QDialog(parent), m_session(session), m_table(new TextTableView("pastImports", tr("Imports"), 4)),
      m_empty(plainLabel(tr("Nothing has been imported yet."))), m_turn(button("turn", {})) {
    setWindowTitle(tr("Imports"));
    auto* column = new QVBoxLayout(this);
    column->setSpacing(gap);
    column->addWidget(hintLabel(tr("Undoing an import takes all its rows and labels out of the project, until you redo "
                                   "it. Rows that people have since worked on, or that wait in a batch, stay.")));
    QVBoxLayout* card = addCard(column, 1);
    card->addWidget(m_table, 1);
    card->addWidget(m_empty, 1, Qt::AlignCenter);
    m_empty->hide();
    column->addWidget(new JobBar(session.editJob(), "turnBar", tr("Editing")));
    addDialogButtons(this, {});
    findChild<QDialogButtonBox*>()->addButton(m_turn, QDialogButtonBox::ActionRole);
    m_turn->setAutoDefault(false); // A stray Enter must not undo anything.
    resize(56 * fontMetrics().height(), 26 * fontMetrics().height());

    connect(m_turn, &QPushButton::clicked, this, &PastImportsDialog::turnCurrent);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &PastImportsDialog::fitButton);
    connect(&session, &Session::edited, this, &PastImportsDialog::load);
    fitButton();
    load();
}

void PastImportsDialog::load() {
    m_session.run(
        m_job, [](const Project& project, Progress&) { return pastImports(project); },
        [this](Result<std::vector<PastImport>> imports) {
            if (m_session.succeeded(imports)) {
                m_imports = std::move(*imports);
                showImports();
            }
        });
}

void PastImportsDialog::showImports() {
    const auto figure = [](std::int64_t count) { return count > 0 ? counted(count) : dash(); };
    TextTable table{
        {tr("Files"), tr("State"), tr("When"), tr("By"), tr("Pool rows"), tr("Labels"), tr("Answers or changes")}};
    table.reserve(m_imports.size() + 1);
    for (const PastImport& import : m_imports) {
        table.push_back({nameOf(import), import.isUndone ? tr("Undone") : tr("Imported"),
                         QLocale().toString(QDateTime::fromMSecsSinceEpoch(import.at), QLocale::ShortFormat),
                         oneLine(import.person), figure(import.poolRows), figure(import.labels),
                         figure(import.answers)});
    }
    m_table->setTable(table);
    for (int line = 0; line < m_table->topLevelItemCount(); ++line) {
        m_table->topLevelItem(line)->setToolTip(0, asTip(m_imports[line].files.mid(0, 20).join(u'\n')));
        for (int column = 0; m_imports[line].isUndone && column < m_table->columnCount(); ++column) {
            m_table->topLevelItem(line)->setForeground(column, quietText(palette()));
        }
    }
    if (m_table->currentLine() < 0) {
        m_table->setCurrentItem(m_table->topLevelItem(0));
    }
    m_table->setVisible(!m_imports.empty());
    m_empty->setVisible(m_imports.empty());
    fitButton();
}

void PastImportsDialog::fitButton() {
    const int line = m_table->currentLine();
    const bool hasOne = line >= 0 && line < std::ssize(m_imports);
    m_turn->setEnabled(hasOne);
    m_turn->setText(hasOne && m_imports[line].isUndone ? tr("&Redo this import") : tr("&Undo this import"));
}

void PastImportsDialog::turnCurrent() {
    if (m_session.editJob().isRunning() || m_job.isRunning()) {
        return; // What the list says is about to change.
    }
    const PastImport import = m_imports.at(m_table->currentLine());
    const UndoStep step{
        .title =
            (import.isUndone ? tr("redoing the import of %1") : tr("undoing the import of %1")).arg(nameOf(import)),
        .turn = [&session = m_session, import](Turn way, const UndoStep::Finished& finished) {
            turnImport(session, import, (way == Turn::redo) != import.isUndone, finished);
        }};
    step.turn(Turn::redo, [&history = m_session.history(), step](bool succeeded) {
        if (succeeded) {
            history.push(step);
        }
    });
}

} // namespace gleaner::ui
