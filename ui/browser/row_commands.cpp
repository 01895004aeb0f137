#include "ui/browser/row_commands.h"

#include "ui/editor/label_choices.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>

namespace gleaner::ui {
namespace {

int countOf(const RowCommands::Selection& rows) {
    return static_cast<int>(rows.size());
}

} // namespace

RowCommands::RowCommands(Session& session, QWidget* page) : m_session(session), m_page(page) {}

void RowCommands::relabel(const Selection& rows) {
    auto* dialog = new QDialog(m_page);
    dialog->setWindowTitle(tr("Relabel %Ln row(s)", nullptr, countOf(rows)));
    auto* picker = new Picker("picker", "choices", tr("Intents"));
    picker->setPlaceholder(tr("Type to find an intent, or make one as domain/intent"));
    (new QVBoxLayout(dialog))->addWidget(picker);
    addDialogButtons(dialog, {});
    dialog->resize(30 * dialog->fontMetrics().height(), 24 * dialog->fontMetrics().height());
    const auto choices = std::make_shared<std::vector<LabelChoice>>();
    const auto showChoices = [this, picker, choices] {
        const Schema& schema = m_session.vocabulary().schema();
        const std::string domain = schema.domains.size() == 1 ? schema.domains.begin()->second.name : defaultDomain;
        *choices = intentChoices(m_session.vocabulary(), domain, picker->query());
        picker->setLines(linesOf(*choices, m_session.vocabulary()), picker->query().text.isEmpty() ? -1 : 0);
    };
    connect(picker, &Picker::queryChanged, dialog, showChoices);
    connect(picker, &Picker::chosen, this, [this, dialog, choices, rows](int line) {
        const Meaning intent{.domain = choices->at(line).domain, .intent = choices->at(line).name};
        dialog->accept();
        run(tr("relabelling rows"), tr("They had that intent, or are deleted."), rows,
            [intent](const Project& project, Rows some, Progress& progress) {
                return relabelRows(project, some, intent, progress);
            });
    });
    showChoices();
    dialog->open();
}

void RowCommands::move(const Selection& rows, Role role) {
    run(tr("moving rows"),
        role == Role::negatives ? tr("They were there already, or are deleted.")
                                : tr("They were there already, or have no label."),
        rows, [role](const Project& project, Rows some, Progress& progress) {
            return moveRows(project, some, role, progress);
        });
}

void RowCommands::send(const Selection& rows, bool areLabelled) {
    auto* dialog = new QDialog(m_page);
    dialog->setWindowTitle(tr("Send %Ln row(s) to a batch", nullptr, countOf(rows)));
    auto* test = new QCheckBox(tr("Make &test rows of them"));
    test->setObjectName(QStringLiteral("test"));
    auto* blind = new QCheckBox(tr("&Blind: show no suggestions and no earlier labels"));
    blind->setObjectName(QStringLiteral("blind"));
    blind->setChecked(areLabelled);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(hintLabel(tr("A row keeps its label until it is answered.")));
    column->addWidget(test);
    column->addWidget(blind);
    addDialogButtons(dialog, tr("Send"));
    connect(test, &QCheckBox::toggled, blind, [=](bool isTest) { blind->setChecked(isTest || areLabelled); });
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const BatchMode mode{.role = test->isChecked() ? Role::test : Role::train, .isBlind = blind->isChecked()};
        run(tr("sending rows to a batch"), tr("They are waiting in a batch already, or are deleted."), rows,
            [mode](const Project& project, Rows some, Progress& progress) {
                return sendToBatch(project, some, mode, progress);
            });
    });
    dialog->open();
}

void RowCommands::flag(const Selection& rows) {
    askForText(m_page, tr("Flag %Ln row(s)", nullptr, countOf(rows)), tr("What should the lead know?"), {}, tr("Flag"),
               [this, rows](const QString& comment) {
                   run(tr("flagging rows"), tr("They had that flag."), rows,
                       [text = comment.toStdString()](const Project& project, Rows some, Progress&) {
                           return flagRows(project, some, text);
                       });
               });
}

void RowCommands::unflag(const Selection& rows) {
    run(tr("taking flags down"), tr("They had no flag."), rows,
        [](const Project& project, Rows some, Progress&) { return flagRows(project, some, std::nullopt); });
}

void RowCommands::remove(const Selection& rows) {
    run(tr("deleting rows"), tr("They were deleted already."), rows, deleteRows);
}

void RowCommands::restore(const Selection& rows) {
    run(tr("restoring rows"), tr("They were not deleted."), rows, restoreRows);
}

void RowCommands::purge(const Selection& rows) {
    confirm(
        m_page,
        tr("Purge %Ln row(s)?", nullptr, countOf(rows)) + QStringLiteral("\n\n") +
            tr("The text is erased from this project and its cache, with every twin of it and their metadata, labels "
               "and flags. Later imports will leave it out. Exports and copies that you made are not touched.\n\n"
               "This cannot be undone, and neither can anything before it."),
        tr("Purge for good"), [this, rows] { m_session.purge(rows); });
}

void RowCommands::run(const QString& title, const QString& why, const Selection& rows, const Operation& operation) {
    m_session.edit(
        title,
        [rows, operation](const Project& project, Progress& progress) { return operation(project, rows, progress); },
        [this, why, asked = countOf(rows)](const Edited& edited) {
            const auto changed = static_cast<int>(edited.rows);
            Notice notice{.text = tr("Changed %Ln row(s).", nullptr, changed)};
            if (edited.batch != 0) {
                notice = {.text = tr("Batch %1 has %Ln row(s).", nullptr, changed).arg(edited.batch),
                          .action = tr("Tag it now"),
                          .act = [this, batch = edited.batch] { Q_EMIT tagRequested(batch); }};
            }
            if (changed < asked) {
                notice.text += u' ' + tr("Left %Ln alone.", nullptr, asked - changed) + u' ' + why;
            }
            Q_EMIT m_session.noticed(notice);
        });
}

} // namespace gleaner::ui
