#pragma once

#include "core/learn/training_set.h"
#include "core/text/slot_tags.h"

namespace gleaner::audit {

/// A label whose slots are given by token, so that it fits every twin of its text.
struct TokenLabel {
    DomainId domain = noId;
    IntentId intent = noId;
    std::optional<std::vector<TokenSlot>> tags{};

    [[nodiscard]] std::span<const TokenSlot> tagsIfAny() const { return tags ? *tags : std::span<const TokenSlot>(); }

    static TokenLabel of(const Example& example, Tokenizer& tokenizer);
    /// For this example's text. Its spans that stay keep their exact ends and their details.
    [[nodiscard]] Label appliedTo(const Example& example, Tokenizer& tokenizer) const;

    /// Slots that nobody looked at cannot differ, nor can an intent that a domain's row lacks.
    [[nodiscard]] bool contradicts(const TokenLabel& other) const;
    auto operator<=>(const TokenLabel&) const = default;
};

/// The distinct texts, each with the label that trains.
struct AuditedTexts {
    TrainingSet training;
    std::vector<TokenLabel> labels{};
    std::vector<bool> isKept{}; ///< A lead has vouched for the label.
};

enum class Fault : std::uint8_t { intent, slotName, boundary, missingSpan, needlessSpan, twin };

/// What speaks against one text's intent, or against its slots.
struct Doubt {
    double odds = 0; ///< Of being wrong. Without any alternative they are 0, and the rest is empty.
    Fault fault = Fault::intent;
    TokenLabel fix{};
};

} // namespace gleaner::audit
