#include "core/evaluate/sweep.h"

#include "core/task/parallel.h"

#include <cmath>

namespace gleaner {
namespace {

double extraIfRejected(const Call& call, const CostModel& costs) {
    return costOf(call, Cheapest::rejectingAll, costs) - costOf(call, 0, costs);
}

/// The first decimal above `low` that is not above `high`, with two digits unless it takes more.
double roundestIn(double low, double high) {
    for (int digits = 2; digits < 15; ++digits) {
        const double scale = std::pow(10, digits);
        if (const double rounded = std::floor((high * scale) + 1e-9) / scale; rounded > low && rounded <= high) {
            return rounded;
        }
    }
    return high;
}

} // namespace

Reply replyTo(const Call& call, double threshold) {
    if (call.guess == noId || call.confidence < threshold) {
        return call.truth == noId ? Reply::correct : Reply::unknown;
    }
    return call.guess == call.truth ? Reply::correct : Reply::incorrect;
}

double costOf(const Call& call, double threshold, const CostModel& costs) {
    switch (replyTo(call, threshold)) {
    case Reply::incorrect:
        return call.weight * costs.of(call.guess).incorrect;
    case Reply::unknown:
        return call.weight * costs.of(call.truth).unknown;
    default:
        return 0;
    }
}

void Replies::add(const Call& call, double threshold) {
    const Reply reply = replyTo(call, threshold);
    correct += reply == Reply::correct ? call.weight : 0;
    incorrect += reply == Reply::incorrect ? call.weight : 0;
    unknown += reply == Reply::unknown ? call.weight : 0;
    rightlyRejected += reply == Reply::correct && call.truth == noId ? call.weight : 0;
}

double Replies::of(Reply reply) const {
    return std::array{correct, incorrect, unknown}.at(static_cast<std::size_t>(reply));
}

Estimate SampledSum::estimate(std::size_t rows) const {
    const double variance = squares - (sum * sum / static_cast<double>(std::max<std::size_t>(rows, 1)));
    const double margin = errorsFor95 * std::sqrt(std::max(0.0, variance));
    return {.value = sum, .interval = {sum - margin, sum + margin}};
}

Sweep::Sweep(std::vector<Call> calls) : m_calls(std::move(calls)) {
    if (!std::ranges::is_sorted(m_calls, {}, &Call::confidence)) {
        const auto middle = m_calls.begin() + (std::ssize(m_calls) / 2);
        inParallel({[&] { std::ranges::stable_sort(m_calls.begin(), middle, {}, &Call::confidence); },
                    [&] { std::ranges::stable_sort(middle, m_calls.end(), {}, &Call::confidence); }});
        std::ranges::inplace_merge(m_calls, middle, {}, &Call::confidence);
    }
}

// cost(t) = cost(0) + Σ over the calls below t of (their cost if rejected − their cost if accepted)
Cheapest Sweep::cheapest(const CostModel& costs) const {
    std::size_t best = 0;
    long double extra = 0;
    long double lowest = 0;
    long double moved = 0;
    for (std::size_t rejected = 1; rejected <= m_calls.size(); ++rejected) {
        const double step = extraIfRejected(m_calls[rejected - 1], costs);
        extra += step;
        moved += std::abs(step);
        // Three costs of 0.1 must tie with one of 0.3.
        if (isCut(rejected) && extra < lowest - (1e-14L * moved)) {
            lowest = extra;
            best = rejected;
        }
    }
    Cheapest cheapest{.threshold = thresholdOf(best), .asGood = asGoodAs(best, costs)};
    const bool isBetween = best > 0 && best < m_calls.size();
    cheapest.roundThreshold =
        isBetween ? roundestIn(m_calls[best - 1].confidence, cheapest.threshold) : cheapest.threshold;
    cheapest.cost = costsAt({&cheapest.threshold, 1}, costs).front();
    cheapest.replies = repliesAt(cheapest.threshold);
    return cheapest;
}

std::vector<double> Sweep::costsAt(std::span<const double> thresholds, const CostModel& costs) const {
    long double cost = 0;
    for (const Call& call : m_calls) {
        cost += costOf(call, 0, costs);
    }
    std::vector<double> totals;
    auto next = m_calls.begin();
    for (const double threshold : thresholds) {
        for (; next != m_calls.end() && next->confidence < threshold; ++next) {
            cost += extraIfRejected(*next, costs);
        }
        totals.push_back(std::max(0.0, static_cast<double>(cost)));
    }
    return totals;
}

Replies Sweep::repliesAt(double threshold, std::optional<IntentId> truth) const {
    Replies replies;
    for (const Call& call : m_calls) {
        if (!truth || call.truth == truth) {
            replies.add(call, threshold);
        }
    }
    return replies;
}

/// No threshold parts equal confidences.
bool Sweep::isCut(std::size_t rejected) const {
    return rejected == 0 || rejected == m_calls.size() ||
           m_calls[rejected - 1].confidence < m_calls[rejected].confidence;
}

double Sweep::thresholdOf(std::size_t rejected) const {
    if (rejected == 0) {
        return 0;
    }
    return rejected < m_calls.size() ? m_calls[rejected].confidence : Cheapest::rejectingAll;
}

// Two thresholds differ only in the calls between them, so the comparison is paired.
Interval Sweep::asGoodAs(std::size_t rejected, const CostModel& costs) const {
    const auto isAsGood = [&](const SampledSum& extra) { return extra.estimate(m_calls.size()).interval.low <= 0; };
    std::size_t fewest = rejected;
    SampledSum extra;
    for (std::size_t cut = rejected; cut-- > 0;) {
        extra.add(-extraIfRejected(m_calls[cut], costs));
        fewest = isCut(cut) && isAsGood(extra) ? cut : fewest;
    }
    std::size_t most = rejected;
    extra = {};
    for (std::size_t cut = rejected + 1; cut <= m_calls.size(); ++cut) {
        extra.add(extraIfRejected(m_calls[cut - 1], costs));
        most = isCut(cut) && isAsGood(extra) ? cut : most;
    }
    return {.low = fewest == 0 ? 0 : std::nextafter(m_calls[fewest - 1].confidence, 2.0),
            .high = most < m_calls.size() ? m_calls[most].confidence : Cheapest::rejectingAll};
}

} // namespace gleaner
