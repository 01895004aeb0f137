#pragma once

#include "core/agree/statistics.h"
#include "core/crowd/validators.h"

namespace gleaner {

/// How a job is going.
struct JobFigures {
    struct Phrasing {
        UtteranceId utterance = 0;
        std::string text{}; ///< With braces.
        Acceptance state = Acceptance::pending;
    };

    struct OfSequence {
        std::string intent{};
        std::vector<std::string> slots{};
        std::int64_t wanted = 0; ///< 0 if it is no longer asked for.
        std::int64_t accepted = 0;
        std::int64_t pending = 0;
        std::int64_t rejected = 0;
        std::vector<Phrasing> phrasings{};
    };

    /// The answers of one kind that are paid for.
    struct Effort {
        std::int64_t answers = 0;
        double pay = 0;
        // Of those that were timed.
        std::int64_t timed = 0;
        double timedPay = 0;
        std::int64_t milliseconds = 0;

        Effort& operator+=(const Effort& other);
        [[nodiscard]] std::optional<double> hourlyPay() const;
        [[nodiscard]] std::optional<double> secondsEach() const;
    };

    struct OfWorker {
        PersonId person = 0; ///< For `setAside`.
        std::string id{};
        bool isSetAside = false;
        bool hasFailed = false; ///< To qualify.
        Effort writing{};
        Effort judging{};
        Effort questions{};
        std::int64_t accepted = 0;
        std::int64_t rejected = 0;
        Proportion qualifying{};
        Proportion checks{};
        std::vector<std::string> codes{}; ///< Oldest first.

        [[nodiscard]] Effort all() const;
    };

    std::string name{};
    JobState state = JobState::draft;
    std::int64_t pilot = 0;
    double budget = 0;
    bool isOutOfBudget = false;
    int fewestWorkers = 0;
    std::vector<OfSequence> sequences{};
    std::vector<OfWorker> workers{};

    std::map<Fault, std::int64_t> refusals{};       ///< Of the validators, when a phrasing was handed in.
    std::map<Objection, std::int64_t> rejections{}; ///< Rejected phrasings, by their judges' commonest reason.
    // As in Bapat et al., on the phrasings that a lead has checked.
    Proportion before{};
    Proportion after{};
    // Distinct ones among the accepted phrasings.
    Proportion distinct{};
    Proportion distinctMasked{};

    /// The sums over all sequences or workers.
    [[nodiscard]] OfSequence total() const;
    [[nodiscard]] OfWorker everyone() const;
    /// The accepted phrasings that are still wanted.
    [[nodiscard]] std::int64_t missing() const;
};

} // namespace gleaner
