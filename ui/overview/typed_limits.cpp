#include "ui/overview/typed_limits.h"

#include <QStringList>

namespace gleaner::ui {
namespace {

std::vector<std::string> namesIn(const QString& list) {
    std::vector<std::string> names;
    for (const QString& name : list.split(u',')) {
        if (!name.trimmed().isEmpty()) {
            names.push_back(name.trimmed().toStdString());
        }
    }
    return names;
}

} // namespace

Result<TurnFilter> TypedLimits::filter() const {
    TurnFilter filter{.channels = namesIn(lines[channels]),
                      .conversations = namesIn(lines[conversations]),
                      .guesses = namesIn(lines[guesses]),
                      .onlyFallbacks = onlyFallbacks,
                      .leastConfidence = leastPercent > 0 ? std::optional(leastPercent / 100.0) : std::nullopt,
                      .mostConfidence = mostPercent < 100 ? std::optional(mostPercent / 100.0) : std::nullopt};
    return setPeriod(filter, lines[since], lines[until]).map([&] { return filter; });
}

} // namespace gleaner::ui
