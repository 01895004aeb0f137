#pragma once

#include "core/select/round.h"

#include <functional>

namespace gleaner {

/// Keeps the picks with the smallest scores. Rows break ties, so the order in which picks arrive does not matter.
class Shortlist {
public:
    explicit Shortlist(std::size_t size = 0) : m_size(size) {}

    void offer(const Pick& pick);
    [[nodiscard]] bool wouldKeep(const Pick& pick) const;
    void merge(const Shortlist& other);

    [[nodiscard]] std::int64_t offered() const { return m_offered; }
    [[nodiscard]] const ScoreTally& tally() const { return m_tally; }
    [[nodiscard]] std::vector<Pick> best() const;

private:
    void keep(const Pick& pick);

    std::size_t m_size;
    std::vector<Pick> m_heap;
    std::int64_t m_offered = 0;
    ScoreTally m_tally;
};

/// Neighbouring rows of one segment, which one worker scans.
struct Stretch {
    const Segment& segment;
    std::size_t begin;
    std::size_t end;
    std::size_t worker;
};

/// Runs over the whole pool on all threads.
Shortlist scanStretches(const Round& round, std::size_t size,
                        const std::function<void(const Stretch&, Shortlist&)>& scan);

/// `judge(row, sentence, worker)` gives an open row's scores, or nothing to leave it out.
template <class Judge>
Shortlist scanOpenRows(const Round& round, std::size_t size, const Judge& judge) {
    return scanStretches(round, size, [&](const Stretch& stretch, Shortlist& shortlist) {
        for (std::size_t entry = stretch.begin; entry < stretch.end; ++entry) {
            const auto row = static_cast<PoolRow>(stretch.segment.firstRow + entry);
            if (round.open.contains(row)) {
                if (const std::optional<PickScores> scores =
                        judge(row, stretch.segment.corpus.sentence(entry), stretch.worker)) {
                    shortlist.offer({.row = row, .scores = *scores});
                }
            }
        }
    });
}

/// A selection of these picks, which are closed from now on.
Selection take(const Round& round, std::vector<Pick> picks, std::int64_t passed);

/// How many more rows the selection needs and can get.
std::size_t shortfall(const Round& round, const Selection& selection, std::size_t size);

/// Adds rows that failed the filter. Their scores, which are distances from 0 up, are raised to follow the rest.
void topUp(const Round& round, Selection& selection, std::vector<Pick> picks);

/// Above 0 and at most 1, from random bits.
double uniformOf(std::uint64_t bits);

/// How often each row occurs, within the round's limits.
std::vector<std::uint32_t> countsIn(const Round& round);

/// Random scores under which a text that occurs twice as often is twice as likely to come first.
class Draws {
public:
    explicit Draws(const Round& round);
    double operator()(PoolRow row) const;
    [[nodiscard]] std::uint32_t countOf(PoolRow row) const { return m_counts[row]; }

private:
    std::uint64_t m_seed;
    std::vector<std::uint32_t> m_counts;
};

} // namespace gleaner
