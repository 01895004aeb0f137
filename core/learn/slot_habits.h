#pragma once

#include "core/learn/training_set.h"

namespace gleaner {

/// How each domain's labels tag each word. A new domain has few rows, but the others have seen its dates and places.
class SlotHabits {
public:
    /// Stands for a word that no other domain has.
    static constexpr SlotId unknown = -1;

    explicit SlotHabits(const TrainingSet& training);

    /// For each word, the slot that the other domains give it most often, which may be `noId`. A domain's own rows
    /// are left out, or its tagger would learn to trust what is only a copy of the answer.
    [[nodiscard]] std::vector<SlotId> elsewhere(Words words, DomainId domain) const;

private:
    struct Use {
        DomainId domain;
        SlotId slot;
        std::int32_t count;
    };
    struct Habit {
        SlotId overall = unknown;
        std::vector<std::pair<DomainId, SlotId>> without{}; ///< Where leaving a domain out changes it.
    };

    static Habit habitOf(std::span<const Use> uses);

    KeyIndex<WordId> m_words;
    std::vector<Habit> m_habits;
};

} // namespace gleaner
