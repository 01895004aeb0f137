#include "core/formats/logs/turn_stream.h"

#include "core/formats/json_tree.h"
#include "core/formats/json_writer.h"
#include "core/formats/logs/turn_facts.h"
#include "core/formats/row_check.h"
#include "core/text/hash.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

constexpr Loss payload{
    "payloads", QT_TRANSLATE_N_NOOP("Tr", "%Ln turn(s) are button payloads or events, and were left out."), true};
constexpr Loss botMessage{"bot_messages",
                          QT_TRANSLATE_N_NOOP("Tr", "%Ln message(s) are not a user's. They are kept only as context.")};

constexpr std::size_t mostWaiting = 4096;
constexpr std::size_t mostConversations = 100'000;
constexpr std::size_t mostContextBytes = 1000;

/// "/greet", "/inform{…}" or "/affirm@0.9", and not a path or a sentence.
bool isCommand(std::string_view text) {
    const std::size_t end = text.find_first_of("{@(");
    const std::string_view name = trimmed(text.substr(1, end == std::string_view::npos ? end : end - 1));
    return !name.empty() && name.find(' ') == std::string_view::npos && std::ranges::count(name, '/') < 2 &&
           std::ranges::any_of(name, [](char byte) { return static_cast<unsigned char>(byte) >= 'A'; });
}

/// Such as GET_STARTED. A code like AB_1234 may well be typed.
bool isConstant(std::string_view text) {
    const std::size_t gap = text.find('_');
    return gap != std::string_view::npos && gap > 1 && gap + 1 < text.size() && text[gap + 1] >= 'A' &&
           text.front() >= 'A' &&
           text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string_view::npos;
}

bool isPayloadText(std::string_view text) {
    if (text.starts_with('/')) {
        return isCommand(text);
    }
    return text.starts_with('{') ? parseJsonTree(text).has_value() : text.starts_with("EXTERNAL: ") || isConstant(text);
}

/// Keeps the end, which is what the user answers.
std::string joined(std::string_view first, std::string_view second) {
    std::string both(trimmed(first));
    both.append(both.empty() || isBlank(second) ? "" : "\n").append(trimmed(second));
    if (both.size() > mostContextBytes) {
        std::size_t cut = both.size() - mostContextBytes;
        // Half an address or half a number would escape masking.
        cut = std::min(both.find_first_of(" \n", cut), cut + 100);
        cut = std::min(both.find_first_not_of("0123456789-./() ", cut), cut + 100);
        while ((static_cast<unsigned char>(both[cut]) & 0xC0U) == 0x80U) {
            ++cut;
        }
        both.replace(0, cut, "…");
    }
    return both;
}

bool isBefore(std::optional<Moment> first, std::optional<Moment> second) {
    return first && second && *first < *second;
}

/// Returns how many it dropped.
std::int64_t dropBadSpans(Row& row) {
    if (!row.meaning.slots || row.meaning.slots->empty()) {
        return 0;
    }
    return static_cast<std::int64_t>(std::erase_if(*row.meaning.slots, [&](const Span& span) {
        Meaning alone{.slots = std::vector{span}};
        return !tidyAndCheck(row.text, alone).isEmpty();
    }));
}

std::string metadataOf(const Turn& turn) {
    JsonObject metadata;
    const auto put = [&](std::string_view key, std::string_view text) {
        if (!text.empty()) {
            metadata.text(key, text);
        }
    };
    put(turnKey::conversation, turn.occasion.conversation);
    put(turnKey::time, turn.occasion.time ? isoTime(*turn.occasion.time) : std::string());
    put(turnKey::channel, turn.channel);
    if (turn.confidence) {
        metadata.exact(turnKey::confidence, *turn.confidence);
    }
    if (turn.isFallback || isFallbackName(turn.record.meaning.intent)) {
        metadata.truth(turnKey::fallback, true);
    }
    put(turnKey::botSaid, turn.botSaid);
    put(turnKey::messageId, turn.messageId);
    return metadata.merge(turn.record.metadata).jsonOrEmpty();
}

} // namespace

void TurnStream::addTurn(Turn turn) {
    Conversation& conversation = conversationAt(turn.occasion);
    if (std::exchange(conversation.turnTime, turn.occasion.time) != turn.occasion.time) {
        conversation.run = ++m_runs;
    }
    link(turn, conversation);
    conversation.lastTurn = -1;
    const std::string_view text = trimmed(turn.record.text);
    if (turn.isPayload || isPayloadText(text)) {
        m_sink.note(payload, turn.occasion.line);
    } else if (text.empty()) {
        m_sink.note(loss::textlessRow, turn.occasion.line);
    } else {
        numberRepeat(turn, conversation);
        conversation.lastTurn = m_handedOver + std::ssize(m_waiting);
        m_waiting.push_back(std::move(turn));
    }
    if (m_waiting.size() > mostWaiting) {
        handOverOldest();
    }
}

void TurnStream::addBotMessage(const Occasion& occasion, std::string_view text) {
    m_sink.note(botMessage, occasion.line);
    Conversation& conversation = conversationAt(occasion);
    if (Turn* later = isNewestFirst() ? waitingTurnOf(conversation) : nullptr) {
        later->botSaid = joined(text, later->botSaid);
    } else if (!isNewestFirst() && conversation.botSaid != trimmed(text)) {
        conversation.botSaid = joined(conversation.botSaid, text);
    }
}

void TurnStream::addFallback(const Occasion& occasion) {
    Conversation& conversation = conversationAt(occasion);
    if (isNewestFirst()) {
        conversation.fellBack = true;
    } else if (Turn* turn = waitingTurnOf(conversation)) {
        turn->isFallback = true;
    }
}

void TurnStream::finish() {
    while (!m_waiting.empty()) {
        handOverOldest();
    }
}

TurnStream::Conversation& TurnStream::conversationAt(const Occasion& occasion) {
    if (m_recent.size() >= mostConversations) {
        m_older = std::exchange(m_recent, {});
    }
    const auto [entry, isNew] = m_recent.try_emplace(occasion.conversation);
    Conversation& conversation = entry->second;
    if (const auto older = isNew ? m_older.find(occasion.conversation) : m_older.end(); older != m_older.end()) {
        conversation = std::move(older->second);
    }
    if (isBefore(occasion.time, conversation.time)) {
        --m_stepsForward;
        conversation.botSaid.clear();
    } else if (isBefore(conversation.time, occasion.time)) {
        ++m_stepsForward;
    }
    conversation.time = occasion.time ? occasion.time : conversation.time;
    return conversation;
}

Turn* TurnStream::waitingTurnOf(const Conversation& conversation) {
    const std::int64_t place = conversation.lastTurn - m_handedOver;
    return place >= 0 ? &m_waiting[static_cast<std::size_t>(place)] : nullptr;
}

/// Passes what the bot said between two turns to the later of them.
void TurnStream::link(Turn& turn, Conversation& conversation) {
    const std::optional<std::int32_t> before = std::exchange(conversation.position, turn.position);
    const bool areNumbered = before && turn.position;
    const bool follows = areNumbered ? *turn.position == *before + 1 : !isNewestFirst();
    const bool precedes = areNumbered ? *turn.position == *before - 1 : isNewestFirst();
    if (follows && turn.botSaid.empty()) {
        turn.botSaid = std::move(conversation.botSaid);
    } else if (Turn* later = precedes ? waitingTurnOf(conversation) : nullptr) {
        later->botSaid = joined(turn.reply, later->botSaid);
    }
    conversation.botSaid = joined({}, turn.reply);
    turn.isFallback = std::exchange(conversation.fellBack, false) || turn.isFallback;
}

// Where exports were joined end to end, the time goes back, and the numbers start again.
void TurnStream::numberRepeat(Turn& turn, const Conversation& conversation) {
    if (turn.occasion.time && *turn.occasion.time % 1000 != 0) {
        return;
    }
    const auto placeOf = [&](std::uint64_t key) {
        const std::uint32_t place = m_sayings.insert(key).first;
        m_repeats.resize(m_sayings.size());
        return place;
    };
    const std::uint64_t saying = hashOf(
        foldedForm(turn.record.text), hashOf(turn.occasion.conversation, static_cast<std::uint64_t>(conversation.run)));
    const std::uint32_t all = placeOf(saying);
    const std::uint32_t own = turn.messageId.empty() ? all : placeOf(hashOf(turn.messageId, saying));
    if (own == all || m_repeats[own] == 0) {
        const std::uint32_t number = ++m_repeats[all];
        m_repeats[own] = number;
    }
    turn.record.place = m_repeats[own] > 1 ? std::to_string(m_repeats[own]) : std::string();
}

void TurnStream::handOverOldest() {
    Turn turn = std::move(m_waiting.front());
    m_waiting.pop_front();
    ++m_handedOver;
    m_sink.note(loss::guessedSpan, turn.occasion.line, dropBadSpans(turn.record));
    turn.record.metadata = metadataOf(turn);
    turn.record.isTurn = true;
    m_sink.accept(turn.record, turn.occasion.line);
}

} // namespace gleaner
