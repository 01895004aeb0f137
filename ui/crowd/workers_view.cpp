#include "ui/crowd/workers_view.h"

#include "ui/crowd/job_commands.h"
#include "ui/results/panel_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_table.h"

namespace gleaner::ui {

WorkersView::WorkersView(JobKeeper& keeper, JobWatcher& watcher, const JobCommands& commands)
    : m_keeper(keeper), m_watcher(watcher), m_table(new TextTableView("workers", tr("Workers"))), m_hint(hintLabel()),
      m_setAside(button("setAside", {})), m_release(button("release", tr("Release the id…"))) {
    m_table->setProperty("showsFocus", true);
    m_release->setToolTip(tr("Lets the worker go on in another browser."));
    auto* row = new QHBoxLayout;
    row->addWidget(m_hint, 1);
    for (QPushButton* command :
         {m_setAside, m_release, commands.button("verifyCode"), commands.button("exportPayments")}) {
        row->addWidget(command);
    }
    QVBoxLayout* column = makeCard(this);
    column->addWidget(m_table, 1);
    column->addLayout(row);

    connect(&watcher, &JobWatcher::changed, this, &WorkersView::showWorkers);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &WorkersView::showButtons);
    connect(m_setAside, &QPushButton::clicked, this, &WorkersView::toggleWork);
    connect(m_release, &QPushButton::clicked, this, &WorkersView::askToRelease);
    showWorkers();
}

const JobFigures::OfWorker* WorkersView::current() const {
    const int line = m_table->currentLine();
    return line >= 0 && std::cmp_less(line, m_workers.size()) ? &m_workers[line] : nullptr;
}

// The choice stays with its worker when others arrive.
void WorkersView::showWorkers() {
    const PersonId chosen = current() != nullptr ? current()->person : 0;
    const JobWatcher::Seen& seen = m_watcher.seen();
    m_workers = seen.figures.workers;
    {
        const QSignalBlocker keepsTheFocus(m_table); // Its buttons would be disabled for a moment.
        showIn(*m_table, seen.workers.empty() ? TextTable{{tr("Worker")}} : seen.workers);
        const auto same = std::ranges::find(m_workers, chosen, &JobFigures::OfWorker::person);
        if (const auto line = static_cast<int>(same - m_workers.begin()); line != m_table->currentLine()) {
            m_table->setCurrentItem(m_table->topLevelItem(same != m_workers.end() ? line : -1));
        }
    }
    m_hint->setText(m_workers.empty() ? tr("Nobody has worked on the job yet.")
                                      : tr("%Ln worker(s).", nullptr, static_cast<int>(m_workers.size())));
    showButtons();
}

void WorkersView::showButtons() {
    m_setAside->setText(current() != nullptr && current()->isSetAside ? tr("Bring back") : tr("Set aside"));
    m_setAside->setEnabled(current() != nullptr);
    m_release->setEnabled(current() != nullptr);
}

void WorkersView::toggleWork() {
    const bool isBack = current()->isSetAside;
    const QString name = oneLine(current()->id);
    const QString done = (isBack ? tr("The work of %1 counts again.")
                                 : tr("The work of %1 no longer counts, and they get no more tasks."))
                             .arg(name);
    m_keeper.session().edit((isBack ? tr("bringing back %1") : tr("setting aside %1")).arg(name),
                            [person = current()->person, isBack](const Project& project, Progress& progress) {
                                return setAside(project, person, !isBack, progress);
                            },
                            [this, done](const Edited&) { m_keeper.session().offerUndo(done); });
}

void WorkersView::askToRelease() {
    const std::string worker = current()->id;
    confirm(this, tr("Release “%1”? The next browser that comes with this id takes it over.").arg(oneLine(worker)),
            tr("Release"), [this, worker, job = m_keeper.job().id] {
                Session& session = m_keeper.session();
                if (session.mayWrite() && session.succeeded(releaseWorker(session.project(), job, worker))) {
                    Q_EMIT session.noticed({.text = tr("%1 can go on in another browser.").arg(oneLine(worker))});
                }
            });
}

} // namespace gleaner::ui
