#pragma once

#include "core/model/bot_changes.h"
#include "core/store/change.h"

/// The bots that were imported, and their examples as Gleaner last saw them.
namespace gleaner::store {

struct Bot {
    BotId id = 0;
    QString path{};
    std::string format{};
    std::string encoding{};
    std::int64_t examples = 0;
    bool isReplaced = false; ///< Another bot was imported from its path since.
};

/// Those that have any example, oldest first.
std::vector<Bot> loadBots(const Database& database);
/// Returns its id, which is a new one if it had none.
BotId noteBotImport(const Change& change, const Bot& bot);
/// It grows with every import or write-back that changes what is known of a bot.
Revision latestRevisionOfBots(const Database& database);

/// An example as a bot has it.
struct Sighting {
    std::uint64_t textHash = 0;
    std::string file{};
    std::string language{};
    std::string split{};
    std::string label{}; ///< JSON, in the bot's names.

    bool operator==(const Sighting&) const = default;
};

struct BotExample {
    std::int64_t id = 0; ///< 0 for a new one.
    BotId bot = 0;
    UtteranceId utterance = 0;
    Sighting seen{};
    std::optional<Label> agreed{}; ///< The row's label at that time, if the two agreed. A negative's is empty.
    bool isWritten = false;        ///< The bot has its label from Gleaner.
    bool isGone = false;
};

/// Of all bots, without those that are gone.
std::vector<BotExample> loadBotExamples(const Database& database);

class BotExampleWriter {
public:
    explicit BotExampleWriter(const Change& change);

    /// At most once for each example in a change.
    void add(const BotExample& example);

private:
    Revision m_revision;
    std::int64_t m_latest;
    Statement m_insert;
};

/// Every row that has ever been one of its examples, in order.
std::vector<UtteranceId> rowsEverInBot(const Database& database, BotId bot);

/// What has become of a row.
struct RowState {
    enum class Kind : std::uint8_t { train, negative, test, pool, deleted, disputed };

    UtteranceId utterance = 0;
    std::string text{};
    std::string metadata{};
    Kind kind = Kind::disputed;
    Label label{};
    bool isUndecided = false;
    Revision revision = 0;           ///< Of the last word on it, or 0 for its import.
    bool isByBot = false;            ///< That word came from importing a bot again.
    std::optional<Label> imported{}; ///< For training, or as a negative.
};

class RowStates {
public:
    explicit RowStates(const Database& database);

    RowState of(UtteranceId utterance);

private:
    Statement m_row;
};

/// The rows with these twins that have had a label or a vote, in order.
std::vector<UtteranceId> answeredTwins(const Database& database, const std::function<bool(TwinKey)>& isWanted);

} // namespace gleaner::store
