#include "core/agree/aggregate.h"
#include "core/agree/votes_by_item.h"

#include <algorithm>
#include <utility>

namespace gleaner {
namespace {

/// Counts one item's votes as they come, in constant time for each.
class RunningCount {
public:
    explicit RunningCount(const Votes& votes)
        : m_choices(votes.workers, noLabel), m_counts(votes.labels), m_labelsWithAtLeast(votes.votes.size() + 1) {}

    void add(const Vote& vote) {
        withdraw(vote.worker);
        m_choices[vote.worker] = vote.label;
        const std::uint32_t count = ++m_counts[vote.label];
        ++m_labelsWithAtLeast[count];
        m_most = std::max(m_most, count);
        ++m_total;
    }

    void withdraw(std::uint32_t worker) {
        if (const std::uint32_t label = std::exchange(m_choices[worker], noLabel); label != noLabel) {
            if (--m_labelsWithAtLeast[m_counts[label]--] == 0) {
                --m_most;
            }
            --m_total;
        }
    }

    /// Even if all the votes to come go to the leader's closest rival.
    [[nodiscard]] bool mustAccept(Threshold threshold, std::uint32_t toCome) const {
        return threshold.isMetBy(m_most, m_total + toCome) && m_most > toCome &&
               m_labelsWithAtLeast[m_most - toCome] == 1;
    }

    /// Even if all the votes to come go to the leader.
    [[nodiscard]] bool cannotAccept(Threshold threshold, std::uint32_t toCome) const {
        return !threshold.isMetBy(m_most + toCome, m_total + toCome);
    }

    [[nodiscard]] bool leads(const Vote& vote) const { return m_counts[vote.label] == m_most; }
    [[nodiscard]] double leadersShare() const { return m_total > 0 ? static_cast<double>(m_most) / m_total : 0; }
    [[nodiscard]] std::uint32_t total() const { return m_total; }

private:
    std::vector<std::uint32_t> m_choices; ///< By worker.
    std::vector<std::uint32_t> m_counts;  ///< By label.
    std::vector<std::uint32_t> m_labelsWithAtLeast;
    std::uint32_t m_most = 0;
    std::uint32_t m_total = 0;
};

ItemOutcome decide(std::span<const Vote> votes, Threshold threshold, Asking asking, RunningCount& count) {
    const bool stopsEarly = asking == Asking::stopEarly;
    std::uint32_t asked = 0;
    for (auto toCome = static_cast<std::uint32_t>(votes.size()); toCome > 0; --toCome) {
        if (stopsEarly && (count.mustAccept(threshold, toCome) || count.cannotAccept(threshold, toCome))) {
            break;
        }
        count.add(votes[asked++]);
    }
    ItemOutcome outcome{.confidence = count.leadersShare(), .votes = stopsEarly ? asked : count.total()};
    if (count.mustAccept(threshold, 0)) {
        outcome.label = std::ranges::find_if(votes, [&](const Vote& vote) { return count.leads(vote); })->label;
    }
    for (const Vote& vote : votes.first(asked)) {
        count.withdraw(vote.worker);
    }
    return outcome;
}

} // namespace

std::vector<ItemOutcome> aggregateByThreshold(const Votes& votes, Threshold threshold, Asking asking) {
    const VotesByItem byItem(votes);
    RunningCount count(votes);
    std::vector<ItemOutcome> outcomes(votes.items);
    for (std::uint32_t item = 0; item < votes.items; ++item) {
        outcomes[item] = decide(byItem.of(item), threshold, asking, count);
    }
    return outcomes;
}

} // namespace gleaner
