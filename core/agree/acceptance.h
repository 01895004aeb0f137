#pragma once

#include "core/agree/likeness.h"

/// The one acceptance rule: J+ / (J+ + J−) ≥ T, for the intent and for each token.
namespace gleaner {

/// The votes on one row. Each person is in it once as an annotator, or at most once for each candidate as a judge.
struct Ballot {
    enum class Wait : std::uint8_t {
        forAll,        ///< Nothing is decided until every vote is in.
        whileItCounts, ///< Early stopping.
        noLonger,      ///< The missing votes will not come, and count against.
    };

    std::vector<Answer> answers{}; ///< The candidates. One without a person is no vote.
    std::vector<CastJudgment> judgments{};
    int missingAnnotations = 0;
    int missingJudgments = 0;
    Wait wait = Wait::forAll;
};

/// What each person's vote is worth, in hundredths of log odds. Whole numbers, so that sums do not depend on order.
class VoteWeights {
public:
    static constexpr double unit = 100;

    VoteWeights() = default;
    explicit VoteWeights(std::map<PersonId, std::int64_t> ofPerson);

    [[nodiscard]] const std::map<PersonId, std::int64_t>& learnt() const { return m_ofPerson; }
    /// Someone new is typical.
    [[nodiscard]] std::int64_t of(PersonId person) const;
    [[nodiscard]] std::int64_t typical() const { return m_typical; }
    [[nodiscard]] std::int64_t heaviest() const { return m_heaviest; }

    bool operator==(const VoteWeights&) const = default;

private:
    std::map<PersonId, std::int64_t> m_ofPerson;
    std::int64_t m_typical = 200; ///< Right seven times in eight.
    std::int64_t m_heaviest = m_typical;
};

struct VoteShare {
    std::int64_t inFavour = 0;
    std::int64_t total = 1;

    [[nodiscard]] bool meets(Threshold threshold) const { return threshold.isMetBy(inFavour, total); }
    [[nodiscard]] bool isBelow(VoteShare other) const { return inFavour * other.total < other.inFavour * total; }
};

/// The range in which the winning share will lie once the missing votes are in. A tie wins nothing.
struct Prospect {
    VoteShare least{};
    VoteShare most{};
};

/// It does not depend on the threshold, so one count serves them all.
struct Prospects {
    Prospect intent{};
    Prospect slots{}; ///< Of the weakest token.

    [[nodiscard]] Acceptance at(Threshold threshold) const;
};

struct VoteCount {
    /// The leading intent with each token's leading slot, which may be a label that nobody gave whole.
    Answer leader{};
    Prospects prospects{};
};

/// An annotation is a vote for the candidates that it equals and against the others. A judgment is a vote on its own
/// candidate: a no for the slots is a yes for the intent, and any other no says nothing of the slots.
/// With `weights`, a candidate's share is the chance that its side is right: σ(weight for − weight against), or 1 if
/// nobody is against it.
VoteCount countVotes(const Ballot& ballot, const VoteWeights* weights, Likeness& likeness);

} // namespace gleaner
