#pragma once

#include "core/model/row.h"

#include <algorithm>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gleaner {

using DomainId = std::int32_t;
using IntentId = std::int32_t;
using SlotId = std::int32_t;
using ImportId = std::int64_t;
using BatchId = std::int64_t;

/// Stands for "no domain", "no intent" or "no slot"; real ids start at 1.
constexpr std::int32_t noId = 0;

/// One occurrence of a text: its import in the high half, and its place in that import in the low half.
using UtteranceId = std::int64_t;

constexpr UtteranceId utteranceId(ImportId import, std::int64_t ordinal) {
    return (import << 32) | ordinal;
}

constexpr ImportId importOf(UtteranceId utterance) {
    return utterance >> 32;
}

/// Each once, and in the order of import.
inline std::vector<UtteranceId> distinctRows(std::vector<UtteranceId> rows) {
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

/// The same for texts that are equal after Unicode, case and white-space normalisation.
using TwinKey = std::uint64_t;

/// The id of an entry in a project's history; later is higher.
using Revision = std::int64_t;

// The numbers of these enums are stored in projects.
enum class Role : std::uint8_t { pool = 0, train = 1, test = 2, negatives = 3 };

enum class Verdict : std::uint8_t {
    labelled = 0,
    unsupported = 1, ///< A real request that no domain serves yet.
    junk = 2,
    skipped = 3, ///< No decision, and never a negative.
    // The rest are said of a row, not of its meaning.
    returned = 4, ///< To the pool, without its label.
    deleted = 5,
    restored = 6, ///< To what it was before it was deleted.
};

enum class SkipReason : std::uint8_t { none = 0, needsContext = 1, severalIntents = 2, otherLanguage = 3 };

/// What an annotator made of the model's suggestions.
enum class SuggestionUse : std::uint8_t { noneShown = 0, tookFirst = 1, tookAnother = 2, corrected = 3 };

struct SlotSpan {
    Offset start{};
    Offset end{};
    SlotId slot = noId;
    std::string details{};

    bool operator==(const SlotSpan&) const = default;
};

/// A `Meaning` in the ids of a project's schema, so that renaming changes nothing here.
struct Label {
    DomainId domain = noId;
    IntentId intent = noId;
    std::optional<std::vector<SlotSpan>> slots{};

    [[nodiscard]] std::span<const SlotSpan> spans() const {
        return slots ? std::span(*slots) : std::span<const SlotSpan>();
    }
    bool operator==(const Label&) const = default;
};

/// The only kind of label that trains or exports. Negatives, and test rows that are out of scope, have an empty
/// `label`.
struct AcceptedLabel {
    UtteranceId utterance = 0;
    TwinKey twin = 0;
    Role role = Role::train;
    Label label{};
    Revision revision = 0;
};

/// A text and its label, as the learners take them. Without a domain it is a negative.
struct Example {
    std::string text;
    Label label{};
};

} // namespace gleaner
