#pragma once

#include "core/pool/corpus.h"

namespace gleaner {

/// Phrases of known kinds, such as the values of slots or the entries of lists, and where they occur in a text.
class KnownValues {
public:
    struct Value {
        Words words;
        std::int32_t kind = 0;
    };

    struct Match {
        std::int32_t kind = 0;
        std::uint32_t length = 0; ///< 0 where no phrase covers the token.
        bool begins = false;
        bool ends = false;

        bool operator==(const Match&) const = default;
    };

    /// Counts one use.
    void add(const Value& value);

    /// For each token, the longest phrase that covers it, with its commonest kind. The uses in `own` do not count, or a
    /// tagger would learn to trust what is only a copy of the answer.
    [[nodiscard]] std::vector<Match> matchesIn(Words words, std::span<const Value> own = {}) const;

    void serialize(auto& archive) { archive(m_phrases, m_firstUses, m_uses); }

private:
    struct Use {
        std::int32_t kind = 0;
        std::int32_t count = 0;
        std::uint32_t next = notFound; ///< Of the same phrase.

        void serialize(auto& archive) { archive(kind, count, next); }
    };

    [[nodiscard]] Use commonestUse(std::uint32_t phrase, Words words, std::span<const Value> own) const;

    KeyIndex<std::uint64_t> m_phrases; // With all their beginnings, so that a search knows when to stop.
    std::vector<std::uint32_t> m_firstUses;
    std::vector<Use> m_uses;
};

} // namespace gleaner
