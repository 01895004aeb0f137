#pragma once

#include "core/task/error.h"

#include <optional>
#include <string>
#include <vector>

namespace gleaner {

/// Limits a selection by what the logs say. A turn must meet every part that is given, and any one name of a list.
struct TurnFilter {
    // Milliseconds since 1970. Both are included.
    std::optional<std::int64_t> since{};
    std::optional<std::int64_t> until{};
    std::vector<std::string> channels{};
    std::vector<std::string> conversations{};
    std::vector<std::string> guesses{}; ///< The bot's intents.
    bool onlyFallbacks = false;
    std::optional<double> leastConfidence{};
    std::optional<double> mostConfidence{};

    [[nodiscard]] bool isEmpty() const { return *this == TurnFilter(); }
    bool operator==(const TurnFilter&) const = default;
};

/// As people type the ends of a period: a time, a day or a month in UTC, "this month", "last month", or an age such as
/// "30d". A day or month counts as a whole. An empty text leaves that end open.
Result<void> setPeriod(TurnFilter& filter, const QString& since, const QString& until);
/// Fails for limits that contradict each other.
Result<void> check(const TurnFilter& filter);

/// Such as "fallbacks, since 2026-03-01, channel web".
QString describe(const TurnFilter& filter);

std::string jsonOf(const TurnFilter& filter);
TurnFilter turnFilterIn(std::string_view json);

} // namespace gleaner
