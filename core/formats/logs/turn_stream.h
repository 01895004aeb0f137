#pragma once

#include "core/formats/logs/times.h"
#include "core/formats/row_sink.h"
#include "core/pool/key_index.h"

#include <deque>
#include <unordered_map>

namespace gleaner {

/// Where and when something was said.
struct Occasion {
    std::string conversation{};
    std::optional<Moment> time{};
    std::int64_t line = 0;
};

/// What a user sent, and what the bot made of it.
struct Turn {
    Occasion occasion{};
    Record record{}; ///< Its metadata holds only what has no place here.
    std::string channel{};
    std::optional<double> confidence{};
    std::string messageId{};
    std::optional<std::int32_t> position{}; ///< In its conversation, for a log whose rows may be in any order.
    std::string botSaid{};                  ///< Before it. The stream fills it in where the log does not say.
    std::string reply{};                    ///< Where the log has it in the same record.
    bool isFallback = false;
    bool isPayload = false; ///< The log says that it is a button or an event. Most are known by their text.
};

namespace loss {
inline constexpr Loss guessedSpan{
    "guessed_spans",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln span(s) that the bot guessed do not fit their text, and were left out.")};
inline constexpr Loss otherEntry{
    "other_entries", QT_TRANSLATE_N_NOOP("Tr", "%Ln record(s) of the log are no user's turn, and were passed over.")};
} // namespace loss

/// Makes rows of the turns in one log, in which conversations may be interleaved, and the newest may come first. A turn
/// waits a while for what the next records say about it, so memory does not grow with the log.
///
/// Where times are too coarse to tell them apart, a record's `place` numbers the repeats of its text.
class TurnStream {
public:
    explicit TurnStream(RowSink& sink) : m_sink(sink) {}

    void addTurn(Turn turn);
    void addBotMessage(const Occasion& occasion, std::string_view text);
    /// The bot gave up on the turn before.
    void addFallback(const Occasion& occasion);
    void finish();

private:
    struct Conversation {
        std::optional<Moment> time; ///< Of its last record.
        std::optional<Moment> turnTime;
        std::optional<std::int32_t> position;
        std::int64_t lastTurn = -1; ///< Among all that were kept.
        std::int64_t run = 0;       ///< Shared by successive turns with the same time.
        std::string botSaid;        ///< Since the last turn.
        bool fellBack = false;
    };

    Conversation& conversationAt(const Occasion& occasion);
    [[nodiscard]] bool isNewestFirst() const { return m_stepsForward < 0; }
    /// Null once it has been handed over.
    Turn* waitingTurnOf(const Conversation& conversation);
    void link(Turn& turn, Conversation& conversation);
    void numberRepeat(Turn& turn, const Conversation& conversation);
    void handOverOldest();

    RowSink& m_sink;
    std::unordered_map<std::string, Conversation> m_recent;
    std::unordered_map<std::string, Conversation> m_older;
    std::deque<Turn> m_waiting;
    std::int64_t m_handedOver = 0;
    std::int64_t m_stepsForward = 0; ///< In time, less those back.
    std::int64_t m_runs = 0;
    KeyIndex<std::uint64_t> m_sayings;
    std::vector<std::uint32_t> m_repeats; ///< Of each saying.
};

} // namespace gleaner
