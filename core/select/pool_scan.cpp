#include "core/select/pool_scan.h"

#include "core/model/random.h"
#include "core/task/parallel.h"

#include <cmath>

namespace gleaner {
namespace {

bool isBetter(const Pick& first, const Pick& second) {
    return std::pair(first.scores.score, first.row) < std::pair(second.scores.score, second.row);
}

} // namespace

void Shortlist::offer(const Pick& pick) {
    ++m_offered;
    m_tally.add(pick.scores.score, pick.scores.committee ? pick.scores.committee->votes() : -1);
    keep(pick);
}

bool Shortlist::wouldKeep(const Pick& pick) const {
    return m_heap.size() < m_size || (m_size > 0 && isBetter(pick, m_heap.front()));
}

void Shortlist::keep(const Pick& pick) {
    if (!wouldKeep(pick)) {
        return;
    }
    if (m_heap.size() == m_size) {
        std::ranges::pop_heap(m_heap, isBetter);
        m_heap.pop_back();
    }
    m_heap.push_back(pick);
    std::ranges::push_heap(m_heap, isBetter);
}

void Shortlist::merge(const Shortlist& other) {
    for (const Pick& pick : other.m_heap) {
        keep(pick);
    }
    m_offered += other.m_offered;
    m_tally.merge(other.m_tally);
}

std::vector<Pick> Shortlist::best() const {
    std::vector<Pick> picks = m_heap;
    std::ranges::sort(picks, isBetter);
    return picks;
}

Shortlist scanStretches(const Round& round, std::size_t size,
                        const std::function<void(const Stretch&, Shortlist&)>& scan) {
    std::vector<Stretch> stretches;
    for (const Segment& segment : round.pool.segments()) {
        const Chunks chunks{.total = segment.corpus.size(), .size = 8192};
        for (std::size_t chunk = 0; chunk < chunks.count(); ++chunk) {
            stretches.push_back(
                {.segment = segment, .begin = chunks.begin(chunk), .end = chunks.end(chunk), .worker = 0});
        }
    }
    PerWorker<Shortlist> shortlists;
    for (std::size_t worker = 0; worker < shortlists.size(); ++worker) {
        shortlists[worker] = Shortlist(size);
    }
    parallelFor(stretches.size(), [&](std::size_t index, std::size_t worker) {
        round.progress.advance(static_cast<double>(index) / static_cast<double>(stretches.size()));
        stretches[index].worker = worker;
        scan(stretches[index], shortlists[worker]);
    });
    for (std::size_t worker = 1; worker < shortlists.size(); ++worker) {
        shortlists[0].merge(shortlists[worker]);
    }
    return std::move(shortlists[0]);
}

Selection take(const Round& round, std::vector<Pick> picks, std::int64_t passed) {
    for (const Pick& pick : picks) {
        round.open.close(pick.row);
    }
    return {.picks = std::move(picks), .facts = {.passed = passed}};
}

std::size_t shortfall(const Round& round, const Selection& selection, std::size_t size) {
    return std::min(size - selection.picks.size(), static_cast<std::size_t>(round.open.count()));
}

void topUp(const Round& round, Selection& selection, std::vector<Pick> picks) {
    const double floor = selection.picks.empty() ? 0 : selection.picks.back().scores.score;
    for (Pick& pick : picks) {
        pick.scores.score += floor;
        pick.scores.reason = PickReason::toppedUp;
        round.open.close(pick.row);
        selection.picks.push_back(pick);
    }
}

double uniformOf(std::uint64_t bits) {
    return std::ldexp(static_cast<double>((bits >> 11U) + 1), -53);
}

std::vector<std::uint32_t> countsIn(const Round& round) {
    return round.counts.empty() ? round.pool.counts() : std::vector(round.counts.begin(), round.counts.end());
}

// The rows still open are part of the seed. Otherwise the next target or round would inherit this one's luck, and
// draw first among the rows that an earlier filter had turned away.
Draws::Draws(const Round& round) : m_seed(combine(round.seed, round.open.count())), m_counts(countsIn(round)) {}

// Exponential clocks with the count as their rate: the order in which they ring is a weighted sample.
double Draws::operator()(PoolRow row) const {
    return -std::log(uniformOf(combine(m_seed, row))) / m_counts[row];
}

} // namespace gleaner
