#include "core/agree/likeness.h"

namespace gleaner {

std::span<const Token> Likeness::tokens() {
    if (!m_tokens) {
        static thread_local Tokenizer tokenizer;
        const std::span<const Token> split = tokenizer.split(m_text);
        return m_tokens.emplace(split.begin(), split.end());
    }
    return *m_tokens;
}

bool Likeness::haveSameSlots(const Label& first, const Label& second) {
    return std::ranges::equal(first.spans(), second.spans()) || tagsOf(first) == tagsOf(second);
}

bool Likeness::agreesWith(const Answer& given, const Answer& known) {
    return intentKeyOf(given) == intentKeyOf(known) &&
           (!known.label.slots || !given.label.slots || haveSameSlots(given.label, known.label));
}

bool Likeness::areSame(const Answer& first, const Answer& second) {
    return intentKeyOf(first) == intentKeyOf(second) && haveSameSlots(first.label, second.label);
}

std::vector<TextRange> Likeness::differencesIn(std::span<const Answer> answers) {
    std::vector<std::vector<TokenSlot>> tags;
    for (const Answer& answer : answers) {
        if (answer.label.slots) {
            tags.push_back(tagsOf(answer.label));
        }
    }
    std::vector<TextRange> ranges;
    bool followsOne = false;
    for (std::size_t token = 0; token < tokens().size(); ++token) {
        const bool differs =
            std::ranges::any_of(tags, [&](const auto& other) { return other[token] != tags[0][token]; });
        if (differs) {
            (followsOne ? ranges.back() : ranges.emplace_back(TextRange{.start = tokens()[token].start})).end =
                tokens()[token].end;
        }
        followsOne = differs;
    }
    return ranges;
}

} // namespace gleaner
