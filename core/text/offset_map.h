#pragma once

#include "core/model/row.h"

#include <QString>

#include <vector>

namespace gleaner {

/// Converts between one text's stored offsets and Qt's UTF-16 positions.
class OffsetMap {
public:
    explicit OffsetMap(const QString& text = {});

    [[nodiscard]] int position(Offset offset) const;
    /// A position inside a surrogate pair gives the offset after it.
    [[nodiscard]] Offset offset(int position) const;

private:
    std::vector<int> m_positions;
};

} // namespace gleaner
