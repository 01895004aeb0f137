#include "core/agree/row_case.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <ranges>
#include <utility>

namespace gleaner {
namespace {

/// The decisions that still count, oldest first. A restore cancels the deletions before it, and a skip its author's
/// answers in that batch.
std::vector<const Answer*> decisionsIn(const Dossier& dossier) {
    std::vector<const Answer*> decisions;
    std::set<std::pair<PersonId, BatchId>> takenBack;
    bool isRestored = false;
    for (const Answer& answer : dossier.answers | std::views::reverse) {
        if (answer.verdict == Verdict::skipped) {
            if (answer.batch != 0 && answer.kind != AnswerKind::check) {
                takenBack.emplace(answer.person, answer.batch);
            }
        } else if (answer.verdict == Verdict::restored) {
            isRestored = true;
        } else if (answer.kind == AnswerKind::decision && !takenBack.contains({answer.person, answer.batch}) &&
                   (answer.verdict != Verdict::deleted || !isRestored)) {
            decisions.push_back(&answer);
        }
    }
    std::ranges::reverse(decisions);
    return decisions;
}

Standing standingBy(const Answer& answer) {
    if (answer.verdict == Verdict::labelled && answer.label.domain == noId) { // Its intent has been deleted.
        return {.verdict = Verdict::returned, .revision = answer.revision};
    }
    const Role ofNegative = answer.role == Role::test ? Role::test : Role::negatives;
    const Role ofOthers = answer.givesMeaning() ? ofNegative : Role::pool;
    return {.verdict = answer.verdict,
            .role = answer.verdict == Verdict::labelled ? answer.role : ofOthers,
            .label = answer.label,
            .revision = answer.revision,
            .isHeldOut = answer.role == Role::test};
}

int annotationsWanted(const Policy& policy, const Dossier& dossier, BatchId batch) {
    const auto place = dossier.places.find(batch);
    // Spreads the doubled rows evenly, and makes their share exact.
    const bool isDoubled = policy.annotations == 1 && place != dossier.places.end() &&
                           place->second * policy.doubledPercent % 100 < policy.doubledPercent;
    return isDoubled ? 2 : policy.annotations;
}

bool isOwnWork(const Dossier& dossier, const CastJudgment& cast) {
    return std::ranges::any_of(dossier.answers, [&](const Answer& answer) {
        return answer.person == cast.person && answer.kind != AnswerKind::check && answer.givesMeaning() &&
               (answer.revision < cast.revision || (answer.kind == AnswerKind::vote && answer.batch == cast.batch));
    });
}

class Story {
public:
    Story(const Dossier& dossier, const VotingRules& rules)
        : m_dossier(dossier), m_rules(rules), m_decisions(decisionsIn(dossier)), m_likeness(dossier.text) {}

    RowCase play(BatchId opening) && {
        gatherVotes();
        if (opening != 0) {
            votingFor(opening, 0);
        }
        std::ranges::sort(m_case.votings, {}, &Voting::opened);
        if (m_dossier.imported) {
            decide(*m_dossier.imported);
        }
        auto decision = m_decisions.begin();
        for (Voting& voting : m_case.votings) {
            for (; decision != m_decisions.end() && (*decision)->revision < voting.opened; ++decision) {
                decide(**decision);
            }
            hold(voting);
        }
        for (; decision != m_decisions.end(); ++decision) {
            decide(**decision);
        }
        return std::move(m_case);
    }

private:
    /// Votes outside any batch form one voting from each decision to the next.
    Voting& votingFor(BatchId batch, Revision revision) {
        Revision opened = m_rules.of(batch).opened;
        for (const Answer* decision : m_decisions) {
            opened = batch == 0 && decision->revision < revision ? decision->revision + 1 : opened;
        }
        const auto found = std::ranges::find_if(
            m_case.votings, [&](const Voting& voting) { return voting.batch == batch && voting.opened == opened; });
        return found != m_case.votings.end() ? *found
                                             : m_case.votings.emplace_back(Voting{.batch = batch, .opened = opened});
    }

    /// Of each person, the last word stands.
    void gatherVotes() {
        for (const Answer& answer : m_dossier.answers) {
            const bool isPhrasing = answer.kind == AnswerKind::phrasing;
            const bool isVote = answer.kind == AnswerKind::vote || isPhrasing || answer.verdict == Verdict::skipped;
            if (isVote && answer.kind != AnswerKind::check && !m_rules.setAside.contains(answer.person)) {
                std::vector<Answer>& answers = votingFor(answer.batch, answer.revision).ballot.answers;
                std::erase_if(answers, [&](const Answer& earlier) { return earlier.person == answer.person; });
                answers.emplace_back(answer).person = isPhrasing ? 0 : answer.person;
            }
        }
        for (const CastJudgment& cast : m_dossier.judgments) {
            if (!cast.expected && !m_rules.setAside.contains(cast.person) && !isOwnWork(m_dossier, cast)) {
                std::vector<CastJudgment>& judgments = votingFor(cast.batch, cast.revision).ballot.judgments;
                std::erase_if(judgments, [&](const CastJudgment& earlier) {
                    return earlier.person == cast.person && earlier.candidate == cast.candidate;
                });
                judgments.push_back(cast);
            }
        }
    }

    void decide(const Answer& decision) {
        m_case.standing = standingBy(decision);
        m_judgeable.clear();
        if (m_case.standing.role != Role::pool) {
            m_judgeable.emplace_back(decision).person = 0;
        }
        overruleBefore(decision.revision);
    }

    void overruleBefore(Revision until) {
        for (Voting& voting : m_case.votings) {
            voting.isOverruled |= voting.opened < until;
        }
    }

    /// A judgment of a revision that is out of the running passes to the same label from anyone else, or lapses.
    void bindJudgments(Ballot& ballot) {
        const auto isRunning = [&](const CastJudgment& cast) {
            return std::ranges::count(ballot.answers, cast.candidate, &Answer::id) > 0;
        };
        for (CastJudgment& cast : ballot.judgments) {
            if (const Answer* judged = m_dossier.judgedIn(cast); judged != nullptr && !isRunning(cast)) {
                const auto same = std::ranges::find_if(
                    ballot.answers, [&](const Answer& one) { return m_likeness.areSame(one, *judged); });
                cast.candidate = same != ballot.answers.end() ? same->id : cast.candidate;
            }
        }
        std::erase_if(ballot.judgments, std::not_fn(isRunning));
    }

    /// Drops the skips and the lapsed judgments, and works out what is missing.
    void complete(Voting& voting, const Policy& policy) {
        Ballot& ballot = voting.ballot;
        for (const Answer& answer : ballot.answers) {
            voting.heard.insert(answer.person);
            voting.latest = std::max(voting.latest, answer.revision);
        }
        const auto skips = std::erase_if(ballot.answers, [](const Answer& one) { return !one.givesMeaning(); });
        const auto isOfEarlier = [&](const CastJudgment& cast) {
            return std::ranges::count(m_judgeable, cast.candidate, &Answer::id) > 0;
        };
        voting.isInherited =
            policy.annotations == 0 ||
            (voting.batch == 0 && (voting.heard.empty() || std::ranges::any_of(ballot.judgments, isOfEarlier)));
        const int wanted = voting.isInherited ? 0 : annotationsWanted(policy, m_dossier, voting.batch);
        if (voting.isInherited) {
            std::vector<Answer> earlier = m_judgeable;
            std::erase_if(earlier, [&](const Answer& answer) { return voting.heard.contains(answer.person); });
            ballot.answers.insert(ballot.answers.begin(), earlier.begin(), earlier.end());
        }
        bindJudgments(ballot);
        std::set<PersonId> judges;
        std::set<PersonId> unsure;
        for (const CastJudgment& cast : ballot.judgments) {
            voting.heard.insert(cast.person);
            voting.latest = std::max(voting.latest, cast.revision);
            (cast.judgment.opinion == Opinion::unsure ? unsure : judges).insert(cast.person);
        }
        ballot.missingAnnotations = std::max(0, wanted - static_cast<int>(ballot.answers.size()));
        ballot.missingJudgments = std::max(0, policy.judgments - static_cast<int>(judges.size()));

        const bool isPassedOver = ballot.missingAnnotations > 0 ? std::cmp_greater_equal(skips, wanted)
                                                                : std::ssize(unsure) >= policy.judgments;
        const auto isUsedUp = [&](PersonId person) {
            return voting.heard.contains(person) || m_rules.setAside.contains(person) ||
                   (ballot.missingAnnotations == 0 && !mayJudge(m_dossier, person));
        };
        if (isPassedOver || (!policy.people.empty() && std::ranges::all_of(policy.people, isUsedUp))) {
            ballot.wait = Ballot::Wait::noLonger;
        } else if (policy.stopsEarly) {
            ballot.wait = Ballot::Wait::whileItCounts;
        }
    }

    /// Only the answers that won. A label that nobody gave whole goes under the first answer's id, without a vote.
    void keepJudgeable(const Answer& accepted) {
        const AnnotationId first = m_judgeable.front().id;
        std::erase_if(m_judgeable, [&](const Answer& answer) { return !m_likeness.areSame(answer, accepted); });
        if (m_judgeable.empty()) {
            m_judgeable.emplace_back(accepted).id = first;
        }
    }

    void hold(Voting& voting) {
        const Policy& policy = m_rules.of(voting.batch).policy;
        complete(voting, policy);
        const Ballot& ballot = voting.ballot;
        voting.count = countVotes(ballot, policy.rule.isWeighted ? &m_rules.weights : nullptr, m_likeness);
        const bool hasVotes = voting.latest != 0 && !ballot.answers.empty();
        voting.state = hasVotes ? voting.count.prospects.at(policy.rule.threshold) : Acceptance::pending;
        if (!hasVotes) {
            return;
        }
        overruleBefore(voting.opened);
        if (voting.state == Acceptance::pending) {
            return;
        }
        m_judgeable = ballot.answers;
        const bool isTest = std::ranges::count(ballot.answers, Role::test, &Answer::role) > 0;
        if (voting.state == Acceptance::disputed) {
            const auto isUnsure = [](const CastJudgment& cast) { return cast.judgment.opinion == Opinion::unsure; };
            const bool isOnlyDoubted =
                voting.isInherited && !ballot.judgments.empty() && std::ranges::all_of(ballot.judgments, isUnsure);
            if (m_case.standing.role != Role::pool && !isOnlyDoubted) {
                m_case.standing = {.revision = m_case.standing.revision, .isHeldOut = m_case.standing.isHeldOut};
            }
            m_case.standing.isHeldOut |= isTest;
            return;
        }
        Answer accepted = voting.count.leader;
        accepted.role = isTest ? Role::test : Role::train;
        accepted.revision = voting.latest;
        if (voting.state == Acceptance::intentOnly) {
            accepted.label.slots.reset();
        } else {
            keepJudgeable(accepted);
        }
        m_case.standing = standingBy(accepted);
        m_case.standing.isByVote = true;
    }

    const Dossier& m_dossier;
    const VotingRules& m_rules;
    std::vector<const Answer*> m_decisions;
    Likeness m_likeness;
    RowCase m_case;
    std::vector<Answer> m_judgeable; ///< What a batch of judgments alone would be about, at this point of the story.
};

} // namespace

const VotingRules::OfBatch& VotingRules::of(BatchId batch) const {
    static const OfBatch alone;
    const auto found = batches.find(batch);
    return found != batches.end() ? found->second : alone;
}

std::vector<BatchId> VotingRules::qualifyingRounds() const {
    std::vector<BatchId> rounds;
    for (const auto& [id, batch] : batches) {
        if (batch.isQualifying) {
            rounds.push_back(id);
        }
    }
    return rounds;
}

std::optional<Answer> Standing::asAnswer() const {
    if (!verdict || role == Role::pool) {
        return std::nullopt;
    }
    return Answer{.revision = revision, .verdict = *verdict, .role = role, .label = label};
}

const Answer* Voting::toJudge(Likeness& likeness) const {
    const auto commonest = std::ranges::max_element(ballot.answers, {}, [&](const Answer& answer) {
        return std::ranges::count_if(ballot.answers,
                                     [&](const Answer& other) { return likeness.areSame(answer, other); });
    });
    return commonest != ballot.answers.end() ? &*commonest : nullptr;
}

const Voting* RowCase::votingIn(BatchId batch) const {
    const auto newestFirst = votings | std::views::reverse;
    const auto found = std::ranges::find(newestFirst, batch, &Voting::batch);
    return found != newestFirst.end() ? &*found : nullptr;
}

const Voting* RowCase::undecided() const {
    const auto isOpen = [](const Voting& voting) {
        // Skips alone leave a row open only while more people are to be asked.
        const bool isAlive = !voting.ballot.answers.empty() || voting.ballot.wait != Ballot::Wait::noLonger;
        return !voting.isOverruled && voting.latest != 0 && voting.state != Acceptance::accepted && isAlive;
    };
    const auto newestFirst = votings | std::views::reverse;
    const auto found = std::ranges::find_if(newestFirst, isOpen);
    return found != newestFirst.end() ? &*found : nullptr;
}

RowCase caseOf(const Dossier& dossier, const VotingRules& rules, BatchId opening) {
    return Story(dossier, rules).play(opening);
}

bool mayJudge(const Dossier& dossier, PersonId person) {
    return !isOwnWork(dossier, {.person = person, .revision = std::numeric_limits<Revision>::max()});
}

} // namespace gleaner
