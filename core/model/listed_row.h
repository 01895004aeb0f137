#pragma once

#include "core/model/label.h"

namespace gleaner {

enum class RowStatus : std::uint8_t {
    open,
    waiting,
    skipped,
    train,
    test,
    unsupported,
    junk,
    negative,
    deleted,
    pending,
    disputed
};

/// An utterance as the data browser shows it.
struct ListedRow {
    UtteranceId utterance = 0;
    Row row{};
    RowStatus status = RowStatus::open;
    bool isWaiting = false; ///< In a batch, even if it has a label meanwhile.
    SkipReason reason = SkipReason::none;
    BatchId batch = 0;       ///< The latest that it was in.
    std::string annotator{}; ///< All who have answered it, between commas.
    std::optional<std::string> flag{};
    bool isDisputed = false; ///< Even if it has a label: then its slots are, or its judges were unsure.
    bool isGold = false;
    Revision seenAt = 0; ///< The project's revision when it was read.

    /// An accepted one, if only as a negative.
    [[nodiscard]] bool hasLabel() const { return status >= RowStatus::train && status <= RowStatus::negative; }
};

} // namespace gleaner
