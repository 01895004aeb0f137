#include "core/learn/intent_ranker.h"

#include "core/model/random.h"

namespace gleaner {
namespace {

constexpr float labelCost = 5;
constexpr float guessCost = 0.3F;
constexpr int rounds = 4;
constexpr float bayesInGuesses = 0.7F;
constexpr float bayesInVerdicts = 0.3F;
constexpr float guessTemperature = 0.1F;
constexpr float temperature = 0.2F;
constexpr float outsideTemperature = 0.08F;
constexpr std::size_t mostGuessedCells = 3'000'000; // Rows times classes, which a round's time grows with.

void softmax(Eigen::Ref<Eigen::ArrayXf> scores, float heat) {
    scores = ((scores - scores.maxCoeff()) / heat).max(-30.0F).exp();
    scores /= scores.sum();
}

void runEpochs(MarginAscent& ascent, std::span<const TaughtRow> taught, std::size_t epochs, Random& random,
               const Progress& progress) {
    std::vector<std::uint8_t> rest(taught.size()); // A row that is already right sits out the next passes.
    std::vector<std::uint32_t> awake;
    for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
        awake.clear();
        for (std::uint32_t index = 0; index < taught.size(); ++index) {
            if (rest[index] > 0) {
                --rest[index];
            } else {
                awake.push_back(index);
            }
        }
        random.shuffle(awake);
        for (std::size_t at = 0; at < awake.size(); ++at) {
            progress.checkCancelled();
            ascent.prefetch(taught[awake[std::min(at + 2, awake.size() - 1)]].row);
            const TaughtRow& next = taught[awake[at]];
            rest[awake[at]] = ascent.step(next, next.isGuessed ? guessCost : labelCost) ? 0 : 2;
        }
    }
}

/// Features beyond the table have no weights.
void scoreBy(const Table& weights, const SparseRows& rows, std::size_t row, Eigen::ArrayXf& scores) {
    scores.setZero(weights.cols());
    const std::span<const std::uint32_t> features = rows.featuresOf(row);
    for (auto first = features.begin(); first < features.end();) {
        const auto end =
            std::find_if(first, features.end(), [&](std::uint32_t next) { return next >= weights.rows(); });
        rows::addWeighted(input(weights), {first, end}, rows.valuesOf(row).data() + (first - features.begin()),
                          scores.data());
        first = end == features.end() ? end : end + 1;
    }
}

} // namespace

IntentMaterial::IntentMaterial(const TrainingSet& training, IntentEncoder& encoder)
    : classes(IntentModel::classesIn(training)), rows(encoder.takeRows()), featureCount(encoder.featureCount()),
      labelledFeatureCount(encoder.labelledFeatureCount()),
      unlabelled(classes.size() < 2
                     ? 0
                     : std::min(rows.size() - training.examples().size(), mostGuessedCells / classes.size())) {
    for (const Example& example : training.examples()) {
        truth.push_back(IntentModel::placeOf(example.label, classes));
    }
}

IntentRanker::IntentRanker(const IntentMaterial& material, std::span<const std::uint32_t> labelled,
                           const Progress& progress)
    : m_sizes(material.classes.size()), m_hasNegatives(material.classes.front().domain == noId) {
    std::vector<TaughtRow> taught;
    taught.reserve(labelled.size() + material.unlabelled);
    for (const std::uint32_t row : labelled) {
        if (const std::uint32_t own = material.truth[row]; own != notFound) {
            taught.push_back({.row = row, .shares = {{.ofClass = own}}});
            ++m_sizes[own];
        }
    }
    const auto countFeatures = [&] {
        m_bayes = NaiveBayes(material.rows, IntentEncoder::firstGram, material.featureCount, taught, m_sizes.size());
    };
    Random random(1);
    MarginAscent ascent(material.rows, material.featureCount, m_sizes.size());
    runEpochs(ascent, taught, std::clamp<std::size_t>(100'000 / (taught.size() + 1), 5, 10), random, progress);
    countFeatures();
    if (material.unlabelled == 0) {
        m_labelWeights = std::move(ascent).weights();
        return;
    }
    m_labelWeights = ascent.weights().topRows(material.labelledFeatureCount);
    for (std::size_t index = 0; index < material.unlabelled; ++index) {
        taught.push_back({.row = static_cast<std::uint32_t>(material.truth.size() + index), .isGuessed = true});
    }
    for (int round = 0; round < rounds; ++round) {
        guessClasses(material, ascent, std::span(taught).last(material.unlabelled), progress);
        runEpochs(ascent, taught, 1, random, progress);
        countFeatures();
    }
    m_weights = std::move(ascent).weights();
}

// Each row is judged without its own earlier guess, which it would otherwise only confirm.
void IntentRanker::guessClasses(const IntentMaterial& material, MarginAscent& ascent, std::span<TaughtRow> unlabelled,
                                const Progress& progress) const {
    Eigen::ArrayXf chances;
    for (TaughtRow& taught : unlabelled) {
        progress.checkCancelled();
        m_bayes.scoreWithout(material.rows, taught, chances);
        chances = (bayesInGuesses * chances) + ascent.scoresWithout(taught.row);
        softmax(chances, guessTemperature);
        const float least = chances.maxCoeff() / 5;
        const float sum = (chances > least).select(chances, 0).sum();
        taught.shares.clear();
        for (std::uint32_t own = 0; own < m_sizes.size(); ++own) {
            if (chances[own] > least) {
                taught.shares.push_back({.ofClass = own, .share = chances[own] / sum});
            }
        }
    }
}

void IntentRanker::judge(const SparseRows& rows, std::size_t row, Opinion& opinion) const {
    const Eigen::Index classes = std::ssize(m_sizes);
    Eigen::ArrayXf& confidences = opinion.confidences;
    scoreBy(m_labelWeights, rows, row, opinion.scratch);
    opinion.support = opinion.scratch.head(classes);
    if (m_weights.size() > 0) {
        scoreBy(m_weights, rows, row, opinion.scratch);
    }
    m_bayes.score(rows, row, opinion.bayes);
    confidences = opinion.scratch.head(classes) + (bayesInVerdicts * opinion.bayes);
    if (!m_hasNegatives || classes == 1) {
        softmax(confidences, temperature);
        confidences.maxCoeff(&opinion.verdict);
        return;
    }
    // Off-topic texts of the pool get guessed into intents, so the labels alone say what is out of domain.
    opinion.scratch.head(classes) = opinion.support;
    softmax(opinion.scratch.head(classes), outsideTemperature);
    auto intents = confidences.tail(classes - 1);
    softmax(intents, temperature);
    intents.maxCoeff(&opinion.verdict);
    confidences[0] = opinion.scratch[0];
    intents *= opinion.scratch.segment(1, classes - 1).sum();
    opinion.verdict = confidences[0] > 0.5F ? 0 : opinion.verdict + 1;
}

} // namespace gleaner
