#include "ui/files/value_lists_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/name_choices.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"
#include "ui/widgets/theme.h"

#include <QComboBox>

namespace gleaner::ui {
namespace {

QString nameOf(const QString& path) {
    return drawable(QFileInfo(path).fileName());
}

} // namespace

ValueListsDialog::ValueListsDialog(QWidget* parent, Session& session)
    : QDialog(parent), m_session(session), m_table(new TextTableView("valueLists", tr("Lists of values"), 2)),
      m_empty(plainLabel(tr("The project has no lists of values."))), m_slot(new QComboBox),
      m_remove(button("removeLists", tr("&Remove"))) {
    setWindowTitle(tr("Lists of values"));
    m_slot->setObjectName(QStringLiteral("listSlot"));
    m_slot->setAccessibleName(tr("Slot of the new values"));
    m_slot->addItem(tr("Values, as the file says"));
    offerNames(m_slot, 1, session.vocabulary().schema().slots, tr("Values of %1"));
    QPushButton* add = button("addValues", tr("&Add a file…"), Emphasis::primary);
    auto* commands = new QHBoxLayout;
    commands->addWidget(m_slot);
    commands->addWidget(add);
    commands->addStretch();
    commands->addWidget(m_remove);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(gap);
    column->addWidget(hintLabel(tr("The model uses lists such as your cities or products to find slots, and exports to "
                                   "a bot carry them. A file can be plain lines, a table, a GeoNames dump or labelled "
                                   "rows.")));
    QVBoxLayout* card = addCard(column, 1);
    card->addWidget(m_table, 1);
    card->addWidget(m_empty, 1, Qt::AlignCenter);
    column->addLayout(commands);
    column->addWidget(new JobBar(session.editJob(), "listsBar", tr("Editing")));
    addDialogButtons(this, {});
    m_remove->setAutoDefault(false);
    resize(46 * fontMetrics().height(), 24 * fontMetrics().height());

    connect(add, &QPushButton::clicked, this, &ValueListsDialog::askForFile);
    connect(m_remove, &QPushButton::clicked, this, &ValueListsDialog::removeCurrent);
    connect(&session, &Session::edited, this, &ValueListsDialog::load);
    showSources();
    load();
}

void ValueListsDialog::load() {
    m_session.run(
        m_job, [](const Project& project, Progress&) { return listSources(project); },
        [this](Result<std::vector<ListSource>> sources) {
            if (m_session.succeeded(sources)) {
                m_sources = std::move(*sources);
                showSources();
            }
        });
}

void ValueListsDialog::showSources() {
    TextTable table = tableOf(m_sources);
    for (QStringList& cells : std::span(table).subspan(1)) {
        cells = {nameOf(cells[0]), drawable(cells[1]), cells[2]};
    }
    m_table->setTable(table);
    for (int line = 0; line < m_table->topLevelItemCount(); ++line) {
        m_table->topLevelItem(line)->setToolTip(0, asTip(m_sources[line].path));
    }
    if (m_table->currentLine() < 0) {
        m_table->setCurrentItem(m_table->topLevelItem(0));
    }
    m_table->setVisible(!m_sources.empty());
    m_empty->setVisible(m_sources.empty());
    m_remove->setEnabled(!m_sources.empty());
}

void ValueListsDialog::askForFile() {
    fileDialog(this, m_slot->currentText(), {tr("All files (*)")}, [this](const QStringList& files) {
        const ValueFile file{.path = files.front(), .slot = m_slot->currentData().toString().toStdString()};
        m_session.edit(
            tr("adding the values of %1").arg(nameOf(file.path)),
            [file](const Project& project, Progress& progress) { return addValueLists(project, file, progress); });
    })->open();
}

void ValueListsDialog::removeCurrent() {
    if (const int line = m_table->currentLine(); line >= 0) {
        const QString path = m_sources.at(line).path;
        m_session.edit(tr("removing the lists of %1").arg(nameOf(path)),
                       [path](const Project& project, Progress&) { return removeLists(project, path); });
    }
}

} // namespace gleaner::ui
