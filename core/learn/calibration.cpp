#include "core/learn/calibration.h"

#include "core/learn/calibration_folds.h"
#include "core/task/parallel.h"

#include <Eigen/Cholesky>

#include <array>
#include <cmath>

namespace gleaner {
namespace {

using Signs = Calibration::Signs;

enum Sign : std::uint8_t {
    constant,
    overRunnerUp,
    overAllOthers,
    support,
    supportLead,
    bayesLead,
    length,
    sizeOverRunnerUp,
    sizeOverMean,
    outOfDomain
};

/// What a sign weighs in most corpora, and how firmly that is held against a few rows that say otherwise.
struct Belief {
    double weight;
    double precision;
};
constexpr std::array<Belief, Signs::SizeAtCompileTime> prior{
    {{-0.7, 8}, {0.25, 30}, {0.15, 30}, {1.3, 2}, {2, 2}, {0.4, 5}, {0.6, 10}, {-0.45, 10}, {0, 3}, {0, 5}}};

struct Evidence {
    Signs signs;
    double runnerUp = 0;
    double others = 0;
};

struct Trial {
    Evidence evidence;
    bool isRight = false;
};

struct Findings {
    std::vector<Trial> trials;
    Claims claims;
};

/// Over the best of the others, or 0 without any.
double leadOf(std::size_t own, const Eigen::ArrayXf& scores) {
    const auto place = static_cast<Eigen::Index>(own);
    float rival = scores.size() > 1 ? std::numeric_limits<float>::lowest() : scores[place];
    for (Eigen::Index other = 0; other < scores.size(); ++other) {
        rival = other == place ? rival : std::max(rival, scores[other]);
    }
    return scores[place] - rival;
}

Evidence evidenceFor(const IntentRanker& ranker, const IntentRanker::Opinion& opinion, std::size_t tokens) {
    constexpr double least = 1e-12;
    constexpr double sizeSmoothing = 10; // Or holding out one row of three would give its class away.
    const std::span<const float> confidences(opinion.confidences.data(), opinion.confidences.size());
    const std::size_t verdict = opinion.verdict;
    const std::span<const float> sizes = ranker.sizes();
    Evidence evidence{.signs = {}, .runnerUp = least, .others = least};
    std::size_t rival = verdict;
    double rows = 0;
    for (std::size_t index = 0; index < confidences.size(); ++index) {
        rows += sizes[index];
        if (index != verdict) {
            evidence.others += confidences[index];
            if (confidences[index] > evidence.runnerUp) {
                evidence.runnerUp = confidences[index];
                rival = index;
            }
        }
    }
    const double own = confidences[verdict] + least;
    const double size = sizes[verdict] + sizeSmoothing;

    Signs& signs = evidence.signs;
    signs[constant] = 1;
    signs[overRunnerUp] = std::log(own / evidence.runnerUp);
    signs[overAllOthers] = std::log(own / evidence.others);
    signs[support] = opinion.support[static_cast<Eigen::Index>(verdict)];
    signs[supportLead] = leadOf(verdict, opinion.support);
    signs[bayesLead] = leadOf(verdict, opinion.bayes);
    signs[length] = std::log(std::clamp(static_cast<double>(tokens), 1.0, 50.0) / 7);
    signs[sizeOverRunnerUp] = std::log(size / (sizes[rival] + sizeSmoothing));
    signs[sizeOverMean] = std::log(size / ((rows / static_cast<double>(sizes.size())) + sizeSmoothing));
    signs[outOfDomain] = ranker.hasNegatives() && verdict == 0 ? 1 : 0;
    return evidence;
}

Findings tryFold(const TrainingSet& training, const IntentMaterial& material, const CalibrationFolds& folds,
                 std::size_t fold, const Progress& progress) {
    const IntentRanker ranker(material, folds.rowsWithout(fold), progress);
    if (std::ranges::count_if(ranker.sizes(), [](float size) { return size > 0; }) < 2) {
        return {}; // It has no choice to make, and so is not like the real one.
    }
    IntentRanker::Opinion opinion;
    Findings findings;
    for (const std::uint32_t row : folds.rowsOf(fold)) {
        progress.checkCancelled();
        ranker.judge(material.rows, row, opinion);
        findings.claims.heldOut.push_back(opinion.claim());
        findings.trials.push_back({.evidence = evidenceFor(ranker, opinion, training.corpus().words(row).size()),
                                   .isRight = opinion.verdict == material.truth[row]});
    }
    constexpr std::size_t enoughUnlabelled = 1000;
    for (std::size_t index = 0; index < std::min(material.unlabelled, enoughUnlabelled); ++index) {
        ranker.judge(material.rows, material.truth.size() + index, opinion);
        findings.claims.unlabelled.push_back(opinion.claim());
    }
    return findings;
}

double logistic(double score) {
    return 1 / (1 + std::exp(-score));
}

/// Minimises ½ Σ precision (w − prior weight)² − Σ log P(outcome | signs), by Newton's method.
Signs fit(std::span<const Trial> trials) {
    const Signs usual = Signs::NullaryExpr([](Eigen::Index sign) { return prior.at(sign).weight; });
    const Signs precision = Signs::NullaryExpr([](Eigen::Index sign) { return prior.at(sign).precision; });
    const auto loss = [&](const Signs& weights) {
        double sum = precision.dot((weights - usual).cwiseAbs2()) / 2;
        for (const Trial& trial : trials) {
            sum -= std::log(logistic((trial.isRight ? 1 : -1) * weights.dot(trial.evidence.signs)));
        }
        return sum;
    };
    constexpr double tolerance = 1e-4;
    Signs weights = usual;
    Signs step = Signs::Ones();
    for (int iteration = 0; iteration < 50 && step.norm() > tolerance; ++iteration) {
        Signs slope = precision.cwiseProduct(weights - usual);
        auto curvature = precision.asDiagonal().toDenseMatrix();
        for (const auto& [evidence, isRight] : trials) {
            const double chance = logistic(weights.dot(evidence.signs));
            slope += (chance - (isRight ? 1 : 0)) * evidence.signs;
            curvature += (chance * (1 - chance) * evidence.signs).lazyProduct(evidence.signs.transpose());
        }
        step = curvature.llt().solve(slope);
        for (const double before = loss(weights); step.norm() > tolerance && loss(weights - step) > before;) {
            step /= 2;
        }
        weights -= step;
    }
    return weights;
}

} // namespace

Calibration::Calibration(const TrainingSet& training, const IntentMaterial& material, const Progress& progress) {
    const CalibrationFolds folds(training, material.unlabelled);
    std::vector<Findings> ofFolds(folds.count());
    parallelFor(folds.count(), [&](std::size_t fold, std::size_t) {
        ofFolds[fold] = tryFold(training, material, folds, fold, progress);
    });
    Findings all;
    for (const auto& [trials, claims] : ofFolds) {
        std::ranges::copy(trials, std::back_inserter(all.trials));
        std::ranges::copy(claims.heldOut, std::back_inserter(all.claims.heldOut));
        std::ranges::copy(claims.unlabelled, std::back_inserter(all.claims.unlabelled));
    }
    m_weights = fit(all.trials);
    m_scope = Scope(std::move(all.claims), material.classes.size());
}

Calibration::Chances Calibration::chances(const IntentRanker& ranker, const IntentRanker::Opinion& opinion,
                                          std::size_t tokens) const {
    const Evidence evidence = evidenceFor(ranker, opinion, tokens);
    // No hold-out can vouch for odds beyond a thousand to one. Flattening them also keeps them apart at seven digits.
    constexpr double surest = 7;
    const double score = m_weights.dot(evidence.signs);
    const double amongKnown = logistic(score > surest ? surest + std::log1p(score - surest) : score);
    const bool isOutside = evidence.signs[outOfDomain] > 0;
    const double isKnown = isOutside ? 1 : m_scope.chanceOfKnown(opinion.claim());
    constexpr double leeway = 1 - 1e-6; // Against ties, and rounding.
    return {.ofVerdict = isKnown * amongKnown,
            .scaleOfOthers =
                isKnown * std::min((1 - amongKnown) / evidence.others, amongKnown / evidence.runnerUp) * leeway};
}

} // namespace gleaner
