#pragma once

#include "core/evaluate/estimate.h"
#include "core/evaluate/results.h"
#include "core/model/cost_model.h"

namespace gleaner {

/// What the user gets. "Unknown" is the correct answer to a request that is out of scope.
enum class Reply : std::uint8_t { correct, incorrect, unknown };

/// A prediction is turned down when its confidence is below the threshold, or when it says "out of scope" itself.
Reply replyTo(const Call& call, double threshold);
double costOf(const Call& call, double threshold, const CostModel& costs);

/// By weight.
struct Replies {
    double correct = 0;
    double incorrect = 0;
    double unknown = 0;
    double rightlyRejected = 0; ///< The part of the correct ones that was out of scope.

    void add(const Call& call, double threshold);
    [[nodiscard]] double of(Reply reply) const;
    [[nodiscard]] double total() const { return correct + incorrect + unknown; }
};

/// The threshold that costs least.
struct Cheapest {
    static constexpr double rejectingAll = 1.01;

    /// The lowest of equals: 0, the confidence of the first prediction to accept, or `rejectingAll`.
    double threshold = 0;
    double roundThreshold = 0; ///< One with few digits that decides every row in the same way.
    double cost = 0;
    Replies replies{};
    /// From the lowest to the highest threshold whose extra cost is within the 95% error of its difference.
    Interval asGood{};
};

/// A sum over the rows, and how far it would vary with another sample of them.
struct SampledSum {
    double sum = 0;
    double squares = 0;

    void add(double value) {
        sum += value;
        squares += value * value;
    }
    [[nodiscard]] Estimate estimate(std::size_t rows) const;
};

/// Calls in the order of their confidence, so that all thresholds are tried in one pass.
class Sweep {
public:
    explicit Sweep(std::vector<Call> calls = {});

    [[nodiscard]] std::span<const Call> calls() const { return m_calls; }
    [[nodiscard]] Cheapest cheapest(const CostModel& costs) const;
    /// The thresholds must rise.
    [[nodiscard]] std::vector<double> costsAt(std::span<const double> thresholds, const CostModel& costs) const;
    /// Of all calls, or of those with that true intent.
    [[nodiscard]] Replies repliesAt(double threshold, std::optional<IntentId> truth = {}) const;

private:
    [[nodiscard]] bool isCut(std::size_t rejected) const;
    [[nodiscard]] double thresholdOf(std::size_t rejected) const;
    [[nodiscard]] Interval asGoodAs(std::size_t rejected, const CostModel& costs) const;

    std::vector<Call> m_calls;
};

} // namespace gleaner
