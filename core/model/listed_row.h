#pragma once

#include "core/model/label.h"

namespace gleaner {

enum class RowStatus : std::uint8_t { open, waiting, skipped, train, test, unsupported, junk, negative, deleted };

/// An utterance as the data browser shows it.
struct ListedRow {
    UtteranceId utterance = 0;
    Row row{};
    RowStatus status = RowStatus::open;
    bool isWaiting = false; ///< In a batch, even if it has a label meanwhile.
    SkipReason reason = SkipReason::none;
    BatchId batch = 0;       ///< The latest that it was in.
    std::string annotator{}; ///< Whoever answered it last.
    std::optional<std::string> flag{};
};

} // namespace gleaner
