#include "core/formats/logs/transcript_layout.h"

#include "core/formats/table_cells.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

using Side = TranscriptLayout::Side;
using Names = std::span<const std::string_view>;

// Of columns, best first.
constexpr auto userTextNames = std::to_array<std::string_view>(
    {"user_message", "user_text", "user_input", "user_utterance", "user_query", "user_question", "user_says",
     "user_said", "user_msg", "customer_message", "visitor_message", "query_text", "input_text"});
constexpr auto messageNames = std::to_array<std::string_view>(
    {"message", "message_text", "message_body", "message_content", "msg", "content", "body", "query", "input"});
constexpr auto replyNames =
    std::to_array<std::string_view>({"bot_response", "bot_reply", "bot_message", "bot_answer", "bot_text",
                                     "response_text", "fulfillment_text", "response", "reply", "answer"});
constexpr auto speakerNames = std::to_array<std::string_view>(
    {"speaker",     "role",        "sender",      "from",      "author",           "who",          "party",
     "participant", "actor",       "sent_by",     "direction", "speaker_type",     "speaker_role", "sender_type",
     "sender_role", "author_type", "author_role", "user_type", "participant_role", "sender_name",  "author_name"});
constexpr auto saysUserNames = std::to_array<std::string_view>({"is_user", "from_user", "inbound", "incoming"});
constexpr auto saysBotNames = std::to_array<std::string_view>({"is_bot", "from_bot", "outbound", "outgoing"});
// These may tell the speaker, a payload, or something else.
constexpr auto typeNames = std::to_array<std::string_view>(
    {"type", "message_type", "event_type", "event", "type_name", "input_type", "content_type", "kind", "source"});

// In cells.
constexpr auto userWords = std::to_array<std::string_view>(
    {"user",     "usr",         "u",       "customer", "client",   "visitor", "caller",   "guest",
     "human",    "enduser",     "contact", "consumer", "member",   "inbound", "incoming", "in",
     "received", "usermessage", "kunde",   "nutzer",   "benutzer", "usuario", "usuário",  "cliente",
     "utente",   "utilisateur", "用户",    "客户",     "ユーザー"});
constexpr auto botWords = std::to_array<std::string_view>(
    {"bot",        "chatbot", "b",         "assistant",  "agent",     "virtualagent", "automatedagent",
     "humanagent", "ai",      "liveagent", "operator",   "support",   "admin",        "outbound",
     "outgoing",   "out",     "sent",      "botmessage", "assistent", "asistente",    "agente",
     "机器人",     "客服"});
constexpr auto systemWords = std::to_array<std::string_view>({"system", "sys", "event", "action", "tool"});
constexpr auto payloadWords = std::to_array<std::string_view>(
    {"postback", "payload", "button", "buttonclick", "buttonreply", "quickreply", "event", "callbackquery", "click"});

bool isAmong(Names names, std::string_view squeezedName) {
    return std::ranges::any_of(names, [&](std::string_view name) { return squeezed(name) == squeezedName; });
}

Side sideNamed(std::string_view cell) {
    cell = trimmed(cell);
    std::string word = squeezed(foldedForm(cell));
    word.erase(std::min(word.size(), word.find_last_not_of("0123456789#:") + 1));
    if (std::ranges::count(userWords, word) > 0) {
        return Side::user;
    }
    if (std::ranges::count(botWords, word) > 0 || cell.ends_with("Bot") || cell.ends_with("_bot") ||
        cell.ends_with(" bot") || cell.ends_with("-bot")) {
        return Side::bot;
    }
    return std::ranges::count(systemWords, word) > 0 ? Side::system : Side::unknown;
}

std::optional<bool> yesMeansUser(std::string_view name) {
    const bool saysUser = isAmong(saysUserNames, name);
    return saysUser || isAmong(saysBotNames, name) ? std::optional(saysUser) : std::nullopt;
}

std::int64_t& countOf(std::array<std::int64_t, 4>& sides, Side side) {
    return sides[static_cast<std::size_t>(side)];
}

std::optional<TableHeader> headerIn(TableText table, const ReadOptions& options) {
    std::vector<std::string_view> texts;
    for (const Names names : {Names(userTextNames), Names(messageNames), rowColumnNames().front()}) {
        texts.insert(texts.end(), names.begin(), names.end());
    }
    const std::optional<TableHeader> header =
        options.columns.contains("text") ? findRowHeader(table, options)
                                         : findTableHeader(table, std::array<ColumnNames, 2>{texts, speakerNames});
    return header ? header : findTableHeader(table, {});
}

} // namespace

std::optional<TranscriptLayout> TranscriptLayout::of(TableText table, const ReadOptions& options) {
    std::optional<TableHeader> header = headerIn(table, options);
    if (!header) {
        return {};
    }
    TranscriptLayout layout;
    layout.header = std::move(*header);
    std::ranges::transform(layout.header.names, std::back_inserter(layout.m_names), squeezed);
    ReadOptions completed = options;
    static constexpr auto ownName = std::to_array<std::string_view>({"text"});
    for (const Names names : {Names(ownName), Names(userTextNames), Names(messageNames)}) {
        if (const Column text = layout.firstNamed(names)) {
            completed.columns.try_emplace("text", nameOfColumn(layout.header, *text));
        }
    }
    layout.columns = mapColumns(layout.header, table.lines, completed);
    const Rows rows = firstRows(table.lines, layout.header, 1000);
    layout.findFacts();
    layout.findSpeaker(rows);
    layout.checkConfidences(rows);
    return layout;
}

bool TranscriptLayout::isEvident() const {
    if (std::ranges::any_of(columns.ofLog, [](const auto& given) { return given.second.has_value(); })) {
        return true;
    }
    if (!columns.text || *columns.text >= m_names.size() || (columns.domain && columns.slots)) {
        return false; // Gleaner's own tables have a domain and slots, whatever their metadata.
    }
    const bool hasConversation = (*this)[Fact::conversation].has_value();
    const bool hasTime = (*this)[Fact::time] || (*this)[Fact::date];
    if (const Column speaker = (*this)[Fact::speaker]) {
        const auto [users, bots, systems, others] = m_sides;
        return hasConversation || hasTime ||
               (users > 0 && bots + systems > 0 && !isAmong(typeNames, m_names[*speaker]));
    }
    const std::string& text = m_names[*columns.text];
    return hasConversation && hasTime &&
           (isAmong(userTextNames, text) || isAmong(messageNames, text) || (*this)[Fact::confidence] || reply);
}

QString TranscriptLayout::fault() const {
    const auto [users, bots, systems, others] = m_sides;
    if (columns.fault.isEmpty() && users + bots == 0 && others > 0) {
        return Tr::tr("cannot tell the users from the bot; the speaker's column needs values such as “user” or “bot”");
    }
    return columns.fault;
}

Side TranscriptLayout::sideOf(std::span<const std::string> cells) const {
    const Column speaker = (*this)[Fact::speaker];
    if (!speaker) {
        return Side::user;
    }
    const std::string_view cell = *speaker < cells.size() ? std::string_view(cells[*speaker]) : std::string_view();
    if (m_userIsYes) {
        return isYes(cell) == *m_userIsYes ? Side::user : Side::bot;
    }
    const Side side = sideNamed(cell);
    return side == Side::unknown && namesUsers ? Side::user : side;
}

bool TranscriptLayout::isPayload(std::span<const std::string> cells) const {
    return std::ranges::any_of(m_types, [&](std::size_t type) {
        return type < cells.size() && std::ranges::count(payloadWords, squeezed(cells[type])) > 0;
    });
}

TranscriptLayout::Column TranscriptLayout::firstNamed(Names names) const {
    for (const std::string_view name : names) {
        if (const auto found = std::ranges::find(m_names, squeezed(name)); found != m_names.end()) {
            return static_cast<std::size_t>(found - m_names.begin());
        }
    }
    return {};
}

void TranscriptLayout::findFacts() {
    std::array<std::size_t, factCount> ranks{};
    for (std::size_t index = 0; index < m_names.size(); ++index) {
        if (const std::optional<FactName> name = factNamed(m_names[index]); name && index != columns.text) {
            std::size_t& best = ranks[static_cast<std::size_t>(name->fact)];
            if (!column(name->fact) || name->rank < best) {
                column(name->fact) = index;
                best = name->rank;
            }
        } else if (isAmong(typeNames, m_names[index])) {
            m_types.push_back(index);
        }
    }
    column(Fact::speaker).reset(); // Only its values can show it.
    for (const auto& [key, fact] : {std::pair("speaker", Fact::speaker), std::pair("conversation", Fact::conversation),
                                    std::pair("time", Fact::time), std::pair("channel", Fact::channel),
                                    std::pair("confidence", Fact::confidence)}) {
        if (const auto given = columns.ofLog.find(key); given != columns.ofLog.end()) {
            column(fact) = given->second;
        }
    }
}

void TranscriptLayout::findSpeaker(const Rows& rows) {
    const bool isGiven = columns.ofLog.contains("speaker");
    const Column given = column(Fact::speaker);
    Column best;
    Sides bestSides{};
    for (std::size_t index = 0; index < header.mostCells; ++index) {
        const std::string name = index < m_names.size() ? m_names[index] : std::string();
        const bool isType = isAmong(typeNames, name);
        if (isGiven ? index != given : !isType && !isAmong(speakerNames, name) && !yesMeansUser(name).has_value()) {
            continue;
        }
        setSpeaker(index);
        Sides sides{};
        for (const std::vector<std::string>& cells : rows) {
            ++countOf(sides, sideOf(cells));
        }
        const auto [users, bots, systems, others] = sides;
        const bool tells = isType ? users > 0 && bots > 0 : users > 0 || (bots > 0 && others > 0);
        if (isGiven || (tells && (!best || others < countOf(bestSides, Side::unknown)))) {
            best = index;
            bestSides = sides;
        }
    }
    setSpeaker(best);
    m_sides = bestSides;
    namesUsers = best && countOf(m_sides, Side::user) == 0;
    reply = best ? Column() : firstNamed(replyNames);
}

void TranscriptLayout::setSpeaker(Column speaker) {
    column(Fact::speaker) = speaker;
    m_userIsYes = speaker && *speaker < m_names.size() ? yesMeansUser(m_names[*speaker]) : std::nullopt;
}

/// A "score" past 1 is rather a rating, and a confidence past 1 is a percentage.
void TranscriptLayout::checkConfidences(const Rows& rows) {
    const Column confidence = column(Fact::confidence);
    if (!confidence || *confidence >= m_names.size()) {
        return;
    }
    std::int64_t lead = 0;
    for (const std::vector<std::string>& cells : rows) {
        if (const std::string& cell = cells[*confidence]; confidenceIn(cell + '%')) {
            lead += confidenceIn(cell) ? -1 : 1;
        }
    }
    hasPercentages = lead > 0 || header.names[*confidence].find('%') != std::string::npos;
    if (hasPercentages && m_names[*confidence] == "score" && !columns.ofLog.contains("confidence")) {
        column(Fact::confidence).reset();
    }
}

std::function<bool(TableText)> isTranscript(const ReadOptions& options) {
    return [&options](TableText table) {
        const auto layout = TranscriptLayout::of(table, options);
        return layout && layout->isEvident();
    };
}

} // namespace gleaner
