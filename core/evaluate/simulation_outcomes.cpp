#include "core/evaluate/simulation_outcomes.h"

#include "core/evaluate/resamples.h"
#include "core/evaluate/scores.h"

#include <cmath>
#include <numeric>

namespace gleaner::simulation {
namespace {

double sumOf(std::span<const float> values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

/// Resampling the test rows cannot see the luck of the first labels, which the seeds show.
Estimate widened(Estimate estimate, std::span<const double> bySeed) {
    const auto seeds = static_cast<double>(bySeed.size());
    const double mean = std::accumulate(bySeed.begin(), bySeed.end(), 0.0) / seeds;
    double squares = 0;
    for (const double value : bySeed) {
        squares += (value - mean) * (value - mean);
    }
    const double margin = errorsFor95 * std::sqrt(shareOf(squares, seeds * (seeds - 1)));
    estimate.interval = {.low = estimate.value - std::hypot(estimate.value - estimate.interval.low, margin),
                         .high = estimate.value + std::hypot(estimate.interval.high - estimate.value, margin)};
    return estimate;
}

/// The error rates of every arm after every round, numbered in that order.
class Rates {
public:
    Rates(const Plan& plan, const Trials& trials, std::span<const std::uint32_t> subjects) {
        for (const Plan::Arm& arm : plan.arms) {
            m_firsts.push_back(m_firsts.back() + arm.rounds + 1);
        }
        m_bySeed.assign(m_firsts.back(), std::vector<double>(plan.seeds()));
        std::vector<float> references;
        std::vector<std::vector<float>> errors(m_firsts.back());
        for (const std::uint32_t subject : subjects) {
            const std::vector<float>& own = plan.subjects[subject].exam.references;
            const double weight = shareOf(1, sumOf(own) * static_cast<double>(subjects.size()));
            const std::size_t firstRow = references.size();
            for (const float slots : own) {
                references.push_back(static_cast<float>(weight * slots));
            }
            for (std::vector<float>& ofModel : errors) {
                ofModel.resize(references.size());
            }
            for (std::size_t arm = 0; arm < plan.arms.size(); ++arm) {
                for (std::size_t seed = 0; seed < plan.seeds(); ++seed) {
                    std::size_t model = first(arm);
                    for (const std::vector<float>& found : trials.at(subject, seed, arm).errors) {
                        m_bySeed[model][seed] += weight * sumOf(found);
                        addTo(std::span(errors[model++]).subspan(firstRow), found,
                              weight / static_cast<double>(plan.seeds()));
                    }
                }
            }
        }
        m_resamples = Resamples(references, errors);
    }

    [[nodiscard]] std::size_t first(std::size_t arm) const { return m_firsts[arm]; }
    [[nodiscard]] std::size_t last(std::size_t arm) const { return m_firsts[arm + 1] - 1; }

    [[nodiscard]] Estimate rate(std::size_t model) const {
        Estimate rate = widened(m_resamples.rate(model), m_bySeed[model]);
        rate.interval.low = std::max(0.0, rate.interval.low);
        return rate;
    }

    [[nodiscard]] Estimate reduction(std::size_t from, std::size_t to) const {
        std::vector<double> bySeed(m_bySeed[from].size());
        std::ranges::transform(m_bySeed[from], m_bySeed[to], bySeed.begin(),
                               [](double before, double after) { return shareOf(before - after, before); });
        return widened(m_resamples.reduction(from, to), bySeed);
    }

    [[nodiscard]] double pValue(std::size_t from, std::size_t to) const { return m_resamples.pValue(from, to); }

private:
    static void addTo(std::span<float> sums, std::span<const float> errors, double weight) {
        for (std::size_t row = 0; row < errors.size(); ++row) {
            sums[row] += static_cast<float>(weight * errors[row]);
        }
    }

    std::vector<std::size_t> m_firsts{0};
    std::vector<std::vector<double>> m_bySeed;
    Resamples m_resamples;
};

/// The labels, picks and false accepts of the average trial.
SimulationOutcome averageOf(std::span<const Trial* const> trials) {
    const auto mean = [&](const auto& valueOf) {
        double sum = 0;
        for (const Trial* trial : trials) {
            sum += static_cast<double>(valueOf(*trial));
        }
        return sum / static_cast<double>(trials.size());
    };
    SimulationOutcome outcome;
    for (std::size_t round = 0; round < trials.front()->labels.size(); ++round) {
        outcome.labels.push_back(mean([&](const Trial& trial) { return trial.labels[round]; }));
    }
    using Picks = SimulationOutcome::Picks;
    for (const auto part : {&Picks::inTarget, &Picks::elsewhere, &Picks::noise, &Picks::words}) {
        outcome.picks.*part = mean([&](const Trial& trial) { return trial.picks.*part; });
    }
    if (const double measured = mean([](const Trial& trial) { return trial.falseAccepts.has_value(); }); measured > 0) {
        outcome.falseAccepts = mean([](const Trial& trial) { return trial.falseAccepts.value_or(0); }) / measured;
    }
    return outcome;
}

} // namespace

std::optional<double> labelsToReach(const SimulationOutcome& curve, double goal) {
    const auto reached = std::ranges::find_if(curve.ser, [&](const Estimate& ser) { return ser.value <= goal; });
    if (reached == curve.ser.begin() || reached == curve.ser.end()) {
        return std::nullopt;
    }
    const auto round = static_cast<std::size_t>(reached - curve.ser.begin());
    const double before = curve.ser[round - 1].value;
    const double part = (before - goal) / (before - reached->value);
    return std::lerp(curve.labels[round - 1], curve.labels[round], part);
}

std::optional<double> savingOf(const SimulationOutcome& curve, const SimulationOutcome& baseline) {
    const std::optional<double> own = labelsToReach(curve, baseline.ser.back().value);
    const std::optional<double> others = labelsToReach(baseline, baseline.ser.back().value);
    return own && others ? std::optional(*others / *own) : std::nullopt;
}

std::vector<SimulationOutcome> outcomesOf(const Plan& plan, const Trials& trials,
                                          std::span<const std::uint32_t> subjects) {
    const Rates rates(plan, trials, subjects);
    std::vector<SimulationOutcome> outcomes;
    for (std::size_t arm = 0; arm < plan.arms.size(); ++arm) {
        std::vector<const Trial*> own;
        for (const std::uint32_t subject : subjects) {
            for (std::size_t seed = 0; seed < plan.seeds(); ++seed) {
                own.push_back(&trials.at(subject, seed, arm));
            }
        }
        SimulationOutcome& outcome = outcomes.emplace_back(averageOf(own));
        for (std::size_t model = rates.first(arm); model <= rates.last(arm); ++model) {
            outcome.ser.push_back(rates.rate(model));
        }
        outcome.reduction = rates.reduction(rates.first(arm), rates.last(arm));
        outcome.lead = rates.reduction(rates.last(0), rates.last(arm));
        outcome.pValue = rates.pValue(rates.last(0), rates.last(arm));
        outcome.saving = savingOf(outcome, outcomes.front());
    }
    return outcomes;
}

} // namespace gleaner::simulation
