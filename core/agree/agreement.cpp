#include "core/agree/agreement.h"

#include <algorithm>
#include <array>
#include <utility>

namespace gleaner {
namespace {

template <class Name>
using RowsByPair = std::map<std::pair<Name, Name>, std::vector<UtteranceId>>;

template <class Name>
void noteConfusion(RowsByPair<Name>& confusions, Name first, Name second, UtteranceId row) {
    if (first != second) {
        std::vector<UtteranceId>& rows = confusions[std::minmax(first, second)];
        if (rows.empty() || rows.back() != row) {
            rows.push_back(row);
        }
    }
}

template <class Name>
std::vector<AgreementReport::Confusion<Name>> commonestFirst(const RowsByPair<Name>& confusions) {
    std::vector<AgreementReport::Confusion<Name>> listed;
    listed.reserve(confusions.size());
    for (const auto& [names, rows] : confusions) {
        listed.push_back({.first = names.first, .second = names.second, .rows = rows});
    }
    std::ranges::stable_sort(listed, std::greater(), [](const auto& confusion) { return confusion.rows.size(); });
    return listed;
}

} // namespace

std::optional<double> AgreementCounter::SpanCount::f1() const {
    return Proportion{.hits = 2 * matched, .total = given}.share();
}

Agreement AgreementCounter::Counts::agreement() const {
    return {.rows = units.units(),
            .alpha = units.alpha(),
            .kappa = pairs.kappa(),
            .sameIntent = pairs.agreement(),
            .spanF1 = spans.f1()};
}

void AgreementCounter::addAnswers(UtteranceId row, std::span<const Answer> answers, Likeness& likeness) {
    if (answers.size() < 2) {
        return;
    }
    std::vector<const Answer*> given;
    std::ranges::transform(answers, std::back_inserter(given), [](const Answer& answer) { return &answer; });
    std::ranges::sort(given, {}, &Answer::person);
    const bool spansDiffer = std::ranges::any_of(
        answers, [&](const Answer& one) { return !std::ranges::equal(one.label.spans(), answers[0].label.spans()); });
    std::vector<std::uint32_t> values;
    std::vector<std::vector<SlotSpan>> spans;
    for (const Answer* answer : given) {
        const auto number = static_cast<std::uint32_t>(m_intents.size());
        IntentCount& intent = m_intents.try_emplace(intentKeyOf(*answer), IntentCount{.number = number}).first->second;
        intent.rows += std::ranges::count(values, intent.number) == 0 ? 1 : 0;
        values.push_back(intent.number);
        spans.push_back(spansDiffer ? likeness.tokenSpansOf(answer->label)
                                    : answer->label.slots.value_or(std::vector<SlotSpan>()));
    }
    m_overall.units.addUnit(values);
    for (std::size_t first = 0; first < given.size(); ++first) {
        // Keeps the work linear where a whole crowd has answered one row.
        for (std::size_t second = first + 1; second < std::min(given.size(), first + Policy::mostVotes); ++second) {
            Counts& ofPair = m_pairs[{given[first]->person, given[second]->person}];
            ofPair.units.addUnit(std::array{values[first], values[second]});
            ofPair.pairs.add(values[first], values[second]);
            m_overall.pairs.add(values[first], values[second]);
            noteConfusion(m_confusedIntents, intentKeyOf(*given[first]), intentKeyOf(*given[second]), row);
            if (given[first]->label.slots && given[second]->label.slots) {
                compareSpans(row, spans[first], spans[second], ofPair);
            }
        }
    }
}

void AgreementCounter::compareSpans(UtteranceId row, std::span<const SlotSpan> first, std::span<const SlotSpan> second,
                                    Counts& ofPair) {
    const auto add = [&](std::int64_t SpanCount::* member, SlotId slot) {
        SpanCount& ofSlot = m_slots[slot];
        ofSlot.rows += std::exchange(ofSlot.lastRow, row) != row ? 1 : 0;
        for (SpanCount* count : {&ofSlot, &ofPair.spans, &m_overall.spans}) {
            ++(count->*member);
        }
    };
    for (const SlotSpan& span : second) {
        add(&SpanCount::given, span.slot);
    }
    for (const SlotSpan& span : first) {
        add(&SpanCount::given, span.slot);
        const auto other = std::ranges::lower_bound(second, span.start, {}, &SlotSpan::start);
        if (other != second.end() && other->start == span.start && other->end == span.end) {
            other->slot == span.slot ? add(&SpanCount::matched, span.slot)
                                     : noteConfusion(m_confusedSlots, span.slot, other->slot, row);
        }
    }
}

void AgreementCounter::addJudgments(const Ballot& ballot) {
    std::map<AnnotationId, std::vector<std::uint32_t>> opinions;
    for (const CastJudgment& cast : ballot.judgments) {
        if (cast.judgment.opinion != Opinion::unsure) {
            opinions[cast.candidate].push_back(static_cast<std::uint32_t>(cast.judgment.opinion));
        }
    }
    for (const auto& [candidate, values] : opinions) {
        m_judges.addUnit(values);
    }
}

AgreementReport AgreementCounter::report() const {
    AgreementReport report{.overall = m_overall.agreement(),
                           .ofJudges = {.rows = m_judges.units(), .alpha = m_judges.alpha()},
                           .confusedIntents = commonestFirst(m_confusedIntents),
                           .confusedSlots = commonestFirst(m_confusedSlots)};
    for (const auto& [people, counts] : m_pairs) {
        report.pairs.push_back({.first = people.first, .second = people.second, .agreement = counts.agreement()});
    }
    for (const auto& [intent, count] : m_intents) {
        report.intents.push_back({.intent = intent,
                                  .agreement = {.rows = count.rows,
                                                .alpha = m_overall.units.alphaOf(count.number),
                                                .kappa = m_overall.pairs.kappaOf(count.number)}});
    }
    for (const auto& [slot, count] : m_slots) {
        report.slots.push_back({.slot = slot, .rows = count.rows, .f1 = count.f1().value_or(0)});
    }
    std::ranges::stable_sort(report.pairs, std::greater(), [](const auto& pair) { return pair.agreement.rows; });
    const auto trouble = [](std::int64_t rows, double agreement) {
        return static_cast<double>(rows) * (1 - agreement);
    };
    std::ranges::stable_sort(report.intents, std::greater(), [&](const auto& one) {
        return trouble(one.agreement.rows, one.agreement.alpha.value_or(1));
    });
    std::ranges::stable_sort(report.slots, std::greater(), [&](const auto& one) { return trouble(one.rows, one.f1); });
    return report;
}

} // namespace gleaner
