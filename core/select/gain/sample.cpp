#include "core/select/gain/sample.h"

#include "core/learn/committee_screen.h"
#include "core/select/pool_scan.h"
#include "core/task/parallel.h"

#include <cmath>
#include <limits>

namespace gleaner::gain {
namespace {

constexpr std::size_t evenRows = 25'000;
constexpr std::size_t nearRows = 15'000;

/// The rows whose draws came first. A row was sure to be among them if its draw could be no later than `lastDraw`.
struct Stratum {
    Stratum(const Shortlist& drawn, std::size_t size) : picks(drawn.best()) {
        lastDraw = picks.size() < size ? std::numeric_limits<double>::infinity() : picks.back().scores.score;
    }

    std::vector<Pick> picks;
    double lastDraw;
};

Stratum drawEvenly(const Round& round, const Draws& draws, std::size_t size) {
    const auto draw = [&](PoolRow row, const Sentence&, std::size_t) { return PickScores{.score = draws(row)}; };
    return {scanOpenRows(round, size, draw), size};
}

Candidate candidateAt(PoolRow row, const Draws& draws, double lastDraw) {
    const double count = draws.countOf(row);
    return {.row = row,
            .traffic = static_cast<float>(count / -std::expm1(-count * lastDraw)),
            .repeats = static_cast<float>(count - 1)};
}

/// A committee that has few labels of the target turns most of it away, so the bar is well below its boundary.
float leastNearScore(std::vector<float> scores, double leastShare) {
    const auto accepted = static_cast<std::size_t>(std::ranges::count_if(scores, [](float y) { return y > 0; }));
    const auto least = static_cast<std::size_t>(leastShare * static_cast<double>(scores.size()));
    const auto place = static_cast<std::ptrdiff_t>(std::min(scores.size() / 2, std::max(3 * accepted, least + 3)));
    std::ranges::nth_element(scores, scores.begin() + place, std::greater());
    return scores[place];
}

Stratum drawNear(const Round& round, const Draws& draws, const Committee& committee, float least, std::size_t size) {
    const CommitteeScreen screen = CommitteeScreen::forLogisticAbove(committee, least);
    PerWorker<std::vector<std::uint32_t>> found;
    const auto scan = [&](const Stretch& stretch, Shortlist& shortlist) {
        std::vector<std::uint32_t>& entries = found[stretch.worker];
        entries.clear();
        screen.findCandidates(stretch.segment.corpus, stretch.begin, stretch.end, entries);
        for (const std::uint32_t entry : entries) {
            if (const PoolRow row = stretch.segment.firstRow + entry; round.open.contains(row)) {
                const Pick pick{.row = row, .scores = {.score = draws(row)}};
                if (shortlist.wouldKeep(pick) &&
                    committee.score(stretch.segment.corpus.words(entry)).logistic > least) {
                    shortlist.offer(pick);
                }
            }
        }
    };
    return {scanStretches(round, size, scan), size};
}

std::vector<Candidate> inOrder(std::vector<Candidate> sample) {
    std::ranges::stable_sort(sample, {}, &Candidate::row);
    sample.erase(std::ranges::unique(sample, {}, &Candidate::row).begin(), sample.end());
    return sample;
}

std::size_t wholeSize(std::size_t batchSize) {
    return evenRows + nearRows + (4 * batchSize);
}

} // namespace

std::vector<Candidate> sampleEvenly(const Round& round, std::size_t batchSize) {
    const Draws draws(round);
    const Stratum even = drawEvenly(round, draws, wholeSize(batchSize));
    std::vector<Candidate> sample(even.picks.size());
    std::ranges::transform(even.picks, sample.begin(),
                           [&](const Pick& pick) { return candidateAt(pick.row, draws, even.lastDraw); });
    return inOrder(std::move(sample));
}

std::vector<Candidate> sampleAround(const Round& round, const Target& target, const Presumed& presumed,
                                    std::size_t batchSize) {
    if (std::cmp_less(round.open.count(), wholeSize(batchSize))) {
        return sampleEvenly(round, batchSize);
    }
    const Committee committee = trainCommittee(round, target, presumed);
    const Draws draws(round);
    const Stratum even = drawEvenly(round, draws, evenRows + (2 * batchSize));
    std::vector<float> scores(even.picks.size());
    std::ranges::transform(even.picks, scores.begin(), [&](const Pick& pick) {
        return committee.score(round.pool.sentence(pick.row).words).logistic;
    });
    const std::size_t size = nearRows + (2 * batchSize);
    const float least = leastNearScore(scores, static_cast<double>(size) / static_cast<double>(round.open.count()));
    const Stratum near = drawNear(round, draws, committee, least, size);

    // Both strata have the same draws, so a near row is in the sample if it is in the one that went further.
    const double lastNearDraw = std::max(even.lastDraw, near.lastDraw);
    std::vector<Candidate> sample;
    sample.reserve(even.picks.size() + near.picks.size());
    for (std::size_t index = 0; index < scores.size(); ++index) {
        sample.push_back(
            candidateAt(even.picks[index].row, draws, scores[index] > least ? lastNearDraw : even.lastDraw));
    }
    for (const Pick& pick : near.picks) {
        sample.push_back(candidateAt(pick.row, draws, lastNearDraw));
    }
    return inOrder(std::move(sample));
}

} // namespace gleaner::gain
