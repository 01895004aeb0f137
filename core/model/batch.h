#pragma once

#include "core/model/label.h"
#include "core/model/score_tally.h"
#include "core/model/team.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gleaner {

// The numbers of these two enums are stored in projects.

/// How a batch was chosen. Only `strategy` is the published method; the rest serve projects that it does not fit.
enum class Approach : std::uint8_t {
    strategy = 0,
    intentDoubt = 1,  ///< One domain and hardly any negatives: where its intents are confused.
    poolAsOthers = 2, ///< One intent and hardly any negatives: the pool stood in for them.
    keywords = 3,
    spread = 4,     ///< Nothing to go by: a varied sample.
    byHand = 5,     ///< Sent from the data browser.
    split = 6,      ///< The rows of an intent that is being split.
    qualifying = 7, ///< Gold rows, which everyone answers before they get real work.
    received = 8,   ///< In a batch file.
    sample = 9,     ///< Of all traffic, for a test set.
    crowd = 10,     ///< The phrasings of a crowd job, as they arrive.
    cluster = 11,   ///< A cluster of the pool that fits no known intent.
};

enum class PickReason : std::uint8_t {
    passedFilter = 0,
    toppedUp = 1,
    offeredAgain = 2,
    // These passed too, and name the errors that their label should prevent most.
    turnedAway = 3,
    doubtfulIntent = 4,
    doubtfulSlots = 5,
};

struct CommitteeScores {
    float logistic = 0;
    float squared = 0;
    float hinge = 0;

    /// How many of the three put the row in the target.
    [[nodiscard]] int votes() const { return (logistic > 0 ? 1 : 0) + (squared > 0 ? 1 : 0) + (hinge > 0 ? 1 : 0); }
};

/// Why a row is in its batch. A score that the strategy did not need has no value.
struct PickScores {
    double score = 0;
    PickReason reason = PickReason::passedFilter;
    std::optional<CommitteeScores> committee{};
    std::optional<double> crfConfidence{};

    [[nodiscard]] bool hasPassed() const {
        return reason != PickReason::toppedUp && reason != PickReason::offeredAgain;
    }
};

/// The facts of one selection, from which its explanation is written.
struct SelectionFacts {
    Approach approach = Approach::strategy;
    std::int64_t open = 0;         ///< Rows open to selection.
    std::int64_t passed = 0;       ///< Those that passed the filter.
    std::int64_t offeredAgain = 0; ///< Picks that had been marked unsupported.
    bool lackedSlots = false;      ///< The strategy wanted a CRF, and the target had nothing to train one on.
    ScoreTally tally{};            ///< Of those that passed, where a strategy scored them.
};

/// How a batch is to be tagged.
struct BatchMode {
    Role role = Role::train; ///< Of its labels: training or test.
    bool isBlind = false;    ///< Without suggestions, similar rows or earlier labels.
};

struct Batch {
    BatchId id = 0;
    std::string domain{};               ///< "default" where the project had none.
    std::vector<std::string> intents{}; ///< Empty where the whole domain was the target.
    std::vector<std::string> keywords{};
    std::string limits{}; ///< On the turns that it was picked from, in words.
    std::string strategy{};
    std::uint64_t seed = 0;
    std::int64_t requested = 0;
    SelectionFacts facts{};
    std::int64_t milliseconds = 0;
    Revision created = 0;       ///< The batches of one selection share it.
    std::int64_t createdAt = 0; ///< Milliseconds since 1970, in UTC.
    std::int64_t size = 0;
    std::int64_t done =
        0; ///< In a list, the rows that need nobody any more. With its items, those that need not this person.
    BatchMode mode{};
    Policy policy{};
    // These two are for the person who asks.
    Access access = Access::open;
    std::int64_t mine = 0; ///< The rows that they can work on now. Only a status has it.

    [[nodiscard]] bool wasSelected() const { return !strategy.empty(); }
    [[nodiscard]] bool isQualifying() const { return facts.approach == Approach::qualifying; }
    [[nodiscard]] bool isShared() const { return policy.isShared() || isQualifying(); }
};

/// One person's answer about one utterance.
struct Annotation {
    Verdict verdict = Verdict::labelled;
    Meaning meaning{};
    SkipReason reason = SkipReason::none;

    bool operator==(const Annotation&) const = default;
};

/// Another's label, without their name, for someone to judge.
struct Candidate {
    AnnotationId id = 0;
    Annotation annotation{};
    std::optional<Opinion> expected{};  ///< Of a check.
    std::optional<Judgment> judgment{}; ///< This person's.

    bool operator==(const Candidate&) const = default;
};

/// A row of a batch as one person sees it. In a shared batch it holds nothing that others have said, but a candidate.
struct BatchItem {
    UtteranceId utterance = 0;
    TwinKey twin = 0;
    std::string text{};
    std::string metadata{};
    PickScores scores{};
    std::optional<Annotation> annotation{}; ///< The latest answer since it was picked.
    std::int64_t milliseconds = 0;          ///< That the answer took.
    Meaning accepted{};                     ///< Its label, which may be older than the batch.
    bool isTestRow = false;
    std::optional<std::string> flag{}; ///< The comment for the lead.
    bool settled = false;    ///< It needs nothing from this person: it has its votes or a label, or was set aside.
    bool isFinished = false; ///< It needs nothing from anyone.
    bool isSetAside = false; ///< Deleted, or returned to the pool.
    AnswerKind kind = AnswerKind::vote;   ///< What this person's answer would be.
    std::optional<Candidate> candidate{}; ///< If it is to be judged, and not annotated.
    Revision seenAt = 0;                  ///< The project's revision when this person last read or answered it.

    [[nodiscard]] bool isAnswered() const { return annotation || (candidate && candidate->judgment); }
    [[nodiscard]] bool isDone() const { return settled || isAnswered(); }
};

struct BatchContents {
    Batch batch;
    std::vector<BatchItem> items{};
    Revision revision = 0;         ///< Of the project when they were read.
    std::int64_t rightAnswers = 0; ///< In a qualifying round that this person has finished.
};

/// Where a person goes on.
struct Bookmark {
    BatchId batch = 0;
    std::int64_t place = 0;
    UtteranceId utterance = 0; ///< At that place.
};

} // namespace gleaner
