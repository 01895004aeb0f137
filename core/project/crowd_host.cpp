#include "core/project/crowd_host.h"

#include "core/project/job_door.h"
#include "core/project/live_job.h"
#include "core/store/person_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

using Ask = WorkerRequest::Kind;
using Show = WorkerStep::Kind;

struct HostedJob {
    HostedJob(const Database& database, JobId id, HostedJob* earlier)
        : live(database, id, earlier != nullptr ? &earlier->live : nullptr), door(database, id, live.design()) {}

    LiveJob live;
    JobDoor door;
    bool isStale = false;
};

QString farewellFor(Parting parting, JobState state) {
    switch (parting) {
    case Parting::done:
        return ToWorker::tr("You have done all your tasks. Thank you!");
    case Parting::stopped:
        return ToWorker::tr("Thank you for your work.");
    case Parting::unqualified:
        return ToWorker::tr("Too few of your answers were right to go on. Thank you for trying.");
    case Parting::dismissed:
        return ToWorker::tr("There are no more tasks for you in this job. Thank you for your work.");
    case Parting::noWork:
        break;
    }
    return state == JobState::closed ? ToWorker::tr("The job has ended. Thank you for coming.")
                                     : ToWorker::tr("There is no work for you at the moment. There may be more later.");
}

/// One job's share of the requests that are served together. All answers are taken before any task is given out.
class Sitting {
public:
    Sitting(const store::Change& change, HostedJob& job, std::int64_t now, LeaseId& lastLease)
        : m_change(change), m_door(job.door), m_live(job.live), m_board(job.live.board),
          m_work(change, job.live.opened), m_now(now), m_lastLease(lastLease) {
        m_board.expire(now);
    }

    void take(const WorkerRequest& request, WorkerStep& step) {
        step.language = m_live.language();
        const store::WorkerRecord* worker = m_door.admit(m_change, request, step);
        if (worker == nullptr) {
            return;
        }
        const bool stops = request.kind == Ask::finish;
        const Lease* lease = m_board.openLease(stops ? m_board.recordOf(worker->person).current : request.lease);
        lease = lease != nullptr && lease->person == worker->person ? lease : nullptr;
        const OpenedJob::Task* task =
            lease != nullptr && lease->duty == Duty::writing ? m_live.opened.task(lease->subject) : nullptr;
        if (request.kind == Ask::check) {
            step.kind = Show::checked;
            step.lease = request.lease;
            step.checked = task != nullptr ? m_live.check(request.text, *task->intent, &task->sequence) : step.checked;
            return;
        }
        if (lease != nullptr && request.kind == Ask::write && task != nullptr) {
            if (!takePhrasing(*lease, *task, request.text, step)) {
                return;
            }
        } else if (lease != nullptr && request.kind == Ask::judge && lease->duty != Duty::writing) {
            takeJudgment(*lease, request.judgment, step);
        } else if (lease != nullptr && (stops || (request.kind == Ask::skip && task != nullptr))) {
            end(*lease, stops ? LeaseEnd::givenUp : LeaseEnd::skipped);
        }
        m_waiting.push_back({.worker = worker, .step = &step, .stops = stops});
    }

    /// Returns whether it has stored anything.
    bool finish() {
        Progress progress;
        m_work.store(progress, std::bind_front(&LiveJob::take, &m_live));
        for (const Waiting& waiting : m_waiting) {
            showNext(waiting);
        }
        if (!m_leases.empty()) {
            store::saveLeases(m_change, m_live.opened.record.id, m_leases);
        }
        return m_door.takeHasStored() || !m_leases.empty();
    }

private:
    struct Waiting {
        const store::WorkerRecord* worker;
        WorkerStep* step;
        bool stops;
    };

    const Lease& end(Lease lease, LeaseEnd how) {
        lease.end = how;
        // Whoever took longer was away, and would spoil the hourly pay.
        lease.milliseconds = m_now <= lease.expires ? std::max<std::int64_t>(1, m_now - lease.given) : 0;
        m_board.note(lease);
        return m_leases.emplace_back(lease);
    }

    bool isInTime(const Lease& lease, WorkerStep& step) {
        if (m_board.mayAnswer(lease)) {
            return true;
        }
        step.notice = ToWorker::tr("That task ran out of time and went to somebody else.").toStdString();
        end(lease, LeaseEnd::givenUp);
        return false;
    }

    /// False if the worker has to mend it.
    bool takePhrasing(const Lease& lease, const OpenedJob::Task& task, const std::string& text, WorkerStep& step) {
        if (!isInTime(lease, step)) {
            return true;
        }
        CheckedPhrasing checked = m_live.check(text, *task.intent, &task.sequence);
        if (checked.findings.empty()) {
            const Lease& ended = end(lease, LeaseEnd::done);
            m_live.remember(*task.intent, checked.row);
            m_board.setPhrasing(m_work.addPhrasing(ended, checked.row),
                                {.task = ended.subject, .author = ended.person});
            return true;
        }
        Lease marked = lease;
        marked.faults |= bitsOf(checked.findings);
        step.checked = std::move(checked);
        show(marked, step);
        if (marked.faults != lease.faults) {
            m_board.noteFaults(m_leases.emplace_back(marked));
        }
        return false;
    }

    void takeJudgment(const Lease& lease, Judgment judgment, WorkerStep& step) {
        const LiveJob::ToJudge* judged = m_live.toJudge(lease.subject);
        if (!isInTime(lease, step)) {
            return;
        }
        if (judged == nullptr || (lease.duty == Duty::check && judgment.opinion == Opinion::unsure)) {
            end(lease, LeaseEnd::done); // It is paid for, though it says nothing.
        } else if (lease.duty == Duty::judging) {
            const Lease& ended = end(lease, LeaseEnd::done);
            m_board.noteVote(ended);
            m_work.addJudgment(ended, judged->annotation, judgment);
        } else {
            const bool isRight = judgment.opinion == (judged->fits.value_or(false) ? Opinion::yes : Opinion::no);
            end(lease, isRight ? LeaseEnd::right : LeaseEnd::wrong);
        }
    }

    /// False if its subject is gone.
    bool show(const Lease& lease, WorkerStep& step) const {
        const JobDesign& design = m_live.design();
        const OpenedJob::Task* task = lease.duty == Duty::writing ? m_live.opened.task(lease.subject) : nullptr;
        const LiveJob::ToJudge* judged = lease.duty != Duty::writing ? m_live.toJudge(lease.subject) : nullptr;
        if (task == nullptr && judged == nullptr) {
            return false;
        }
        const JobBoard::Record& record = m_board.recordOf(lease.person);
        step.kind = task != nullptr ? Show::writing : Show::judging;
        step.task = task != nullptr ? writingTaskOf(design, *task->intent, task->sequence)
                                    : judgingTaskOf(design, *judged->intent, judged->row);
        step.lease = lease.id;
        step.isQualifying = lease.duty == Duty::qualifying;
        step.done = step.isQualifying ? static_cast<int>(record.qualifying.total) : record.tasksDone();
        step.most = step.isQualifying ? design.questionsToQualify : design.tasksPerWorker;
        return true;
    }

    [[nodiscard]] std::variant<JobBoard::Offer, Parting> nextFor(const Waiting& waiting) const {
        const PersonId person = waiting.worker->person;
        if (waiting.worker->isSetAside) {
            return Parting::dismissed;
        }
        if (waiting.stops || m_live.opened.record.state != JobState::running) {
            return m_board.endFor(person).value_or(waiting.stops ? Parting::stopped : Parting::noWork);
        }
        return m_board.offerFor(person);
    }

    void showNext(const Waiting& waiting) {
        const PersonId person = waiting.worker->person;
        WorkerStep& step = *waiting.step;
        if (const Lease* held = m_board.openLease(m_board.recordOf(person).current)) {
            if (!waiting.stops && !waiting.worker->isSetAside && show(*held, step)) {
                return;
            }
            end(*held, LeaseEnd::givenUp);
        }
        const auto next = nextFor(waiting);
        if (const auto* offer = std::get_if<JobBoard::Offer>(&next)) {
            m_board.note(m_leases.emplace_back(Lease{.id = ++m_lastLease,
                                                     .person = person,
                                                     .duty = offer->duty,
                                                     .subject = offer->subject,
                                                     .given = m_now,
                                                     .expires = m_now + (60'000LL * m_live.design().leaseMinutes),
                                                     .pay = m_board.priceOf(offer->duty)}));
            show(m_leases.back(), step);
            return;
        }
        const Parting parting = std::get<Parting>(next);
        const JobState state = m_live.opened.record.state;
        const JobBoard::Record& record = m_board.recordOf(person);
        step.kind = Show::parted;
        step.message = farewellFor(parting, state).toStdString();
        step.code = m_door.codeFor(m_change, person, parting, record.paid);
        step.mayGoOn = state != JobState::closed && (parting == Parting::noWork || parting == Parting::stopped);
        step.done = record.tasksDone();
        step.most = m_live.design().tasksPerWorker;
    }

    const store::Change& m_change;
    JobDoor& m_door;
    LiveJob& m_live;
    JobBoard& m_board;
    JobWork m_work;
    std::int64_t m_now;
    LeaseId& m_lastLease;
    std::vector<Lease> m_leases; ///< New and changed ones, in order.
    std::vector<Waiting> m_waiting;
};

} // namespace

struct CrowdHost::Jobs {
    /// Notes whether others have changed the jobs, up to a revision that is this host's own or still to come.
    void catchUp(const Database& database, Revision own) {
        if (own > seen + 1 && store::touchedJobsBetween(database, seen, own)) {
            std::ranges::for_each(byLink, [](auto& entry) { entry.second->isStale = true; });
        }
        seen = own - 1;
    }

    HostedJob* find(const Database& database, const std::string& link) {
        const auto found = byLink.find(link);
        HostedJob* known = found != byLink.end() ? found->second.get() : nullptr;
        if (known != nullptr && !known->isStale) {
            return known;
        }
        const JobId id = store::jobWithLink(database, link);
        return id == 0 ? nullptr : (byLink[link] = std::make_unique<HostedJob>(database, id, known)).get();
    }

    std::unordered_map<std::string, std::unique_ptr<HostedJob>> byLink;
    Revision seen = 0;
};

CrowdHost::CrowdHost(const Project& project) : m_project(project), m_jobs(std::make_unique<Jobs>()) {}

CrowdHost::~CrowdHost() = default;

Result<void> CrowdHost::warmUp() {
    return guarded([&] {
        const Database& database = m_project.database();
        const Transaction snapshot(database, Transaction::reading);
        store::requireLead(database, store::findPerson(database, m_project.person()).value_or(Person()).id);
        m_jobs->catchUp(database, store::latestRevision(database) + 1);
        for (const store::JobRecord& job : store::loadJobs(database)) {
            if (job.state == JobState::running) {
                m_jobs->find(database, job.link);
            }
        }
    });
}

Result<std::vector<WorkerStep>> CrowdHost::serve(std::span<const WorkerRequest> requests, std::int64_t now) {
    auto result = guarded([&] {
        const Database& database = m_project.database();
        store::Change change(database, m_project.person(), "crowd");
        m_jobs->catchUp(database, change.revision());
        LeaseId lastLease = store::lastLeaseId(database);
        std::vector<WorkerStep> steps(requests.size());
        std::map<HostedJob*, Sitting> sittings;
        for (std::size_t index = 0; index < requests.size(); ++index) {
            if (HostedJob* job = m_jobs->find(database, requests[index].link)) {
                sittings.try_emplace(job, change, *job, now, lastLease)
                    .first->second.take(requests[index], steps[index]);
            }
        }
        bool hasStored = false;
        for (auto& [job, sitting] : sittings) {
            hasStored |= sitting.finish();
        }
        if (hasStored) {
            change.commit();
            m_jobs->seen = change.revision();
        }
        return steps;
    });
    if (!result) { // What is in memory may be ahead of the project.
        m_jobs->byLink.clear();
    }
    return result;
}

} // namespace gleaner
