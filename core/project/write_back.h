#pragma once

#include "core/formats/format.h"
#include "core/project/project.h"
#include "core/store/bot_store.h"

/// Puts what was fixed and labelled in Gleaner into a bot that was imported.
namespace gleaner {

struct WriteBackRequest {
    BotId bot = 0;                      ///< Needed where several can be written.
    std::vector<std::string> domains{}; ///< Whose training rows go too, though the bot does not have them.
    bool withGenerated = false;
};

/// What a write-back would do.
struct WriteBackPlan {
    /// Rows that the bot lacks, and does not get.
    struct LeftOut {
        std::int64_t undecided = 0; ///< Or twins with different intents.
        std::int64_t tested = 0;
        std::int64_t generated = 0;
        std::int64_t otherBots = 0;
        std::int64_t otherLanguages = 0;
        std::int64_t clashing = 0; ///< The bot has their intent's name for another domain's.
        std::map<std::string, std::int64_t> otherDomains{};
    };

    store::Bot bot{};
    std::int64_t added = 0;
    std::int64_t relabelled = 0;
    std::int64_t removed = 0;
    std::vector<std::string> newIntents{};
    std::vector<std::string> emptiedIntents{};
    std::vector<std::string> maskedLeft{}; ///< Masked examples whose new label cannot be written.
    LeftOut leftOut{};
    Losses losses{};
    /// Since the last import. They stay as they are, and `isOverruled` marks those that Gleaner has changed too.
    std::vector<BotChange> changedInBot{};
    std::vector<FileChange> files{};
    std::string diff{};

    // What `applyWriteBack` stores, and checks first.
    std::vector<store::BotExample> examples{};
    Revision plannedAt = 0;

    [[nodiscard]] QString summary() const;
    /// A sentence for each thing that is left out or needs the user's care.
    [[nodiscard]] QStringList remarks() const;
};

/// It changes nothing, and fails unless the rewritten bot reads back as it should.
Result<WriteBackPlan> planWriteBack(const Project& project, const WriteBackRequest& request, Progress& progress);
/// Whole or not at all, and only if the files are still as the plan found them.
Result<void> applyWriteBack(const Project& project, const WriteBackPlan& plan, Progress& progress);

} // namespace gleaner
