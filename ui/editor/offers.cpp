#include "ui/editor/offers.h"

#include "ui/editor/offers_view.h"
#include "ui/session/vocabulary.h"

namespace gleaner::ui {
namespace {

void addOnce(Sheet& sheet, Offer offer) {
    const auto isSame = [&](const Offer& other) { return looksSame(other.annotation, offer.annotation); };
    if (sheet.offers.size() < OffersView::mostOffers && std::ranges::none_of(sheet.offers, isSame)) {
        sheet.offers.push_back(std::move(offer));
    }
}

} // namespace

void addSuggestions(Sheet& sheet, const Adviser& adviser, const Vocabulary& vocabulary) {
    const std::vector<Hypothesis> readings = adviser.readingsOf(sheet.text, OffersView::mostOffers);
    for (const Hypothesis& reading : readings) {
        const Annotation annotation = reading.guess.domain == noId
                                          ? Annotation{.verdict = Verdict::unsupported}
                                          : Annotation{.meaning = vocabulary.meaningOf(reading.guess)};
        if (annotation.verdict != Verdict::labelled || annotation.meaning.isLabelled()) {
            addOnce(sheet, {.annotation = annotation,
                            .confidence = reading.wholeConfidence(),
                            .intentConfidence = reading.confidence});
        }
    }
    if (!sheet.offers.empty() && looksSame(sheet.draft, {})) {
        sheet.prefill();
    }
}

Sheet sheetFor(const BatchItem& item, const Batch& batch, const Adviser* adviser, const Vocabulary& vocabulary) {
    // A model that helped to label a test row would be measured on its own opinion.
    Sheet sheet{.text = item.text, .takesSuggestions = !batch.mode.isBlind && !item.isTestRow};
    if (!batch.mode.isBlind && item.accepted.isLabelled()) {
        addOnce(sheet, {.annotation = {.meaning = item.accepted}});
        for (const std::string& intent :
             batch.facts.approach == Approach::split ? batch.intents : std::vector<std::string>()) {
            addOnce(sheet, {.annotation = {.meaning = {batch.domain, intent, item.accepted.slots}}});
        }
    }
    if (sheet.takesSuggestions && batch.facts.approach == Approach::cluster && !batch.intents.empty()) {
        // The model cannot suggest an intent that has no labels yet.
        addOnce(sheet, {.annotation = {.meaning = {batch.domain, batch.intents.front(), std::vector<Span>()}},
                        .isOfCluster = true});
    }
    if (item.annotation) {
        sheet.opening = sheet.draft = *item.annotation;
    } else if (!sheet.offers.empty()) {
        sheet.prefill();
    }
    if (sheet.takesSuggestions && adviser != nullptr) {
        addSuggestions(sheet, *adviser, vocabulary);
    }
    return sheet;
}

Sheet sheetFor(const std::string& text, std::span<const Annotation> labels) {
    Sheet sheet{.text = text};
    for (const Annotation& label : labels) {
        addOnce(sheet, {.annotation = label});
    }
    sheet.prefill();
    return sheet;
}

} // namespace gleaner::ui
