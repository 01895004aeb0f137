#pragma once

#include "core/model/label.h"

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
    spread = 4, ///< Nothing to go by: a varied sample.
    byHand = 5, ///< Sent from the data browser.
    split = 6,  ///< The rows of an intent that is being split.
};

enum class PickReason : std::uint8_t { passedFilter = 0, toppedUp = 1, offeredAgain = 2 };

struct CommitteeScores {
    float logistic = 0;
    float squared = 0;
    float hinge = 0;
};

/// Why a row is in its batch. A score that the strategy did not need has no value.
struct PickScores {
    double score = 0;
    PickReason reason = PickReason::passedFilter;
    std::optional<CommitteeScores> committee{};
    std::optional<double> crfConfidence{};
};

/// The facts of one selection, from which its explanation is written.
struct SelectionFacts {
    Approach approach = Approach::strategy;
    std::int64_t open = 0;         ///< Rows open to selection.
    std::int64_t passed = 0;       ///< Those that passed the filter.
    std::int64_t offeredAgain = 0; ///< Picks that had been marked unsupported.
    bool lackedSlots = false;      ///< The strategy wanted a CRF, and the target had nothing to train one on.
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
    std::string strategy{};
    std::uint64_t seed = 0;
    std::int64_t requested = 0;
    SelectionFacts facts{};
    std::int64_t milliseconds = 0;
    std::int64_t createdAt = 0; ///< Milliseconds since 1970, in UTC.
    std::int64_t size = 0;
    std::int64_t done = 0;
    BatchMode mode{};

    [[nodiscard]] bool wasSelected() const { return !strategy.empty(); }
};

/// One person's answer about one utterance.
struct Annotation {
    Verdict verdict = Verdict::labelled;
    Meaning meaning{};
    SkipReason reason = SkipReason::none;

    bool operator==(const Annotation&) const = default;
};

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
    bool settled = false;    ///< Since it was picked, it or a twin has had a label accepted, or it was set aside.
    bool isSetAside = false; ///< Deleted, or returned to the pool.

    [[nodiscard]] bool isDone() const { return settled || annotation.has_value(); }
};

struct BatchContents {
    Batch batch;
    std::vector<BatchItem> items{};
};

/// Where a person goes on.
struct Bookmark {
    BatchId batch = 0;
    std::int64_t place = 0;
};

} // namespace gleaner
