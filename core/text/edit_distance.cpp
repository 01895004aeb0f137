#include "core/text/edit_distance.h"

#include <QVarLengthArray>

namespace gleaner {

EditDistance::EditDistance(std::u32string_view text) : m_blocks((text.size() + 63) / 64), m_length(text.size()) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        Block& block = m_blocks[at / 64];
        (text[at] < block.ascii.size() ? block.ascii[text[at]] : block.others[text[at]]) |= 1ULL << (at % 64);
    }
}

std::uint64_t EditDistance::Block::placesOf(char32_t character) const {
    if (character < ascii.size()) {
        return ascii[character];
    }
    const auto found = others.find(character);
    return found != others.end() ? found->second : 0;
}

int EditDistance::to(std::u32string_view other) const {
    /// The rows at which a column of the usual table is one above or below the row before.
    struct Steps {
        std::uint64_t up = ~0ULL;
        std::uint64_t down = 0;
    };
    QVarLengthArray<Steps, 8> column(std::ssize(m_blocks));
    auto distance = static_cast<int>(m_length);
    for (const char32_t character : other) {
        std::uint64_t carryUp = 1;
        std::uint64_t carryDown = 0;
        for (std::size_t block = 0; auto& [up, down] : column) {
            const std::uint64_t matches = m_blocks[block].placesOf(character) | carryDown;
            const std::uint64_t asDiagonal = (((matches & up) + up) ^ up) | matches | down;
            const std::uint64_t rises = down | ~(asDiagonal | up);
            const std::uint64_t falls = asDiagonal & up;
            const std::size_t lastRow = ++block == m_blocks.size() ? (m_length - 1) % 64 : 63;
            const std::uint64_t risesBelow = (rises << 1U) | std::exchange(carryUp, (rises >> lastRow) & 1U);
            const std::uint64_t fallsBelow = (falls << 1U) | std::exchange(carryDown, (falls >> lastRow) & 1U);
            up = fallsBelow | ~(asDiagonal | risesBelow);
            down = risesBelow & asDiagonal;
        }
        distance += static_cast<int>(carryUp) - static_cast<int>(carryDown);
    }
    return distance;
}

int editDistance(const QString& first, const QString& second) {
    return EditDistance(first.toStdU32String()).to(second.toStdU32String());
}

} // namespace gleaner
