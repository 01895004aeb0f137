#pragma once

#include "core/agree/acceptance.h"
#include "core/agree/votes.h"

#include <unordered_map>

namespace gleaner {

/// Learns from ballots what each person's vote is worth. Whole labels are compared, so careless spans cost weight too.
class WeightLearner {
public:
    /// `known` is the row's true label, or null.
    void add(const Ballot& ballot, const Answer* known, Likeness& likeness);

    /// Nobody has none, so that a lone answer still counts.
    [[nodiscard]] VoteWeights learn() const;

private:
    std::uint32_t labelOf(const Answer& answer, Likeness* likeness);
    void addVote(PersonId person, std::uint32_t label);

    Votes m_votes{.labels = 1};
    std::unordered_map<std::uint64_t, std::uint32_t> m_labels;
    std::map<PersonId, std::uint32_t> m_workers;
};

} // namespace gleaner
