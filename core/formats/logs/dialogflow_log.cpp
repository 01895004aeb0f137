#include "core/formats/json_tree.h"
#include "core/formats/known_formats.h"
#include "core/formats/logs/dialogflow_turns.h"
#include "core/formats/logs/log_records.h"
#include "core/formats/logs/text_proto.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

using dialogflow::isRequest;
using dialogflow::isResponse;

constexpr Loss parameter{
    "parameters",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln parameter(s) that the bot filled have no offsets, and were left out.")};

bool isEntry(TreeValue record) {
    const Unpacked payload(valueAt(record, "jsonpayload"));
    return valueAt(record, "textpayload").text().starts_with("Dialogflow ") ||
           valueAt(record, "logname").text().find("/logs/dialogflow") != std::string_view::npos ||
           isRequest(*payload) || isResponse(*payload) || isResponse(record) ||
           (isRequest(record) && record["session"]) || isResponse(*Unpacked(record["response"]));
}

Fit fit(Input& input) {
    const auto isOurs = [](TreeValue record) {
        return !record["text"] && (isEntry(record) || isEntry(record["entries"].at(0)));
    };
    const std::vector<std::string> columns = logColumnsOf(input);
    const auto has = [&](std::string_view start) {
        return std::ranges::any_of(columns, [&](const std::string& name) { return name.starts_with(start); });
    };
    const auto shows = [&](std::string_view text) { return input.head().find(text) != std::string_view::npos; };
    const bool isTable = has("jsonpayloadquery") || has("queryresult") ||
                         (has("conversationname") && has("request") && has("response")) ||
                         ((has("textpayload") || has("jsonpayload")) && (shows("Dialogflow ") || shows("dialogflow")));
    return (isTable && !has("slots")) || std::ranges::any_of(input.firstRecords(), isOurs) ? Fit::certain : Fit::no;
}

/// Cloud Logging has an entry for a request and another for its response, in either order. It makes one turn of them,
/// and one of either alone.
class Pairing {
public:
    enum class Side : std::uint8_t { request, response, both };

    explicit Pairing(RowSink& sink) : m_turns(sink) {}

    void add(Turn turn, Side side) {
        constexpr std::size_t mostWaiting = 2048;
        const std::string key = keyOf(turn);
        if (const auto single = m_singles.find(key); single != m_singles.end()) {
            Entry& other = *single->second;
            m_singles.erase(single);
            if (side != other.side && side != Side::both && areClose(turn, other.turn)) {
                other.turn =
                    side == Side::request ? merged(turn, std::move(other.turn)) : merged(other.turn, std::move(turn));
                other.side = Side::both;
                return;
            }
        }
        Entry& entry = m_waiting.emplace_back(Entry{.turn = std::move(turn), .side = side});
        if (side != Side::both) {
            m_singles[key] = &entry;
        }
        if (m_waiting.size() > mostWaiting) {
            passOnOldest();
        }
    }

    void finish() {
        while (!m_waiting.empty()) {
            passOnOldest();
        }
        m_turns.finish();
    }

private:
    struct Entry {
        Turn turn;
        Side side;
    };

    static std::string keyOf(const Turn& turn) {
        return (turn.occasion.conversation + '\n').append(foldedForm(turn.record.text));
    }

    static bool areClose(const Turn& first, const Turn& second) {
        constexpr Moment longestAnswer = 60'000;
        return !first.occasion.time || !second.occasion.time ||
               std::abs(*first.occasion.time - *second.occasion.time) <= longestAnswer;
    }

    static Turn merged(const Turn& request, Turn response) {
        response.channel = response.channel.empty() ? request.channel : response.channel;
        response.isPayload = response.isPayload || request.isPayload;
        return response;
    }

    void passOnOldest() {
        Entry& oldest = m_waiting.front();
        if (const auto single = m_singles.find(keyOf(oldest.turn));
            single != m_singles.end() && single->second == &oldest) {
            m_singles.erase(single);
        }
        m_turns.addTurn(std::move(oldest.turn));
        m_waiting.pop_front();
    }

    TurnStream m_turns;
    std::deque<Entry> m_waiting;
    std::unordered_map<std::string, Entry*> m_singles;
};

class LogReader {
public:
    explicit LogReader(RowSink& sink) : m_sink(sink), m_pairing(sink) {}

    void take(TreeValue record, std::int64_t line) {
        if (const TreeValue entries = record["entries"]; entries.isList()) {
            for (const TreeValue entry : entries) {
                takeEntry(entry, entry.line());
            }
        } else {
            takeEntry(record, line);
        }
    }

    void finish() { m_pairing.finish(); }

private:
    void takeEntry(TreeValue entry, std::int64_t line) {
        if (const TreeValue text = firstAt(entry, {"textpayload"})) {
            takeText(text.text(), entry, line);
            return;
        }
        const Unpacked payload(firstAt(entry, {"jsonpayload"}));
        const Unpacked request(firstAt(entry, {"request"}));
        const Unpacked response(firstAt(entry, {"response"}));
        for (const Unpacked* part : {&payload, &request, &response}) {
            if (!part->fault().isEmpty()) {
                m_sink.reject(part->fault(), line);
                return;
            }
        }
        const TreeValue message = *payload ? *payload : entry;
        takeMessages(*request ? *request : message, *response ? *response : message, entry, line);
    }

    /// ES writes a title, a colon, and then JSON or a protocol buffer. Its entries about webhooks repeat the turn.
    void takeText(std::string_view text, TreeValue entry, std::int64_t line) {
        const std::size_t colon = text.find(':');
        const std::string_view title = trimmed(text.substr(0, colon));
        if (colon == std::string_view::npos || (title != "Dialogflow Request" && title != "Dialogflow Response")) {
            m_sink.note(loss::otherEntry, line);
            return;
        }
        const std::string_view body = trimmed(text.substr(colon + 1));
        if (const Parsed<Tree> tree = body.starts_with('{') ? parseJsonTree(body) : parseTextProto(body)) {
            takeMessages(tree->root(), tree->root(), entry, line);
        } else {
            m_sink.reject(Tr::tr("in “textPayload”: %1").arg(tree.error()), line);
        }
    }

    void takeMessages(TreeValue request, TreeValue response, TreeValue entry, std::int64_t line) {
        const bool hasRequest = isRequest(request);
        const bool hasResponse = isResponse(response);
        Turn turn = turnAt(entry, line);
        if (hasRequest) {
            dialogflow::readRequest(request, turn);
        }
        if (hasResponse) {
            const std::int64_t parameters = dialogflow::readResponse(response, turn);
            m_sink.note(parameter, line, turn.isPayload ? 0 : parameters);
            m_pairing.add(std::move(turn), hasRequest ? Pairing::Side::both : Pairing::Side::response);
        } else if (!turn.record.text.empty()) { // Of speech, only the response has the words.
            m_pairing.add(std::move(turn), Pairing::Side::request);
        } else {
            m_sink.note(loss::otherEntry, line);
        }
    }

    Turn turnAt(TreeValue entry, std::int64_t line) {
        const Unpacked labels(firstAt(entry, {"labels"}));
        const TreeValue session = firstAt(*labels, {"sessionid"});
        const TreeValue name = session ? session : firstAt(entry, {"conversationname", "sessionid", "trace"});
        Turn turn{.occasion = {.conversation = dialogflow::sessionIn(name.text()),
                               .time = momentIn(firstAt(entry, {"timestamp", "requesttime"}), m_sink, line),
                               .line = line},
                  .channel = firstAt(*labels, {"channel", "source"}).string(),
                  .position = valueAt(entry, "turnposition").integer()};
        turn.record.isGuess = true;
        return turn;
    }

    RowSink& m_sink;
    Pairing m_pairing;
};

void read(Input& input, RowSink& sink) {
    LogReader reader(sink);
    forEachLogRecord(input, sink, std::bind_front(&LogReader::take, &reader));
    reader.finish();
}

} // namespace

const Format dialogflowLogFormat{.name = "dialogflow-log",
                                 .title = QT_TRANSLATE_NOOP("Tr", "Dialogflow log"),
                                 .extensions = "json jsonl csv",
                                 .kind = Format::Kind::log,
                                 .fit = fit,
                                 .read = read};

} // namespace gleaner
