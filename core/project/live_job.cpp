#include "core/project/live_job.h"

#include "core/crowd/questions.h"
#include "core/model/random.h"
#include "core/store/case_reader.h"
#include "core/store/worker_store.h"
#include "core/task/tr.h"

namespace gleaner {
namespace {

/// It follows the words, so that answers keep their meaning when the designer adds or removes questions.
std::int64_t keyOf(const Question& question) {
    const std::uint64_t hash = combine(twinKeyOf(question.intent), twinKeyOf(question.phrasing));
    return -1 - static_cast<std::int64_t>(hash >> 2U);
}

/// A lead may have deleted, relabelled or restored it since they checked it.
bool isKnownAnswer(const store::StoredPhrasing& phrasing, store::CaseReader& reader) {
    return phrasing.fits &&
           *phrasing.fits == (reader.standingOf(phrasing.utterance).label == reader.schema().current(phrasing.label));
}

} // namespace

LiveJob::LiveJob(const Database& database, JobId id, LiveJob* earlier)
    : opened(database, id), board(opened.job.design, opened.record.pilot), m_purged(store::purgedKeys(database)),
      m_imports(store::importUuids(database)) {
    const bool knowsAll = earlier != nullptr && earlier->opened.record.phrasings == opened.record.phrasings &&
                          earlier->design() == design() && earlier->m_imports == m_imports &&
                          earlier->m_purged.keys().size() == m_purged.keys().size();
    m_knowledge = knowsAll ? std::move(earlier->m_knowledge) : loadKnowledge(database, design().domain, Progress());
    for (const auto& [taskId, task] : opened.tasks) {
        board.addTask(taskId, task.isWanted);
    }
    for (const Question& question : questionsOf(design())) {
        if (const IntentDesign* intent = intentCalled(design(), question.intent)) {
            CheckedPhrasing read = readPhrasing(question.phrasing, *intent, nullptr);
            const ToJudge asked{.intent = intent, .row = std::move(read.row), .fits = question.fits};
            if (read.findings.empty() && m_toJudge.try_emplace(keyOf(question), asked).second) {
                board.addQuestion(keyOf(question));
            }
        }
    }
    store::CaseReader reader(database);
    store::visitPhrasings(database, opened.record.import, [&](const store::StoredPhrasing& phrasing) {
        take(phrasing, reader);
        if (m_toJudge.contains(phrasing.utterance) && isKnownAnswer(phrasing, reader)) {
            board.addQuestion(phrasing.utterance);
        }
    });
    store::visitLeases(database, id, [&](const Lease& lease) { board.note(lease); });
}

void LiveJob::take(const store::StoredPhrasing& phrasing, store::CaseReader& reader) {
    const OpenedJob::Task* task = opened.task(phrasing.task);
    if (task == nullptr) {
        return;
    }
    board.setPhrasing(phrasing.utterance, opened.stateOf(phrasing, reader));
    // One that has its votes stays until the next load, for a judge who still has it.
    if (phrasing.state == Acceptance::pending || phrasing.fits) {
        m_toJudge[phrasing.utterance] = {task->intent, opened.rowOf(phrasing), phrasing.annotation, phrasing.fits};
    }
}

const LiveJob::ToJudge* LiveJob::toJudge(std::int64_t subject) const {
    const auto found = m_toJudge.find(subject);
    return found != m_toJudge.end() ? &found->second : nullptr;
}

CheckedPhrasing LiveJob::check(std::string_view typed, const IntentDesign& intent, const Sequence* sequence) {
    CheckedPhrasing checked =
        checkPhrasing(typed, design(), intent, sequence, {language(), m_knowledge.earlierOf(intent)});
    if (checked.findings.empty() && m_purged.contains(checked.row.text)) {
        checked.findings.push_back({Fault::likeEarlier, ToWorker::tr("This cannot be used. Say it in other words.")});
    }
    return checked;
}

void LiveJob::remember(const IntentDesign& intent, const Row& row) {
    m_knowledge.earlier[twinKeyOf(intent.name)].add(maskedForm(row));
}

} // namespace gleaner
