#pragma once

#include "core/learn/committee.h"

#include <array>
#include <vector>

namespace gleaner {

/// Quickly rules out the rows on which too few members of a committee can be positive.
///
/// Each cell is one byte, so that the table fits a processor's cache: the highest of some members' weights, rounded
/// up. A sum of them is therefore never below any of those members' scores, so the screen lets some rows through in
/// vain, but loses none.
class CommitteeScreen {
public:
    /// For rows that get at least so many positive votes, from 1 to 3.
    CommitteeScreen(const Committee& committee, int votes);
    /// For rows whose logistic score is above that.
    static CommitteeScreen forLogisticAbove(const Committee& committee, float least);

    /// Appends the rows from `begin` up to `end` that may get those votes.
    void findCandidates(const CorpusView& corpus, std::size_t begin, std::size_t end,
                        std::vector<std::uint32_t>& candidates) const;

private:
    /// For rows on which any of these three members, by their lanes, has a score above its threshold.
    CommitteeScreen(const Committee& committee, std::array<int, 3> members, const Committee::Weights& thresholds);

    NgramHash m_hash;
    std::vector<std::int8_t> m_cells;
    std::int32_t m_needed = 0; ///< What a row's cells must sum to, to outweigh the bias.
};

} // namespace gleaner
