#pragma once

#include "core/formats/logs/masker.h"
#include "core/project/bot_baseline.h"
#include "core/project/write_back.h"

namespace gleaner {

/// A bot's files as they are.
struct BotReading {
    struct Masked {
        Record record{};
        std::vector<MaskMove> moves{};
    };

    struct Example {
        Record record{};
        store::Sighting seen{}; ///< As an import would see it.
        bool isPurged = false;
        std::shared_ptr<const Masked> masked{}; ///< If it was imported so.

        [[nodiscard]] const Record& asImported() const { return masked ? masked->record : record; }
    };

    /// `path` is the bot's own, or that of a copy.
    BotReading(const Project& project, const store::Bot& bot, const Baseline& baseline, const QString& path,
               Progress& progress);

    std::vector<Example> examples;
    std::string format;
    BadRows badRows;
};

/// One edit, and the example that it leaves.
struct PlannedEdit {
    BotEdit edit{};
    const BotReading::Example* was = nullptr;
    store::BotExample example{};
};

/// Fails unless `after` differs from `before` by the edits alone, apart from what the format has counted as lost.
/// Fills in the plan's counts and examples with what has really changed.
void checkRewritten(const BotReading& before, const BotReading& after, std::span<const PlannedEdit> edits,
                    WriteBackPlan& plan);

} // namespace gleaner
