#pragma once

#include "core/learn/committee.h"

#include <array>
#include <vector>

namespace gleaner {

/// Rules out, at the speed of memory, the rows on which too few members of a committee can be positive.
///
/// Each cell holds the three weights in ten bits each, rounded up. A sum of them is therefore never below the true
/// score: the screen lets some rows through in vain, but loses none.
class CommitteeScreen {
public:
    explicit CommitteeScreen(const Committee& committee);

    /// Appends the rows from `begin` up to `end` that may get at least `votes` positive votes.
    void findCandidates(const CorpusView& corpus, std::size_t begin, std::size_t end, int votes,
                        std::vector<std::uint32_t>& candidates) const;

private:
    NgramHash m_hash;
    std::vector<std::uint32_t> m_cells;
    std::uint32_t m_nothing = 0;            ///< The packed form of three zeros.
    std::array<std::int64_t, 3> m_needed{}; ///< The steps that a row must gain to outweigh the bias.
};

} // namespace gleaner
