#include "core/evaluate/confidence_quality.h"

#include <cmath>

namespace gleaner {
namespace {

constexpr int binCount = 10;

std::optional<double> aurocOf(std::span<const Call> calls) {
    double right = 0;
    double wrong = 0;
    double orderedPairs = 0;
    for (auto first = calls.begin(); first != calls.end();) {
        std::array<double, 2> tied{}; // Wrong and right.
        for (const double confidence = first->confidence; first != calls.end() && first->confidence == confidence;
             ++first) {
            tied.at(first->guess == first->truth ? 1 : 0) += first->guess != noId ? first->weight : 0;
        }
        orderedPairs += tied[1] * (wrong + (tied[0] / 2));
        wrong += tied[0];
        right += tied[1];
    }
    return right > 0 && wrong > 0 ? std::optional(orderedPairs / right / wrong) : std::nullopt;
}

} // namespace

ConfidenceQuality confidenceQualityOf(const Sweep& sweep) {
    std::array<ConfidenceQuality::Bin, binCount> sums{};
    double total = 0;
    for (const Call& call : sweep.calls()) {
        if (call.guess != noId) {
            ConfidenceQuality::Bin& sum = sums.at(std::min(binCount - 1, static_cast<int>(call.confidence * binCount)));
            sum.confidence += call.weight * call.confidence;
            sum.accuracy += call.guess == call.truth ? call.weight : 0;
            sum.share += call.weight;
            ++sum.rows;
            total += call.weight;
        }
    }
    ConfidenceQuality quality{.auroc = aurocOf(sweep.calls())};
    for (double tenth = 0; const ConfidenceQuality::Bin& sum : sums) {
        if (sum.share > 0) {
            quality.bins.push_back({.confidence = sum.confidence / sum.share,
                                    .accuracy = sum.accuracy / sum.share,
                                    .share = sum.share / total,
                                    .rows = sum.rows,
                                    .range = {tenth / binCount, (tenth + 1) / binCount}});
            quality.error = quality.error.value_or(0) + (std::abs(sum.confidence - sum.accuracy) / total);
            quality.overconfidence += (sum.confidence - sum.accuracy) / total;
        }
        ++tenth;
    }
    return quality;
}

} // namespace gleaner
