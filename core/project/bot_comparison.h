#pragma once

#include "core/project/bot_sources.h"
#include "core/project/respeller.h"

namespace gleaner {

/// What an import has to store of one bot.
struct BotUpdate {
    /// There may be a million, so it only points to what the source and the project's side have.
    struct Entry {
        const Tracked* old = nullptr;          ///< None for a new example.
        const store::Sighting* seen = nullptr; ///< None for one that is gone.
        UtteranceId row = 0;
        std::optional<std::int64_t> ordinal{}; ///< In the import, if its row is a new one. The two then agree.
        std::unique_ptr<Meaning> agreed{};     ///< With a stored row, in the project's names. A negative's is empty.
        bool relabelsRow = false;

        [[nodiscard]] bool isOverruled() const { return !ordinal && !agreed; }
        /// As it is to be stored, but for its bot, a new row and a newly agreed label.
        [[nodiscard]] store::BotExample example() const;
    };

    store::Bot bot{};
    bool hasMoved = false;
    std::deque<Entry> entries{};
    std::vector<UtteranceId> released{}; ///< Rows to delete, unless they are still some bot's examples.
    std::vector<BotChange> changes{};
};

/// The project's side of the comparison, for all the bots of one import.
struct ProjectSide {
    explicit ProjectSide(const Database& opened);

    const Database& database;
    Respeller respeller;
    std::vector<Tracked> tracked;
    std::unordered_map<UtteranceId, int> examplesOfRow;
};

/// Leaves only those labels kept that must become new rows, and gives them the project's names.
BotUpdate compareBot(const BotSource& source, const Recognised& known, const ProjectSide& project);

} // namespace gleaner
