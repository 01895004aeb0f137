#pragma once

#include "core/model/batch.h"
#include "core/text/boundaries.h"

#include <memory>
#include <optional>
#include <vector>

namespace gleaner::ui {

class Vocabulary;

/// A whole reading that one digit takes.
struct Offer {
    Annotation annotation;
    std::optional<double> confidence{}; ///< Only the model's have one.
    double intentConfidence = 0;
    bool isOfCluster = false; ///< The intent that its batch was made for.
};

/// All that the editor holds of one utterance, apart from the selection. Undo swaps these.
struct Sheet {
    std::string text{};
    Annotation opening{}; ///< What it has without any edit: its answer, its earlier label, or the suggestion.
    Annotation draft{};
    std::optional<Offer> taken{}; ///< The offer that the draft started from, while it is not saved.
    std::vector<Offer> offers{};
    bool takesSuggestions = false;
    /// The sheet before it was carried over to other names, so that undoing a merge or a deletion brings it back.
    struct Origin;
    std::shared_ptr<const Origin> origin{};

    [[nodiscard]] bool isEdited() const;
    [[nodiscard]] SuggestionUse suggestionUse() const;
    /// The slot that the model's readings give most of these words, or an empty string.
    [[nodiscard]] std::string likelySlot(TextRange words) const;
    /// Starts from the first offer.
    void prefill();
    void carryOver(const Vocabulary& now, const Vocabulary& earlier);
};

/// "Nobody looked at the slots" and "no slots" look alike in the editor.
bool looksSame(const Annotation& first, const Annotation& second);

} // namespace gleaner::ui
