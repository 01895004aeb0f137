#include "core/formats/json_writer.h"
#include "core/formats/known_formats.h"
#include "core/formats/logs/log_records.h"
#include "core/formats/logs/turn_facts.h"
#include "core/formats/logs/turn_stream.h"
#include "core/formats/span_text.h"
#include "core/task/tr.h"

#include <algorithm>
#include <array>

namespace gleaner {
namespace {

bool isEvent(TreeValue record) {
    const std::string_view kind = record["event"].text();
    if (kind == "user" || kind == "bot") {
        return record[kind == "user" ? "parse_data" : "data"].isObject() || record["input_channel"] ||
               (record["sender_id"] && record["timestamp"]);
    }
    return (kind == "action" && record["name"] && record["timestamp"]) || kind == "session_started";
}

bool isTracker(TreeValue record) {
    return record["events"].isList() && (record["sender_id"] || std::ranges::any_of(record["events"], isEvent));
}

bool isStoredEvent(TreeValue record) {
    return valueAt(record, "typename") && record["data"];
}

/// Scripts and servers put trackers into a list under some key, or under their ids.
bool holdsTrackers(TreeValue member) {
    return isTracker(member) || isTracker(member.at(0));
}

Fit fit(Input& input) {
    const auto isOurs = [](TreeValue record) {
        const bool isRow = record["text"] && !record["event"];
        return !isRow && (isEvent(record) || isTracker(record) || std::ranges::any_of(record, holdsTrackers) ||
                          (isStoredEvent(record) && record["sender_id"]));
    };
    const std::vector<std::string> columns = logColumnsOf(input);
    const auto has = [&](std::string_view name) { return std::ranges::count(columns, name) > 0; };
    const bool isTable = has("senderid") && has("typename") && has("data") && !has("slots");
    return isTable || std::ranges::any_of(input.firstRecords(), isOurs) ? Fit::certain : Fit::no;
}

/// A retrieval intent's second half comes from a response selector.
std::string intentIn(TreeValue parse) {
    std::string name = parse["intent"]["name"].string();
    for (const TreeValue selector : parse["response_selector"]) {
        const TreeValue full =
            firstAt(selector, {"response.intentresponsekey", "response.fullretrievalintent", "fullretrievalintent"});
        if (full.text().starts_with(name + '/')) {
            return full.string();
        }
    }
    return name;
}

std::vector<Span> spansIn(TreeValue entities, std::string_view text) {
    std::vector<Span> spans;
    for (const TreeValue entity : entities) {
        Span span{.start = Offset{entity["start"].integer().value_or(0)},
                  .end = Offset{entity["end"].integer().value_or(0)},
                  .label = entity["entity"].string()};
        JsonObject details;
        if (const TreeValue value = entity["value"]; value && value.text() != textOf(text, span.start, span.end)) {
            details.raw(spanKey::value, value.json());
        }
        for (const std::string_view key : {spanKey::role, spanKey::group}) {
            if (entity[key]) {
                details.raw(key, entity[key].json());
            }
        }
        span.details = details.jsonOrEmpty();
        spans.push_back(std::move(span));
    }
    return spans;
}

class EventReader {
public:
    explicit EventReader(RowSink& sink) : m_sink(sink), m_turns(sink) {}

    void take(TreeValue record, std::int64_t line) {
        if (isStoredEvent(record)) {
            takeStored(record, line);
        } else if (record["event"]) {
            takeEvent(record, record, line);
        } else if (record["events"].isList()) {
            takeTracker(record);
        } else if (std::ranges::any_of(record, holdsTrackers)) {
            std::ranges::for_each(record, std::bind_front(&EventReader::takeTrackers, this));
        } else {
            m_sink.reject(Tr::tr("expected a Rasa event, or a tracker with “events”"), line);
        }
    }

    void finish() { m_turns.finish(); }

private:
    void takeStored(TreeValue row, std::int64_t line) {
        const std::string kind = squeezed(valueAt(row, "typename").text());
        if (kind != "user" && kind != "bot" && kind != "action") {
            m_sink.note(loss::otherEntry, line);
        } else if (const Unpacked event(row["data"]); event.fault().isEmpty()) {
            takeEvent(*event, row, line);
        } else {
            m_sink.reject(Tr::tr("in “data”: %1").arg(event.fault()), line);
        }
    }

    void takeTrackers(TreeValue member) {
        takeTracker(member);
        for (const TreeValue tracker : member.isList() ? member : TreeValue()) {
            takeTracker(tracker);
        }
    }

    void takeTracker(TreeValue tracker) {
        const std::string_view sender = firstAt(tracker, {"senderid", "conversationid"}).text();
        for (const TreeValue event : tracker["events"]) {
            takeEvent(event, sender.empty() ? tracker.key() : sender, event.line());
        }
    }

    void takeEvent(TreeValue event, TreeValue row, std::int64_t line) {
        takeEvent(event, firstAt(row, {"senderid", "conversationid"}).text(), line);
    }

    void takeEvent(TreeValue event, std::string_view sender, std::int64_t line) {
        static constexpr auto fallbackActions = std::to_array<std::string_view>(
            {"action_default_fallback", "action_two_stage_fallback", "action_default_ask_affirmation"});
        const auto occasion = [&] {
            return Occasion{
                .conversation = std::string(sender), .time = momentIn(event["timestamp"], m_sink, line), .line = line};
        };
        const std::string kind = squeezed(event["event"].text());
        if (kind == "user") {
            m_turns.addTurn(turnIn(event, occasion()));
        } else if (kind == "bot") {
            m_turns.addBotMessage(occasion(), event["text"].text());
        } else {
            m_sink.note(loss::otherEntry, line);
            if (kind == "action" && std::ranges::count(fallbackActions, event["name"].text()) > 0) {
                m_turns.addFallback(occasion());
            }
        }
    }

    static Turn turnIn(TreeValue event, Occasion occasion) {
        const TreeValue parse = event["parse_data"];
        Turn turn{.occasion = std::move(occasion),
                  .channel = event["input_channel"].string(),
                  .messageId = event["message_id"].string(),
                  .isPayload = event["metadata"]["is_external"].isTrue()};
        Record& record = turn.record;
        record.text = firstAt(event, {"text", "parsedata.text"}).text();
        record.isGuess = true;
        record.meaning.intent = intentIn(parse);
        if (!record.meaning.intent.empty()) {
            turn.confidence = confidenceIn(parse["intent"]["confidence"].text());
        }
        if (parse["entities"].isList()) {
            record.meaning.slots = spansIn(parse["entities"], record.text);
        }
        if (const TreeValue own = event["metadata"]; own.size() > 0) {
            record.metadata = JsonObject().raw("metadata", own.json()).json();
        }
        return turn;
    }

    RowSink& m_sink;
    TurnStream m_turns;
};

void read(Input& input, RowSink& sink) {
    EventReader reader(sink);
    forEachLogRecord(input, sink, std::bind_front(&EventReader::take, &reader));
    reader.finish();
}

} // namespace

const Format rasaEventsFormat{.name = "rasa-events",
                              .title = QT_TRANSLATE_NOOP("Tr", "Rasa tracker events"),
                              .extensions = "json jsonl csv",
                              .kind = Format::Kind::log,
                              .fit = fit,
                              .read = read};

} // namespace gleaner
