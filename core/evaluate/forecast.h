#pragma once

#include "core/evaluate/resamples.h"

#include <cstdint>
#include <optional>

namespace gleaner {

/// What one more batch is likely to bring.
struct Forecast {
    enum class Advice : std::uint8_t { goOn, unsure, stop };

    /// A batch is worth labelling if it removes this share of the remaining errors.
    static constexpr double worthwhile = 0.02;

    Estimate gain{}; ///< The fall in SER. The interval is where the measured fall should lie nine times in ten.
    Advice advice = Advice::unsure; ///< Unsure unless the odds are three to one, for or against.
};

/// `labels` has, for each model of `curve`, how many had been picked by then: 0 for the first, and rising. None before
/// the first round.
std::optional<Forecast> forecastGain(std::span<const double> labels, const Resamples& curve, double nextLabels);

} // namespace gleaner
