#include "core/agree/vote_weights.h"

#include "core/agree/reliability.h"
#include "core/model/random.h"

#include <algorithm>
#include <cmath>

namespace gleaner {
namespace {

/// What a judge who says no votes for.
constexpr std::uint32_t somethingElse = 0;

} // namespace

std::uint32_t WeightLearner::labelOf(const Answer& answer, Likeness* likeness) {
    std::uint64_t key =
        combine(combine(static_cast<std::uint64_t>(answer.verdict), answer.label.domain), answer.label.intent);
    if (likeness != nullptr) {
        // A few variants of each intent tell a row's readings apart, and keep the labels few.
        constexpr std::uint64_t variants = 16;
        std::uint64_t spans = 0;
        for (const SlotSpan& span : likeness->tokenSpansOf(answer.label)) {
            spans = combine(combine(combine(spans, codePoints(span.start)), codePoints(span.end)), span.slot);
        }
        key += spans % variants;
    }
    const auto [entry, isNew] = m_labels.try_emplace(key, m_votes.labels);
    m_votes.labels += isNew ? 1 : 0;
    return entry->second;
}

void WeightLearner::addVote(PersonId person, std::uint32_t label) {
    const auto [entry, isNew] = m_workers.try_emplace(person, m_votes.workers);
    m_votes.workers += isNew ? 1 : 0;
    m_votes.votes.push_back({.item = m_votes.items, .worker = entry->second, .label = label});
}

void WeightLearner::add(const Ballot& ballot, const Answer* known, Likeness& likeness) {
    const std::vector<Answer>& answers = ballot.answers;
    const Answer& reference = known != nullptr ? *known : answers.front();
    const auto hasOtherSlots = [&](const Answer& answer) {
        return answer.label.slots && reference.label.slots && !likeness.haveSameSlots(answer.label, reference.label);
    };
    Likeness* const bySlots = std::ranges::any_of(answers, hasOtherSlots) ? &likeness : nullptr;
    for (const Answer& answer : answers) {
        if (answer.person != 0) {
            addVote(answer.person, labelOf(answer, bySlots));
        }
    }
    for (const CastJudgment& cast : ballot.judgments) {
        if (cast.judgment.opinion != Opinion::unsure) {
            const Answer& judged = *std::ranges::find(answers, cast.candidate, &Answer::id);
            addVote(cast.person, cast.judgment.opinion == Opinion::yes ? labelOf(judged, bySlots) : somethingElse);
        }
    }
    std::uint32_t truth = noLabel;
    if (known != nullptr) {
        const bool isProposed =
            std::ranges::any_of(answers, [&](const Answer& one) { return likeness.agreesWith(one, *known); });
        truth = isProposed || ballot.judgments.empty() ? labelOf(*known, bySlots) : somethingElse;
    }
    m_votes.known.push_back(truth);
    ++m_votes.items;
}

VoteWeights WeightLearner::learn() const {
    const std::vector<double> learnt = weightsOf(m_votes);
    std::map<PersonId, std::int64_t> weights;
    for (const auto& [person, worker] : m_workers) {
        weights[person] = std::max<std::int64_t>(1, std::llround(learnt[worker] * VoteWeights::unit));
    }
    return VoteWeights(std::move(weights));
}

} // namespace gleaner
