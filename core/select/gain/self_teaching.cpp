#include "core/select/gain/self_teaching.h"

#include "core/select/gain/balanced_classifier.h"

#include <array>

namespace gleaner::gain {
namespace {

using Side = BalancedClassifier::Side;

constexpr int lessons = 4;
constexpr float sureOdds = 0.85F; ///< As a logarithm, like all odds here.

/// By how much the odds are too high. Topics that nobody has labelled get middling odds, and would creep into the
/// target. They show as many texts at odds where hardly any of the target's own labels lie, so this is the excess
/// under which those labels are likeliest as a sample of the target's texts.
float excessOf(std::vector<float> ofLabels, std::span<const float> odds, std::span<const Candidate> sample) {
    constexpr float step = 0.25F;
    constexpr int middle = 80;
    std::array<float, (2 * middle) + 1> texts{};
    for (std::size_t index = 0; index < odds.size(); ++index) {
        texts.at(std::clamp(middle + static_cast<int>(std::round(odds[index] / step)), 0, 2 * middle)) +=
            sample[index].texts();
    }
    const auto logLikelihood = [&](float excess) {
        const auto chance = [&](float value) { return 0.003F + sigmoid(value - excess); }; // Some labels are wrong.
        float inTarget = 0;
        for (int bin = -middle; const float amount : texts) {
            inTarget += amount * chance(step * static_cast<float>(bin++));
        }
        float sum = -3 * excess; // The prior.
        for (const float value : ofLabels) {
            sum += std::log(chance(value) / inTarget);
        }
        return sum;
    };
    // The likelihood knows no scale, so the typical label has to stay sure.
    const auto median = ofLabels.begin() + (std::ssize(ofLabels) / 2);
    std::ranges::nth_element(ofLabels, median);
    std::pair<float, float> best{logLikelihood(0), 0};
    for (int steps = 1; step * static_cast<float>(steps) <= std::min(*median - sureOdds, 8.0F); ++steps) {
        const float excess = step * static_cast<float>(steps);
        best = std::max(best, {logLikelihood(excess), excess});
    }
    return best.second;
}

} // namespace

std::vector<float> selfTaughtOdds(const GramRows& rows, const std::vector<bool>& isInside,
                                  std::span<const Candidate> sample, const Progress& progress) {
    BalancedClassifier classifier(rows);
    for (std::size_t row = 0; row < isInside.size(); ++row) {
        classifier.setSide(row, isInside[row] ? Side::inside : Side::outside);
    }
    std::vector<bool> isForeign(sample.size());
    for (int lesson = 1;; ++lesson) {
        classifier.train(lesson == 1 ? 5 : 3, progress);
        std::vector<float> odds = classifier.odds();
        std::vector<float> ofLabels;
        for (std::size_t row = 0; row < isInside.size(); ++row) {
            if (isInside[row]) {
                ofLabels.push_back(odds[row]);
            }
        }
        odds.erase(odds.begin(), odds.begin() + std::ssize(isInside));
        const float excess = excessOf(std::move(ofLabels), odds, sample);
        for (float& value : odds) {
            value -= excess;
        }
        if (lesson == lessons) {
            return odds;
        }
        // A row that merely seems outside is not taught, since the parts of the target yet to be found do too.
        for (std::size_t index = 0; index < odds.size(); ++index) {
            if (excess >= 1 && odds[index] < -1 && odds[index] + excess > -2) {
                isForeign[index] = true;
            }
            const Side side = odds[index] > sureOdds ? Side::inside : Side::unknown;
            classifier.setSide(isInside.size() + index, isForeign[index] ? Side::outside : side);
        }
    }
}

} // namespace gleaner::gain
