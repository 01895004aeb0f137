#include "core/evaluate/forecast.h"

#include <cmath>

namespace gleaner {

std::optional<Forecast> forecastGain(std::span<const double> labels, const Resamples& curve, double nextLabels) {
    if (labels.size() < 2 || labels.back() <= 0) {
        return std::nullopt;
    }
    // SER ∝ (labels + first labels)^−exponent, where the first labels count as one average batch.
    const double first = labels.back() / static_cast<double>(labels.size() - 1);
    const double last = curve.rate(labels.size() - 1).value;
    const double exponent = std::log((curve.rate(0).value + 1e-4) / (last + 1e-4)) / std::log1p(labels.back() / first);
    const double share = 1 - std::pow(1 + (nextLabels / (labels.back() + first)), -std::max(0.0, exponent));
    return Forecast{
        .gain = {.value = share * last, .interval = {.low = -0.03 * last, .high = (2 * share + 0.03) * last}},
        .advice = share > Forecast::worthwhile ? Forecast::Advice::goOn : Forecast::Advice::stop};
}

} // namespace gleaner
