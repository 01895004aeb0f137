#pragma once

#include "core/model/batch.h"

#include <array>

namespace gleaner {

/// What a pick turned out to be.
enum class Fate : std::uint8_t {
    inTarget,
    elsewhere, ///< In another domain, or another intent of it.
    unusable,  ///< Unsupported, junk or skipped.
    untagged,
};

inline constexpr std::array allFates{Fate::inTarget, Fate::elsewhere, Fate::unusable, Fate::untagged};

/// A batch that was selected for training, and what became of it.
struct RoundRecord {
    struct Pick {
        UtteranceId utterance = 0;
        std::string text{};
        PickScores scores{};
        Fate fate = Fate::untagged;
        Meaning label{};
    };
    static constexpr std::size_t mostListed = 2000;

    Batch batch{};
    int round = 0; ///< Of its target, from 1.
    std::array<std::int64_t, allFates.size()> fates{};
    double hours = 0;
    ScoreTally tally{};        ///< Of the picks that passed the filter.
    std::vector<Pick> picks{}; ///< The first ones, where they were asked for.

    [[nodiscard]] std::int64_t count(Fate fate) const { return fates.at(static_cast<std::size_t>(fate)); }
};

} // namespace gleaner
