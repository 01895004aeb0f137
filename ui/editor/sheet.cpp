#include "ui/editor/sheet.h"

#include "ui/session/vocabulary.h"

#include <algorithm>

namespace gleaner::ui {

bool looksSame(const Annotation& first, const Annotation& second) {
    return first.verdict == second.verdict && first.reason == second.reason &&
           first.meaning.domain == second.meaning.domain && first.meaning.intent == second.meaning.intent &&
           std::ranges::equal(first.meaning.spans(), second.meaning.spans());
}

bool Sheet::isEdited() const {
    return !looksSame(draft, opening);
}

SuggestionUse Sheet::suggestionUse() const {
    if (std::ranges::none_of(offers, [](const Offer& offer) { return offer.confidence.has_value(); })) {
        return SuggestionUse::noneShown;
    }
    const auto same = std::ranges::find_if(offers, [&](const Offer& one) { return looksSame(one.annotation, draft); });
    if (same == offers.end()) {
        return SuggestionUse::corrected;
    }
    return same == offers.begin() ? SuggestionUse::tookFirst : SuggestionUse::tookAnother;
}

void Sheet::prefill() {
    taken = offers.front();
    opening = draft = offers.front().annotation;
}

void Sheet::carryOver(const Vocabulary& now, const Vocabulary& earlier) {
    now.carryOver(opening.meaning, earlier);
    now.carryOver(draft.meaning, earlier);
    if (taken) {
        now.carryOver(taken->annotation.meaning, earlier);
    }
    for (Offer& offer : offers) {
        now.carryOver(offer.annotation.meaning, earlier);
    }
}

} // namespace gleaner::ui
