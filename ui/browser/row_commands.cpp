#include "ui/browser/row_commands.h"

#include "core/project/catalogue.h"
#include "core/project/policies.h"
#include "ui/editor/label_picker.h"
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
    auto* picker = new LabelPicker(m_session);
    const Schema& schema = m_session.vocabulary().schema();
    picker->offerIntents(schema.domains.size() == 1 ? schema.domains.begin()->second.name : defaultDomain);
    (new QVBoxLayout(dialog))->addWidget(picker);
    addDialogButtons(dialog, {});
    dialog->resize(30 * dialog->fontMetrics().height(), 24 * dialog->fontMetrics().height());
    connect(picker, &LabelPicker::labelChosen, this, [this, dialog, rows](const LabelChoice& choice) {
        if (choice.id.kind != NameKind::intent) {
            return; // A slot's hotkey.
        }
        const Meaning intent{.domain = choice.domain, .intent = choice.name};
        dialog->accept();
        run({tr("relabelling rows"), [](int n) { return tr("Relabelled %Ln row(s).", nullptr, n); },
             tr("deleted, or with that intent already")},
            rows, [intent](const Project& project, Rows some, Progress& progress, Revision seenAt) {
                return relabelRows(project, some, intent, progress, seenAt);
            });
    });
    dialog->open();
}

void RowCommands::move(const Selection& rows, Role role) {
    run({tr("moving rows"), [](int n) { return tr("Moved %Ln row(s).", nullptr, n); },
         role == Role::train || role == Role::test ? tr("already there, deleted or without a label")
                                                   : tr("already there, or deleted")},
        rows, [role](const Project& project, Rows some, Progress& progress, Revision seenAt) {
            return moveRows(project, some, role, progress, seenAt);
        });
}

void RowCommands::send(const Selection& rows, bool areLabelled) {
    auto* dialog = new QDialog(m_page);
    dialog->setWindowTitle(tr("Send %Ln row(s) to a batch", nullptr, countOf(rows)));
    QCheckBox* test = checkBox("test", tr("Make &test rows of them"));
    QCheckBox* blind = checkBox("blind", tr("&Blind: show no suggestions and no earlier labels"));
    blind->setChecked(areLabelled);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(hintLabel(tr("A row keeps its label until it is answered.")));
    column->addWidget(test);
    column->addWidget(blind);
    addDialogButtons(dialog, tr("Send"));
    connect(test, &QCheckBox::toggled, blind, [=](bool isTest) { blind->setChecked(isTest || areLabelled); });
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const BatchMode mode{.role = test->isChecked() ? Role::test : Role::train, .isBlind = blind->isChecked()};
        run({tr("sending rows to a batch"), [](int n) { return tr("Sent %Ln row(s) to a new batch.", nullptr, n); },
             tr("deleted, or waiting in a batch already")},
            rows, [mode](const Project& project, Rows some, Progress& progress, Revision) {
                return sendToBatch(project, some, mode, progress);
            });
    });
    dialog->open();
}

void RowCommands::markGold(const Selection& rows, bool isGold) {
    const Wording marking{tr("marking gold"), [](int n) { return tr("Marked %Ln row(s) as gold.", nullptr, n); },
                          tr("gold already, or without a label")};
    const Wording unmarking{tr("unmarking gold"),
                            [](int n) { return tr("%Ln row(s) are no longer gold.", nullptr, n); }, tr("not gold")};
    run(isGold ? marking : unmarking, rows, [isGold](const Project& project, Rows some, Progress& progress, Revision) {
        return gleaner::markGold(project, some, isGold, progress);
    });
}

void RowCommands::flag(const Selection& rows) {
    askForText(m_page, tr("Flag %Ln row(s)", nullptr, countOf(rows)), tr("What should the lead know?"), {}, tr("Flag"),
               [this, rows](const QString& comment) {
                   run({tr("flagging rows"), [](int n) { return tr("Flagged %Ln row(s).", nullptr, n); },
                        tr("flagged so already")},
                       rows, [text = comment.toStdString()](const Project& project, Rows some, Progress&, Revision) {
                           return flagRows(project, some, text);
                       });
               });
}

void RowCommands::unflag(const Selection& rows) {
    run({tr("taking flags down"), [](int n) { return tr("Took %Ln flag(s) down.", nullptr, n); }, tr("not flagged")},
        rows,
        [](const Project& project, Rows some, Progress&, Revision) { return flagRows(project, some, std::nullopt); });
}

void RowCommands::remove(const Selection& rows) {
    run({tr("deleting rows"), [](int n) { return tr("Deleted %Ln row(s).", nullptr, n); }, tr("deleted already")}, rows,
        deleteRows);
}

void RowCommands::restore(const Selection& rows) {
    run({tr("restoring rows"), [](int n) { return tr("Restored %Ln row(s).", nullptr, n); }, tr("not deleted")}, rows,
        restoreRows);
}

void RowCommands::purge(const Selection& rows) {
    constexpr std::size_t mostShown = 5;
    QStringList parts{tr("Purge %Ln row(s)?", nullptr, countOf(rows)), {}};
    for (const ListedRow& listed : listRows(m_session.project(), Rows(rows).first(std::min(rows.size(), mostShown)))
                                       .value_or(std::vector<ListedRow>())) {
        parts << tr("“%1”").arg(oneLine(listed.row.text).left(120));
    }
    if (rows.size() > mostShown) {
        parts << tr("…");
    }
    parts << QString()
          << tr("Each text is erased from this project and its cache, with its metadata, labels and flags, and so is "
                "every copy that differs only in case or spacing. Later imports will leave it out. Other wordings, and "
                "any exports, are not touched.\n\nThis cannot be undone, and neither can anything before it.");
    confirm(m_page, parts.join(u'\n'), tr("Purge for good"), [this, rows] { m_session.purge(rows); });
}

void RowCommands::run(const Wording& wording, const Selection& rows, const Operation& operation) {
    m_session.edit(
        wording.title,
        [rows, operation, seenAt = m_session.seenAt(m_readAt)](const Project& project, Progress& progress) {
            return operation(project, rows, progress, seenAt);
        },
        [this, wording, asked = countOf(rows)](const Edited& edited) {
            const auto changed = static_cast<int>(edited.rows);
            Notice notice{.text = wording.done(changed)};
            if (changed < asked) {
                notice.text += u' ' + tr("Left %Ln alone: %1.", nullptr, asked - changed).arg(wording.exceptions);
            }
            if (edited.batch != 0) {
                notice.action = tr("Tag it now");
                notice.act = [this, batch = edited.batch] { Q_EMIT tagRequested(batch); };
            }
            changed > 0 && edited.batch == 0 ? m_session.offerUndo(notice.text) : Q_EMIT m_session.noticed(notice);
        });
}

} // namespace gleaner::ui
