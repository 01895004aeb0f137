#include "ui/crowd/job_commands.h"

#include "ui/crowd/job_flows.h"
#include "ui/crowd/serving.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QUrl>

namespace gleaner::ui {

JobCommands::JobCommands(QWidget* page, JobKeeper& keeper, Serving& serving)
    : m_page(page), m_keeper(keeper), m_serving(serving), m_sources(keeper, page), m_results(keeper, page) {
    for (const auto addGroup : {&JobCommands::addDesigning, &JobCommands::addRunning, &JobCommands::addServing,
                                &JobCommands::addExchanging}) {
        (this->*addGroup)();
        addSeparator();
    }
    add("checkSample", CrowdTab::monitor, [this] { return hasStarted(); }, [this] { Q_EMIT sampleWanted(); });
    add("showEnrichment", CrowdTab::enrich, [] { return true; }, [] {});
    connect(&keeper, &JobKeeper::changed, this, &JobCommands::refresh);
    connect(&keeper, &JobKeeper::totalled, this, &JobCommands::refresh);
    connect(&serving, &Serving::changed, this, &JobCommands::refresh);
    refresh();
}

QAction* JobCommands::action(const char* id) const {
    return m_page->findChild<QAction*>(QLatin1String(id), Qt::FindDirectChildrenOnly);
}

QList<QAction*> JobCommands::actions(std::initializer_list<const char*> ids) const {
    QList<QAction*> found;
    std::ranges::transform(ids, std::back_inserter(found), std::bind_front(&JobCommands::action, this));
    return found;
}

QPushButton* JobCommands::button(const char* id, bool isPrimary) const {
    QPushButton* made = buttonFor(action(id), isPrimary ? Emphasis::primary : Emphasis::normal);
    made->setFocusPolicy(Qt::StrongFocus);
    return made;
}

void JobCommands::add(const char* id, std::optional<CrowdTab> tab, const std::function<bool()>& isPossible,
                      const std::function<void()>& act) {
    m_actions.emplace_back(m_keeper.session().keys().add(m_page, id,
                                                         [this, tab, act] {
                                                             Q_EMIT tabWanted(tab);
                                                             act();
                                                         }),
                           isPossible);
}

void JobCommands::addDesigning() {
    const auto tab = CrowdTab::design;
    const auto takesIntents = [this] { return m_keeper.isEditable() || !m_keeper.hasJob(); };
    add("newJob", tab, [] { return true; }, [this] { askForNewJob(m_page, m_keeper); });
    add("copyJob", tab, [this] { return m_keeper.hasJob(); }, [this] { askToCopyJob(m_page, m_keeper); });
    add("renameJob", {}, [this] { return m_keeper.isEditable(); }, [this] { askToRenameJob(m_page, m_keeper); });
    add("removeJob", {}, [this] { return isIn({JobState::draft}); }, [this] { askToRemoveJob(m_page, m_keeper); });
    addSeparator();
    add("importApi", tab, takesIntents, [this] { m_sources.askForApi(); });
    add(
        "takeIntents", tab,
        [this, takesIntents] { return takesIntents() && !m_keeper.session().vocabulary().schema().intents.empty(); },
        [this] { m_sources.askForDomain(); });
    add("typeIntent", tab, takesIntents, [this] { m_sources.askForName(); });
}

void JobCommands::addRunning() {
    const auto tab = CrowdTab::run;
    const auto isReady = [this] { return m_keeper.totals().fault.isEmpty(); };
    const auto start = [this] { startOpenJob(m_keeper, 0); };
    add("startJob", tab, [this, isReady] { return isIn({JobState::draft}) && isReady(); }, start);
    add(
        "resumeJob", tab,
        [this, isReady] {
            const bool isPilot = isIn({JobState::running}) && m_keeper.job().pilot > 0;
            return (isPilot || isIn({JobState::paused, JobState::closed})) && isReady();
        },
        start);
    add(
        "startPilot", tab, [this, isReady] { return isIn({JobState::draft, JobState::paused}) && isReady(); },
        [this] { askForPilot(m_page, m_keeper); });
    add("pauseJob", tab, [this] { return isIn({JobState::running}); }, [this] { pauseOpenJob(m_keeper); });
    add(
        "closeJob", tab, [this] { return isIn({JobState::running, JobState::paused}); },
        [this] { askToCloseJob(m_page, m_keeper); });
}

void JobCommands::addServing() {
    const auto tab = CrowdTab::run;
    const auto link = [this] { return m_serving.linkTo(pathOfJob(m_keeper.job().link)); };
    add(
        "startServer", tab, [this] { return m_keeper.hasJob() && !m_serving.isOn() && !m_serving.isStarting(); },
        [this] { m_serving.start(); });
    add("stopServer", tab, [this] { return m_serving.isOn(); }, [this] { m_serving.stop(); });
    add(
        "copyLink", tab, [this] { return m_keeper.hasJob(); },
        [this, link] {
            QApplication::clipboard()->setText(link());
            Q_EMIT m_keeper.session().noticed({.text = tr("The link is copied.")});
        });
    add(
        "openLink", tab, [this] { return m_keeper.hasJob() && m_serving.isOn(); },
        [this, link] {
            if (!QDesktopServices::openUrl(QUrl(link()))) {
                Q_EMIT m_keeper.session().noticed({.text = tr("No browser opened. Copy the link instead.")});
            }
        });
    add(
        "inviteWorkers", tab, [this] { return isIn({JobState::draft, JobState::running, JobState::paused}); },
        [this] { askForInvitations(m_page, m_keeper, m_serving); });
    add("verifyCode", {}, [this] { return hasStarted(); }, [this] { askForCode(m_page, m_keeper); });
}

void JobCommands::addExchanging() {
    const auto tab = CrowdTab::run;
    const auto hasTasks = [this] {
        return hasStarted() || (isIn({JobState::draft}) && m_keeper.totals().fault.isEmpty());
    };
    const auto hasWork = [this] { return hasStarted(); };
    const auto exporting = [this](JobPart part) { return [this, part] { askToExport(m_page, m_keeper, part); }; };
    add("exportWriting", tab, hasTasks, exporting(JobPart::writing));
    add("exportJudging", tab, hasWork, exporting(JobPart::judging));
    add("importResults", tab, hasTasks, [this] { m_results.askForFile(); });
    add("exportPayments", {}, hasWork, exporting(JobPart::payments));
}

void JobCommands::addSeparator() {
    m_page->addAction(QString())->setSeparator(true);
}

void JobCommands::refresh() {
    for (const auto& [command, isPossible] : m_actions) {
        command->setEnabled(m_keeper.session().user().isLead && isPossible());
    }
}

bool JobCommands::isIn(std::initializer_list<JobState> states) const {
    return m_keeper.hasJob() && !m_keeper.isBusy() && std::ranges::count(states, m_keeper.job().state) > 0;
}

bool JobCommands::hasStarted() const {
    return isIn({JobState::running, JobState::paused, JobState::closed});
}

} // namespace gleaner::ui
