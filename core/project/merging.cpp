#include "core/project/merging.h"

#include "core/formats/json_writer.h"
#include "core/project/incoming_work.h"
#include "core/project/pending_import.h"
#include "core/project/row_finder.h"
#include "core/project/work_merger.h"
#include "core/store/person_store.h"
#include "core/store/purge_store.h"
#include "core/task/tr.h"
#include "core/text/hash.h"
#include "core/text/tokenizer.h"

namespace gleaner {
namespace {

constexpr std::string_view mergeAction = "merge";

/// By which the history knows the same work again, however its file was saved.
std::int64_t fingerprintOf(const std::deque<IncomingWork>& work) {
    std::uint64_t sum = 0;
    for (const IncomingWork& one : work) {
        const Judgment judgment = one.judgment.value_or(Judgment());
        const std::string facts = JsonObject().meaning(one.row.meaning).json() + foldedForm(one.person) +
                                  static_cast<char>(one.verdict) + static_cast<char>(judgment.opinion) +
                                  static_cast<char>(judgment.reason) + std::to_string(one.at) + ' ' +
                                  std::to_string(one.batch);
        sum += hashOf(facts, one.twin);
    }
    return static_cast<std::int64_t>(sum);
}

} // namespace

WorkMerge::WorkMerge(const Project& project, const std::deque<IncomingWork>& work, Progress& progress)
    : m_project(project), m_work(work), m_progress(progress), m_finder(project, work, progress) {}

// Only an annotation brings its text with it.
bool WorkMerge::addNewTexts(PendingImport& pending, std::int64_t firstOrdinal) {
    KeyIndex<TwinKey> added;
    for (const IncomingWork& one : m_work) {
        if (!one.isToJudge && !m_finder.has(one.twin)) {
            if (const auto [number, isNew] = added.insert(one.twin); isNew) {
                pending.add({.id = firstOrdinal + number, .text = one.row.text, .metadata = one.row.metadata});
            }
        }
    }
    if (added.size() == 0) {
        return false;
    }
    const ImportId import = pending.finishWriting().id;
    for (std::int64_t ordinal = firstOrdinal; const TwinKey twin : added.view().keys) {
        m_finder.add(twin, utteranceId(import, ordinal++));
    }
    return true;
}

std::unique_ptr<store::Change> WorkMerge::begin() {
    const std::int64_t fingerprint = fingerprintOf(m_work);
    m_wasMergedBefore = store::standsInHistory(m_project.database(), mergeAction, fingerprint);
    auto change = std::make_unique<store::Change>(m_project.database(), m_project.person(), mergeAction, fingerprint);
    store::requireLead(*change);
    return change;
}

bool WorkMerge::store(const store::Change& change, ImportReport& report) {
    return storeWork(change, m_work, m_finder, m_wasMergedBefore, report, m_progress);
}

ImportReport mergeWork(const Project& project, const ImportRequest& request, Progress& progress) {
    const Database& database = project.database();
    const std::int64_t purged = store::purgedCount(database);
    ImportReport report{.isWork = true};
    const std::deque<IncomingWork> work = readWork(project, request, report, progress);
    requireUsable(request, report);
    if (work.empty() && report.unanswered > 0) {
        fail(request.work == WorkKind::judgments ? Tr::tr("No row has a vote. Name that column “vote”.")
                                                 : Tr::tr("No row has an answer, so there is nothing to merge."));
    }

    progress.begin(Tr::tr("Finding the rows"));
    WorkMerge merge(project, work, progress);
    PendingImport pending(project, request.files);
    const bool hasNewTexts = merge.addNewTexts(pending, 0);

    progress.begin(Tr::tr("Storing"));
    const std::unique_ptr<store::Change> change = merge.begin();
    requireNoPurgeSince(*change, purged);
    if (merge.store(*change, report) || hasNewTexts) {
        hasNewTexts ? pending.publish(*change) : change->commit();
        report.revision = change->revision();
    }
    return report;
}

} // namespace gleaner
