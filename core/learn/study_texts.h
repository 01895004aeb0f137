#pragma once

#include "core/learn/training_set.h"
#include "core/text/letter_case.h"

namespace gleaner {

/// The texts that a model trains on: the labelled ones at their places in the training set, and then the unlabelled.
struct StudyTexts {
    /// A text that shows how people use words.
    struct Specimen {
        std::uint32_t row = 0;
        std::vector<LetterCase> cases{};
    };

    StudyTexts(const TrainingSet& training, std::span<const std::string> unlabelled);

    Corpus corpus;
    std::size_t labelled = 0;
    std::vector<Specimen> specimens; ///< The unlabelled texts, and a bounded share of the real labelled ones.
};

} // namespace gleaner
