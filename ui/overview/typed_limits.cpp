#include "ui/overview/typed_limits.h"

#include "core/text/comma_list.h"

namespace gleaner::ui {

Result<TurnFilter> TypedLimits::filter() const {
    TurnFilter filter{.channels = itemsOfCommaList(lines[channels]),
                      .conversations = itemsOfCommaList(lines[conversations]),
                      .guesses = itemsOfCommaList(lines[guesses]),
                      .onlyFallbacks = onlyFallbacks,
                      .leastConfidence = leastPercent > 0 ? std::optional(leastPercent / 100.0) : std::nullopt,
                      .mostConfidence = mostPercent < 100 ? std::optional(mostPercent / 100.0) : std::nullopt};
    return setPeriod(filter, lines[since], lines[until]).map([&] { return filter; });
}

} // namespace gleaner::ui
