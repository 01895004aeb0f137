#pragma once

#include "core/agree/votes_by_item.h"

namespace gleaner {

/// What the crowd model reads off the votes once, before it infers anything. Only common labels and busy workers have
/// the votes to fill a confusion table, so only they get one, and its size is bounded by the votes.
class CrowdLayout {
public:
    static constexpr std::uint32_t none = ~0U;

    /// A label that an item got, or its known answer.
    struct Candidate {
        std::uint32_t label = 0;
        std::uint32_t column = none; ///< Its place among the common labels.
        std::uint32_t votes = 0;
        float exposure = 1; ///< How much commoner than usual the label is on the items that these workers see.
    };

    struct Choice {
        std::uint32_t worker = 0;
        std::uint32_t table = none;  ///< The worker's.
        std::uint32_t candidate = 0; ///< Among the item's.
        float habit = 0;             ///< The chance that the worker gives this label whatever the item.
    };

    struct Item {
        std::span<const Choice> choices;
        std::span<const Candidate> candidates; ///< The common labels first.
        std::size_t firstCandidate = 0;        ///< Among those of all items.
        std::uint32_t answer = noLabel;

        /// A lone vote has nothing to agree or disagree with.
        [[nodiscard]] bool testsWorkers() const { return choices.size() > 1 || answer != noLabel; }
    };

    CrowdLayout(const VotesByItem& votes, std::span<const std::uint32_t> known);

    [[nodiscard]] Item item(std::uint32_t number) const {
        const Start& start = m_starts[number];
        const Start& end = m_starts[number + 1];
        return {.choices = std::span(m_choices).subspan(start.choice, end.choice - start.choice),
                .candidates = std::span(m_candidates).subspan(start.candidate, end.candidate - start.candidate),
                .firstCandidate = start.candidate,
                .answer = start.answer};
    }

    [[nodiscard]] std::uint32_t items() const { return static_cast<std::uint32_t>(m_starts.size() - 1); }
    [[nodiscard]] std::size_t workers() const { return m_tableOfWorker.size(); }
    [[nodiscard]] std::size_t labels() const { return m_columnOfLabel.size(); }
    [[nodiscard]] std::size_t labelsVoted() const { return m_labelsVoted; }
    [[nodiscard]] std::size_t commonLabels() const { return m_shareOfColumn.size(); }
    [[nodiscard]] std::size_t tables() const { return m_tables; }
    [[nodiscard]] std::size_t candidates() const { return m_candidates.size(); }
    /// The steps of one pass over all items.
    [[nodiscard]] std::size_t work() const { return m_work; }

private:
    struct Start {
        std::uint32_t choice = 0;
        std::uint32_t candidate = 0;
        std::uint32_t answer = noLabel;
    };
    struct Usage;

    void assignTables(const VotesByItem& votes);
    void listCandidates(const VotesByItem& votes, std::span<const std::uint32_t> known);
    [[nodiscard]] std::vector<Usage> usage() const;
    void compareWithPeers();

    std::vector<std::uint32_t> m_columnOfLabel;
    std::vector<double> m_shareOfColumn;
    std::vector<std::uint32_t> m_tableOfWorker;
    std::vector<Start> m_starts;
    std::vector<Choice> m_choices;
    std::vector<Candidate> m_candidates;
    std::size_t m_labelsVoted = 0;
    std::uint32_t m_tables = 0;
    std::size_t m_work = 0;
};

} // namespace gleaner
