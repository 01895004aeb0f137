#include "core/agree/vote_survey.h"

namespace gleaner {

void VoteSurvey::add(Dossier dossier, bool isGold) {
    RowCase rowCase = caseOf(dossier, m_rules);
    const std::optional<Answer> known = rowCase.standing.asAnswer();
    const std::vector<CheckResult> checks = checksIn(dossier, rowCase.standing);
    if (known) {
        addChecks(dossier, checks, *known);
    }
    for (Voting& voting : rowCase.votings) {
        if (voting.latest != 0 && !voting.ballot.answers.empty()) {
            // A decision alone is no known answer: leads look mostly at the rows that went wrong.
            keep({.batch = voting.batch,
                  .ballot = std::move(voting.ballot),
                  .text = dossier.text,
                  .isLive = !voting.isOverruled,
                  .known = isGold ? known : std::nullopt},
                 dossier.utterance, !voting.isInherited);
        }
    }
    if (!m_batch) {
        addWork(dossier, checks, m_findings.records);
        return;
    }
    std::erase_if(dossier.answers, [&](const Answer& answer) { return answer.batch != m_batch; });
    std::erase_if(dossier.judgments, [&](const CastJudgment& cast) { return cast.batch != m_batch; });
    addWork(dossier, checksIn(dossier, rowCase.standing), m_findings.records);
}

// The checks of one batch on one row make the ballots that the row would have had, if it had been real work.
void VoteSurvey::addChecks(const Dossier& dossier, std::span<const CheckResult> checks, const Answer& known) {
    std::map<std::pair<BatchId, std::optional<Opinion>>, Ballot> ballots;
    for (const CheckResult& check : checks) {
        if (!check.isRight || m_rules.setAside.contains(check.person)) {
            continue;
        }
        if (check.answer != nullptr) {
            ballots[{check.batch, {}}].answers.push_back(*check.answer);
        } else {
            ballots[{check.batch, check.cast->expected}].judgments.emplace_back(*check.cast).candidate = 0;
        }
    }
    for (auto& [key, ballot] : ballots) {
        const auto [batch, expected] = key;
        const Policy& policy = m_rules.of(batch).policy;
        if (expected) { // The mistake that was planted is not stored, and any will do.
            ballot.answers = {expected == Opinion::yes ? known : Answer{.verdict = Verdict::skipped}};
            ballot.missingJudgments = std::max(0, policy.judgments - static_cast<int>(ballot.judgments.size()));
        } else {
            ballot.missingAnnotations = std::max(0, policy.annotations - static_cast<int>(ballot.answers.size()));
        }
        ballot.wait = policy.stopsEarly ? Ballot::Wait::whileItCounts : Ballot::Wait::forAll;
        keep({.batch = batch, .ballot = std::move(ballot), .text = dossier.text, .known = known}, dossier.utterance,
             true);
    }
}

void VoteSurvey::keep(Kept kept, UtteranceId row, bool areAnswersNew) {
    Likeness likeness(kept.text);
    const bool hasRivals = kept.ballot.answers.size() + kept.ballot.judgments.size() > 1;
    if (hasRivals || kept.known) {
        m_learner.add(kept.ballot, kept.known ? &*kept.known : nullptr, likeness);
    }
    if (m_batch && kept.batch != *m_batch) {
        return;
    }
    if (areAnswersNew) {
        m_agreement.addAnswers(row, kept.ballot.answers, likeness);
    }
    m_agreement.addJudgments(kept.ballot);
    if (hasRivals || kept.ballot.missingAnnotations + kept.ballot.missingJudgments > 0) {
        m_kept.push_back(std::move(kept));
    } else {
        count(kept);
    }
}

void VoteSurvey::count(const Kept& kept) {
    Likeness likeness(kept.text);
    const std::array counts{countVotes(kept.ballot, nullptr, likeness),
                            countVotes(kept.ballot, &m_findings.weights, likeness)};
    const ThresholdStudy::Counted prospects{counts[0].prospects, counts[1].prospects};
    if (kept.isLive) {
        m_findings.thresholds.add(kept.batch, prospects);
    }
    if (!kept.known || m_rules.of(kept.batch).isQualifying) {
        return;
    }
    ThresholdStudy::Known scored{.prospects = prospects, .proposals = {.total = std::ssize(kept.ballot.answers)}};
    for (std::size_t rule = 0; rule < counts.size(); ++rule) {
        scored.isIntentRight.at(rule) = intentKeyOf(counts.at(rule).leader) == intentKeyOf(*kept.known);
        scored.isWholeRight.at(rule) = likeness.agreesWith(counts.at(rule).leader, *kept.known);
    }
    scored.proposals.hits = std::ranges::count_if(
        kept.ballot.answers, [&](const Answer& answer) { return likeness.agreesWith(answer, *kept.known); });
    m_findings.thresholds.add(kept.batch, scored);
}

VoteFindings VoteSurvey::finish() && {
    m_findings.weights = m_learner.learn();
    m_findings.agreement = m_agreement.report();
    for (const Kept& kept : m_kept) {
        count(kept);
    }
    return std::move(m_findings);
}

} // namespace gleaner
