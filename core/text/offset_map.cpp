#include "core/text/offset_map.h"

#include <algorithm>

namespace gleaner {

OffsetMap::OffsetMap(const QString& text) {
    for (int position = 0; position <= text.size(); ++position) {
        if (position == text.size() || !text[position].isLowSurrogate()) {
            m_positions.push_back(position);
        }
    }
}

int OffsetMap::position(Offset offset) const {
    return m_positions.at(codePoints(offset));
}

Offset OffsetMap::offset(int position) const {
    const auto found = std::ranges::lower_bound(m_positions, std::min(position, m_positions.back()));
    return Offset{static_cast<std::int32_t>(found - m_positions.begin())};
}

} // namespace gleaner
