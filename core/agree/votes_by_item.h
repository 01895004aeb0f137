#pragma once

#include "core/agree/votes.h"

#include <span>

namespace gleaner {

/// Each item's votes, side by side and in the order given.
class VotesByItem {
public:
    explicit VotesByItem(const Votes& votes);

    /// Only each worker's last vote on an item. With `asked`, the last among so many first votes of each item.
    [[nodiscard]] VotesByItem standing(std::span<const std::uint32_t> asked = {}) const;

    [[nodiscard]] std::span<const Vote> all() const { return m_votes; }
    [[nodiscard]] std::span<const Vote> of(std::uint32_t item) const {
        return all().subspan(m_starts[item], m_starts[item + 1] - m_starts[item]);
    }

    [[nodiscard]] std::uint32_t items() const { return static_cast<std::uint32_t>(m_starts.size() - 1); }
    /// These two only bound the numbers, which need not all occur.
    [[nodiscard]] std::uint32_t workers() const { return m_workers; }
    [[nodiscard]] std::uint32_t labels() const { return m_labels; }

private:
    std::vector<Vote> m_votes;
    std::vector<std::uint32_t> m_starts;
    std::uint32_t m_workers;
    std::uint32_t m_labels;
};

} // namespace gleaner
