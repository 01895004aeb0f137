#pragma once

#include "core/evaluate/results.h"
#include "core/learn/nlu_model.h"

namespace gleaner {

/// Fills in each row's guess and confidence, by a model that has not met the rows' twins in the background. Without a
/// labelled example, it turns everything down.
void predictRows(const TrainingSet& training, const Background& background, std::span<Outcome> rows, NluOptions options,
                 Progress& progress);

constexpr std::uint64_t foldCount = 5;
/// Twins share theirs.
std::uint64_t foldOf(TwinKey twin);

std::vector<TwinKey> twinsOf(std::span<const Outcome> rows);

/// Predicts the rows by models that never saw their twins: by one, or where that would lose over a quarter of the real
/// training rows, by one for each fold. Returns how many examples a model had, and whether it took folds.
std::pair<std::int64_t, bool> predictUnseen(const TrainingSet& training, const Background& background,
                                            std::vector<Outcome>& rows, Progress& progress, NluOptions options = {});

} // namespace gleaner
