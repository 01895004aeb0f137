#pragma once

#include "core/evaluate/estimate.h"

#include <span>
#include <vector>

namespace gleaner {

/// The error rates of several models on 1,000 bootstrap resamples of the same test rows.
class Resamples {
public:
    static constexpr std::size_t count = 1000;

    Resamples() = default;
    /// For each row, its reference slots and each model's errors, both times the row's weight.
    Resamples(std::span<const float> references, std::span<const std::vector<float>> errorsOfModels);

    [[nodiscard]] std::size_t models() const { return m_rates.size(); }
    /// A model's rate on each resample.
    [[nodiscard]] std::span<const double> ratesOf(std::size_t model) const { return m_resampled.at(model); }

    [[nodiscard]] Estimate rate(std::size_t model) const;
    [[nodiscard]] Estimate fall(std::size_t from, std::size_t to) const;
    /// Relative to the first model's rate: ΔSER.
    [[nodiscard]] Estimate reduction(std::size_t from, std::size_t to) const;
    /// The selection paper's test: Wilcoxon's signed ranks over the resamples, two-sided.
    [[nodiscard]] double pValue(std::size_t first, std::size_t second) const;

private:
    [[nodiscard]] std::vector<double> falls(std::size_t from, std::size_t to) const;

    std::vector<double> m_rates;
    std::vector<std::vector<double>> m_resampled;
};

/// The paper's level.
constexpr double significanceLevel = 0.05;

/// The middle 95%.
Interval middleOf(std::vector<double> values);

/// Wilcoxon's signed-rank test, two-sided, by the normal approximation with corrections for ties. Zeros are dropped.
double signedRankPValue(std::vector<double> differences);

} // namespace gleaner
