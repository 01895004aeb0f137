#include "core/select/gain/expected_gain.h"

#include "core/model/random.h"
#include "core/select/cold_start.h"
#include "core/select/familiarity.h"
#include "core/select/gain/greedy_batch.h"
#include "core/select/gain/relevance.h"
#include "core/select/gain/sample.h"
#include "core/select/pool_scan.h"
#include "core/select/traffic_sample.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"

#include <cmath>

namespace gleaner::gain {
namespace {

constexpr float leastRelevance = 0.2F;
constexpr std::size_t mostCandidates = 10'000; ///< And a few for each pick.

/// With nothing outside the target to learn from, what is worded like the labels counts as inside.
std::vector<Candidate> familiarSample(const Round& round, const Target& target, std::size_t size) {
    const Familiarity familiarity(round, target);
    std::vector<Candidate> sample = sampleEvenly(round, size);
    for (Candidate& candidate : sample) {
        const auto shortfall = static_cast<float>(familiarity.shortfall(round.pool.sentence(candidate.row).words));
        candidate.relevance = shortfall <= 0 ? 1 : leastRelevance / (2 + shortfall);
    }
    return sample;
}

/// They must be in the order of their rows.
std::vector<Candidate> thinnedOut(std::span<const Candidate> candidates, std::size_t most, std::uint64_t seed) {
    std::vector<DrawnText> texts(candidates.size());
    std::ranges::transform(candidates, texts.begin(),
                           [](const Candidate& one) { return DrawnText{.row = one.row, .weight = one.traffic}; });
    std::vector<Candidate> kept;
    for (const DrawnText& text : thinned(texts, most, seed)) {
        Candidate& candidate = kept.emplace_back(*std::ranges::lower_bound(candidates, text.row, {}, &Candidate::row));
        candidate.traffic = static_cast<float>(text.weight);
    }
    std::ranges::sort(kept, {}, &Candidate::row);
    return kept;
}

std::vector<Pick> mostRelevant(std::span<const Candidate> candidates, std::size_t size) {
    Shortlist shortlist(size);
    for (const Candidate& candidate : candidates) {
        shortlist.offer({.row = candidate.row, .scores = {.score = 1 - static_cast<double>(candidate.relevance)}});
    }
    return shortlist.best();
}

} // namespace

Selection selectByExpectedGain(const Round& round, const Target& target, Approach approach, std::size_t size) {
    round.progress.begin(Tr::tr("Finding the target in the pool"));
    const Presumed presumed = approach == Approach::poolAsOthers ? presumedOthers(round) : Presumed();
    std::vector<Candidate> sample;
    std::unique_ptr<Student> student;
    const auto findTarget = [&] {
        if (approach == Approach::intentDoubt) {
            sample = familiarSample(round, target, size);
        } else {
            sample = sampleAround(round, target, presumed, size);
            judgeRelevance(round, target, presumed, sample);
        }
    };
    inParallel({findTarget, [&] { student = std::make_unique<Student>(round, target, presumed); }});

    round.progress.begin(Tr::tr("Choosing the batch"));
    const auto others =
        std::ranges::stable_partition(sample, [](const Candidate& one) { return one.relevance >= leastRelevance; });
    const std::span<const Candidate> passed(sample.begin(), others.begin());
    const std::vector<Candidate> candidates =
        thinnedOut(passed, mostCandidates + (4 * size), combine(round.seed, round.open.count() + 1));
    Selection selection;
    if (const std::size_t count = std::min(size, candidates.size()); count > 0) {
        selection = take(round, pickGreedily(round, target, *student, candidates, count), std::ssize(passed));
    }
    selection.facts.lackedSlots = !student->tagger().hasSlots();
    topUp(round, selection, mostRelevant(others, shortfall(round, selection, size)));
    return selection;
}

} // namespace gleaner::gain
