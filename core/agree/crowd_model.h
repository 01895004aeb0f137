#pragma once

#include "core/agree/crowd_layout.h"
#include "core/task/progress.h"

#include <Eigen/Core>

namespace gleaner {

/// Infers each item's true label together with how each worker errs, as `docs/methods.md` describes. It takes time and
/// memory linear in the votes, and no result depends on how workers and labels are numbered.
class CrowdModel {
public:
    struct Guess {
        std::uint32_t label = noLabel;
        double confidence = 0;
    };

    enum class Effort : std::uint8_t { rough, full };

    /// `votes` has at most one for each worker and item.
    CrowdModel(const VotesByItem& votes, std::span<const std::uint32_t> known, Effort effort, const Progress& progress);

    /// For each item, its known answer, or else the likeliest of the labels that it got.
    [[nodiscard]] std::vector<Guess> guesses() const;

    /// For each worker, Cohen's kappa against the inferred truth: 0 for chance, and always below 1.
    [[nodiscard]] std::vector<double> skills() const;

private:
    using Item = CrowdLayout::Item;
    using Choice = CrowdLayout::Choice;

    static constexpr int subtypes = 8;
    /// A number for each subtype of one true label.
    using Subtypes = Eigen::Array<float, subtypes, 1>;

    struct Record {
        double right = 0;
        double votes = 0;
    };

    /// What is expected under the current beliefs.
    struct Counts {
        std::vector<Subtypes> items;      ///< By common label.
        std::vector<Subtypes> confusions; ///< By table, true label and vote; each row ends with its total.
        std::vector<Record> workers;
        Record crowd;
        double wrongPairs = 0; ///< Of votes on one item.
        double wrongPairsAlike = 0;
    };

    /// The odds of one candidate's subtypes are `odds` × exp(`logScale`).
    struct Evidence {
        Subtypes odds = Subtypes::Zero();
        double logScale = 0;
        std::uint32_t factors = 0;

        void multiply(const Subtypes& factor);
    };

    /// The evidence on one item.
    struct Weighing {
        std::vector<Evidence> candidates;
        double otherLabels = 0; ///< The odds that the truth is no candidate.
    };

    void believeShares(const Item& item, std::uint32_t number);
    void weighPriors(const Item& item, Weighing& weighing) const;
    void weighVotes(const Item& item, Weighing& weighing) const;
    void believe(const Item& item, Weighing& weighing);
    void count(const Item& item, Counts& counts) const;
    void adopt(Counts counts);

    [[nodiscard]] Counts noCounts() const;
    [[nodiscard]] std::size_t rowOf(std::uint32_t table, std::uint32_t truth) const;
    [[nodiscard]] double accuracyOf(Record record) const;

    CrowdLayout m_layout;
    std::vector<Subtypes> m_beliefs; ///< By candidate.
    Counts m_counts;
    double m_crowdAccuracy = 0;
    double m_rivals = 1;        ///< How many wrong labels, in effect, an item's errors spread over.
    double m_itemsPerLabel = 0; ///< On average over the common labels.
};

} // namespace gleaner
