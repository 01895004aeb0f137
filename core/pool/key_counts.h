#pragma once

#include "core/pool/key_index.h"

namespace gleaner {

/// How often each key has been met.
class KeyCounts {
public:
    void add(std::uint64_t key, float times = 1) {
        const std::uint32_t number = m_keys.insert(key).first;
        m_counts.resize(m_keys.size());
        m_counts[number] += times;
    }

    [[nodiscard]] float of(std::uint64_t key) const {
        const std::uint32_t number = m_keys.find(key);
        return number == notFound ? 0 : m_counts[number];
    }

private:
    KeyIndex<std::uint64_t> m_keys;
    std::vector<float> m_counts;
};

} // namespace gleaner
