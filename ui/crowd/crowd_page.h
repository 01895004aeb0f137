#pragma once

#include "ui/crowd/job_commands.h"
#include "ui/crowd/job_watcher.h"
#include "ui/crowd/serving.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace gleaner::ui {

class SampleView;

/// A crowd job from its design to its accepted phrasings, a tab for each step.
class CrowdPage : public QWidget {
    Q_OBJECT

public:
    explicit CrowdPage(Session& session);
    ~CrowdPage() override;

    JobKeeper& keeper() { return m_keeper; }
    /// Returns whether the dropped files are for this page.
    bool takeDropped(const QStringList& files);
    /// Saves first. What would be lost by closing now, or an empty string.
    [[nodiscard]] QString reasonToStay();

Q_SIGNALS:
    /// A command needs the page.
    void wanted();
    /// Every few seconds while workers may be changing the project.
    void mayBeStale();
    void reviewRequested(const std::vector<UtteranceId>& rows, const QString& title);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void build();
    QLayout* makeHeader();
    QWidget* makeInvitation();
    QWidget* makeMonitor();
    QWidget* viewOf(CrowdTab tab);
    void showTab(std::optional<CrowdTab> tab);
    void showView();
    void showJobs();
    void showLock();

    Session& m_session;
    JobKeeper m_keeper;
    Serving m_serving;
    JobCommands m_commands;
    JobWatcher m_watcher;
    QTimer m_pulse;
    QTabBar* m_tabs = nullptr;
    QComboBox* m_jobs = nullptr;
    QLabel* m_state = nullptr;
    QWidget* m_checkSample = nullptr;
    NoticeBar* m_lock = nullptr;
    QStackedWidget* m_stack = nullptr;
    QWidget* m_invitation = nullptr;
    QWidget* m_unstarted = nullptr;
    SampleView* m_sample = nullptr;
    std::map<CrowdTab, QWidget*> m_views; ///< Each is made when it is first shown.
    JobId m_shownJob = 0;
};

} // namespace gleaner::ui
