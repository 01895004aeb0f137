#include "core/crowd/job_board.h"

#include "core/crowd/job_plan.h"
#include "core/model/random.h"

namespace gleaner {

JobBoard::JobBoard(const JobDesign& job, std::int64_t pilot) : m_job(job), m_pilot(pilot) {}

void JobBoard::addTask(TaskId task, bool isWanted) {
    m_tasks[task] = {.isWanted = isWanted};
    m_planned += isWanted ? m_job.writers : 0;
    take(task, 0);
}

void JobBoard::take(TaskId id, int places) {
    if (const auto found = m_tasks.find(id); found != m_tasks.end()) {
        Task& task = found->second;
        m_unfilled.erase({task.taken, scramble(id), id});
        task.taken += places;
        if (task.isWanted && task.taken < m_job.writers) {
            m_unfilled.emplace(task.taken, scramble(id), id);
        }
    }
}

void JobBoard::count(const PhrasingState& phrasing, int sign) {
    const bool isPending = phrasing.state == Acceptance::pending;
    take(phrasing.task, isPending || phrasing.state == Acceptance::accepted ? sign : 0);
    m_asked += m_tasks.at(phrasing.task).isWanted ? sign : 0;
    m_owedJudgments += isPending ? sign * phrasing.missingJudges : 0;
}

void JobBoard::setPhrasing(UtteranceId row, PhrasingState phrasing) {
    const auto [stored, isNew] = m_phrasings.try_emplace(row);
    if (!isNew) {
        count(stored->second, -1);
    }
    count(phrasing, 1);
    if (phrasing.state == Acceptance::pending) {
        m_pending.insert(row);
    } else {
        m_pending.erase(row);
    }
    stored->second = std::move(phrasing);
}

void JobBoard::addQuestion(std::int64_t key) {
    m_questions.push_back(key);
}

void JobBoard::hold(const Lease& lease, int sign) {
    m_promised += sign * lease.pay;
    if (lease.duty == Duty::writing) {
        take(lease.subject, sign);
        m_beingWritten += sign;
    } else if (lease.duty == Duty::judging) {
        m_judgesOf[lease.subject] += sign;
        m_owedJudgments -= sign;
    }
    LeaseId& current = m_records[lease.person].current;
    if (sign > 0 || current == lease.id) {
        current = sign > 0 ? lease.id : 0;
    }
}

void JobBoard::note(const Lease& lease) {
    if (m_running.erase({lease.expires, lease.id}) > 0) {
        hold(lease, -1);
    }
    if (lease.end == LeaseEnd::open) {
        m_open[lease.id] = lease;
        m_running.emplace(lease.expires, lease.id);
        hold(lease, 1);
        return;
    }
    Record& record = m_records[lease.person];
    if (lease.isPaid() || lease.end == LeaseEnd::skipped) {
        (lease.duty == Duty::writing ? record.tasks : record.subjects).insert(lease.subject);
    }
    if (lease.isPaid()) {
        m_promised += lease.pay;
        ++record.paid;
        record.hasWorkedHere |= lease.duty != Duty::qualifying && lease.key == 0;
        record.written += lease.duty == Duty::writing ? 1 : 0;
        record.judged += lease.duty == Duty::judging ? 1 : 0;
        record.checked += lease.duty == Duty::check ? 1 : 0;
    }
    if (lease.end == LeaseEnd::right || lease.end == LeaseEnd::wrong) {
        Proportion& score = lease.duty == Duty::qualifying ? record.qualifying : record.checks;
        ++score.total;
        score.hits += lease.end == LeaseEnd::right ? 1 : 0;
    }
    m_open.erase(LeaseId{lease.id}); // It may be the stored one.
}

void JobBoard::noteVote(const Lease& lease) {
    PhrasingState phrasing = m_phrasings.at(lease.subject);
    phrasing.missingJudges = std::max(0, phrasing.missingJudges - 1);
    setPhrasing(lease.subject, std::move(phrasing));
}

void JobBoard::expire(std::int64_t now) {
    while (!m_running.empty() && m_running.begin()->first <= now) {
        hold(m_open.at(m_running.begin()->second), -1);
        m_running.erase(m_running.begin());
    }
}

const JobBoard::Record& JobBoard::recordOf(PersonId person) const {
    static const Record newcomer;
    const auto found = m_records.find(person);
    return found != m_records.end() ? found->second : newcomer;
}

const Lease* JobBoard::openLease(LeaseId id) const {
    const auto found = m_open.find(id);
    return found != m_open.end() ? &found->second : nullptr;
}

double JobBoard::priceOf(Duty duty) const {
    return duty == Duty::writing ? m_job.writingPrice : m_job.judgingPrice;
}

// The reserve pays for judging what has been written, or is being written.
bool JobBoard::canPay(double price, bool keepsReserve) const {
    const auto reserve = static_cast<double>(m_owedJudgments + (m_beingWritten * m_job.judges)) * m_job.judgingPrice;
    return m_job.budget == 0 || isAffordable(m_promised + price + (keepsReserve ? reserve : 0), m_job.budget);
}

bool JobBoard::canPayPhrasings(std::int64_t count) const {
    constexpr std::int64_t fewestSpare = 5;
    const double price = m_job.writingPrice + (m_job.judges * m_job.judgingPrice);
    return m_job.budget > 0 ? canPay(static_cast<double>(count) * price, true)
                            : m_asked + m_beingWritten + count <= m_planned + std::max(fewestSpare, m_planned / 2);
}

bool JobBoard::mayAskFor(std::int64_t count) const {
    return canPayPhrasings(count) && (m_pilot == 0 || std::ssize(m_phrasings) + m_beingWritten + count <= m_pilot);
}

std::map<TaskId, int> JobBoard::openPlaces() const {
    std::map<TaskId, int> places;
    auto unfilled = m_unfilled;
    for (std::int64_t count = 1; !unfilled.empty() && mayAskFor(count); ++count) {
        const auto [taken, order, task] = unfilled.extract(unfilled.begin()).value();
        ++places[task];
        if (taken + 1 < m_job.writers) {
            unfilled.emplace(taken + 1, order, task);
        }
    }
    return places;
}

bool JobBoard::isOutOfBudget() const {
    return (!m_unfilled.empty() && !canPayPhrasings(1)) || (m_owedJudgments > 0 && !canPay(m_job.judgingPrice, false));
}

bool JobBoard::isQualifying(PersonId person) const {
    const Record& record = recordOf(person);
    // Questions drop out with a name that is deleted from the schema.
    const auto asked = [&] { return std::ranges::count_if(m_questions, [](std::int64_t key) { return key < 0; }); };
    return !record.hasWorkedHere && record.qualifying.total < m_job.questionsToQualify &&
           record.qualifying.total < asked();
}

bool JobBoard::isFree(PersonId person, const Record& record, Offer offer) const {
    if (offer.duty == Duty::writing) {
        const auto task = m_tasks.find(offer.subject);
        return task != m_tasks.end() && task->second.isWanted && task->second.taken < m_job.writers &&
               !record.tasks.contains(offer.subject) && mayAskFor(1);
    }
    const auto phrasing = m_phrasings.find(offer.subject);
    if (record.subjects.contains(offer.subject) || !canPay(m_job.judgingPrice, offer.duty == Duty::check) ||
        (phrasing != m_phrasings.end() && phrasing->second.author == person)) {
        return false;
    }
    if (offer.duty != Duty::judging) {
        return offer.duty == Duty::check || isQualifying(person);
    }
    const auto judges = m_judgesOf.find(offer.subject);
    return m_pending.contains(offer.subject) && std::ranges::count(phrasing->second.heard, person) == 0 &&
           phrasing->second.missingJudges > (judges != m_judgesOf.end() ? judges->second : 0);
}

bool JobBoard::mayAnswer(const Lease& lease) const {
    const Record& record = recordOf(lease.person);
    if ((lease.duty == Duty::writing ? record.tasks : record.subjects).contains(lease.subject)) {
        return false;
    }
    return m_running.contains({lease.expires, lease.id}) || isFree(lease.person, record, {lease.duty, lease.subject});
}

std::optional<JobBoard::Offer> JobBoard::writingFor(PersonId person, const Record& record) const {
    for (const auto& [taken, order, task] : m_unfilled) {
        if (!record.tasks.contains(task)) {
            const Offer offer{.duty = Duty::writing, .subject = task};
            return isFree(person, record, offer) ? std::optional(offer) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<JobBoard::Offer> JobBoard::judgingFor(PersonId person, const Record& record) const {
    const auto found = std::ranges::find_if(
        m_pending, [&](UtteranceId row) { return isFree(person, record, {.duty = Duty::judging, .subject = row}); });
    return found != m_pending.end() ? std::optional(Offer{.duty = Duty::judging, .subject = *found}) : std::nullopt;
}

// Each worker has their own order. The designer's questions qualify, and real phrasings make the better hidden checks.
std::optional<JobBoard::Offer> JobBoard::questionFor(PersonId person, const Record& record, Duty duty) const {
    const auto rankOf = [&](std::int64_t key) {
        return std::pair((key < 0) == (duty == Duty::check), combine(person, key));
    };
    std::optional<Offer> first;
    for (const std::int64_t key : m_questions) {
        if ((!first || rankOf(key) < rankOf(first->subject)) && isFree(person, record, {duty, key})) {
            first = {duty, key};
        }
    }
    return first;
}

std::optional<Parting> JobBoard::endFor(PersonId person) const {
    constexpr std::int64_t forgivenSlips = 2;
    const Record& record = recordOf(person);
    const auto fails = [&](const Proportion& score) { return !m_job.passMark.isMetBy(score.hits, score.total); };
    if (!record.hasWorkedHere && m_job.questionsToQualify > 0 && record.qualifying.total > 0 && !isQualifying(person) &&
        fails(record.qualifying)) {
        return Parting::unqualified;
    }
    if (record.checks.total - record.checks.hits > forgivenSlips && fails(record.checks)) {
        return Parting::dismissed;
    }
    return record.tasksDone() >= m_job.tasksPerWorker ? std::optional(Parting::done) : std::nullopt;
}

std::variant<JobBoard::Offer, Parting> JobBoard::offerFor(PersonId person) const {
    if (const std::optional<Parting> end = endFor(person)) {
        return *end;
    }
    const Record& record = recordOf(person);
    std::optional<Offer> offer = writingFor(person, record);
    // Writing comes first, before others' phrasings put words in their mouth.
    if (!offer || record.written * m_job.judges > record.judged) {
        const std::optional<Offer> judging = judgingFor(person, record);
        offer = judging ? judging : offer;
    }
    if (offer && isQualifying(person)) {
        offer = questionFor(person, record, Duty::qualifying);
    } else if (offer && offer->duty == Duty::judging &&
               std::cmp_less(combine(person, record.tasksDone()) % (100 + m_job.checksPercent), m_job.checksPercent)) {
        offer = questionFor(person, record, Duty::check).value_or(*offer);
    }
    if (!offer) {
        return Parting::noWork;
    }
    return *offer;
}

} // namespace gleaner
