#include "core/audit/audited_texts.h"

namespace gleaner::audit {

TokenLabel TokenLabel::of(const Example& example, Tokenizer& tokenizer) {
    const Label& label = example.label;
    return {.domain = label.domain,
            .intent = label.intent,
            .tags = label.slots ? std::optional(tokenSlotsOf(example, tokenizer)) : std::nullopt};
}

Label TokenLabel::appliedTo(const Example& example, Tokenizer& tokenizer) const {
    if (domain == noId) {
        return {};
    }
    const bool keepsIntent = intent == noId && domain == example.label.domain;
    Label label{.domain = domain, .intent = keepsIntent ? example.label.intent : intent};
    const std::span<const Token> tokens = tokenizer.split(example.text);
    if (!tags || tags->size() != tokens.size() || *tags == tokenSlotsOf(tokens, example.label.spans())) {
        label.slots = example.label.slots;
        return label;
    }
    label.slots = spansOf(tokens, *tags);
    for (const SlotSpan& old : example.label.spans()) {
        for (const SlotSpan& widened : spansOf(tokens, tokenSlotsOf(tokens, {&old, 1}))) {
            std::ranges::replace(*label.slots, widened, old);
        }
    }
    return label;
}

bool TokenLabel::contradicts(const TokenLabel& other) const {
    return domain != other.domain || (intent != other.intent && intent != noId && other.intent != noId) ||
           (tags && other.tags && *tags != *other.tags);
}

} // namespace gleaner::audit
