#pragma once

#include "core/agree/acceptance.h"
#include "core/agree/statistics.h"

#include <array>

namespace gleaner {

/// What one rule would make of the votes.
struct Outlook {
    std::array<std::int64_t, 4> rows{}; ///< By `Acceptance`.
    // On the rows with known answers, as in Bapat et al.
    Proportion before{}; ///< Right labels among all that were proposed.
    Proportion after{};  ///< Right labels among those accepted.

    [[nodiscard]] std::int64_t count(Acceptance state) const { return rows.at(static_cast<std::size_t>(state)); }
};

/// The votes on many rows, counted once with and once without weights, so that any threshold is one quick pass.
class ThresholdStudy {
public:
    /// One ballot, counted under equal weights and under the learnt ones.
    using Counted = std::array<Prospects, 2>;

    struct Known {
        Counted prospects{};
        std::array<bool, 2> isIntentRight{}; ///< Of the leading label.
        std::array<bool, 2> isWholeRight{};
        Proportion proposals{};
    };

    void add(BatchId batch, const Counted& prospects) { m_batches[batch].rows.push_back(prospects); }
    void add(BatchId batch, const Known& known) { m_batches[batch].known.push_back(known); }

    /// Those with votes. 0 stands for the votes outside any batch.
    [[nodiscard]] std::vector<BatchId> batches() const;
    /// For one batch, or all.
    [[nodiscard]] Outlook outlookOf(Rule rule, std::optional<BatchId> batch = {}) const;

    /// Every share of up to six votes, rising.
    static std::vector<Threshold> steps();

private:
    struct OfBatch {
        std::vector<Counted> rows;
        std::vector<Known> known;
    };

    std::map<BatchId, OfBatch> m_batches;
};

} // namespace gleaner
