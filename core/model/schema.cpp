#include "core/model/schema.h"

namespace gleaner {

Meaning Schema::named(const Label& label) const {
    Meaning meaning;
    if (label.domain != noId) {
        meaning.domain = domains.at(label.domain).name;
    }
    if (label.intent != noId) {
        meaning.intent = intents.at(label.intent).name;
    }
    if (label.slots) {
        auto& spans = meaning.slots.emplace();
        for (const SlotSpan& span : *label.slots) {
            spans.push_back(
                {.start = span.start, .end = span.end, .label = slots.at(span.slot), .details = span.details});
        }
    }
    return meaning;
}

} // namespace gleaner
