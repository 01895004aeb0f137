#pragma once

#include "core/task/error.h"
#include "core/task/tr.h"

#include <unicode/utypes.h>

namespace gleaner {

inline void checkIcu(UErrorCode status) {
    if (U_FAILURE(status) != 0) {
        fail(Tr::tr("The Unicode library failed: %1").arg(QLatin1String(u_errorName(status))));
    }
}

} // namespace gleaner
