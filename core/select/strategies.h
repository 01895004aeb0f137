#pragma once

#include "core/model/batch.h"

#include <QString>

#include <span>
#include <string_view>

namespace gleaner {

/// What is known of one row. Only the parts that a strategy asks for are filled in.
struct Evidence {
    CommitteeScores y{};
    double crfConfidence = 1;
    double draw = 0; ///< Random, and smaller for texts that occur more often.
    bool predictedAsTarget = false;
};

enum class Source : std::uint8_t { nothing, committee, committeeAndCrf, intentModel, chance, ownMethod };

struct Filter {
    bool (*keeps)(const Evidence&);
    Source needs;
    int fewestVotes = 0; ///< No row with fewer positive votes can pass, so a fast screen may drop those.
};

struct Score {
    double (*of)(const Evidence&);
    Source needs;
};

/// Of the rows that the filter keeps, a batch is those with the smallest scores. Gleaner's own strategy has no function
/// for either, since each of its picks depends on those before.
struct Strategy {
    std::string_view name;
    Filter filter;
    Score score;
    const char* title;
    const char* summary; ///< Untranslated.

    [[nodiscard]] bool needs(Source source) const { return filter.needs == source || score.needs == source; }
    [[nodiscard]] bool isOwn() const { return needs(Source::ownMethod); }
    [[nodiscard]] QString description() const;
};

constexpr std::string_view defaultStrategy = "expected-gain";

std::span<const Strategy> strategies();
/// Null for an unknown name.
const Strategy* findStrategy(std::string_view name);

} // namespace gleaner
