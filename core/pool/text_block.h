#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gleaner {

/// Consecutive pool texts of one import, in one allocation.
class TextBlock {
public:
    void add(std::uint32_t ordinal, std::string_view text) {
        m_ordinals.push_back(ordinal);
        m_bytes += text;
        m_starts.push_back(m_bytes.size());
    }
    void clear() {
        m_ordinals.clear();
        m_bytes.clear();
        m_starts.resize(1);
    }

    [[nodiscard]] std::size_t size() const { return m_ordinals.size(); }
    [[nodiscard]] bool isFull() const { return size() >= (1U << 15U) || m_bytes.size() >= (8U << 20U); }
    [[nodiscard]] std::uint32_t ordinal(std::size_t index) const { return m_ordinals[index]; }
    [[nodiscard]] std::string_view text(std::size_t index) const {
        return std::string_view(m_bytes).substr(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

private:
    std::vector<std::uint32_t> m_ordinals;
    std::string m_bytes;
    std::vector<std::size_t> m_starts{0};
};

} // namespace gleaner
