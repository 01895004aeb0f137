#include "core/learn/slot_habits.h"

#include "core/model/random.h"
#include "core/text/slot_tags.h"

#include <map>

namespace gleaner {

SlotHabits::SlotHabits(const TrainingSet& training) {
    KeyIndex<std::uint64_t> seen;
    std::vector<std::uint32_t> places; // Of each word, domain and slot, among that word's uses.
    std::vector<std::vector<Use>> uses;
    Tokenizer tokenizer;
    for (const Example& example : training.examples()) {
        if (!example.label.slots || example.label.domain == noId) {
            continue;
        }
        const std::span<const Token> tokens = tokenizer.split(example.text);
        const std::vector<TokenSlot> slots = tokenSlotsOf(tokens, *example.label.slots);
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const std::uint32_t word = m_words.insert(tokens[at].word).first;
            uses.resize(m_words.size());
            const auto [number, isNew] = seen.insert(combine(combine(word, example.label.domain), slots[at].slot));
            if (isNew) {
                places.push_back(static_cast<std::uint32_t>(uses[word].size()));
                uses[word].push_back({.domain = example.label.domain, .slot = slots[at].slot, .count = 0});
            }
            ++uses[word][places[number]].count;
        }
    }
    m_habits.resize(uses.size());
    std::ranges::transform(uses, m_habits.begin(), habitOf);
}

SlotHabits::Habit SlotHabits::habitOf(std::span<const Use> uses) {
    const auto commonestWithout = [&](DomainId domain) {
        std::map<SlotId, std::int32_t> counts{{unknown, 0}};
        for (const Use& use : uses) {
            counts[use.slot] += use.domain != domain ? use.count : 0;
        }
        return std::ranges::max_element(counts, {}, [](const auto& slot) { return slot.second; })->first;
    };
    Habit habit{.overall = commonestWithout(noId)};
    for (const Use& use : uses) {
        if (const SlotId other = use.slot == habit.overall ? commonestWithout(use.domain) : habit.overall;
            other != habit.overall) {
            habit.without.emplace_back(use.domain, other);
        }
    }
    return habit;
}

std::vector<SlotId> SlotHabits::elsewhere(Words words, DomainId domain) const {
    std::vector<SlotId> slots(words.size(), unknown);
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (const std::uint32_t word = m_words.find(words[at]); word != notFound) {
            const auto& [overall, without] = m_habits[word];
            const auto own = std::ranges::find(without, domain, &std::pair<DomainId, SlotId>::first);
            slots[at] = own == without.end() ? overall : own->second;
        }
    }
    return slots;
}

} // namespace gleaner
