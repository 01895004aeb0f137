#include "core/project/merging.h"

#include "core/formats/json_writer.h"
#include "core/project/incoming_work.h"
#include "core/project/pending_import.h"
#include "core/project/row_finder.h"
#include "core/project/work_merger.h"
#include "core/store/person_store.h"
#include "core/store/purge_store.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

#include <xxhash.h>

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
        sum += XXH3_64bits_withSeed(facts.data(), facts.size(), one.twin);
    }
    return static_cast<std::int64_t>(sum);
}

void count(const std::deque<IncomingWork>& work, ImportReport& report) {
    std::set<std::string_view> intents;
    for (const IncomingWork& one : work) {
        report.read += one.isAnswered() ? 1 : 0;
        report.spans += std::ssize(one.row.meaning.spans());
        intents.insert(one.row.meaning.intent);
    }
    intents.erase("");
    report.intents = std::ssize(intents);
}

/// Only an annotation brings its text with it. Returns whether there were any.
bool addNewTexts(const std::deque<IncomingWork>& work, RowFinder& finder, PendingImport& pending) {
    KeyIndex<TwinKey> added;
    for (const IncomingWork& one : work) {
        if (!one.isToJudge && !finder.has(one.twin)) {
            if (const auto [ordinal, isNew] = added.insert(one.twin); isNew) {
                pending.add({.id = ordinal, .text = one.row.text, .metadata = one.row.metadata});
            }
        }
    }
    if (added.size() == 0) {
        return false;
    }
    const ImportId import = pending.finishWriting().id;
    for (std::int64_t ordinal = 0; const TwinKey twin : added.view().keys) {
        finder.add(twin, utteranceId(import, ordinal++));
    }
    return true;
}

} // namespace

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
    count(work, report);

    progress.begin(Tr::tr("Finding the rows"));
    RowFinder finder(project, work, progress);
    PendingImport pending(project, request.files);
    const bool hasNewTexts = addNewTexts(work, finder, pending);

    progress.begin(Tr::tr("Storing"));
    const std::int64_t fingerprint = fingerprintOf(work);
    const bool wasMergedBefore = store::standsInHistory(database, mergeAction, fingerprint);
    store::Change change(database, project.person(), mergeAction, fingerprint);
    store::requireLead(change);
    requireNoPurgeSince(change, purged);
    if (storeWork(change, work, finder, wasMergedBefore, report, progress) || hasNewTexts) {
        hasNewTexts ? pending.publish(change) : change.commit();
        report.revision = change.revision();
    }
    return report;
}

} // namespace gleaner
