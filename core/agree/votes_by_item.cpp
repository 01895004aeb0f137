#include "core/agree/votes_by_item.h"

#include <numeric>
#include <ranges>

namespace gleaner {

VotesByItem::VotesByItem(const Votes& votes)
    : m_votes(votes.votes.size()), m_starts(std::size_t{votes.items} + 1), m_workers(votes.workers),
      m_labels(votes.labels) {
    for (const Vote& vote : votes.votes) {
        ++m_starts[vote.item];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (const Vote& vote : std::views::reverse(votes.votes)) {
        m_votes[--m_starts[vote.item]] = vote;
    }
}

VotesByItem VotesByItem::standing(std::span<const std::uint32_t> asked) const {
    VotesByItem kept({.items = items(), .workers = m_workers, .labels = m_labels});
    kept.m_votes.reserve(m_votes.size());
    std::vector<const Vote*> lastOf(m_workers);
    for (std::uint32_t item = 0; item < items(); ++item) {
        const std::span<const Vote> votes = asked.empty() ? of(item) : of(item).first(asked[item]);
        for (const Vote& vote : votes) {
            lastOf[vote.worker] = &vote;
        }
        for (const Vote& vote : votes) {
            if (lastOf[vote.worker] == &vote) {
                kept.m_votes.push_back(vote);
            }
        }
        kept.m_starts[item + 1] = static_cast<std::uint32_t>(kept.m_votes.size());
    }
    return kept;
}

} // namespace gleaner
