#include "core/project/selecting.h"

#include "core/project/snapshot.h"
#include "core/project/targets.h"
#include "core/project/turn_matches.h"
#include "core/project/turn_survey.h"
#include "core/project/unsupported_requests.h"
#include "core/store/batch_store.h"
#include "core/store/schema_store.h"
#include "core/store/turn_store.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <QElapsedTimer>

namespace gleaner {
namespace {

using Batches = std::vector<BatchContents>;

/// The project as one round sees it.
struct Snapshot {
    Revision revision = 0;
    Schema schema;
    std::vector<store::UnsupportedRequest> unsupported;
    Pool pool;
    std::unique_ptr<TrainingSet> training;
    std::unique_ptr<OpenRows> open;
    // These two are null without a filter.
    std::unique_ptr<TurnMatches> matches;
    std::unique_ptr<OpenRows> unlimited;
};

void applyLimits(Snapshot& snapshot) {
    const TurnMatches& matches = *snapshot.matches;
    snapshot.unlimited = std::make_unique<OpenRows>(*snapshot.open);
    closeOutside(matches, *snapshot.open);
    for (store::UnsupportedRequest& request : snapshot.unsupported) {
        const PoolRow row = snapshot.pool.find(request.twin);
        request.isWaiting = request.isWaiting || row == notFound || !matches.contains(row);
    }
}

Snapshot takeSnapshot(const Project& project, const TurnFilter& filter, Progress& progress) {
    progress.begin(Tr::tr("Reading the labels"));
    const Database& database = project.database();
    const Transaction transaction(database, Transaction::reading);
    Snapshot snapshot;
    snapshot.revision = store::latestRevision(database);
    snapshot.schema = store::loadSchema(database);
    snapshot.unsupported = store::unsupportedRequests(database);
    const PoolParts parts = poolPartsOf(project);
    const std::vector<TwinKey> closed = closedTwins(project);
    inParallel(
        {[&] { snapshot.training = std::make_unique<TrainingSet>(loadAccepted(project, progress).training.fold()); },
         [&] {
             // Published imports never change, so another connection sees the same texts.
             const Project own = required(project.again());
             snapshot.pool = loadPool(own, parts, progress);
             snapshot.open = std::make_unique<OpenRows>(snapshot.pool, closed);
             if (!filter.isEmpty() && snapshot.pool.size() > 0) {
                 snapshot.matches = std::make_unique<TurnMatches>(own, parts, snapshot.pool, filter, progress);
                 applyLimits(snapshot);
             }
         }});
    return snapshot;
}

const Strategy& checkedStrategy(const SelectRequest& request) {
    if (request.size < 1 || request.size > SelectRequest::largestSize) {
        fail(Tr::tr("A batch holds from 1 to %L1 utterances.").arg(SelectRequest::largestSize));
    }
    const Strategy* strategy = findStrategy(request.strategy);
    if (strategy == nullptr) {
        fail(Tr::tr("There is no strategy “%1”.").arg(qt(request.strategy)));
    }
    return *strategy;
}

std::vector<ResolvedTarget> resolveTargets(const SelectRequest& request, const Snapshot& snapshot,
                                           const Strategy& strategy) {
    std::vector<ResolvedTarget> targets;
    for (const TargetRequest& names : request.targets) {
        ResolvedTarget target = resolveTarget(names, snapshot.schema, *snapshot.training, strategy);
        const auto isSame = [&](const ResolvedTarget& other) {
            return twinKeyOf(other.names.domain) == twinKeyOf(target.names.domain) &&
                   other.names.intents == target.names.intents;
        };
        if (std::ranges::none_of(targets, isSame)) {
            targets.push_back(std::move(target));
        }
    }
    return targets;
}

BatchContents pickBatch(const Project& project, const Round& round, Snapshot& snapshot, const ResolvedTarget& resolved,
                        const Strategy& strategy, std::int64_t size) {
    const Selection selection = selectWithSecondLook(round, resolved.target, strategy, static_cast<std::size_t>(size),
                                                     snapshot.schema, snapshot.unsupported);
    const bool isBorneOut = selection.facts.approach == Approach::keywords && selection.facts.passed > 0;
    if (!resolved.unlessInPool.isEmpty() && !isBorneOut) {
        fail({.message = resolved.unlessInPool, .kind = Error::Kind::needsKeywords});
    }
    BatchContents contents{.batch = {.domain = resolved.names.domain,
                                     .intents = resolved.names.intents,
                                     .keywords = resolved.target.keywords,
                                     .strategy = std::string(strategy.name),
                                     .seed = round.seed,
                                     .requested = size,
                                     .facts = selection.facts,
                                     .size = std::ssize(selection.picks)}};
    // A second answer must replace the mark, which an earlier filter may have put on any occurrence.
    const auto marked = selection.facts.offeredAgain > 0 ? store::unsupportedOccurrences(project.database())
                                                         : std::map<TwinKey, UtteranceId>();
    for (const Pick& pick : selection.picks) {
        const TwinKey twin = round.pool.twin(pick.row);
        const UtteranceId usual =
            snapshot.matches ? snapshot.matches->occurrenceOf(pick.row) : round.pool.utterance(pick.row);
        const auto mark = marked.find(twin);
        contents.items.push_back(
            {.utterance = mark != marked.end() ? mark->second : usual, .twin = twin, .scores = pick.scores});
    }
    store::fillInTexts(project.database(), contents.items);
    return contents;
}

/// Whether, since the snapshot, any of the picks has been taken, labelled or removed, or a name has gone.
bool isOvertaken(const Project& project, const store::Change& change, const Snapshot& snapshot,
                 const Batches& batches) {
    std::set<std::string> actions = change.actionsSince(snapshot.revision);
    if (actions.contains("select") || actions.contains("purge")) {
        return true;
    }
    actions.erase("judge");
    actions.erase("annotate"); // The usual case, in which the desk must not be held up by a closer look.
    if (actions.empty()) {
        return false;
    }
    const KeyIndex<TwinKey> closed(closedTwins(project));
    const auto isTaken = [&](const BatchItem& item) {
        return item.scores.reason != PickReason::offeredAgain && closed.contains(item.twin);
    };
    return !store::loadSchema(project.database()).keepsNamesOf(snapshot.schema) ||
           std::ranges::any_of(batches,
                               [&](const BatchContents& one) { return std::ranges::any_of(one.items, isTaken); });
}

bool storeBatches(const Project& project, const Snapshot& snapshot, BatchMode mode, const TurnFilter& filter,
                  Batches& batches) {
    store::Change change(project.database(), project.person(), "select");
    if (isOvertaken(project, change, snapshot, batches)) {
        return false;
    }
    store::SchemaWriter schema(project.database());
    for (BatchContents& contents : batches) {
        Batch& batch = contents.batch;
        batch.mode = mode;
        batch.limits = describe(filter).toStdString();
        // A first batch for no domain in particular must not leave one behind.
        const bool isAimless =
            snapshot.schema.domains.empty() && batch.domain == defaultDomain && batch.intents.empty();
        const DomainId domain = isAimless ? noId : schema.domain(batch.domain);
        std::vector<IntentId> intents(batch.intents.size());
        std::ranges::transform(batch.intents, intents.begin(),
                               [&](const std::string& name) { return schema.intent(domain, name); });
        batch.id = store::addBatch(change, contents, domain, intents);
        batch.createdAt = change.time();
        if (!filter.isEmpty()) {
            store::setBatchFilter(change, batch.id, jsonOf(filter));
        }
    }
    schema.publish(change);
    change.setSubject(batches.front().batch.id);
    change.commit();
    return true;
}

QString whyNothingIsOpen(const Snapshot& snapshot, const TurnFilter& filter) {
    if (snapshot.matches) {
        return Tr::tr("All %Ln utterance(s) within these limits are labelled or waiting in a batch: %1.", nullptr,
                      static_cast<int>(snapshot.matches->size()))
            .arg(describe(filter));
    }
    return snapshot.pool.size() == 0 ? Tr::tr("The pool is empty. Import unlabelled utterances first.")
                                     : Tr::tr("Every utterance of the pool is labelled or waiting in a batch. "
                                              "Import more, or discard a batch.");
}

} // namespace

Result<Batches> selectBatches(const Project& project, const SelectRequest& request, Progress& progress) {
    return guarded([&] {
        const Strategy& strategy = checkedStrategy(request);
        const TurnFilter filter = request.follows != 0
                                      ? turnFilterIn(store::batchFilter(project.database(), request.follows))
                                      : request.filter;
        required(check(filter));
        for (;;) {
            QElapsedTimer timer;
            timer.start();
            Snapshot snapshot = takeSnapshot(project, filter, progress);
            const std::vector<ResolvedTarget> targets = resolveTargets(request, snapshot, strategy);
            const Round round{.pool = snapshot.pool,
                              .open = *snapshot.open,
                              .training = *snapshot.training,
                              .seed = request.seed,
                              .progress = progress,
                              .unlimited = snapshot.unlimited.get(),
                              .counts =
                                  snapshot.matches ? snapshot.matches->counts() : std::span<const std::uint32_t>()};
            Batches batches;
            for (const ResolvedTarget& target : targets) {
                if (round.open.count() > 0) {
                    batches.push_back(pickBatch(project, round, snapshot, target, strategy, request.size));
                    batches.back().batch.milliseconds = timer.restart();
                }
            }
            if (batches.empty()) {
                fail(whyNothingIsOpen(snapshot, filter));
            }
            progress.checkCancelled();
            if (storeBatches(project, snapshot, request.mode, filter, batches)) {
                return batches;
            }
        }
    });
}

} // namespace gleaner
