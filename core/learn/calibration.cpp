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
    ownOdds,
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
    {{0.4, 20}, {0.5, 20}, {0.65, 20}, {0.07, 30}, {0.08, 200}, {0.25, 50}, {-0.4, 30}, {-0.6, 3}, {0, 5}}};

struct Evidence {
    Signs signs;
    double runnerUp = 0;
    double others = 0;
    double mass = 0; ///< All confidences together: how much the domains claim the text.
};

struct Trial {
    Evidence evidence;
    bool isRight = false;
};

Evidence evidenceFor(const IntentModel& model, const NaiveBayes& bayes, Words words, std::span<const float> confidences,
                     std::vector<float>& scratch) {
    constexpr double least = 1e-12;
    constexpr double sizeSmoothing = 10; // Or holding out one row of three would give its class away.
    const std::size_t verdict = model.verdict(confidences);
    const std::span<const float> sizes = bayes.sizes();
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
    const auto tokens = static_cast<double>(std::max<std::size_t>(words.size(), 1));
    evidence.mass = own + evidence.others;

    Signs& signs = evidence.signs;
    signs[constant] = 1;
    signs[overRunnerUp] = std::log(own / evidence.runnerUp);
    signs[overAllOthers] = std::log(own / evidence.others);
    signs[ownOdds] = std::log(own / std::max({1 - own, evidence.others, 1e-7}));
    signs[bayesLead] = std::clamp(bayes.lead(words, verdict, scratch) / std::sqrt(tokens), -50.0, 50.0);
    signs[length] = std::log(std::min(tokens, 50.0) / 7);
    signs[sizeOverRunnerUp] = std::log(size / (sizes[rival] + sizeSmoothing));
    signs[sizeOverMean] = std::log(size / ((rows / static_cast<double>(sizes.size())) + sizeSmoothing));
    signs[outOfDomain] = model.classes()[verdict].domain == noId ? 1 : 0;
    return evidence;
}

std::vector<Trial> tryFold(const TrainingSet& training, const CalibrationFolds& folds, std::size_t fold,
                           const Progress& progress) {
    const TrainingSet rest = folds.without(fold);
    const IntentModel model(rest, progress);
    if (model.classes().size() < 2) {
        return {}; // It has no choice to make, and so is not like the real one.
    }
    const NaiveBayes bayes(rest);
    const CorpusView corpus = training.corpus();
    IntentModel::Scratch scratch;
    std::vector<float> scores;
    std::vector<Trial> trials;
    for (const std::uint32_t row : folds.rowsOf(fold)) {
        progress.checkCancelled();
        const auto confidences = model.confidences(corpus.sentence(row), scratch);
        const std::uint32_t truth = IntentModel::placeOf(training.examples()[row].label, model.classes());
        trials.push_back({.evidence = evidenceFor(model, bayes, corpus.words(row), confidences, scores),
                          .isRight = model.verdict(confidences) == truth});
    }
    return trials;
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

double medianMass(std::vector<Trial> trials) {
    if (trials.empty()) {
        return 0;
    }
    const auto middle = trials.begin() + (std::ssize(trials) / 2);
    std::ranges::nth_element(trials, middle, {}, [](const Trial& trial) { return trial.evidence.mass; });
    return middle->evidence.mass;
}

} // namespace

Calibration::Calibration(const TrainingSet& training, const Progress& progress) : m_bayes(training) {
    const CalibrationFolds folds(training);
    std::vector<std::vector<Trial>> ofFolds(folds.count());
    parallelFor(folds.count(),
                [&](std::size_t fold, std::size_t) { ofFolds[fold] = tryFold(training, folds, fold, progress); });
    std::vector<Trial> trials;
    for (const std::vector<Trial>& some : ofFolds) {
        trials.insert(trials.end(), some.begin(), some.end());
    }
    m_weights = fit(trials);
    m_strangeMass = medianMass(std::move(trials)) / 20;
}

Calibration::Chances Calibration::chances(const IntentModel& model, Words words, std::span<const float> confidences,
                                          std::vector<float>& scratch) const {
    const Evidence evidence = evidenceFor(model, m_bayes, words, confidences, scratch);
    // No hold-out can vouch for odds beyond a thousand to one. Flattening them also keeps them apart at seven digits.
    constexpr double surest = 7;
    const double score = m_weights.dot(evidence.signs);
    const double amongKnown = logistic(score > surest ? surest + std::log1p(score - surest) : score);
    // Every held-out row has some class, so they cannot teach that a text which no domain claims may have none.
    const double isKnown = 1 / (1 + std::pow(m_strangeMass / evidence.mass, 4));
    constexpr double leeway = 1 - 1e-6; // Against ties, and rounding.
    return {.ofVerdict = isKnown * amongKnown,
            .scaleOfOthers =
                isKnown * std::min((1 - amongKnown) / evidence.others, amongKnown / evidence.runnerUp) * leeway};
}

} // namespace gleaner
