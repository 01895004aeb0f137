#pragma once

#include "core/model/batch.h"

namespace gleaner {

/// One line of a row's history.
struct RowEvent {
    enum Kind : std::uint8_t {
        imported,
        annotated,
        decided,
        checked,
        judged,
        flagged,
        unflagged,
        answered,
        madeGold,
        unmadeGold
    };

    Kind kind = imported;
    std::int64_t at = 0; ///< Milliseconds since 1970, in UTC.
    std::string person{};
    BatchId batch = 0;
    std::optional<Annotation> annotation{}; ///< That was given, or judged.
    std::optional<Judgment> judgment{};
    bool wasSpoilt = false; ///< A judge was checked with a label that had a mistake in it.
    std::string comment{};
    bool isUndone = false;
    bool isSetAside = false; ///< A vote of someone whose votes do not count.
};

} // namespace gleaner
