#include "core/learn/known_values.h"

#include "core/model/random.h"

namespace gleaner {

void KnownValues::add(const Value& value) {
    constexpr std::size_t longest = 12; // Longer ones hardly recur.
    if (value.words.empty() || value.words.size() > longest) {
        return;
    }
    std::uint64_t key = 0;
    std::uint32_t phrase = 0;
    for (const WordId word : value.words) {
        key = combine(key, word);
        phrase = m_phrases.insert(key).first;
    }
    m_firstUses.resize(m_phrases.size(), notFound);
    for (std::uint32_t use = m_firstUses[phrase]; use != notFound; use = m_uses[use].next) {
        if (m_uses[use].kind == value.kind) {
            ++m_uses[use].count;
            return;
        }
    }
    m_uses.push_back({.kind = value.kind, .count = 1, .next = m_firstUses[phrase]});
    m_firstUses[phrase] = static_cast<std::uint32_t>(m_uses.size() - 1);
}

KnownValues::Use KnownValues::commonestUse(std::uint32_t phrase, Words words, std::span<const Value> own) const {
    Use commonest;
    for (std::uint32_t next = m_firstUses[phrase]; next != notFound; next = m_uses[next].next) {
        Use use = m_uses[next];
        for (const Value& value : own) {
            use.count -= value.kind == use.kind && std::ranges::equal(value.words, words) ? 1 : 0;
        }
        commonest = use.count > commonest.count ? use : commonest;
    }
    return commonest;
}

std::vector<KnownValues::Match> KnownValues::matchesIn(Words words, std::span<const Value> own) const {
    std::vector<Match> matches(words.size());
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::uint64_t key = 0;
        for (std::uint32_t length = 1; first + length <= words.size(); ++length) {
            key = combine(key, words[first + length - 1]);
            const std::uint32_t phrase = m_phrases.find(key);
            if (phrase == notFound) {
                break;
            }
            const Use use = commonestUse(phrase, words.subspan(first, length), own);
            for (std::uint32_t at = 0; at < length && use.count > 0; ++at) {
                if (Match& match = matches[first + at]; match.length < length) {
                    match = {.kind = use.kind, .length = length, .begins = at == 0, .ends = at + 1 == length};
                }
            }
        }
    }
    return matches;
}

} // namespace gleaner
