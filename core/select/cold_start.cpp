#include "core/select/cold_start.h"

#include "core/select/keywords.h"
#include "core/select/pool_scan.h"
#include "core/task/tr.h"

#include <cmath>
#include <queue>

namespace gleaner {
namespace {

template <class Admits>
Shortlist sample(const Round& round, std::size_t size, const Admits& admits) {
    const Draws draws(round);
    return scanOpenRows(round, size, [&](PoolRow row, const Sentence& sentence, std::size_t) {
        return admits(sentence.words) ? std::optional(PickScores{.score = draws(row)}) : std::nullopt;
    });
}

Shortlist sample(const Round& round, std::size_t size) {
    return sample(round, size, [](Words) { return true; });
}

std::size_t candidatesFor(std::size_t size) {
    return std::max<std::size_t>(5000, 10 * size);
}

std::vector<PoolRow> rowsOf(const std::vector<Pick>& picks) {
    std::vector<PoolRow> rows(picks.size());
    std::ranges::transform(picks, rows.begin(), &Pick::row);
    return rows;
}

std::vector<Pick> spreadOverPool(const Round& round, std::size_t size) {
    return mostVaried(round.pool, sample(round, candidatesFor(size)).best(), size);
}

} // namespace

std::vector<Pick> mostVaried(const Pool& pool, const std::vector<Pick>& candidates, std::size_t size) {
    KeyIndex<WordId> numbers;
    std::vector<double> worth;
    std::vector<std::vector<std::uint32_t>> wordsOf;
    for (const Pick& candidate : candidates) {
        std::vector<std::uint32_t>& words = wordsOf.emplace_back();
        for (const WordId word : pool.sentence(candidate.row).words) {
            words.push_back(numbers.insert(word).first);
        }
        std::ranges::sort(words);
        words.erase(std::ranges::unique(words).begin(), words.end());
        worth.resize(numbers.size());
        for (const std::uint32_t word : words) {
            ++worth[word];
        }
    }
    const auto gain = [&](std::size_t candidate) {
        double sum = 0;
        for (const std::uint32_t word : wordsOf[candidate]) {
            sum += std::log(worth[word] + 0.5);
        }
        // Per word and a bit, so that neither fragments nor long rambles win.
        return std::exp(sum / static_cast<double>(wordsOf[candidate].size() + 3));
    };

    std::priority_queue<std::pair<double, std::size_t>> queue;
    for (std::size_t candidate = 0; candidate < candidates.size(); ++candidate) {
        queue.emplace(gain(candidate), candidate);
    }
    std::vector<Pick> picks;
    while (!queue.empty() && picks.size() < size) {
        const std::size_t candidate = queue.top().second;
        queue.pop();
        // Gains only fall, so a stale one is an upper bound.
        if (const double current = gain(candidate); !queue.empty() && current < queue.top().first) {
            queue.emplace(current, candidate);
        } else {
            picks.push_back({.row = candidates[candidate].row, .scores = {.score = 1 / (1 + current)}});
            for (const std::uint32_t word : wordsOf[candidate]) {
                worth[word] /= 4;
            }
        }
    }
    return picks;
}

Selection selectSpread(const Round& round, std::size_t size) {
    round.progress.begin(Tr::tr("Scoring the pool"));
    return take(round, spreadOverPool(round, size), round.open.count());
}

Selection selectByKeywords(const Round& round, const Target& target, std::size_t size) {
    round.progress.begin(Tr::tr("Scoring the pool"));
    const Shortlist matches = sample(round, candidatesFor(size), Keywords(target.keywords));
    Selection selection = take(round, mostVaried(round.pool, matches.best(), size), matches.offered());
    const std::size_t missing = shortfall(round, selection, size);
    if (missing > 0 && selection.picks.empty()) {
        topUp(round, selection, spreadOverPool(round, missing));
    } else if (missing > 0) {
        Presumed presumed = presumedOthers(round);
        presumed.inside = rowsOf(selection.picks);
        const Committee committee = trainCommittee(round, target, presumed);
        const auto unlikeness = [&](PoolRow, const Sentence& sentence, std::size_t) {
            const CommitteeScores y = committee.score(sentence.words);
            return PickScores{.score = 1 / (1 + std::exp(static_cast<double>(y.logistic))), .committee = y};
        };
        topUp(round, selection, scanOpenRows(round, missing, unlikeness).best());
    }
    return selection;
}

std::vector<PoolRow> randomOpenRows(const Round& round, std::size_t size) {
    return rowsOf(sample(round, size).best());
}

Presumed presumedOthers(const Round& round) {
    // A small share of the pool, since a row that trains as a negative has little chance in this round.
    const Round whole = round.withoutLimits(); // Within them, most rows may be the target's.
    const auto size = std::clamp<std::int64_t>(whole.open.count() / 5, 1, 3000);
    return {.outside = randomOpenRows(whole, static_cast<std::size_t>(size))};
}

} // namespace gleaner
