#pragma once

#include "core/model/dossier.h"
#include "core/text/boundaries.h"
#include "core/text/slot_tags.h"

namespace gleaner {

/// What an answer says of the intent. Junk and unsupported requests count as two more intents.
struct IntentKey {
    Verdict verdict = Verdict::labelled;
    DomainId domain = noId;
    IntentId intent = noId;

    auto operator<=>(const IntentKey&) const = default;
};

inline IntentKey intentKeyOf(const Answer& answer) {
    return {.verdict = answer.verdict, .domain = answer.label.domain, .intent = answer.label.intent};
}

/// Compares the labels of one text by token. It cuts the text only once spans differ.
class Likeness {
public:
    /// The text must outlive it.
    explicit Likeness(std::string_view text) : m_text(text) {}

    std::span<const Token> tokens();
    std::vector<TokenSlot> tagsOf(const Label& label) { return tokenSlotsOf(tokens(), label.spans()); }
    /// Widened to whole tokens, and without details.
    std::vector<SlotSpan> tokenSpansOf(const Label& label) { return spansOf(tokens(), tagsOf(label)); }

    bool haveSameSlots(const Label& first, const Label& second);
    /// Slots that either has not looked at cannot differ.
    bool agreesWith(const Answer& given, const Answer& known);
    bool areSame(const Answer& first, const Answer& second);
    /// The words whose slots they do not all agree on.
    std::vector<TextRange> differencesIn(std::span<const Answer> answers);

private:
    std::string_view m_text;
    std::optional<std::vector<Token>> m_tokens;
};

} // namespace gleaner
