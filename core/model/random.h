#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace gleaner {

/// The SplitMix64 finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t combine(std::uint64_t first, std::uint64_t second) {
    return scramble((first * 0x9E3779B97F4A7C15ULL) + second + 1);
}

/// The standard's shuffle and distributions differ between libraries, and a seed must mean one batch everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_seed(seed) {}

    std::uint32_t below(std::size_t limit) {
        return static_cast<std::uint32_t>(((combine(m_seed, m_drawn++) >> 32U) * limit) >> 32U);
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t m_seed;
    std::uint64_t m_drawn = 0;
};

inline std::vector<std::uint32_t> firstNumbers(std::size_t count) {
    std::vector<std::uint32_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0U);
    return numbers;
}

} // namespace gleaner
