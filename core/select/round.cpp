#include "core/select/round.h"

#include "core/select/cold_start.h"
#include "core/select/gain/expected_gain.h"
#include "core/select/intent_doubt.h"
#include "core/select/published.h"

#include <set>

namespace gleaner {
namespace {

Approach approachFor(const TrainingSet& training, const Target& target, const Strategy& strategy) {
    if (!target.keywords.empty()) {
        return Approach::keywords;
    }
    if (strategy.filter.needs == Source::nothing) {
        return Approach::strategy;
    }
    std::size_t inside = 0;
    std::size_t outside = 0;

    std::set<IntentId> intents;
    for (const Example& example : training.examples()) {
        if (target.covers(example.label)) {
            ++inside;
            intents.insert(example.label.intent);
        } else {
            ++outside;
        }
    }
    if (inside == 0) {
        return Approach::spread;
    }
    // A boundary drawn against a handful of rows would only find more of that handful.
    const bool hasBoundary = outside >= 200 || 10 * outside >= inside;
    if (hasBoundary || !(strategy.needs(Source::committee) || strategy.isOwn())) {
        return Approach::strategy;
    }
    intents.erase(noId);
    return intents.size() > 1 ? Approach::intentDoubt : Approach::poolAsOthers;
}

Selection selectBy(Approach approach, const Round& round, const Target& target, const Strategy& strategy,
                   std::size_t size) {
    if (approach == Approach::keywords) {
        return selectByKeywords(round, target, size);
    }
    if (approach == Approach::spread) {
        return selectSpread(round, size);
    }
    if (strategy.isOwn()) {
        return gain::selectByExpectedGain(round, target, approach, size);
    }
    if (approach == Approach::intentDoubt) {
        return selectByIntentDoubt(round, target, strategy, size);
    }
    return selectAsPublished(round, target, strategy, size,
                             approach == Approach::poolAsOthers ? presumedOthers(round) : Presumed());
}

} // namespace

bool Target::covers(DomainId otherDomain, IntentId intent) const {
    return domain != noId && otherDomain == domain &&
           (intents.empty() || (intent != noId && std::ranges::find(intents, intent) != intents.end()));
}

Selection selectFor(const Round& round, const Target& target, const Strategy& strategy, std::size_t size) {
    const Approach approach = approachFor(round.training, target, strategy);
    const std::int64_t open = round.open.count();
    Selection selection = selectBy(approach, round, target, strategy, size);
    selection.facts.approach = approach;
    selection.facts.open = open;
    return selection;
}

} // namespace gleaner
