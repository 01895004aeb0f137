#include "core/project/job_monitor.h"

#include "core/crowd/job_plan.h"
#include "core/model/random.h"
#include "core/project/live_job.h"
#include "core/store/format.h"
#include "core/store/projection.h"
#include "core/store/worker_store.h"

#include <QDateTime>

namespace gleaner {
namespace {

/// What the judges made of it, whatever a lead has decided since.
Acceptance verdictOfJudges(store::CaseReader& reader, UtteranceId phrasing, BatchId batch) {
    return caseOf(reader.dossierOf(phrasing), reader.rules(), batch).votingIn(batch)->state;
}

void add(Proportion& proportion, bool isHit) {
    ++proportion.total;
    proportion.hits += isHit ? 1 : 0;
}

class Tally {
public:
    Tally(const Database& database, JobId id)
        : m_job(database, id), m_board(m_job.job.design, m_job.record.pilot), m_reader(database),
          m_objections(store::objectionsIn(database, m_job.record.batch)) {
        const JobDesign& design = m_job.job.design;
        m_figures = {
            .name = design.name, .state = m_job.record.state, .pilot = m_job.record.pilot, .budget = design.budget};
        for (const auto& [taskId, task] : m_job.tasks) {
            m_board.addTask(taskId, task.isWanted);
            JobFigures::OfSequence& sequence = m_sequences[taskId];
            sequence = {.intent = task.intent->name, .wanted = task.isWanted ? design.writers : 0};
            for (const int place : task.sequence) {
                sequence.slots.push_back(task.intent->parameters[place].name);
            }
        }
        for (const store::WorkerRecord& worker : store::loadWorkers(database, id)) {
            m_places[worker.person] = m_figures.workers.size();
            m_figures.workers.push_back({.person = worker.person, .id = worker.name, .isSetAside = worker.isSetAside});
        }
        for (const store::Completion& completion : store::loadCompletions(database, id)) {
            workerOf(completion.person).codes.push_back(completion.code);
        }
    }

    [[nodiscard]] ImportId import() const { return m_job.record.import; }

    void take(const store::StoredPhrasing& phrasing) {
        if (m_job.task(phrasing.task) == nullptr) {
            return;
        }
        m_board.setPhrasing(phrasing.utterance, m_job.stateOf(phrasing, m_reader));
        const Row row = m_job.rowOf(phrasing);
        JobFigures::OfSequence& sequence = m_sequences[phrasing.task];
        sequence.phrasings.push_back({phrasing.utterance, withBraces(row), phrasing.state});
        if (phrasing.state == Acceptance::pending) {
            ++sequence.pending;
        } else if (phrasing.state == Acceptance::accepted) {
            ++sequence.accepted;
            ++workerOf(phrasing.author).accepted;
            m_tokenizer.split(row.text);
            add(m_figures.distinct, m_texts.insert(m_tokenizer.twin()).second);
            add(m_figures.distinctMasked, m_masked.insert(maskedForm(row)).second);
        } else {
            ++sequence.rejected;
            ++workerOf(phrasing.author).rejected;
            const std::map<Objection, int>& reasons = m_objections[phrasing.utterance];
            const auto commonest = std::ranges::max_element(reasons, {}, [](const auto& one) { return one.second; });
            ++m_figures.rejections[commonest != reasons.end() ? commonest->first : Objection::none];
        }
        if (phrasing.fits) {
            add(m_figures.before, *phrasing.fits);
            if (verdictOfJudges(m_reader, phrasing.utterance, m_job.record.batch) == Acceptance::accepted) {
                add(m_figures.after, *phrasing.fits);
            }
        }
    }

    void take(const Lease& lease) {
        m_board.note(lease);
        for (unsigned fault = 0; (lease.faults >> fault) != 0; ++fault) {
            if (((lease.faults >> fault) & 1U) != 0) {
                ++m_figures.refusals[static_cast<Fault>(fault)];
            }
        }
        if (lease.isPaid()) {
            JobFigures::OfWorker& worker = workerOf(lease.person);
            JobFigures::Effort& unlessWriting = lease.duty == Duty::judging ? worker.judging : worker.questions;
            const bool isTimed = lease.milliseconds > 0;
            (lease.duty == Duty::writing ? worker.writing : unlessWriting) += {.answers = 1,
                                                                               .pay = lease.pay,
                                                                               .timed = isTimed ? 1 : 0,
                                                                               .timedPay = isTimed ? lease.pay : 0,
                                                                               .milliseconds = lease.milliseconds};
        }
    }

    JobFigures finish() && {
        m_board.expire(QDateTime::currentMSecsSinceEpoch());
        m_figures.isOutOfBudget = m_board.isOutOfBudget();
        for (JobFigures::OfWorker& worker : m_figures.workers) {
            worker.hasFailed = m_board.endFor(worker.person) == Parting::unqualified;
            worker.qualifying = m_board.recordOf(worker.person).qualifying;
            worker.checks = m_board.recordOf(worker.person).checks;
        }
        for (auto& [task, sequence] : m_sequences) {
            if (sequence.wanted > 0 || !sequence.phrasings.empty()) {
                m_figures.sequences.push_back(std::move(sequence));
            }
        }
        const auto asked = std::ranges::count_if(m_figures.sequences, [](const auto& one) { return one.wanted > 0; });
        m_figures.fewestWorkers = costOf(m_job.job.design, asked).fewestWorkers;
        return std::move(m_figures);
    }

private:
    JobFigures::OfWorker& workerOf(PersonId person) { return m_figures.workers.at(m_places.at(person)); }

    OpenedJob m_job;
    JobBoard m_board;
    store::CaseReader m_reader;
    std::map<UtteranceId, std::map<Objection, int>> m_objections;
    JobFigures m_figures;
    std::map<TaskId, JobFigures::OfSequence> m_sequences;
    std::unordered_map<PersonId, std::size_t> m_places;
    Tokenizer m_tokenizer;
    std::unordered_set<TwinKey> m_texts;
    std::unordered_set<std::u32string> m_masked;
};

} // namespace

Result<JobFigures> figuresOfJob(const Project& project, JobId job, Progress& progress) {
    return guarded([&] {
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        Tally tally(database, job);
        const auto take = [&](const auto& one) {
            progress.checkCancelled();
            tally.take(one);
        };
        store::visitPhrasings(database, tally.import(), take);
        store::visitLeases(database, job, take);
        return std::move(tally).finish();
    });
}

Result<std::vector<SpotCheck>> drawSpotChecks(const Project& project, JobId job, int count) {
    return guarded([&] {
        const Database& database = project.database();
        const Transaction snapshot(database, Transaction::reading);
        const OpenedJob opened(database, job);
        std::map<std::uint64_t, store::StoredPhrasing> drawn;
        store::visitPhrasings(database, opened.record.import, [&](store::StoredPhrasing& phrasing) {
            if (phrasing.state != Acceptance::pending && !phrasing.fits && !phrasing.isDeleted &&
                opened.task(phrasing.task) != nullptr) {
                const std::uint64_t chance = scramble(phrasing.utterance);
                drawn[chance] = std::move(phrasing);
            }
            if (std::ssize(drawn) > count) {
                drawn.erase(std::prev(drawn.end()));
            }
        });
        std::vector<SpotCheck> checks;
        checks.reserve(drawn.size());
        for (const auto& [chance, phrasing] : drawn) {
            const IntentDesign& intent = *opened.tasks.at(phrasing.task).intent;
            checks.push_back({phrasing.utterance, judgingTaskOf(opened.job.design, intent, opened.rowOf(phrasing))});
        }
        return checks;
    });
}

Result<Edited> answerSpotCheck(const Project& project, UtteranceId phrasing, bool fits) {
    return guarded([&] {
        store::Change change(project.database(), project.person(), "spot check", phrasing);
        std::vector<store::StoredAnnotation> decisions;
        store::visitPhrasings(project.database(), std::span(&phrasing, 1), [&](const store::StoredPhrasing& found) {
            decisions.push_back({.uuid = store::newUuid(),
                                 .utterance = phrasing,
                                 .answer = {.kind = AnswerKind::decision,
                                            .verdict = fits ? Verdict::labelled : Verdict::deleted,
                                            .label = fits ? found.label : Label()}});
        });
        if (decisions.empty()) {
            store::failAsPurged();
        }
        store::addAnnotations(change, decisions);
        store::addSpotCheck(change, phrasing, fits);
        Progress progress;
        return Edited{.revision = change.revision(), .rows = store::projectAndCommit(change, progress)};
    });
}

} // namespace gleaner
