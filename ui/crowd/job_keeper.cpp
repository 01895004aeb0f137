#include "ui/crowd/job_keeper.h"

#include "core/crowd/design_check.h"

namespace gleaner::ui {
namespace {

constexpr int pauseInTyping = 600;
constexpr int pauseAfterFailure = 3000;
constexpr int restFromLearning = 10'000;

JobKeeper::Totals totalsOf(const JobDesign& job, const Coverage& coverage, const Progress& progress) {
    JobKeeper::Totals totals;
    std::int64_t sequences = 0;
    for (const IntentDesign& intent : job.intents) {
        progress.checkCancelled();
        sequences += totals.asked.emplace_back(intent.isUsed ? planOf(job, intent, coverage).asked : 0);
    }
    totals.cost = costOf(job, sequences);
    totals.fault = faultIn(job);
    return totals;
}

int placeAmong(int wanted, std::size_t count) {
    return std::min(std::max(0, wanted), static_cast<int>(count) - 1);
}

} // namespace

JobKeeper::JobKeeper(Session& session) : m_session(session) {
    m_pause.setSingleShot(true);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &JobKeeper::learnDomain);
    connect(&m_pause, &QTimer::timeout, this, &JobKeeper::save);
    connect(&session.history(), &UndoHistory::returning, this, &JobKeeper::save);
    connect(&session, &Session::statusChanged, this, &JobKeeper::reload);
    connect(&session, &Session::purged, this, [this] {
        m_knowledgeJob.abandon();
        m_knowledge = std::make_shared<DomainKnowledge>();
        m_known.second = -1;
    });
}

void JobKeeper::reload() {
    Result<std::vector<CrowdJob>> jobs = jobsOf(m_session.project());
    if (!jobs) {
        Q_EMIT m_session.noticed({.text = jobs.error().message});
        return;
    }
    m_jobs = std::move(*jobs);
    const auto same = std::ranges::find(m_jobs, m_job.id, &CrowdJob::id);
    if (m_job.design == *m_saved) {
        const CrowdJob newest = m_jobs.empty() ? CrowdJob() : m_jobs.back();
        take(same != m_jobs.end() ? *same : newest);
    } else if (same != m_jobs.end()) {
        m_job.state = same->state;
        Q_EMIT changed();
    }
}

void JobKeeper::startPlanning() {
    m_isPlanning = true;
    reload();
    replan();
}

void JobKeeper::open(JobId job) {
    if (job != m_job.id && saveOrComplain()) {
        if (Result<CrowdJob> stored = jobNumbered(m_session.project(), job); m_session.succeeded(stored)) {
            take(std::move(*stored));
        }
    }
    reload();
}

bool JobKeeper::create(JobDesign design) {
    if (!m_session.mayWrite() || !saveOrComplain()) {
        return false;
    }
    const Result<CrowdJob> made = saveJob(m_session.project(), 0, std::move(design));
    if (m_session.succeeded(made)) {
        open(made->id);
    }
    return made.has_value();
}

void JobKeeper::choose(int intent, int parameter) {
    m_intent = intent;
    m_parameter = parameter;
    showChoice();
}

void JobKeeper::fitToBudget() {
    m_fittingJob.start(
        [fitted = m_job.design, knowledge = m_knowledge](Progress&) {
            return guarded([&] {
                JobDesign job = fitted;
                gleaner::fitToBudget(job, knowledge->coverage);
                return job;
            });
        },
        [this, before = m_job.design](const Result<JobDesign>& fitted) {
            if (m_session.succeeded(fitted) && m_job.design == before) {
                edit<JobDesign>(tr("fitting the job to its budget"), [&](JobDesign& job) { job = *fitted; });
            }
        });
}

bool JobKeeper::takeEdit(const QString& title, JobDesign edited) {
    if (const QString fault = faultInLimits(edited); !fault.isEmpty()) {
        Q_EMIT m_session.noticed({.text = fault});
        Q_EMIT changed(); // The fields go back to what the design has.
        return false;
    }
    m_job.design = std::move(edited);
    m_editTitle = title;
    m_editPage = m_session.history().page();
    m_pause.start(pauseInTyping);
    replan();
    return true;
}

bool JobKeeper::save() {
    m_pause.stop();
    if (m_job.design == *m_saved) {
        if (!std::exchange(m_saveFailure, {}).isEmpty()) {
            Q_EMIT changed();
        }
        return true;
    }
    Result<CrowdJob> stored = m_session.editJob().isRunning()
                                  ? tl::make_unexpected(Error{.message = tr("Another edit is still running.")})
                                  : saveJob(m_session.project(), m_job.id, m_job.design, m_saved.get());
    if (!stored) {
        m_saveFailure = stored.error().message;
        m_pause.start(pauseAfterFailure);
        Q_EMIT changed();
        return false;
    }
    const Snapshot before = m_saved;
    take(std::move(*stored));
    record(before, m_saved);
    return true;
}

bool JobKeeper::saveOrComplain() {
    const bool isSaved = save();
    if (!isSaved) {
        Q_EMIT m_session.failed(tr("The job’s last edits are not saved. %1").arg(m_saveFailure));
    }
    return isSaved;
}

void JobKeeper::dropEdits() {
    m_job.design = *m_saved;
    m_saveFailure.clear();
    replan();
    reload();
}

void JobKeeper::record(const Snapshot& before, const Snapshot& after) {
    const auto turn = [this, before, after, job = m_job.id](Turn way, const UndoStep::Finished& finished) {
        if (!m_session.mayWrite()) {
            finished(false);
            return;
        }
        const Result<void> result =
            way == Turn::undo ? swapDesign(job, *after, *before) : swapDesign(job, *before, *after);
        finished(result.has_value());
        result ? open(job) : m_session.reportFailedTurn(way, result.error());
    };
    m_session.history().push({.title = m_editTitle, .turn = turn, .page = m_editPage});
}

Result<void> JobKeeper::swapDesign(JobId job, const JobDesign& from, const JobDesign& to) {
    return guarded([&] {
        if (required(jobNumbered(m_session.project(), job)).design != from) {
            fail(tr("The job has been started or changed since."));
        }
        required(saveJob(m_session.project(), job, to));
    });
}

void JobKeeper::take(CrowdJob job) {
    const bool isOther = job.id != m_job.id;
    const bool differs = isOther || job.design != m_job.design;
    if (const auto listed = std::ranges::find(m_jobs, job.id, &CrowdJob::id); listed != m_jobs.end()) {
        *listed = job;
    }
    m_job = std::move(job);
    m_saveFailure.clear();
    if (*m_saved != m_job.design) {
        m_saved = std::make_shared<JobDesign>(m_job.design);
    }
    if (isOther) {
        m_intent = m_parameter = 0;
        m_totals = {};
    }
    learnDomain();
    if (differs) {
        replan();
    } else {
        Q_EMIT changed();
    }
}

void JobKeeper::setBusy(bool isBusy) {
    m_isBusy = isBusy;
    if (isBusy) {
        Q_EMIT changed();
    } else {
        reload();
        m_session.adopt({}, 0);
    }
}

void JobKeeper::learnDomain() {
    const std::pair wanted(m_job.design.domain, m_session.status().revision);
    const bool isSameDomain = wanted.first == m_known.first && m_known.second >= 0;
    // It reads every label, and a running job changes them all the time.
    const bool mayWait = m_knowledgeJob.isRunning() || (m_rest.isActive() && isAnyRunning());
    if (!m_isPlanning || !hasJob() || wanted == m_known || (isSameDomain && mayWait)) {
        return;
    }
    m_known = wanted;
    m_session.run(
        m_knowledgeJob,
        [domain = wanted.first](const Project& project, Progress& progress) {
            return knowledgeOf(project, domain, progress);
        },
        [this](Result<DomainKnowledge> knowledge) {
            if (knowledge) {
                discardLater(std::exchange(m_knowledge, std::make_shared<DomainKnowledge>(std::move(*knowledge))));
                m_rest.start(restFromLearning);
                replan();
                learnDomain();
            } else {
                Q_EMIT m_session.noticed({.text = knowledge.error().message});
            }
        });
}

void JobKeeper::replan() {
    if (m_isPlanning && hasJob()) {
        m_totalsJob.start(
            [job = m_job.design, knowledge = m_knowledge](Progress& progress) {
                return guarded([&] { return totalsOf(job, knowledge->coverage, progress); });
            },
            [this](const Result<Totals>& totals) {
                m_totals = totals ? *totals : Totals{.fault = totals.error().message};
                Q_EMIT totalled();
            });
    }
    showChoice();
}

void JobKeeper::showChoice() {
    m_intent = placeAmong(m_intent, m_job.design.intents.size());
    const auto* intent = chosen<IntentDesign>();
    m_parameter = placeAmong(m_parameter, intent != nullptr ? intent->parameters.size() : 0);
    m_plan = intent != nullptr && m_isPlanning ? planOf(m_job.design, *intent, m_knowledge->coverage) : IntentPlan();
    Q_EMIT changed();
}

} // namespace gleaner::ui
