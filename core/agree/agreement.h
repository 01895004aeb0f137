#pragma once

#include "core/agree/acceptance.h"
#include "core/agree/statistics.h"

namespace gleaner {

/// A measure has no value where it is undefined, as when everybody always gave the same intent.
struct Agreement {
    std::int64_t rows = 0; ///< With at least two annotations.
    std::optional<double> alpha{};
    std::optional<double> kappa{};
    std::optional<double> sameIntent{}; ///< The share of the pairs of annotations that agree.
    std::optional<double> spanF1{};
};

struct AgreementReport {
    struct OfPair {
        PersonId first = 0;
        PersonId second = 0;
        Agreement agreement{};
    };
    struct OfIntent {
        IntentKey intent{};
        Agreement agreement{}; ///< That intent against all the others.
    };
    struct OfSlot {
        SlotId slot = noId;
        std::int64_t rows = 0;
        double f1 = 0;
    };
    /// Two intents that were given to one row, or two slots that were given to the same words.
    template <class Name>
    struct Confusion {
        Name first{};
        Name second{};
        std::vector<UtteranceId> rows{};
    };

    Agreement overall{};
    Agreement ofJudges{};        ///< On yes and no, for the labels that two people judged. It has only rows and alpha.
    std::vector<OfPair> pairs{}; ///< Those with most rows first.
    std::vector<OfIntent> intents{}; ///< These two have those with most disagreement first.
    std::vector<OfSlot> slots{};
    std::vector<Confusion<IntentKey>> confusedIntents{}; ///< These two have the commonest first.
    std::vector<Confusion<SlotId>> confusedSlots{};
};

/// Gathers how far people agree, a row at a time.
class AgreementCounter {
public:
    /// Independent annotations of one row, each by another person.
    void addAnswers(UtteranceId row, std::span<const Answer> answers, Likeness& likeness);
    void addJudgments(const Ballot& ballot);

    [[nodiscard]] AgreementReport report() const;

private:
    /// F1 = 2 · spans that both gave / (spans of the one + spans of the other).
    struct SpanCount {
        std::int64_t matched = 0;
        std::int64_t given = 0;
        std::int64_t rows = 0;
        UtteranceId lastRow = 0;

        [[nodiscard]] std::optional<double> f1() const;
    };
    struct Counts {
        Coincidences units;
        PairTable pairs;
        SpanCount spans;

        [[nodiscard]] Agreement agreement() const;
    };

    void compareSpans(UtteranceId row, std::span<const SlotSpan> first, std::span<const SlotSpan> second,
                      Counts& ofPair);

    struct IntentCount {
        std::uint32_t number = 0;
        std::int64_t rows = 0;
    };

    std::map<IntentKey, IntentCount> m_intents;
    Counts m_overall;
    Coincidences m_judges;
    std::map<std::pair<PersonId, PersonId>, Counts> m_pairs;
    std::map<SlotId, SpanCount> m_slots;
    std::map<std::pair<IntentKey, IntentKey>, std::vector<UtteranceId>> m_confusedIntents;
    std::map<std::pair<SlotId, SlotId>, std::vector<UtteranceId>> m_confusedSlots;
};

} // namespace gleaner
