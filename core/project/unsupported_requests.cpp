#include "core/project/unsupported_requests.h"

#include "core/select/second_look.h"

#include <limits>
#include <utility>

namespace gleaner {
namespace {

/// The part of the target that was added after a revision, and when its newest part was.
struct Novelty {
    Target part;
    std::int64_t addedAt = 0;
};

Novelty noveltySince(std::int64_t revision, const Target& target, const Schema& schema) {
    if (target.domain == noId || std::ranges::count(target.intents, noId) > 0) {
        return {.part = target, .addedAt = std::numeric_limits<std::int64_t>::max()};
    }
    Novelty novelty{.part = {.domain = target.domain, .keywords = target.keywords},
                    .addedAt = schema.domains.at(target.domain).created};
    for (const auto& [id, intent] : schema.intents) {
        if (target.covers(intent.domain, id) && intent.created > revision) {
            novelty.part.intents.push_back(id);
            novelty.addedAt = std::max(novelty.addedAt, intent.created);
        }
    }
    return novelty;
}

} // namespace

Selection selectWithSecondLook(const Round& round, const Target& target, const Strategy& strategy, std::size_t size,
                               const Schema& schema, std::span<store::UnsupportedRequest> requests) {
    const Novelty novelty = noveltySince(requests.empty() ? 0 : requests.front().revision, target, schema);
    std::vector<PoolRow> older;
    std::map<PoolRow, store::UnsupportedRequest*> requestOf;
    for (store::UnsupportedRequest& request : requests) {
        if (const PoolRow row = round.pool.find(request.twin); request.revision < novelty.addedAt && row != notFound) {
            older.push_back(row);
            requestOf[row] = &request;
        }
    }
    const std::vector<PoolRow> likely = older.empty() ? older : likelySupportedNow(round, novelty.part, older);
    if (likely.empty()) {
        return selectFor(round, target, strategy, size);
    }

    std::vector<Pick> again;
    for (const PoolRow row : likely) {
        if (again.size() < size / 2 && !std::exchange(requestOf[row]->isWaiting, true)) {
            again.push_back({.row = row, .scores = {.reason = PickReason::offeredAgain}});
        }
    }
    const TrainingSet training = round.training.without(twinsOf(round.pool, likely));
    Selection selection = selectFor(round.withTraining(training), target, strategy, size - again.size());
    selection.picks.insert(selection.picks.begin(), again.begin(), again.end());
    selection.facts.offeredAgain = std::ssize(again);
    return selection;
}

} // namespace gleaner
