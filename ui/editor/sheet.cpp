#include "ui/editor/sheet.h"

#include "ui/session/vocabulary.h"

#include <algorithm>
#include <cmath>

namespace gleaner::ui {

struct Sheet::Origin {
    Sheet sheet;
    Vocabulary vocabulary;
};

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

std::string Sheet::likelySlot(TextRange words) const {
    std::map<std::string, double> support{{"", 0}};
    for (const Offer& offer : offers) {
        for (const Span& span : offer.annotation.meaning.spans()) {
            const int shared =
                codePoints(std::min(span.end, words.end)) - codePoints(std::max(span.start, words.start));
            const int either =
                codePoints(std::max(span.end, words.end)) - codePoints(std::min(span.start, words.start));
            support[span.label] += offer.confidence.value_or(0) * std::pow(std::max(0.0, 1.0 * shared / either), 3);
        }
    }
    return std::ranges::max_element(support, {}, [](const auto& slot) { return slot.second; })->first;
}

void Sheet::prefill() {
    taken = offers.front();
    opening = draft = offers.front().annotation;
}

void Sheet::carryOver(const Vocabulary& now, const Vocabulary& earlier) {
    if (!origin && now.schema().keepsNamesOf(earlier.schema())) {
        return;
    }
    const auto from = origin ? origin : std::make_shared<const Origin>(Origin{*this, earlier});
    *this = from->sheet;
    origin = from;
    now.carryOver(opening.meaning, from->vocabulary);
    now.carryOver(draft.meaning, from->vocabulary);
    if (taken) {
        now.carryOver(taken->annotation.meaning, from->vocabulary);
    }
    for (Offer& offer : offers) {
        now.carryOver(offer.annotation.meaning, from->vocabulary);
    }
}

} // namespace gleaner::ui
