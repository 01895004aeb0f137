#pragma once

#include "core/project/crowd_jobs.h"
#include "core/project/job_designing.h"
#include "ui/session/session.h"

namespace gleaner::ui {

/// The project's crowd jobs, and the one that is open: its design as edited, what is chosen in it, and what follows
/// from it. An edit is saved after a short pause, as a step of the history.
class JobKeeper : public QObject {
    Q_OBJECT

public:
    /// Of all intents, and so worked out in the background.
    struct Totals {
        std::vector<std::int64_t> asked{}; ///< By intent.
        JobCost cost{};
        QString fault{};
    };

    explicit JobKeeper(Session& session);

    [[nodiscard]] Session& session() const { return m_session; }
    [[nodiscard]] const std::vector<CrowdJob>& jobs() const { return m_jobs; }
    [[nodiscard]] bool hasJob() const { return m_job.id != 0; }
    [[nodiscard]] const CrowdJob& job() const { return m_job; }
    [[nodiscard]] const JobDesign& design() const { return m_job.design; }
    [[nodiscard]] bool isAnyRunning() const {
        return std::ranges::count(m_jobs, JobState::running, &CrowdJob::state) > 0;
    }
    [[nodiscard]] bool isBusy() const { return m_isBusy; }
    [[nodiscard]] bool isEditable() const { return hasJob() && m_job.state != JobState::running && !m_isBusy; }

    /// Follows the project. Edits that are not saved yet stay.
    void reload();
    /// It works nothing out before this, so that opening a project does not wait for it.
    void startPlanning();
    // These two do nothing while the open job cannot be saved.
    void open(JobId job);
    bool create(JobDesign design);

    // Negative where there is none.
    [[nodiscard]] int intentPlace() const { return m_intent; }
    [[nodiscard]] int parameterPlace() const { return m_parameter; }
    void choose(int intent, int parameter = 0);
    /// The design, its chosen intent, or that one's chosen parameter. Null if there is none.
    template <class Part>
    [[nodiscard]] const Part* chosen() const {
        return chosenIn<const Part>(m_job.design);
    }

    /// Changes the chosen part, unless that passes a limit. Quick edits with one title are one step.
    template <class Part, class Change>
    bool edit(const QString& title, const Change& change) {
        if (!isEditable() || chosen<Part>() == nullptr) {
            return false;
        }
        if (title != m_editTitle) {
            save();
        }
        JobDesign edited = m_job.design;
        change(*chosenIn<Part>(edited));
        return takeEdit(title, std::move(edited));
    }
    void fitToBudget();

    /// Returns whether all edits are stored.
    bool save();
    /// Why the last attempt failed, while its edits wait for the next.
    [[nodiscard]] const QString& saveFailure() const { return m_saveFailure; }
    void dropEdits();

    /// Saves, and runs `operation(project, job, progress)` in the background. The design stays as it is meanwhile.
    template <class Operation, class Done>
    void run(const Operation& operation, const Done& done) {
        if (!m_session.mayWrite() || !saveOrComplain()) {
            return;
        }
        m_session.run(
            m_session.editJob(),
            [operation, job = m_job.id](const Project& project, Progress& progress) {
                return operation(project, job, progress);
            },
            [this, done](const auto& result) {
                setBusy(false);
                done(result);
            });
        setBusy(true);
    }

    [[nodiscard]] const DomainKnowledge& knowledge() const { return *m_knowledge; }
    /// Of the chosen intent.
    [[nodiscard]] const IntentPlan& plan() const { return m_plan; }
    [[nodiscard]] const Totals& totals() const { return m_totals; }

Q_SIGNALS:
    void changed();
    void totalled();

private:
    template <class Part, class Design>
    [[nodiscard]] Part* chosenIn(Design& design) const {
        if constexpr (std::is_same_v<const Part, const JobDesign>) {
            return hasJob() ? &design : nullptr;
        } else if constexpr (std::is_same_v<const Part, const IntentDesign>) {
            return m_intent >= 0 ? &design.intents.at(m_intent) : nullptr;
        } else {
            return m_parameter >= 0 ? &design.intents.at(m_intent).parameters.at(m_parameter) : nullptr;
        }
    }

    using Snapshot = std::shared_ptr<const JobDesign>;

    bool takeEdit(const QString& title, JobDesign edited);
    bool saveOrComplain();
    void record(const Snapshot& before, const Snapshot& after);
    Result<void> swapDesign(JobId job, const JobDesign& from, const JobDesign& to);
    void take(CrowdJob job);
    void setBusy(bool isBusy);
    void learnDomain();
    void replan();
    void showChoice();

    Session& m_session;
    std::vector<CrowdJob> m_jobs;
    CrowdJob m_job;
    Snapshot m_saved = std::make_shared<JobDesign>();
    int m_intent = -1;
    int m_parameter = -1;
    bool m_isBusy = false;
    bool m_isPlanning = false;
    QString m_editTitle;
    int m_editPage = -1;
    QString m_saveFailure;
    QTimer m_pause;
    std::shared_ptr<const DomainKnowledge> m_knowledge = std::make_shared<DomainKnowledge>();
    QTimer m_rest;
    std::pair<std::string, Revision> m_known{{}, -1};
    IntentPlan m_plan;
    Totals m_totals;
    Job m_knowledgeJob;
    Job m_totalsJob;
    Job m_fittingJob;
};

} // namespace gleaner::ui
