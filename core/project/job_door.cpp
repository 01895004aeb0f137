#include "core/project/job_door.h"

#include "core/crowd/secrets.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <QRegularExpression>

namespace gleaner {
namespace {

using Kind = WorkerRequest::Kind;

constexpr std::size_t mostWorkers = 100'000;

const store::WorkerRecord* refuse(WorkerStep& step, const QString& why) {
    step.kind = WorkerStep::Kind::refused;
    step.message = why.toStdString();
    return nullptr;
}

bool isId(const std::string& id) {
    static const QRegularExpression shape(QStringLiteral(R"(\A[A-Za-z0-9][A-Za-z0-9_.@-]{0,63}\z)"));
    return shape.match(qt(id)).hasMatch();
}

} // namespace

JobDoor::JobDoor(const Database& database, JobId job, const JobDesign& design) : m_job(job), m_design(design) {
    for (const store::WorkerRecord& worker : store::loadWorkers(database, job)) {
        if (!worker.browser.empty()) {
            m_byBrowser[worker.browser] = worker;
        }
    }
    for (const store::Completion& completion : store::loadCompletions(database, job)) {
        m_lastCodes[completion.person] = completion;
    }
}

const store::WorkerRecord* JobDoor::admit(const store::Change& change, const WorkerRequest& request, WorkerStep& step) {
    if (request.browser.size() < 32 || request.browser.size() > 128) {
        return refuse(step, ToWorker::tr("Your browser sent no proper key. Load the page again."));
    }
    const auto known = m_byBrowser.find(hashOfKey(request.browser));
    const bool isArriving = request.kind == Kind::look || request.kind == Kind::join;
    if (known == m_byBrowser.end()) {
        return isArriving ? admitNewcomer(change, request, step)
                          : refuse(step, ToWorker::tr("This browser has not joined the job. Open your link again."));
    }
    const store::WorkerRecord& worker = known->second;
    const std::string id(trimmed(request.worker));
    if (isArriving && isId(id) && qt(id).compare(qt(worker.name), Qt::CaseInsensitive) != 0) {
        return refuse(step, ToWorker::tr("This browser already works on the job as “%1”, and cannot take a second id.")
                                .arg(qt(worker.name)));
    }
    return &worker;
}

const store::WorkerRecord* JobDoor::admitNewcomer(const store::Change& change, const WorkerRequest& request,
                                                  WorkerStep& step) {
    const Database& database = change.database();
    std::string id(trimmed(request.worker));
    const bool isBad = !id.empty() && !isId(id);
    id = isBad ? std::string() : id;

    std::optional<store::Invitation> invitation;
    if (m_design.needsInvitation || !request.invitation.empty()) {
        invitation = store::findInvitation(database, m_job, hashOfKey(request.invitation));
        if (!invitation) {
            return refuse(step,
                          ToWorker::tr("This job needs a valid invitation. Open the whole link that you were sent."));
        }
        // With its space, this name is one that nobody can type.
        const std::string unnamed = id.empty() ? "invited " + std::to_string(invitation->id) : id;
        id = invitation->usedBy.empty() ? unnamed : invitation->usedBy;
    }
    store::WorkerRecord worker = store::findWorker(database, m_job, id);
    if (!worker.browser.empty()) {
        return refuse(step,
                      ToWorker::tr("This id or invitation is already in use in another browser. Go on there, or ask "
                                   "the requester to release it."));
    }
    if (m_byBrowser.size() >= mostWorkers) {
        return refuse(step, ToWorker::tr("The job has all the workers that it can take."));
    }
    if (request.kind != Kind::join || id.empty()) {
        step.kind = WorkerStep::Kind::consent;
        step.message = isBlank(m_design.consent) ? defaultConsent() : m_design.consent;
        step.needsId = id.empty();
        if (id.empty() && (isBad || request.kind == Kind::join)) {
            step.notice =
                ToWorker::tr("Type your worker id: up to 64 letters and digits, without spaces.").toStdString();
        }
        return nullptr;
    }
    worker.browser = hashOfKey(request.browser);
    store::saveWorker(change, m_job, worker);
    if (invitation) {
        store::useInvitation(change, invitation->id, worker.person);
    }
    m_hasStored = true;
    return &(m_byBrowser[worker.browser] = worker);
}

const std::string& JobDoor::codeFor(const store::Change& change, PersonId person, Parting parting,
                                    std::int64_t answers) {
    store::Completion& last = m_lastCodes[person];
    if (last.code.empty() || last.answers != answers) {
        last = {.code = newSecret(10), .person = person, .parting = static_cast<int>(parting), .answers = answers};
        store::addCompletion(change, m_job, last);
        m_hasStored = true;
    }
    return last.code;
}

} // namespace gleaner
