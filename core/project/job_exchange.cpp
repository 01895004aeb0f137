#include "core/project/job_exchange.h"

#include "core/crowd/questions.h"
#include "core/formats/json_lines.h"
#include "core/formats/output_file.h"
#include "core/formats/table_cells.h"
#include "core/model/random.h"
#include "core/project/importing.h"
#include "core/project/job_monitor.h"
#include "core/project/job_planner.h"
#include "core/project/live_job.h"
#include "core/store/case_reader.h"
#include "core/store/person_store.h"
#include "core/store/worker_store.h"
#include "core/task/tr.h"
#include "core/text/name_words.h"

#include <QDateTime>

namespace gleaner {
namespace {

using Table = std::vector<std::vector<std::string>>;

// A letter keeps the two kinds of task apart, and a spreadsheet from rounding their numbers.
constexpr char writingMark = 'W';
constexpr char judgingMark = 'P';

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string whole;
    for (bool isFirst = true; const std::string& part : parts) {
        whole.append(std::exchange(isFirst, false) ? "" : separator).append(part);
    }
    return whole;
}

std::string detailsOf(const TaskView& task) {
    std::vector<std::string> details(task.slots.size());
    std::ranges::transform(task.slots, details.begin(), [](const TaskView::Slot& slot) {
        return inWords(slot.name) + (slot.about.empty() ? "" : " (" + slot.about + ')');
    });
    return joined(details, "; ");
}

Table tasksOf(const Database& database, JobId id, JobPart part) {
    const Transaction snapshot(database, Transaction::reading);
    LiveJob live(database, id);
    live.board.expire(QDateTime::currentMSecsSinceEpoch());
    const OpenedJob& opened = live.opened;
    const JobDesign& design = opened.job.design;
    Table table{{"task", "intent", "about", "instructions", "details",
                 part == JobPart::writing ? "example" : "phrasing", "needed"}};
    const auto add = [&](char mark, std::int64_t number, const IntentDesign& intent, const TaskView& task, int needed) {
        table.push_back({mark + std::to_string(number), intent.name, task.about, task.instructions, detailsOf(task),
                         withBraces(task.row, mark == writingMark ? Naming::bare : Naming::named),
                         std::to_string(needed)});
    };
    if (part == JobPart::writing) {
        for (const auto& [number, places] : live.board.openPlaces()) {
            const OpenedJob::Task& task = opened.tasks.at(number);
            add(writingMark, number, *task.intent, writingTaskOf(design, *task.intent, task.sequence), places);
        }
        return table;
    }
    store::CaseReader reader(database);
    store::visitPhrasings(database, opened.record.import, [&](const store::StoredPhrasing& phrasing) {
        if (const auto* task = opened.task(phrasing.task); task != nullptr && phrasing.state == Acceptance::pending) {
            add(judgingMark, phrasing.utterance, *task->intent,
                judgingTaskOf(design, *task->intent, opened.rowOf(phrasing)),
                opened.stateOf(phrasing, reader).missingJudges);
        }
    });
    return table;
}

Table paymentsOf(const JobFigures& figures) {
    Table table{{"worker", "written", "accepted", "rejected", "judged", "questions", "questions_right", "minutes",
                 "pay", "set_aside", "codes"}};
    for (const JobFigures::OfWorker& worker : figures.workers) {
        const JobFigures::Effort all = worker.all();
        table.push_back({worker.id, std::to_string(worker.writing.answers), std::to_string(worker.accepted),
                         std::to_string(worker.rejected), std::to_string(worker.judging.answers),
                         std::to_string(worker.questions.answers),
                         std::to_string(worker.qualifying.hits + worker.checks.hits),
                         QString::number(static_cast<double>(all.milliseconds) / 60'000, 'f', 1).toStdString(),
                         QString::number(all.pay, 'f', decimalsOfMoney(all.pay)).toStdString(),
                         worker.isSetAside ? "yes" : "no", joined(worker.codes, " ")});
    }
    return table;
}

std::optional<Judgment> judgmentIn(const std::string& typed) {
    static const std::map<std::string, Judgment> words{{"yes", {}},
                                                       {"y", {}},
                                                       {"true", {}},
                                                       {"1", {}},
                                                       {"no", {Opinion::no}},
                                                       {"n", {Opinion::no}},
                                                       {"false", {Opinion::no}},
                                                       {"0", {Opinion::no}},
                                                       {"unsure", {Opinion::unsure}},
                                                       {"intent", {Opinion::no, Objection::intent}},
                                                       {"slots", {Opinion::no, Objection::slots}},
                                                       {"language", {Opinion::no, Objection::language}}};
    const std::string key = plainKey(typed);
    const auto reason = words.find(key.starts_with("no") ? key.substr(key.find_last_of("_:,") + 1) : key);
    const bool isSound = reason != words.end() && (!key.starts_with("no") || reason->second.opinion == Opinion::no);
    return isSound ? std::optional(reason->second) : std::nullopt;
}

class ResultImporter {
public:
    ResultImporter(const store::Change& change, JobId job, const ResultImport& request, const OutsideWork& work)
        : m_change(change), m_request(request), m_file(work.file), m_live(change.database(), job),
          m_work(change, m_live.opened), m_lastLease(store::lastLeaseId(change.database())),
          m_report{.read = std::ssize(work.answers), .rejectedRows = work.rejectedRows, .skipped = work.badRows} {
        store::visitLeases(change.database(), job, [&](const Lease& lease) {
            (lease.end == LeaseEnd::refused ? m_refusedKeys : m_keys).insert(lease.key);
        });
    }

    void take(const OutsideAnswer& answer) {
        const char mark = answer.task.empty() ? writingMark : qt(answer.task).toUpper().front().toLatin1();
        const std::int64_t number = qt(answer.task).mid(1).toLongLong();
        const QString fault =
            mark == judgingMark ? takeJudgment(answer, number) : takePhrasing(answer, mark == writingMark ? number : 0);
        if (!fault.isEmpty()) {
            m_report.skipped.add({m_file, answer.line, fault});
        }
    }

    ImportedResults finish(Progress& progress) && {
        requireUsable({.files = {}, .skipBad = m_request.skipsBad}, {.skipped = m_report.skipped});
        m_work.store(progress, [](auto&, auto&) {});
        store::saveLeases(m_change, m_live.opened.record.id, m_leases);
        return std::move(m_report);
    }

private:
    /// Null if an earlier import, or an earlier row, had this answer.
    Lease* leaseFor(const OutsideAnswer& answer, Duty duty, std::uint64_t what) {
        const auto [known, isNew] = m_people.try_emplace(answer.worker);
        if (isNew) {
            store::WorkerRecord worker = store::findWorker(m_change.database(), m_live.opened.record.id, answer.worker);
            store::saveWorker(m_change, m_live.opened.record.id, worker);
            known->second = worker.person;
        }
        const std::uint64_t key = combine(known->second, what) | 1U;
        if (!m_keys.insert(key).second) {
            ++m_report.known;
            return nullptr;
        }
        return &m_leases.emplace_back(Lease{.id = ++m_lastLease,
                                            .person = known->second,
                                            .duty = duty,
                                            .end = LeaseEnd::done,
                                            .milliseconds = answer.milliseconds,
                                            .pay = m_live.board.priceOf(duty),
                                            .key = key});
    }

    void refuse(Lease& lease, const OutsideAnswer& answer, const QString& cause) {
        if (m_refusedKeys.contains(lease.key)) { // It had another chance, under today's design.
            m_leases.pop_back();
            ++m_report.known;
            return;
        }
        lease.end = LeaseEnd::refused;
        m_report.refused.add({m_file, answer.line, cause});
    }

    QString takePhrasing(const OutsideAnswer& answer, TaskId number) {
        const OpenedJob::Task* task = m_live.opened.task(number);
        const std::string& name = answer.intent.empty() ? m_request.intent : answer.intent;
        const IntentDesign* intent = task != nullptr ? task->intent : intentCalled(m_live.design(), name);
        if (task == nullptr && !answer.task.empty()) {
            return Tr::tr("“%1” is no task of this job").arg(qt(answer.task));
        }
        if (intent == nullptr || (task == nullptr && !intent->isUsed)) {
            return name.empty() ? Tr::tr("the answer has neither a task nor an intent; say which intent it is for")
                                : Tr::tr("“%1” is no intent of this job").arg(qt(name));
        }
        Lease* lease = leaseFor(answer, Duty::writing, combine(combine(intent->id, number), twinKeyOf(answer.answer)));
        if (lease == nullptr) {
            return {};
        }
        const CheckedPhrasing checked =
            m_live.check(answer.answer, *intent, task != nullptr ? &task->sequence : nullptr);
        if (!checked.findings.empty()) {
            lease->faults = bitsOf(checked.findings);
            refuse(*lease, answer, checked.findings.front().message);
            return {};
        }
        lease->subject = m_live.opened.taskFor(m_change, *intent, checked.sequence);
        if (lease->subject == 0) {
            m_leases.pop_back();
            return Tr::tr("its intent or a slot has been deleted from the schema");
        }
        m_live.remember(*intent, checked.row);
        m_work.addPhrasing(*lease, checked.row);
        ++m_report.phrasings;
        return {};
    }

    QString takeJudgment(const OutsideAnswer& answer, UtteranceId row) {
        std::optional<store::StoredPhrasing> phrasing;
        if (importOf(row) == m_live.opened.record.import) {
            store::visitPhrasings(m_change.database(), std::span(&row, 1),
                                  [&](const auto& found) { phrasing = found; });
        }
        const std::optional<Judgment> judgment = judgmentIn(answer.answer);
        if (!phrasing) {
            return Tr::tr("“%1” is no task of this job").arg(qt(answer.task));
        }
        if (!judgment) {
            return Tr::tr("“%1” is no judgment: write yes, no, unsure, or the reason intent, slots or language")
                .arg(qt(answer.answer).left(40));
        }
        if (Lease* lease = leaseFor(answer, Duty::judging, row); lease != nullptr) {
            lease->subject = row;
            if (lease->person == phrasing->author) {
                refuse(*lease, answer, Tr::tr("Nobody judges their own phrasing."));
            } else if (m_live.board.recordOf(lease->person).subjects.contains(row)) {
                refuse(*lease, answer, Tr::tr("They have judged this phrasing before."));
            } else {
                m_work.addJudgment(*lease, phrasing->annotation, *judgment);
                ++m_report.judgments;
            }
        }
        return {};
    }

    const store::Change& m_change;
    const ResultImport& m_request;
    QString m_file;
    LiveJob m_live;
    JobWork m_work;
    LeaseId m_lastLease;
    ImportedResults m_report;
    std::unordered_set<std::uint64_t> m_keys;
    std::unordered_set<std::uint64_t> m_refusedKeys;
    std::unordered_map<std::string, PersonId> m_people;
    std::vector<Lease> m_leases;
};

} // namespace

Result<std::int64_t> exportJob(const Project& project, JobId job, JobPart part, const QString& file,
                               Progress& progress) {
    return guarded([&] {
        project.requireOtherFile(file);
        OutputFile output(file);
        if (part != JobPart::payments) {
            const JobPlanner planner(project, job, progress);
            store::Change change(project.database(), project.person(), "run job", job);
            planner.plan(change, progress);
            change.commit();
        }
        const Table table = part == JobPart::payments ? paymentsOf(required(figuresOfJob(project, job, progress)))
                                                      : tasksOf(project.database(), job, part);
        for (std::vector<std::string> cells : table) {
            std::ranges::transform(cells, cells.begin(), [](const std::string& cell) { return encodeCell(cell, ','); });
            output.writeLine(joined(cells, ","));
        }
        output.commit();
        return std::int64_t{std::ssize(table) - 1};
    });
}

Result<ImportedResults> importResults(const Project& project, JobId job, const ResultImport& request,
                                      Progress& progress) {
    return guarded([&] {
        project.requireOtherFile(request.file);
        const OutsideWork work = readResults(request.file, request.columns, progress);
        const JobPlanner planner(project, job, progress);
        store::Change change(project.database(), project.person(), "job results", job);
        planner.plan(change, progress);
        ResultImporter importer(change, job, request, work);
        progress.begin(Tr::tr("Validating"));
        for (double done = 0; const OutsideAnswer& answer : work.answers) {
            progress.advance(done++ / static_cast<double>(work.answers.size()));
            importer.take(answer);
        }
        ImportedResults report = std::move(importer).finish(progress);
        if (report.phrasings + report.judgments + report.refused.count > 0) {
            change.commit();
        }
        return report;
    });
}

QString ImportedResults::sentence() const {
    QStringList sentences{
        Tr::tr("Answers read: %L1. New phrasings: %L2. New judgments: %L3.").arg(read).arg(phrasings).arg(judgments)};
    for (const auto& [count, words] : {std::pair(refused.count, Tr::tr("Not passed: %L1.")),
                                       {known, Tr::tr("Repeated, or imported before: %L1.")},
                                       {rejectedRows, Tr::tr("Rows left out as rejected on the platform: %L1.")},
                                       {skipped.count, Tr::tr("Skipped as bad: %L1.")}}) {
        if (count > 0) {
            sentences << words.arg(count);
        }
    }
    return sentences.join(u' ');
}

} // namespace gleaner
