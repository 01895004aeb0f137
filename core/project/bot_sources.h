#pragma once

#include "core/project/bot_baseline.h"
#include "core/project/incoming_labels.h"

namespace gleaner {

/// A file, folder or archive that an import has read as one bot.
struct BotSource {
    struct Example {
        IncomingLabel* label = nullptr; ///< Only until labels are removed from the import.
        store::Sighting seen{};
    };

    QString path{};
    std::string format{};
    std::deque<Example> examples{};
    std::set<std::string> faultyFiles{}; ///< An example that is missing from one of these may only be unreadable.
    bool areAllFaulty = false;
};

/// A file that the request reaches twice is kept once.
std::vector<BotSource> botSourcesOf(const ImportRequest& request, IncomingLabels& labels, const BadRows& badRows);

/// Which bot a source is.
struct Recognised {
    store::Bot bot{};      ///< As it is from now on. A new one has no id.
    bool hasMoved = false; ///< Or is read in another way.
    Baseline whole{};
    Baseline expected{}; ///< Those that the import could have read.
};

/// A source may be a part of a known bot, or a folder around several, which then become one.
Recognised recognise(const BotSource& source, const ImportRequest& request, std::span<const store::Bot> bots,
                     std::span<const Tracked> tracked);

} // namespace gleaner
