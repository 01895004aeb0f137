#include "ui/team/people_panel.h"

#include "core/project/policies.h"
#include "core/project/team_tables.h"
#include "core/task/tr.h"
#include "ui/team/threshold_field.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace gleaner::ui {

PeoplePanel::PeoplePanel(Session& session)
    : m_session(session), m_table(new TextTableView("people", tr("People"), 2)),
      m_rename(button("rename", tr("Re&name…"))), m_login(button("login", tr("&Login…"))), m_role(button("role", {})),
      m_votes(button("votes", {})), m_gold(hintLabel()),
      m_qualify(button("qualify", tr("Start a &qualifying round…"))) {
    QPushButton* add = button("addPerson", tr("&Add a person…"), Emphasis::primary);
    auto* commands = new QHBoxLayout;
    for (QPushButton* command : {add, m_rename, m_login, m_role, m_votes}) {
        commands->addWidget(command);
    }
    commands->addStretch();
    auto* gold = new QHBoxLayout;
    gold->addWidget(m_gold, 1);
    gold->addWidget(m_qualify);
    QVBoxLayout* column = makeCard(this);
    column->addLayout(commands);
    column->addWidget(m_table, 1);
    column->addLayout(gold);
    setFocusProxy(m_table);

    const auto current = [this] { return m_people.at(m_table->currentLine()); };
    connect(m_table, &QTreeWidget::currentItemChanged, this, &PeoplePanel::showButtons);
    connect(add, &QPushButton::clicked, this, &PeoplePanel::askToAdd);
    connect(m_rename, &QPushButton::clicked, this, [this, current] { askToRename(current()); });
    connect(m_role, &QPushButton::clicked, this,
            [this, current] { store(current().id, {.isLead = !current().isLead}); });
    connect(m_login, &QPushButton::clicked, this, [this, current] { askForLogin(current()); });
    m_login->setVisible(session.project().isOnServer());
    connect(m_votes, &QPushButton::clicked, this, [this, current] { toggleVotes(current()); });
    connect(m_qualify, &QPushButton::clicked, this, &PeoplePanel::askToQualify);
    showButtons();
}

void PeoplePanel::showReport(const TeamReport& report) {
    m_people = report.people;
    TextTable table = tableOfPeople(report);
    if (m_session.project().isOnServer()) {
        table.front().insert(1, tr("Login"));
        for (std::size_t line = 0; line < m_people.size(); ++line) {
            table.at(line + 1).insert(1, m_people[line].login.empty() ? tr("no access") : qt(m_people[line].login));
        }
        m_table->setWordColumns(3);
    }
    m_table->setTable(table);
    m_gold->setText(report.gold == 0
                        ? tr("There are no gold rows. Mark labelled rows that you are sure of as gold on the "
                             "data page, to use them in hidden checks and qualifying rounds.")
                        : tr("%Ln gold row(s) serve for hidden checks and qualifying rounds.", nullptr,
                             static_cast<int>(report.gold)));
    m_qualify->setEnabled(report.gold > 0);
    showButtons();
}

void PeoplePanel::showButtons() {
    const int line = m_table->currentLine();
    const bool isChosen = line >= 0 && std::cmp_less(line, m_people.size());
    const Person person = isChosen ? m_people[line] : Person();
    m_role->setText(person.isLead ? tr("&Make an annotator") : tr("&Make a lead"));
    m_votes->setText(person.isSetAside ? tr("&Bring their votes back") : tr("&Set their votes aside"));
    for (QPushButton* command : {m_rename, m_login, m_role, m_votes}) {
        command->setEnabled(isChosen);
    }
}

void PeoplePanel::askToAdd() {
    askForText(this, tr("Add a person"),
               m_session.project().isOnServer()
                   ? tr("Type their login on the server. Any other name is for someone who gets batches as files.")
                   : tr("They choose this name when they open the project."),
               {}, tr("Add"), [this](const QString& name) {
                   if (m_session.mayWrite() &&
                       m_session.succeeded(addPerson(m_session.project(), name.toStdString(), false))) {
                       m_session.refresh();
                   }
               });
}

void PeoplePanel::askToRename(const Person& person) {
    askForText(this, tr("Rename"), tr("Their work stays theirs."), qt(person.name), tr("Rename"),
               [this, person](const QString& name) { store(person.id, {.name = name.toStdString()}); });
}

void PeoplePanel::askForLogin(const Person& person) {
    askForText(this, tr("Login"),
               tr("The login with which they connect to the server. Without one, they have no access."),
               qt(person.login), tr("Set"),
               [this, person](const QString& login) { store(person.id, {.login = login.toStdString()}); });
}

void PeoplePanel::store(PersonId person, const PersonEdit& edit) {
    if (m_session.mayWrite() && m_session.succeeded(editPerson(m_session.project(), person, edit))) {
        m_session.refresh();
    }
}

void PeoplePanel::toggleVotes(const Person& person) {
    const QString name = oneLine(person.name);
    const QString done =
        (person.isSetAside
             ? tr("The votes of %1 count again.")
             : tr("The votes of %1 no longer count, and their rows are open again where that leaves too few."))
            .arg(name);
    m_session.edit(
        (person.isSetAside ? tr("bringing back the votes of %1") : tr("setting aside the votes of %1")).arg(name),
        [person](const Project& project, Progress& progress) {
            return setAside(project, person.id, !person.isSetAside, progress);
        },
        [this, done](const Edited&) { m_session.offerUndo(done); });
}

void PeoplePanel::askToQualify() {
    const QualifyingRequest usual;
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(tr("Start a qualifying round"));
    QSpinBox* size =
        spinBox("size", 1, static_cast<int>(std::min(m_session.status().gold, QualifyingRequest::largestSize)));
    size->setValue(static_cast<int>(usual.size));
    auto* passMark = new ThresholdField(tr("Pass mark"));
    passMark->setThreshold(usual.passMark);
    QCheckBox* judging = checkBox("judging", tr("Ask for &judgments instead of annotations"));
    auto* form = new QFormLayout(dialog);
    form->addRow(
        hintLabel(tr("Everyone gets these gold rows as a batch. A policy can then keep a batch for those who pass.")));
    form->addRow(tr("&Rows"), size);
    form->addRow(tr("Right answers to &pass"), passMark);
    form->addRow(QString(), judging);
    QPushButton* start = addDialogButtons(dialog, tr("Start"));
    connect(passMark, &ThresholdField::edited, start, [=] { start->setEnabled(passMark->threshold().has_value()); });
    connect(dialog, &QDialog::accepted, this, [this, size, passMark, judging] {
        const QualifyingRequest request{.size = size->value(),
                                        .passMark = passMark->threshold().value_or(Threshold()),
                                        .isJudging = judging->isChecked()};
        m_session.edit(
            tr("starting a qualifying round"),
            [request](const Project& project, Progress&) { return startQualifying(project, request); },
            [this](const Edited& edited) {
                m_session.offerUndo(tr("The qualifying round is batch %1.").arg(edited.batch));
            });
    });
    dialog->open();
}

} // namespace gleaner::ui
