#pragma once

#include "core/agree/statistics.h"
#include "core/crowd/worker_step.h"
#include "core/model/lease.h"

#include <unordered_map>
#include <unordered_set>
#include <variant>

namespace gleaner {

/// Decides who gets which task, so that each sequence has K writers and each phrasing J other judges.
class JobBoard {
public:
    struct Offer {
        Duty duty = Duty::writing;
        std::int64_t subject = 0;
    };

    /// What the leases say of one worker.
    struct Record {
        int written = 0;
        int judged = 0;
        int checked = 0;
        int paid = 0; ///< With the qualifying questions.
        Proportion qualifying{};
        Proportion checks{};        ///< Without those of which they were unsure.
        bool hasWorkedHere = false; ///< So they have qualified, whatever the design asks for later.
        LeaseId current = 0;
        std::unordered_set<TaskId> tasks{};          ///< That they wrote for, or skipped.
        std::unordered_set<std::int64_t> subjects{}; ///< The phrasings and questions that they answered.

        [[nodiscard]] int tasksDone() const { return written + judged + checked; }
    };

    /// The design must outlive it. A `pilot` is the most phrasings of all, or 0.
    JobBoard(const JobDesign& job, std::int64_t pilot);

    // Tasks come before their phrasings, and those before the leases.
    void addTask(TaskId task, bool isWanted);
    void setPhrasing(UtteranceId row, PhrasingState phrasing);
    /// A question's key is negative, and that of a checked phrasing is its row.
    void addQuestion(std::int64_t key);
    /// One that is new, or has ended.
    void note(const Lease& lease);
    void noteFaults(const Lease& lease) { m_open.at(lease.id).faults = lease.faults; }
    /// Holds the place of a judgment until its phrasing is set again.
    void noteVote(const Lease& lease);
    /// Frees the tasks of the leases that have run out. Those can still be answered, if nobody has taken over.
    void expire(std::int64_t now);

    [[nodiscard]] const Record& recordOf(PersonId person) const;
    [[nodiscard]] bool isQualifying(PersonId person) const;
    /// Null for one that has ended.
    [[nodiscard]] const Lease* openLease(LeaseId id) const;
    [[nodiscard]] bool mayAnswer(const Lease& lease) const;
    /// For a worker without a lease.
    [[nodiscard]] std::variant<Offer, Parting> offerFor(PersonId person) const;
    /// Why they can never get more work, if that is so.
    [[nodiscard]] std::optional<Parting> endFor(PersonId person) const;

    /// The writers that each task can still take, within the pilot and the budget.
    [[nodiscard]] std::map<TaskId, int> openPlaces() const;

    [[nodiscard]] double priceOf(Duty duty) const;
    /// Whether work is wanted that the budget cannot pay for.
    [[nodiscard]] bool isOutOfBudget() const;

private:
    struct Task {
        bool isWanted = false;
        int taken = 0; ///< By phrasings that are not rejected, and by leases.
    };

    void take(TaskId id, int places);
    void count(const PhrasingState& phrasing, int sign);
    void hold(const Lease& lease, int sign);
    [[nodiscard]] bool canPay(double price, bool keepsReserve) const;
    [[nodiscard]] bool canPayPhrasings(std::int64_t count) const;
    [[nodiscard]] bool mayAskFor(std::int64_t count) const;

    [[nodiscard]] bool isFree(PersonId person, const Record& record, Offer offer) const;
    [[nodiscard]] std::optional<Offer> writingFor(PersonId person, const Record& record) const;
    [[nodiscard]] std::optional<Offer> judgingFor(PersonId person, const Record& record) const;
    [[nodiscard]] std::optional<Offer> questionFor(PersonId person, const Record& record, Duty duty) const;

    const JobDesign& m_job;
    std::int64_t m_pilot;
    std::unordered_map<TaskId, Task> m_tasks;
    std::set<std::tuple<int, std::uint64_t, TaskId>> m_unfilled; ///< The emptiest first, and of those any.
    std::unordered_map<UtteranceId, PhrasingState> m_phrasings;
    std::set<UtteranceId> m_pending;
    std::unordered_map<UtteranceId, int> m_judgesOf; ///< Those who have it now.
    std::vector<std::int64_t> m_questions;
    std::unordered_map<PersonId, Record> m_records;
    std::unordered_map<LeaseId, Lease> m_open;
    std::set<std::pair<std::int64_t, LeaseId>> m_running; ///< Those that have not expired, by when they will.

    std::int64_t m_planned = 0;
    std::int64_t m_asked = 0; ///< The phrasings of wanted tasks.
    std::int64_t m_beingWritten = 0;
    std::int64_t m_owedJudgments = 0; ///< That pending phrasings need, and nobody has.
    double m_promised = 0;            ///< For answers, and for running leases.
};

} // namespace gleaner
