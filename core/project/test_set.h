#pragma once

#include "core/evaluate/results.h"
#include "core/learn/background.h"
#include "core/project/row_edits.h"
#include "core/project/snapshot.h"

namespace gleaner {

struct TestSetRequest {
    static constexpr std::int64_t smallestSize = 10;
    static constexpr std::int64_t largestSize = 100'000;

    std::int64_t size = 500;
    std::uint64_t seed = 0;
};

/// Draws a stratified sample of all traffic, labelled or not, and stores a blind batch of those texts that are no test
/// rows yet.
Result<Edited> buildTestSet(const Project& project, const TestSetRequest& request, Progress& progress);

/// What to do next.
QString aboutTestSet(const Edited& built);

/// What a model is trained and measured on. Call it inside a reading transaction.
struct Testbed {
    /// Without a basis it takes the best there is: a sample of the traffic, else the test rows, else the training rows.
    Testbed(const Project& project, std::optional<Basis> basis, const Progress& progress);

    void requireTraining() const;
    [[nodiscard]] const TrainingSet& trainingFor(Basis basis) const;

    /// The rows to measure on, still without guesses. None of them is generated.
    Results rows;
    std::vector<Outcome> allTestRows;
    std::unique_ptr<TrainingSet> training; ///< Without the twins of any test row.
    /// A sample takes the commonest texts, and without them little may be left. Then it is predicted in folds, from
    /// this.
    std::unique_ptr<TrainingSet> allTraining;
    Background background;
};

/// Fails where cross-validation has no rows.
void requireRows(const Results& results);
/// Of very many rows, one fold is enough, and five would only take longer.
void limitCrossValidation(Results& results);

} // namespace gleaner
