#pragma once

#include "core/learn/calibration.h"
#include "core/learn/slot_model.h"
#include "core/model/hypothesis.h"

namespace gleaner {

struct NluOptions {
    bool isCalibrated = true; ///< Whether a confidence is the chance of being right, which takes longer to train.
    bool hasSlots = true;     ///< Without the CRFs, guesses say nothing about slots.
};

/// The model that the labels are for: it ranks all intents, and tags the slots under each.
class NluModel {
public:
    /// Each thread brings its own, for one model.
    struct Scratch {
        Tokenizer tokenizer;
        Lexicon lexicon;
        IntentFeatures::Vector features;
        SparseRows encoded;
        IntentRanker::Opinion opinion;
        SlotModel::Scratch taggers;
    };

    /// The training set must not be empty.
    NluModel(const TrainingSet& training, const Background& background, Progress& progress, NluOptions options = {});

    /// Up to so many `intents`: the model's verdict, and then the others by confidence. Each comes with up to
    /// `taggings` of its likeliest sets of spans.
    std::vector<Hypothesis> read(std::string_view text, std::size_t intents, Scratch& scratch,
                                 std::size_t taggings = 1) const;

    /// `read` for many texts, on all threads.
    [[nodiscard]] std::vector<std::vector<Hypothesis>> readAll(std::span<const std::string_view> texts,
                                                               std::size_t count, const Progress& progress) const;

    NluModel() = default; ///< To be read from an archive.
    void serialize(auto& archive) { archive(m_classes, m_encoder, m_ranker, m_calibration, m_slots); }

private:
    void learnIntents(const TrainingSet& training, const StudyTexts& texts, bool isCalibrated,
                      const Progress& progress);

    std::vector<IntentModel::Class> m_classes;
    std::unique_ptr<IntentEncoder> m_encoder;
    std::unique_ptr<IntentRanker> m_ranker;
    std::unique_ptr<Calibration> m_calibration; // May be absent, like the next.
    std::unique_ptr<SlotModel> m_slots;
};

} // namespace gleaner
