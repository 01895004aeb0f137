#include "ui/files/snapshots_dialog.h"

#include "core/project/conflicts.h"
#include "core/task/tr.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"

#include <QComboBox>
#include <QHeaderView>

namespace gleaner::ui {

SnapshotsDialog::SnapshotsDialog(QWidget* parent, Session& session)
    : QDialog(parent), m_session(session), m_table(new TextTableView("snapshots", tr("Snapshots"), 3)),
      m_summary(plainLabel()), m_intents(new TextTableView("intents", tr("Intents that differ"))),
      m_rows(new TextTableView("rows", tr("Rows that differ"), 3)) {
    setWindowTitle(tr("Snapshots of the training data"));
    QPushButton* save = button("saveSnapshot", tr("&New snapshot…"), Emphasis::primary);
    QPushButton* write = button("exportSnapshot", tr("&Export…"));
    QPushButton* remove = button("removeSnapshot", tr("&Delete…"));
    auto* commands = new QHBoxLayout;
    for (QPushButton* command : {save, write, remove}) {
        commands->addWidget(command);
    }
    commands->addStretch();
    m_until = addComboBox(commands, "until", tr("&Compare with"));
    m_rows->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_forChosen = {write, remove, m_until};
    m_summary->setObjectName(QStringLiteral("summary"));
    auto* details = new QHBoxLayout;
    details->addWidget(m_intents, 1);
    details->addWidget(m_rows, 2);
    auto* column = new QVBoxLayout(this);
    column->addWidget(hintLabel(
        tr("A snapshot keeps the training data as it is, say for a release. It exports the same ever after.")));
    column->addWidget(m_table, 1);
    column->addLayout(commands);
    column->addWidget(m_summary);
    column->addLayout(details, 2);
    addDialogButtons(this, {});
    resize(parent->window()->size() * 0.9);

    connect(save, &QPushButton::clicked, this, &SnapshotsDialog::askToSave);
    connect(remove, &QPushButton::clicked, this, &SnapshotsDialog::askToRemove);
    connect(write, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT exportRequested(chosen());
    });
    connect(m_table, &QTreeWidget::currentItemChanged, this, &SnapshotsDialog::compare);
    connect(m_until, &QComboBox::activated, this, &SnapshotsDialog::compare);
    connect(this, &QDialog::finished, &m_comparison, &Job::abandon);
    list();
}

void SnapshotsDialog::list() {
    auto snapshots = snapshotsOf(m_session.project());
    if (!m_session.succeeded(snapshots)) {
        return;
    }
    m_snapshots = std::move(*snapshots);
    QStringList ends{tr("The training data now")};
    for (const store::NamedSnapshot& snapshot : m_snapshots) {
        ends << oneLine(snapshot.name);
    }
    offer(m_until, ends);
    m_table->setTable(tableOf(m_snapshots));
    m_table->setCurrentItem(m_table->topLevelItem(m_table->topLevelItemCount() - 1));
    compare();
}

void SnapshotsDialog::askToSave() {
    askForText(this, tr("New snapshot"), tr("A name for the training data as it is now"), {}, tr("Save"),
               [this](const QString& name) {
                   change(tr("Saving"), [name](const Project& project, Progress& progress) {
                       return saveSnapshot(project, name.toStdString(), progress);
                   });
               });
}

void SnapshotsDialog::askToRemove() {
    confirm(this, tr("Delete the snapshot “%1”? This cannot be undone.").arg(qt(chosen())), tr("Delete"),
            [this, name = chosen()] {
                change(tr("Deleting"),
                       [name](const Project& project, Progress&) { return removeSnapshot(project, name); });
            });
}

void SnapshotsDialog::change(const QString& title,
                             const std::function<Result<void>(const Project&, Progress&)>& operation) {
    const auto work = [operation](const Project& project, Progress& progress) {
        return operation(project, progress).map([] { return true; });
    };
    runInDialog(this, title, onOwnConnection(m_session.project(), work), [this](bool) { list(); });
}

void SnapshotsDialog::compare() {
    for (QWidget* widget : std::as_const(m_forChosen)) {
        widget->setEnabled(!chosen().empty());
    }
    m_intents->hide();
    m_rows->hide();
    m_summary->setText(chosen().empty() ? tr("There is no snapshot yet.") : tr("Comparing…"));
    if (chosen().empty()) {
        m_comparison.abandon();
        return;
    }
    using Shown = std::pair<SnapshotDifference, TextTable>;
    const std::string until = m_until->currentIndex() > 0 ? m_snapshots.at(m_until->currentIndex() - 1).name : "";
    const auto work = [since = chosen(), until](const Project& project, Progress& progress) {
        constexpr std::size_t mostShown = 500;
        TextTable rows{{tr("Utterance"), tr("Before"), tr("After")}};
        const auto note = [&](const SnapshotDifference::Change& change) {
            const auto words = [&](const std::optional<Meaning>& label) {
                return label ? inWords(*label, change.text) : QStringLiteral("–");
            };
            if (rows.size() <= mostShown) {
                rows.push_back({oneLine(change.text), words(change.before), words(change.after)});
            }
        };
        return compareSnapshots(project, since, until, note, progress).map([&](SnapshotDifference all) {
            return Shown(std::move(all), rows);
        });
    };
    m_session.run(m_comparison, work, [this](const Result<Shown>& shown) {
        m_summary->setText(shown ? shown->first.sentence() : shown.error().message);
        for (const auto& [view, table] : {std::pair(m_intents, shown ? shown->first.table() : TextTable()),
                                          {m_rows, shown ? shown->second : TextTable()}}) {
            if (table.size() > 1) {
                view->setTable(table);
                view->show();
            }
        }
    });
}

std::string SnapshotsDialog::chosen() const {
    const int line = m_table->currentLine();
    return line >= 0 && std::cmp_less(line, m_snapshots.size()) ? m_snapshots[line].name : std::string();
}

} // namespace gleaner::ui
