#include "core/agree/acceptance.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gleaner {
namespace {

constexpr VoteShare whole{.inFavour = 1, .total = 1};

enum class Part : std::uint8_t { intent, slots };

/// Whether the judge is for this part of their candidate. None if they have no view of it.
std::optional<bool> viewOf(Judgment judgment, Part part) {
    if (judgment.opinion != Opinion::no) {
        return judgment.opinion == Opinion::yes ? std::optional(true) : std::nullopt;
    }
    if (judgment.reason == Objection::slots) {
        return part == Part::intent;
    }
    return part == Part::intent ? std::optional(false) : std::nullopt;
}

Prospect weakerOf(Prospect first, Prospect second) {
    return {.least = first.least.isBelow(second.least) ? first.least : second.least,
            .most = first.most.isBelow(second.most) ? first.most : second.most};
}

template <class Value>
struct Lead {
    Value value{};
    Prospect prospect{};
};

/// Puts one question at a time to a ballot: the intent, or one token's slot.
class Counter {
public:
    Counter(const Ballot& ballot, const VoteWeights* weights)
        : m_ballot(ballot), m_weights(weights), m_outstanding((ballot.missingAnnotations + ballot.missingJudgments) *
                                                              (weights != nullptr ? weights->heaviest() : 1)) {}

    /// `valueOf` gives what the n-th answer says, or nothing.
    template <class Value, class ValueOf>
    [[nodiscard]] Lead<Value> ask(Part part, const ValueOf& valueOf) const {
        std::vector<Rival<Value>> rivals;
        std::int64_t annotated = 0;
        const auto rivalOf = [&](std::size_t answer) -> Rival<Value>* {
            const std::optional<Value> value = valueOf(answer);
            if (!value) {
                return nullptr;
            }
            const auto found = std::ranges::find(rivals, *value, &Rival<Value>::value);
            return found != rivals.end() ? &*found : &rivals.emplace_back(Rival<Value>{.value = *value});
        };
        for (std::size_t answer = 0; answer < m_ballot.answers.size(); ++answer) {
            const PersonId author = m_ballot.answers[answer].person;
            if (Rival<Value>* rival = rivalOf(answer); rival != nullptr && author != 0) {
                rival->share.inFavour += weightOf(author);
                annotated += weightOf(author);
            }
        }
        for (Rival<Value>& rival : rivals) {
            rival.share.total = annotated;
        }
        // From the newest, since someone who judged two candidates that agree here counts once.
        for (const CastJudgment& cast : m_ballot.judgments | std::views::reverse) {
            const auto judged = std::ranges::find(m_ballot.answers, cast.candidate, &Answer::id);
            Rival<Value>* rival = rivalOf(static_cast<std::size_t>(judged - m_ballot.answers.begin()));
            const std::optional<bool> view = viewOf(cast.judgment, part);
            if (rival != nullptr && view && std::ranges::count(rival->judges, cast.person) == 0) {
                rival->judges.push_back(cast.person);
                rival->share.inFavour += *view ? weightOf(cast.person) : 0;
                rival->share.total += weightOf(cast.person);
            }
        }
        return leadAmong(rivals, annotated);
    }

private:
    template <class Value>
    struct Rival {
        Value value;
        VoteShare share{};
        std::vector<PersonId> judges{};
    };

    [[nodiscard]] std::int64_t weightOf(PersonId person) const {
        return m_weights != nullptr ? m_weights->of(person) : 1;
    }

    [[nodiscard]] VoteShare shareOf(std::int64_t inFavour, std::int64_t total) const {
        if (m_weights == nullptr || inFavour == 0 || inFavour == total) {
            return {inFavour, std::max<std::int64_t>(1, total)};
        }
        constexpr std::int64_t fine = 1'000'000;
        const double chance = 1 / (1 + std::exp(static_cast<double>(total - (2 * inFavour)) / VoteWeights::unit));
        return {std::clamp<std::int64_t>(std::llround(chance * fine), 1, fine - 1), fine};
    }

    [[nodiscard]] VoteShare ifAllAgainst(VoteShare sums) const {
        return shareOf(sums.inFavour, sums.total + m_outstanding);
    }
    [[nodiscard]] VoteShare ifAllFor(VoteShare sums) const {
        return shareOf(sums.inFavour + m_outstanding, sums.total + m_outstanding);
    }

    template <class Value>
    [[nodiscard]] Lead<Value> leadAmong(const std::vector<Rival<Value>>& rivals, std::int64_t annotated) const {
        if (rivals.empty()) {
            return {.prospect = {.most = m_outstanding > 0 ? whole : VoteShare()}};
        }
        const auto leader = std::ranges::max_element(rivals, [&](const auto& first, const auto& second) {
            return ifAllAgainst(first.share).isBelow(ifAllAgainst(second.share));
        });
        VoteShare threat = m_ballot.missingAnnotations > 0 ? ifAllFor({0, annotated}) : VoteShare();
        for (const Rival<Value>& rival : rivals) {
            if (&rival != &*leader && threat.isBelow(ifAllFor(rival.share))) {
                threat = ifAllFor(rival.share);
            }
        }
        const VoteShare least = threat.isBelow(ifAllAgainst(leader->share)) ? ifAllAgainst(leader->share) : VoteShare();
        if (m_outstanding == 0 || m_ballot.wait == Ballot::Wait::noLonger) {
            return {leader->value, {.least = least, .most = least}};
        }
        if (m_ballot.wait == Ballot::Wait::forAll) {
            return {leader->value, {.most = whole}};
        }
        const VoteShare most = ifAllFor(leader->share);
        return {leader->value, {.least = least, .most = most.isBelow(threat) ? threat : most}};
    }

    const Ballot& m_ballot;
    const VoteWeights* m_weights;
    std::int64_t m_outstanding; ///< The most that the missing votes can weigh.
};

/// Takes each span from an annotator who has it, since theirs may end inside a token or carry details.
std::vector<SlotSpan> spansFrom(std::vector<TokenSlot> tags, const Ballot& ballot, Likeness& likeness) {
    for (const Answer& answer : ballot.answers) {
        if (answer.label.slots && likeness.tagsOf(answer.label) == tags) {
            return *answer.label.slots;
        }
    }
    for (std::size_t token = 0; token < tags.size(); ++token) {
        tags[token].continues &= token > 0 && tags[token - 1].slot == tags[token].slot;
    }
    std::vector<SlotSpan> spans = spansOf(likeness.tokens(), tags);
    for (const Answer& answer : ballot.answers) {
        for (const SlotSpan& given : answer.label.spans()) {
            const auto same = std::ranges::find(spans, SlotSpan{given.start, given.end, given.slot});
            if (same != spans.end()) {
                same->details = given.details;
            }
        }
    }
    return spans;
}

Lead<std::optional<std::vector<SlotSpan>>> countSlots(const Ballot& ballot, const Counter& counter,
                                                      Likeness& likeness) {
    const std::span<const Answer> answers = ballot.answers;
    const auto first = std::ranges::find_if(answers, [](const Answer& one) { return one.label.slots.has_value(); });
    if (first == answers.end()) {
        return {.prospect = {whole, whole}};
    }
    if (std::ranges::all_of(
            answers, [&](const Answer& one) { return !one.label.slots || one.label.slots == first->label.slots; })) {
        const auto looked = [&](std::size_t one) { return answers[one].label.slots ? std::optional(1) : std::nullopt; };
        return {first->label.slots, counter.ask<int>(Part::slots, looked).prospect};
    }
    std::vector<std::vector<TokenSlot>> given;
    for (const Answer& answer : answers) {
        given.push_back(answer.label.slots ? likeness.tagsOf(answer.label) : std::vector<TokenSlot>());
    }
    Prospect weakest{whole, whole};
    std::vector<TokenSlot> tags;
    for (std::size_t token = 0; token < likeness.tokens().size(); ++token) {
        const auto [tag, prospect] = counter.ask<TokenSlot>(Part::slots, [&](std::size_t answer) {
            return given[answer].empty() ? std::nullopt : std::optional(given[answer][token]);
        });
        tags.push_back(tag);
        weakest = weakerOf(weakest, prospect);
    }
    return {spansFrom(std::move(tags), ballot, likeness), weakest};
}

} // namespace

VoteWeights::VoteWeights(std::map<PersonId, std::int64_t> ofPerson) : m_ofPerson(std::move(ofPerson)) {
    if (m_ofPerson.empty()) {
        return;
    }
    std::int64_t sum = 0;
    m_heaviest = 0;
    for (const auto& [person, weight] : m_ofPerson) {
        sum += weight;
        m_heaviest = std::max(m_heaviest, weight);
    }
    m_typical = sum / std::ssize(m_ofPerson);
}

std::int64_t VoteWeights::of(PersonId person) const {
    const auto found = m_ofPerson.find(person);
    return found != m_ofPerson.end() ? found->second : m_typical;
}

Acceptance Prospects::at(Threshold threshold) const {
    if (!intent.least.meets(threshold)) {
        return intent.most.meets(threshold) ? Acceptance::pending : Acceptance::disputed;
    }
    if (!slots.least.meets(threshold)) {
        return slots.most.meets(threshold) ? Acceptance::pending : Acceptance::intentOnly;
    }
    return Acceptance::accepted;
}

VoteCount countVotes(const Ballot& ballot, const VoteWeights* weights, Likeness& likeness) {
    const Counter counter(ballot, weights);
    const auto [key, ofIntent] = counter.ask<IntentKey>(
        Part::intent, [&](std::size_t answer) { return std::optional(intentKeyOf(ballot.answers[answer])); });
    VoteCount count{.leader = {.verdict = key.verdict, .label = {.domain = key.domain, .intent = key.intent}},
                    .prospects = {.intent = ofIntent, .slots = {whole, whole}}};
    const auto backsWithSlots = [&, winner = key](const Answer& one) {
        return intentKeyOf(one) == winner && one.label.slots;
    };
    if (key.domain == noId ||
        std::ranges::none_of(ballot.answers, backsWithSlots)) { // Those who lost do not tag it alone.
        return count;
    }
    auto [spans, ofSlots] = countSlots(ballot, counter, likeness);
    count.leader.label.slots = std::move(spans);
    count.prospects.slots = ofSlots;
    if (key.intent == noId) { // Without its spans, nothing is left of it.
        const bool isEmpty = count.leader.label.spans().empty();
        Prospect& ofWhole = count.prospects.intent = weakerOf(ofIntent, ofSlots);
        const bool mayChange = ofWhole.least.isBelow(ofWhole.most);
        ofWhole = isEmpty ? Prospect{.most = mayChange ? ofWhole.most : VoteShare()} : ofWhole;
    }
    return count;
}

} // namespace gleaner
