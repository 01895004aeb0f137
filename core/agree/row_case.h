#pragma once

#include "core/agree/acceptance.h"

#include <set>

namespace gleaner {

/// What a project has laid down about votes.
struct VotingRules {
    struct OfBatch {
        Revision opened = 0;
        Policy policy{};
        bool hasOwnPolicy = false; ///< Without one, it follows the rule of batch 0.
        bool isDiscarded = false;
        bool isQualifying = false; ///< Its threshold is then the pass mark.
    };

    std::map<BatchId, OfBatch> batches{}; ///< Under 0 are the rules for votes that were imported outside any batch.
    std::set<PersonId> setAside{};
    VoteWeights weights{};

    [[nodiscard]] const OfBatch& of(BatchId batch) const;

    [[nodiscard]] std::vector<BatchId> qualifyingRounds() const;
};

/// What follows for one row from all that was said about it.
struct Standing {
    /// Never `skipped` or `restored`. A row without an accepted label, which nobody has moved, has none.
    std::optional<Verdict> verdict{};
    Role role = Role::pool;
    Label label{};
    Revision revision = 0;  ///< Of the decision or the last vote, or 0 for the row's import.
    bool isHeldOut = false; ///< A test row, or one without a label that was one or came from a test batch.
    bool isByVote = false;

    /// For comparing with answers. None without a meaning.
    [[nodiscard]] std::optional<Answer> asAnswer() const;
};

/// The votes that one batch gathered on a row.
struct Voting {
    BatchId batch = 0;
    Revision opened = 0;
    Revision latest = 0; ///< Of its votes, or 0.
    Ballot ballot{};
    bool isInherited = false;   ///< It judges answers that were there before it.
    std::set<PersonId> heard{}; ///< With those who skipped or were unsure.
    VoteCount count{};
    Acceptance state = Acceptance::pending;
    bool isOverruled = false; ///< By a decision or a batch that came later.

    /// The answer that judges are shown: the commonest, and of those the oldest. Null without any.
    [[nodiscard]] const Answer* toJudge(Likeness& likeness) const;
};

struct RowCase {
    Standing standing{};
    std::vector<Voting> votings{}; ///< Oldest first.

    [[nodiscard]] const Voting* votingIn(BatchId batch) const;
    /// The voting that has not given the row a whole label, and has not been overruled. Otherwise null.
    [[nodiscard]] const Voting* undecided() const;
};

/// Plays the row's story from its import on. A lead's decision overrules every batch that is older than it. A later
/// batch replaces the label once it accepts one, and takes it away if it ends in dispute.
/// With `opening`, that batch has a voting even if nobody has voted in it yet.
RowCase caseOf(const Dossier& dossier, const VotingRules& rules, BatchId opening = 0);

/// Nobody judges a row that they have ever labelled.
bool mayJudge(const Dossier& dossier, PersonId person);

} // namespace gleaner
