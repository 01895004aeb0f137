#pragma once

#include "core/model/label.h"
#include "core/text/tokenizer.h"

#include <compare>
#include <span>
#include <vector>

namespace gleaner {

/// One token's part in the slots of its text. Twins compare by these, since their offsets may differ.
struct TokenSlot {
    SlotId slot = noId;
    bool continues = false; ///< The token before it is in the same span.

    auto operator<=>(const TokenSlot&) const = default;
};

/// A token that a span touches belongs to it.
std::vector<TokenSlot> tokenSlotsOf(std::span<const Token> tokens, std::span<const SlotSpan> spans);
std::vector<TokenSlot> tokenSlotsOf(const Example& example, Tokenizer& tokenizer);

std::vector<SlotSpan> spansOf(std::span<const Token> tokens, std::span<const TokenSlot> slots);

} // namespace gleaner
