#include "core/evaluate/forecast.h"

#include <Eigen/Cholesky>

#include <array>
#include <cmath>

// SER falls as a power of all labels, the first ones included, so in logarithms a round gains
//
//     gain = exponent × log((first + labels after) / (first + labels before)) + noise.
//
// The exponent drifts from round to round. All of this is Gaussian, so the next gain follows from the earlier ones in
// closed form. Two things are unknown: what the first labels were worth, and whether the curve levels off at a floor,
// where the exponent fades as labels grow. Each guess at them counts by how well it fits.
// The constants were fitted to the tuning runs of tests/benchmarks/forecast_benchmark.cpp.

namespace gleaner {
namespace {

using Eigen::Index;

constexpr double usualExponent = 0.8;
constexpr double exponentSpread = 0.38;
constexpr double exponentMemory = 0.85; // Its correlation from one round to the next.
constexpr double noiseScale = 1.1;      // Times what resampling the test rows shows.
constexpr double noiseFloor = 0.007;
constexpr double rebound = 0.4; // A lucky round makes the next look worse.
constexpr std::array firstLabelsInBatches{1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0};

constexpr Index mostRounds = 16; // Older ones say nothing more.
constexpr double errorsFor90 = 1.645;
constexpr double errorsForAdvice = 0.674; // Three chances in four.

/// The latest rounds, and then the next one, whose gain is left out.
struct Rounds {
    Eigen::ArrayXd labels; ///< Before each, and after the last.
    Eigen::VectorXd gains;
    Eigen::ArrayXd noise;
};

Rounds roundsOf(std::span<const double> labels, const Resamples& curve, double nextLabels) {
    const Index count = std::min(std::ssize(labels) - 1, mostRounds);
    Rounds rounds{
        .labels = Eigen::ArrayXd(count + 2), .gains = Eigen::VectorXd(count), .noise = Eigen::ArrayXd(count + 1)};
    rounds.labels << Eigen::Map<const Eigen::ArrayXd>(labels.last(count + 1).data(), count + 1),
        labels.back() + nextLabels;
    const auto resampled = [&](std::size_t model) {
        return Eigen::Map<const Eigen::ArrayXd>(curve.ratesOf(model).data(), Resamples::count);
    };
    for (Index round = 0; round < count; ++round) {
        const std::size_t model = labels.size() - 1 - count + round;
        const Eigen::ArrayXd falls = resampled(model) - resampled(model + 1);
        const double spread = std::sqrt((falls - falls.mean()).square().mean());
        // A perfect score has no logarithm, and on few rows it only says that the rate is lost in the noise.
        const double leastRate = std::max(1e-3, spread / 2);
        const double before = std::max(leastRate, curve.rate(model).value);
        const double after = std::max(leastRate, curve.rate(model + 1).value);
        rounds.gains[round] = std::log(before / after);
        rounds.noise[round] = noiseScale * spread / before;
    }
    rounds.noise[count] = std::sqrt(rounds.noise.head(count).tail(std::min<Index>(count, 3)).square().mean());
    return rounds;
}

struct Normal {
    double mean = 0;
    double variance = 0;

    [[nodiscard]] double at(double errors) const { return mean + (errors * std::sqrt(variance)); }
};

/// The next gain under one guess.
struct Guess {
    double logLikelihood = 0;
    Normal trend;
    Normal measured; ///< With the noise.
};

Guess guessWith(double firstLabels, bool levelsOff, const Rounds& rounds) {
    const Index known = rounds.gains.size();
    const Eigen::ArrayXd all = rounds.labels + firstLabels;
    Eigen::VectorXd growth = (all.tail(known + 1) / all.head(known + 1)).log();
    if (levelsOff) {
        growth.array() *= firstLabels / all.head(known + 1);
    }
    Eigen::MatrixXd trend = exponentSpread * exponentSpread * growth * growth.transpose();
    Eigen::MatrixXd measured = (rounds.noise.square() + (noiseFloor * noiseFloor)).matrix().asDiagonal();
    for (Index row = 0; row <= known; ++row) {
        for (Index column = 0; column <= known; ++column) {
            const Index apart = std::abs(row - column);
            trend(row, column) *= std::pow(exponentMemory, apart);
            measured(row, column) +=
                trend(row, column) - (apart == 1 ? rebound * rounds.noise[row] * rounds.noise[column] : 0);
        }
    }
    const Eigen::LLT<Eigen::MatrixXd> past(measured.topLeftCorner(known, known));
    const Eigen::VectorXd surprises = past.matrixL().solve(rounds.gains - (usualExponent * growth.head(known)));
    const auto next = [&](const Eigen::MatrixXd& covariance) {
        const Eigen::VectorXd links = past.matrixL().solve(covariance.col(known).head(known));
        return Normal{.mean = (usualExponent * growth[known]) + links.dot(surprises),
                      .variance = std::max(0.0, covariance(known, known) - links.squaredNorm())};
    };
    return {.logLikelihood = (-surprises.squaredNorm() / 2) - past.matrixLLT().diagonal().array().log().sum(),
            .trend = next(trend),
            .measured = next(measured)};
}

Normal blendOf(std::span<const Guess> guesses, Normal Guess::* part) {
    const double best = std::ranges::max(guesses, {}, &Guess::logLikelihood).logLikelihood;
    double weights = 0;
    double sum = 0;
    double squares = 0;
    for (const Guess& guess : guesses) {
        const double weight = std::exp(guess.logLikelihood - best);
        const auto [mean, variance] = guess.*part;
        weights += weight;
        sum += weight * mean;
        squares += weight * (variance + (mean * mean));
    }
    const double mean = sum / weights;
    return {.mean = mean, .variance = std::max(0.0, (squares / weights) - (mean * mean))};
}

/// The share of the errors that a gain removes.
double shareFor(double gain) {
    return -std::expm1(-gain);
}

} // namespace

std::optional<Forecast> forecastGain(std::span<const double> labels, const Resamples& curve, double nextLabels) {
    if (labels.size() < 2 || labels.back() <= 0) {
        return std::nullopt;
    }
    const double rate = curve.rate(labels.size() - 1).value;
    if (rate == 0) {
        return Forecast{.advice = Forecast::Advice::stop};
    }
    const Rounds rounds = roundsOf(labels, curve, std::max(0.0, nextLabels));
    const double batch = labels.back() / static_cast<double>(labels.size() - 1);
    std::vector<Guess> guesses;
    for (const double batches : firstLabelsInBatches) {
        for (const bool levelsOff : {false, true}) {
            guesses.push_back(guessWith(batches * batch, levelsOff, rounds));
        }
    }
    const Normal trend = blendOf(guesses, &Guess::trend);
    const Normal measured = blendOf(guesses, &Guess::measured);

    Forecast forecast{.gain = {.value = rate * shareFor(trend.mean),
                               .interval = {.low = rate * shareFor(std::min(trend.mean, measured.at(-errorsFor90))),
                                            .high = rate * shareFor(std::max(trend.mean, measured.at(errorsFor90)))}}};
    const double worstLoss = std::max(rate, 1 - rate); // The logarithms know no ceiling.
    forecast.gain.value = std::max(forecast.gain.value, -worstLoss);
    forecast.gain.interval.low = std::max(forecast.gain.interval.low, -worstLoss);
    if (shareFor(trend.at(-errorsForAdvice)) > Forecast::worthwhile) {
        forecast.advice = Forecast::Advice::goOn;
    } else if (shareFor(trend.at(errorsForAdvice)) < Forecast::worthwhile) {
        forecast.advice = Forecast::Advice::stop;
    }
    return forecast;
}

} // namespace gleaner
