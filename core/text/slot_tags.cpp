#include "core/text/slot_tags.h"

namespace gleaner {

std::vector<TokenSlot> tokenSlotsOf(std::span<const Token> tokens, std::span<const SlotSpan> spans) {
    std::vector<TokenSlot> slots(tokens.size());
    auto span = spans.begin();
    auto previous = spans.end();
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        while (span != spans.end() && span->end <= tokens[index].start) {
            ++span;
        }
        if (span != spans.end() && span->start < tokens[index].end) {
            slots[index] = {.slot = span->slot, .continues = span == previous};
            previous = span;
        }
    }
    return slots;
}

std::vector<TokenSlot> tokenSlotsOf(const Example& example, Tokenizer& tokenizer) {
    return tokenSlotsOf(tokenizer.split(example.text), example.label.spans());
}

std::vector<SlotSpan> spansOf(std::span<const Token> tokens, std::span<const TokenSlot> slots) {
    std::vector<SlotSpan> spans;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (slots[index].continues) {
            spans.back().end = tokens[index].end;
        } else if (slots[index].slot != noId) {
            spans.push_back({.start = tokens[index].start, .end = tokens[index].end, .slot = slots[index].slot});
        }
    }
    return spans;
}

} // namespace gleaner
