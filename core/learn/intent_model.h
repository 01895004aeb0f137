#pragma once

#include "core/learn/intent_features.h"
#include "core/learn/maxent.h"
#include "core/learn/training_set.h"

namespace gleaner {

/// For each domain, a maximum-entropy classifier over its intents and an out-of-domain class. The negatives, where
/// there are any, count as one more domain.
class IntentModel {
public:
    /// The negatives' class has no domain. A domain whose rows only have slots has a class with no intent.
    struct Class {
        DomainId domain = noId;
        IntentId intent = noId;

        auto operator<=>(const Class&) const = default;
    };

    /// Each thread brings its own, for one model.
    class Scratch {
        friend class IntentModel;
        KeyIndex<WordId> m_words;
        std::vector<float> m_wordScores;
        std::vector<float> m_wordNorms;
        IntentFeatures::Vector m_vector;
        Eigen::ArrayXf m_scores;
        std::vector<float> m_confidences;
    };

    /// In order, as a model of this training has them.
    static std::vector<Class> classesIn(const TrainingSet& training);
    /// The label's among those, or `notFound`.
    static std::uint32_t placeOf(const Label& label, std::span<const Class> classes);

    IntentModel(const TrainingSet& training, const Progress& progress);

    [[nodiscard]] std::span<const Class> classes() const { return m_classes; }

    /// One for each class, until the scratch space is used again. Together they are at most 1.
    std::span<const float> confidences(const Sentence& sentence, Scratch& scratch) const;

    /// The most confident class, but "out of domain" only if it outweighs all intents together.
    [[nodiscard]] std::size_t verdict(std::span<const float> confidences) const;

private:
    [[nodiscard]] SparseRows vectorise(const CorpusView& corpus) const;
    std::uint32_t rememberWord(WordId word, const LexiconView& lexicon, Scratch& scratch) const;

    std::vector<Class> m_classes;
    IntentFeatures m_features;
    MaxEnt m_classifiers;
};

} // namespace gleaner
