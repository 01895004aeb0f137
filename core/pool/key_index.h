#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace gleaner {

constexpr std::uint32_t notFound = 0xFFFFFFFF;

/// Finds the number of a key. It is two flat arrays, so that it works straight from a memory-mapped file.
template <class Key>
struct KeyIndexView {
    std::span<const Key> keys;
    std::span<const std::uint32_t> buckets; ///< Numbers of keys, probed linearly. A power of two, and never full.

    [[nodiscard]] std::size_t home(Key key) const {
        return ((static_cast<std::uint64_t>(key) * 0x9E3779B97F4A7C15ULL) >> 32U) & (buckets.size() - 1);
    }

    [[nodiscard]] std::size_t bucketOf(Key key) const {
        std::size_t bucket = home(key);
        while (buckets[bucket] != notFound && keys[buckets[bucket]] != key) {
            bucket = (bucket + 1) & (buckets.size() - 1);
        }
        return bucket;
    }

    [[nodiscard]] std::uint32_t find(Key key) const { return buckets[bucketOf(key)]; }
};

/// Numbers distinct keys 0, 1, 2… in order of first appearance.
template <class Key>
class KeyIndex {
public:
    explicit KeyIndex(std::size_t expectedKeys = 0)
        : m_buckets(std::bit_ceil(std::max<std::size_t>(16, expectedKeys + (expectedKeys / 2) + 2)), notFound) {
        m_keys.reserve(expectedKeys);
    }

    explicit KeyIndex(std::span<const Key> keys) : KeyIndex(keys.size()) {
        for (const Key key : keys) {
            insert(key);
        }
    }

    /// The key's number, and whether it is new.
    std::pair<std::uint32_t, bool> insert(Key key) {
        std::uint32_t& bucket = m_buckets[view().bucketOf(key)];
        if (bucket != notFound) {
            return {bucket, false};
        }
        const std::uint32_t number = bucket = size();
        m_keys.push_back(key);
        if (3 * m_keys.size() > 2 * m_buckets.size()) {
            grow();
        }
        return {number, true};
    }

    [[nodiscard]] std::uint32_t find(Key key) const { return view().find(key); }
    [[nodiscard]] bool contains(Key key) const { return find(key) != notFound; }
    void prefetch(Key key) const { __builtin_prefetch(&m_buckets[view().home(key)]); }
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(m_keys.size()); }
    [[nodiscard]] KeyIndexView<Key> view() const { return {m_keys, m_buckets}; }

    void serialize(auto& archive) { archive(m_keys, m_buckets); }

private:
    void grow() {
        m_buckets.assign(4 * m_buckets.size(), notFound);
        for (std::uint32_t number = 0; number < size(); ++number) {
            m_buckets[view().bucketOf(m_keys[number])] = number;
        }
    }

    std::vector<Key> m_keys;
    std::vector<std::uint32_t> m_buckets;
};

} // namespace gleaner
