#pragma once

#include "core/evaluate/forecast.h"
#include "core/evaluate/results.h"
#include "core/learn/background.h"
#include "core/select/round.h"

namespace gleaner {

/// What the rounds for one target have brought.
struct Payoff {
    /// All counts are from the target's start on.
    struct Step {
        int round = 0; ///< Of the target; 0 for the start.
        double labels = 0;
        double hours = 0;
    };
    struct OtherDomain {
        std::string name{};
        std::int64_t rows = 0;
        Resamples startAndEnd{};
    };

    QString target{};
    std::vector<Step> steps{};
    double nextLabels = 0; ///< The size of its latest batch.
    // With a model for each step.
    std::int64_t testRows = 0;
    Resamples inTarget{};
    std::int64_t otherRows = 0;
    Resamples elsewhere{};
    std::vector<OtherDomain> otherDomains{};
    std::optional<Forecast> forecast{};
};

struct Payoffs {
    std::vector<Payoff> targets{}; ///< In the order of their first rounds.
    Basis basis = Basis::testRows; ///< Cross-validation takes only one fold here.
    QStringList notes{};
};

/// A selected batch that has labels.
struct LabelledBatch {
    Revision selection = 0;         ///< The same for those of one round.
    QString name{};                 ///< Of its target.
    std::optional<Target> target{}; ///< None for a batch that was for no domain in particular.
    std::vector<TwinKey> labelled{};
    double size = 0;
    double hours = 0;
};

/// Each test row's errors under the models of the last call, by a hash of all that they depend on. With it, one more
/// round takes one more model.
using PayoffMemo = std::map<std::uint64_t, std::vector<float>>;

/// Trains the model as it would be after each round, from the labels as they are now, and measures it on `test`. The
/// start has every label that no batch brought. `batches` are oldest first; very many rounds are taken several at a
/// time.
std::vector<Payoff> payoffsOf(const TrainingSet& training, const Background& background,
                              std::span<const LabelledBatch> batches, Results test, PayoffMemo& memo,
                              Progress& progress);

} // namespace gleaner
