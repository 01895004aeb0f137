#pragma once

#include "core/evaluate/estimate.h"
#include "core/evaluate/labelled_corpus.h"
#include "core/task/error.h"
#include "core/task/progress.h"

namespace gleaner {

/// The selection paper's study: each target in turn is new, and each strategy picks from a pool with hidden labels.
struct SimulationSettings {
    static constexpr std::int64_t mostLabels = 100'000; ///< For `start` and for `size`.
    static constexpr std::int64_t mostRounds = 100;
    static constexpr std::int64_t mostSeeds = 100;
    static constexpr std::int64_t mostModels = 20'000; ///< Strategies × targets × seeds × rounds.

    std::vector<std::string> targets{};    ///< Domains, or "domain/intent". By default the three largest domains.
    std::vector<std::string> strategies{}; ///< The first is the baseline. By default random picks, then Gleaner's.
    std::int64_t start = 100;              ///< A target's first labels.
    std::int64_t size = 100;               ///< Of a batch.
    std::int64_t rounds = 6;
    std::int64_t seeds = 1;
    double noise = 0.01;         ///< Sentence fragments to add, as a share of the rows, from 0 to 1.
    bool alsoInOneRound = false; ///< Runs each strategy once more, with the whole budget in one batch.
};

/// What one strategy achieved, on average over the seeds, and over the targets if there are several.
struct SimulationOutcome {
    struct Picks {
        double inTarget = 0;
        double elsewhere = 0; ///< In other domains, or in other intents.
        double noise = 0;     ///< Fragments and negatives.
        double words = 0;

        [[nodiscard]] double count() const { return inTarget + elsewhere + noise; }
    };

    // At the start, and after each round.
    std::vector<double> labels{}; ///< Picked so far.
    std::vector<Estimate> ser{};  ///< The intervals allow for the sample of test rows, and for the spread of the seeds.

    Estimate reduction{}; ///< ΔSER, from the start to the end.
    Estimate lead{};      ///< The same from the baseline's end to this one's.
    double pValue = 1;    ///< Of that difference, by the paper's test.
    /// The labels that the baseline needed to reach its last SER, over those that this strategy needed, if it did.
    std::optional<double> saving{};
    Picks picks{};
    std::optional<double> falseAccepts{}; ///< The share of the other test rows that the last model takes for its own.
};

struct Simulation {
    struct Target {
        std::string name{};
        std::int64_t poolRows = 0; ///< Its own, at the start.
        std::int64_t testRows = 0;
    };
    /// A strategy with a number of rounds.
    struct Arm {
        std::string strategy{};
        bool isInOneRound = false; ///< Where the others have several.
        SimulationOutcome overall{};
        std::vector<SimulationOutcome> byTarget{};
        /// Too few rows lay outside a target to learn its boundary, so selection went another way, as `select` does.
        bool lackedBoundary = false;
    };

    SimulationSettings settings{}; ///< With the defaults filled in.
    std::int64_t trainingRows = 0; ///< Distinct texts, which the first labels and the pool share.
    bool heldOutTestRows = false;  ///< The corpus set none apart, so a fifth of it was.
    std::vector<Target> targets{};
    std::vector<Arm> arms{}; ///< The first is the baseline, and those in one round come last.
};

/// The same corpus and settings give the same result on any number of threads.
Result<Simulation> simulate(LabelledCorpus corpus, const SimulationSettings& settings, Progress& progress);

} // namespace gleaner
