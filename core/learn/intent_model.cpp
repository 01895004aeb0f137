#include "core/learn/intent_model.h"

#include "core/learn/corpus_features.h"

#include <cmath>
#include <numeric>
#include <set>

namespace gleaner {
namespace {

constexpr float cost = 100;
constexpr float biasValue = 0.15F;

} // namespace

std::vector<IntentModel::Class> IntentModel::classesIn(const TrainingSet& training) {
    std::set<Class> found;
    for (const Example& example : training.examples()) {
        found.insert({.domain = example.label.domain, .intent = example.label.intent});
    }
    std::vector<Class> classes;
    for (const Class& next : found) {
        if (!classes.empty() && classes.back() == Class{.domain = next.domain, .intent = noId}) {
            classes.pop_back(); // The domain has real intents, and these rows just lack theirs.
        }
        classes.push_back(next);
    }
    return classes;
}

std::uint32_t IntentModel::placeOf(const Label& label, std::span<const Class> classes) {
    const auto found = std::ranges::equal_range(classes, Class{.domain = label.domain, .intent = label.intent});
    return found.empty() ? notFound : static_cast<std::uint32_t>(found.begin() - classes.begin());
}

IntentModel::IntentModel(const TrainingSet& training, const Progress& progress)
    : m_classes(classesIn(training)), m_features(training.corpus()) {
    std::vector<std::span<const Class>> domains;
    std::vector<int> classCounts;
    for (auto first = m_classes.begin(); first != m_classes.end(); first += std::ssize(domains.back())) {
        domains.emplace_back(std::ranges::equal_range(m_classes, first->domain, {}, &Class::domain));
        classCounts.push_back(static_cast<int>(domains.back().size()) + 1);
    }
    const auto truth = [&](std::size_t row, std::size_t head) {
        const Label& label = training.examples()[row].label;
        const auto own = domains[head];
        if (label.domain != own.front().domain) {
            return static_cast<int>(own.size());
        }
        const auto found = std::ranges::find(own, label.intent, &Class::intent);
        return found == own.end() ? MaxEnt::unknownClass : static_cast<int>(found - own.begin());
    };
    m_classifiers = MaxEnt(vectorise(training.corpus()), m_features.count(), classCounts, truth, cost, progress);
}

SparseRows IntentModel::vectorise(const CorpusView& corpus) const {
    CorpusFeatures features(m_features, corpus);
    SparseRows data;
    for (std::size_t row = 0; row < corpus.size(); ++row) {
        const IntentFeatures::Vector& vector = features.of(row);
        const float scale = 1 / std::sqrt(vector.squaredNorm);
        data.features.insert(data.features.end(), vector.features.begin(), vector.features.end());
        std::ranges::transform(vector.values, std::back_inserter(data.values),
                               [&](float value) { return value * scale; });
        data.features.push_back(IntentFeatures::bias);
        data.values.push_back(biasValue);
        data.starts.push_back(data.features.size());
    }
    return data;
}

std::uint32_t IntentModel::rememberWord(WordId word, const LexiconView& lexicon, Scratch& scratch) const {
    const auto [number, isNew] = scratch.m_words.insert(word);
    if (isNew) {
        const auto width = static_cast<std::size_t>(m_classifiers.weights().cols());
        IntentFeatures::Vector& vector = scratch.m_vector;
        vector.clear();
        m_features.addWord(word, lexicon.spelling(word), vector);
        scratch.m_wordNorms.push_back(vector.squaredNorm);
        scratch.m_wordScores.resize((number + 1) * width);
        rows::addWeighted(input(m_classifiers.weights()), vector.features, vector.values.data(),
                          &scratch.m_wordScores[number * width]);
    }
    return number;
}

std::size_t IntentModel::verdict(std::span<const float> confidences) const {
    const auto intents = confidences.subspan(m_classes.front().domain == noId ? 1 : 0);
    const bool isOutside =
        intents.size() < confidences.size() && confidences.front() > std::reduce(intents.begin(), intents.end());
    return isOutside ? 0 : static_cast<std::size_t>(&*std::ranges::max_element(intents) - confidences.data());
}

std::span<const float> IntentModel::confidences(const Sentence& sentence, Scratch& scratch) const {
    constexpr std::size_t mostRemembered = std::size_t{1} << 24U;
    if (scratch.m_wordScores.size() > mostRemembered) {
        scratch = {};
    }
    const Table& weights = m_classifiers.weights();
    Eigen::ArrayXf& scores = scratch.m_scores;
    scores.setZero(weights.cols());
    float squaredNorm = 0;
    for (const WordId word : sentence.words) {
        const std::uint32_t number = rememberWord(word, *sentence.lexicon, scratch);
        scores += Eigen::Map<Eigen::ArrayXf>(&scratch.m_wordScores[number * scores.size()], scores.size());
        squaredNorm += scratch.m_wordNorms[number];
    }
    IntentFeatures::Vector& phrases = scratch.m_vector;
    phrases.clear();
    m_features.addPhrases(sentence.words, phrases);
    rows::addWeighted(input(weights), phrases.features, phrases.values.data(), scores.data());
    scores = (scores * (1 / std::sqrt(squaredNorm + phrases.squaredNorm))) +
             (biasValue * weights.row(IntentFeatures::bias).transpose().array());
    m_classifiers.toProbabilities(scores);

    std::vector<float>& confidences = scratch.m_confidences;
    confidences.clear();
    for (const MaxEnt::Head& head : m_classifiers.heads()) {
        const float* first = scores.data() + head.column;
        confidences.insert(confidences.end(), first, first + head.classes - 1);
    }
    // Several domains may claim one text, and then they share the confidence.
    Eigen::Map<Eigen::ArrayXf> all(confidences.data(), std::ssize(confidences));
    all /= std::max(1.0F, all.sum());
    return confidences;
}

} // namespace gleaner
