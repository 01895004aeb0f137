#pragma once

#include <QLocale>

#include <cstdint>

namespace gleaner {

/// A count as the user's locale writes it.
inline QString counted(std::int64_t number) {
    return QLocale().toString(static_cast<qlonglong>(number));
}

} // namespace gleaner
