#pragma once

#include "core/learn/calibration.h"
#include "core/learn/crf.h"
#include "core/learn/intent_model.h"
#include "core/model/hypothesis.h"

#include <map>
#include <memory>

namespace gleaner {

struct NluOptions {
    bool isCalibrated = true; ///< Whether a confidence is the chance of being right, which takes longer to train.
    bool hasSlots = true;     ///< Without the CRFs, guesses say nothing about slots.
};

/// The model that the labels are for: every domain's intent classifier and CRF, merged into one n-best list.
class NluModel {
public:
    /// Each thread brings its own, for one model.
    struct Scratch {
        Tokenizer tokenizer;
        Lexicon lexicon;
        IntentModel::Scratch intents;
        std::vector<float> calibration;
        std::map<DomainId, Crf::Scratch> taggers;
    };

    NluModel(const TrainingSet& training, Progress& progress, NluOptions options = {});

    /// Up to so many `intents`: the model's verdict, and then the others by confidence. Each comes with up to
    /// `taggings` of its likeliest sets of spans.
    std::vector<Hypothesis> read(std::string_view text, std::size_t intents, Scratch& scratch,
                                 std::size_t taggings = 1) const;

    /// `read` for many texts, on all threads.
    [[nodiscard]] std::vector<std::vector<Hypothesis>> readAll(std::span<const std::string_view> texts,
                                                               std::size_t count, const Progress& progress) const;

private:
    std::optional<SlotHabits> m_habits; ///< Only with taggers.
    std::unique_ptr<IntentModel> m_intents;
    std::optional<Calibration> m_calibration;
    std::map<DomainId, std::unique_ptr<Crf>> m_taggers;
};

} // namespace gleaner
