#include "core/formats/json_writer.h"
#include "core/formats/logs/times.h"
#include "core/project/conversations.h"
#include "core/project/tagging.h"
#include "core/store/import_store.h"
#include "core/store/turn_store.h"
#include "tests/support/reading.h"
#include "tests/support/sandbox.h"

#include <QDateTime>

using namespace gleaner;
using namespace gleaner::test;

namespace {

constexpr std::string_view tracker =
    R"({"sender_id": "ann", "slots": {}, "latest_message": {"text": "blorp"}, "events": [)"
    R"( {"event": "action", "timestamp": 1772359200.1, "name": "action_session_start"},)"
    R"( {"event": "user", "timestamp": 1772359201.25, "text": "/greet{}", "parse_data": {"intent": {"name": "greet"}}},)"
    R"( {"event": "bot", "timestamp": 1772359202.5, "text": "Hello.", "data": {}},)"
    R"( {"event": "bot", "timestamp": 1772359202.6, "text": "Where to?", "data": {}},)"
    R"( {"event": "user", "timestamp": 1772359203.75, "text": "😀 to NYC", "input_channel": "web", "metadata": {},)"
    R"( "parse_data": {"intent": {"name": "fly", "confidence": 0.91}, "entities": [)"
    R"( {"entity": "city", "start": 5, "end": 8, "value": "New York", "role": "to"}, {"entity": "x", "start": 5, "end": 80}]}},)"
    R"( {"event": "user", "timestamp": 1772359205.5, "text": "blorp", "parse_data": {"intent": {"name": "faq", "confidence": 0.2},)"
    R"( "response_selector": {"faq": {"response": {"intent_response_key": "faq/hours"}}}}},)"
    R"( {"event": "action", "timestamp": 1772359205.6, "name": "action_default_fallback"}]})";

constexpr std::string_view chats = "Session ID,Time,Speaker,Message,Channel,Intent,Confidence\n"
                                   "a,2026-02-27 10:00,user,where is my parcel,web,track,0.9\n"
                                   "a,2026-02-27 10:00,bot,Which order?,web,,\n"
                                   "a,2026-02-27 10:01,user,the blue one,web,nlu_fallback,0.3\n"
                                   "b,2026-03-31 23:30,user,The blue one,SMS,colour,0.6\n"
                                   "b,2026-03-31 23:31,user,talk to a person,SMS,nlu_fallback,0.2\n"
                                   "c,2026-04-01 00:00,user,refund please,web,refund,0.7\n";

std::string timeOf(std::string_view text, DayOrder order = DayOrder::unknown) {
    const std::optional<Moment> moment = timeIn(text).in(order);
    return moment ? isoTime(*moment) : "none";
}

/// "text|value" for each row, between semicolons.
std::string summary(const Reading& reading, std::string_view key) {
    std::string all = reading.faults.join(u';').toStdString();
    for (const Record& record : reading.records) {
        const std::vector<JsonField> fields = fieldsOf(record.metadata);
        const auto field = std::ranges::find(fields, key, &JsonField::name);
        all.append(record.text).append("|").append(field != fields.end() ? field->display() : "").append(";");
    }
    return all;
}

Reading readText(const char* name, std::string_view bytes, const ReadOptions& options = {}) {
    const QTemporaryDir folder;
    return readingOf(writeFile(folder.filePath(QString::fromUtf8(name)), bytes), options);
}

ImportReport pool(Sandbox& sandbox, std::initializer_list<std::string_view> logs) {
    ImportRequest request{.files = {}, .role = Role::pool};
    for (const std::string_view log : logs) {
        request.files << sandbox.write(QStringLiteral("%1.csv").arg(request.files.size()).toUtf8(), log);
    }
    return must(sandbox.import(request));
}

SelectRequest limitedTo(TurnFilter filter, std::string_view since = {}, std::string_view until = {}) {
    must(setPeriod(filter, qt(since), qt(until)));
    return {.targets = {{}}, .size = 10, .strategy = "rand-uniform", .filter = filter};
}

/// The sorted texts of a batch that is discarded again, or the message.
std::string picked(Sandbox& sandbox, const SelectRequest& request) {
    const auto batches = sandbox.select(request);
    if (!batches) {
        return batches.error().message.toStdString();
    }
    must(discardBatch(sandbox.project(), batches->front().batch.id));
    QStringList texts;
    for (const BatchItem& item : batches->front().items) {
        texts << qt(item.text);
    }
    texts.sort();
    return texts.join(u';').toStdString();
}

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void timesAreReadAsPeopleAndProgramsWriteThem() {
        for (const char* text : {"2026-03-14T15:09:00Z",
                                 "2026-03-14 16:09:00+01:00",
                                 "2026-03-14 10:09:00.000000-05",
                                 "2026/3/14 15:09",
                                 "14.03.2026 15:09",
                                 "14/03/26 15:09",
                                 "3/14/2026 3:09 PM",
                                 "3/14/2026, 3:09:00\u202Fp.m.",
                                 "Sat, 14 Mar 2026 15:09:00 GMT",
                                 "Sat Mar 14 16:09:00 +0100 2026",
                                 "March 14th, 2026 at 10:09 am EST",
                                 "14-Mar-26 15:09",
                                 "14. März 2026 15:09",
                                 "2026年3月14日 15:09",
                                 "20260314T150900Z",
                                 "1773500940",
                                 "1773500940000",
                                 "1.77350094E9",
                                 "46095.63125",
                                 "46095,63125",
                                 "2026-03-14 15:09:00 UTC",
                                 "Sat Mar 14 2026 16:09:00 GMT+0100 (Central European Standard Time)"}) {
            QCOMPARE(timeOf(text) + text, std::string("2026-03-14T15:09:00Z") + text);
        }
        QCOMPARE(timeOf("2026-03-14T15:09:00.288439054Z"), "2026-03-14T15:09:00.288Z");
        QCOMPARE(timeOf("1/1/2026 12:05 am"), "2026-01-01T00:05:00Z");
        QCOMPARE(timeOf("03/04/2026", DayOrder::monthFirst), "2026-03-04T00:00:00Z");
        for (const char* text : {"", "03/04/2026", "10:32", "12.5", "2026-02-30", "soon", "2026-03-14 25:00",
                                 "2026-03-14 10:00 IST", "1 2 3 4 5 6"}) {
            QCOMPARE(timeOf(text) + text, std::string("none") + text);
        }
    }

    void aTrackerGivesItsUsersTurnsWithGuessAndContext() {
        const Reading reading = readText("tracker.json", tracker);
        QCOMPARE(reading.format(), "rasa-events");
        QCOMPARE(summary(reading, "fallback"), "😀 to NYC|;blorp|true;");
        const Record& first = reading.records.at(0);
        QVERIFY(first.isTurn && first.isGuess);
        QCOMPARE(first.metadata, R"({"conversation_id": "ann", "timestamp": "2026-03-01T10:00:03.750Z", )"
                                 R"("channel": "web", "confidence": 0.91, "bot_said": "Hello.\nWhere to?"})");
        QCOMPARE(jsonOf(first.meaning.spans()),
                 R"([{"start": 5, "end": 8, "label": "city", "value": "New York", "role": "to"}])");
        QCOMPARE(reading.records.at(1).meaning.intent, "faq/hours");
        QCOMPARE(reading.lost("payloads"), 1);
        QCOMPARE(reading.lost("guessed_spans"), 1);
        QCOMPARE(reading.lost("bot_messages"), 2);
        for (const auto& [before, after] : {std::pair("[", "]"), std::pair(R"({"trackers": [)", "]}")}) {
            QCOMPARE(readText("all.json", std::string(before).append(tracker).append(after)).rows(), reading.rows());
        }
    }

    void eventsOfABrokerOrATableMayBeInterleaved() {
        const Reading broker = readText(
            "events.log", R"({"sender_id": "a", "event": "bot", "timestamp": 1772359200, "text": "Name?"})"
                          "\n"
                          R"({"sender_id": "b", "event": "bot", "timestamp": 1772359201, "text": "Age?"})"
                          "\n"
                          R"({"sender_id": "a", "event": "user", "timestamp": 1772359202, "text": "Ann"})"
                          "\n"
                          R"({"sender_id": "a", "event": "user", "timestamp": 1772359203, "text": "EXTERNAL: remind"})"
                          "\n"
                          R"({"sender_id": "b", "event": "user", "timestamp": 1772359204, "text": "/deny"})"
                          "\n");
        QCOMPARE(summary(broker, "bot_said"), "Ann|Name?;");
        const Reading table = readText(
            "events.csv",
            R"(id,sender_id,type_name,timestamp,intent_name,action_name,data)"
            "\n"
            R"(3,a,user,1772359202.0,inform,,"{""event"": ""user"", ""timestamp"": 1772359202.5, ""text"": ""Ann""}")"
            "\n"
            R"(2,a,bot,1772359201.0,,,"{""event"": ""bot"", ""timestamp"": 1772359201.5, ""text"": ""Name?""}")"
            "\n"
            R"(1,a,user,1772359200.0,greet,,"{""event"": ""user"", ""timestamp"": 1772359200.5, ""text"": ""hi""}")"
            "\n");
        QCOMPARE(summary(table, "bot_said"), "Ann|Name?;hi|;");
        GLEANER_COMPARE_PART(readText("bad.csv", "sender_id,type_name,data\na,user,{oops\n").faults.join(u';'),
                             "2: in “data”: broken JSON");
    }

    void dialogflowEsEntriesArePairedAndTheirProtocolBuffersRead() {
        const auto entry = [](const char* time, const std::string& payload) {
            return JsonObject().text("textPayload", payload).text("timestamp", time).text("trace", "s1").json() + '\n';
        };
        const auto request = [](const char* input) {
            return std::string("Dialogflow Request : ")
                .append(JsonObject().text("session", "s1").text("query_input", input).json());
        };
        const Reading reading =
            readText("logs.json",
                     entry("2026-03-01T10:00:09Z", request(R"({"text": {"textInputs": [{"text": "unanswered"}]}})")) +
                         entry("2026-03-01T10:00:05Z",
                               R"(Dialogflow Response : id: "r2" lang: "fr" session_id: "s1")"
                               R"( result { resolved_query: "un caf\303\251 \42noir\42" score: 0.5 parameters { })"
                               R"( metadata { intent_name: "Huh" is_fallback_intent: "true" } })") +
                         entry("2026-03-01T10:00:04.5Z", "Dialogflow fulfillment request : {}") +
                         entry("2026-03-01T10:00:04Z",
                               request(R"({"text": {"textInputs": [{"text": "un café \u0022noir\u0022"}]}})")) +
                         entry("2026-03-01T10:00:01Z",
                               R"(Dialogflow Response : session_id: "s1")"
                               R"( result { resolved_query: "start" fulfillment { speech: "Bonjour" } })") +
                         entry("2026-03-01T10:00:00Z", request(R"({"event": {"name": "start"}})")));
        QCOMPARE(reading.format(), "dialogflow-log");
        QCOMPARE(summary(reading, "bot_said"), "unanswered|;un café \"noir\"|Bonjour;");
        QCOMPARE(summary(reading, "fallback"), "unanswered|;un café \"noir\"|true;");
        QCOMPARE(reading.records.at(1).meaning.intent, "Huh");
        QCOMPARE(reading.lost("payloads"), 1);
    }

    void dialogflowCxIsTheSameTurnInEveryExport() {
        const std::string response = R"({"queryResult": {"text": "pay my bill", "match": {"matchType": "INTENT",)"
                                     R"( "intent": {"displayName": "pay"}, "confidence": 0.8}}})";
        const std::string request =
            R"({"queryInput": {"text": {"text": "pay my bill"}}, "queryParams": {"channel": "ivr"}})";
        const auto entry = [](const std::string& payload) {
            return JsonObject()
                .raw("jsonPayload", payload)
                .raw("labels", R"({"session_id": "s"})")
                .text("timestamp", "2026-03-01T10:00:00Z")
                .json();
        };
        const std::vector<Row> wanted{{.text = "pay my bill",
                                       .meaning = {.intent = "pay"},
                                       .metadata = R"({"conversation_id": "s", "timestamp": "2026-03-01T10:00:00Z", )"
                                                   R"("channel": "ivr", "confidence": 0.8})"}};
        QCOMPARE(readText("cx.json", jsonArray(std::array{entry(request), entry(response)})).rows(), wanted);
        QCOMPARE(readText("bq.jsonl", JsonObject()
                                          .text("conversation_name", "projects/p/locations/l/agents/a/sessions/s")
                                          .text("request_time", "2026-03-01 10:00:00 UTC")
                                          .text("request", request)
                                          .text("response", response)
                                          .json())
                     .rows(),
                 wanted);
        QCOMPARE(readText("explorer.csv", "jsonPayload.queryResult.match.confidence,labels.session_id,timestamp,"
                                          "jsonPayload.queryResult.text,jsonPayload.queryParams.channel,"
                                          "jsonPayload.queryResult.match.intent.displayName\n"
                                          "0.8,s,2026-03-01T10:00:00Z,pay my bill,ivr,pay\n")
                     .rows(),
                 wanted);
        const Reading bare = readText(
            "responses.jsonl",
            R"({"query_result": {"text": "eh", "match": {"match_type": "NO_MATCH"}}})"
            "\n"
            R"({"queryResult": {"triggerEvent": "hello"}})"
            "\n"
            R"({"queryResult": {"queryText": "hi", "outputContexts": [{"name": "projects/p/agent/sessions/9/contexts/c"}]}})"
            "\n");
        QCOMPARE(summary(bare, "fallback"), "eh|true;hi|;");
        QCOMPARE(summary(bare, "conversation_id"), "eh|;hi|9;");
    }

    void transcriptsHaveARowForEachMessageOrEachExchange() {
        const Reading messages = readText("chat.csv", "from;type;content;Date;Time;mood\n"
                                                      "HelpBot;text;Yes or no?;03/04/2026;10:00;\n"
                                                      "Ann;postback;Yes;03/04/2026;10:01;\n"
                                                      "Ann;text;maybe;03/04/2026;10:02;calm\n"
                                                      "Bob;text;GET_STARTED;13/04/2026;09:00;\n");
        QCOMPARE(messages.records.size(), 1);
        QCOMPARE(messages.records[0].metadata,
                 R"({"timestamp": "2026-04-03T10:02:00Z", "from": "Ann", "type": "text", "mood": "calm"})");
        QCOMPARE(messages.lost("payloads"), 2);
        const Reading exchanges = readText("log.csv", "chat id,created at,user message,bot response,confidence\n"
                                                      "1,2026-03-01 10:00,hi,Hello,85\n1,later,bye,Bye,40\n");
        QCOMPARE(summary(exchanges, "bot_said"), "hi|;bye|Hello;");
        QCOMPARE(summary(exchanges, "confidence"), "hi|0.85;bye|0.4;");
        QCOMPARE(exchanges.lost("unread_times"), 1);
        const Reading mapped = readText("odd.csv", "wer,was,nr\nKunde,hallo,7\nBot,Hallo,7\n",
                                        {.columns = {{"speaker", "wer"}, {"text", "was"}, {"conversation", "nr"}}});
        QCOMPARE(summary(mapped, "conversation_id"), "hallo|7;");
    }

    void aLongContextIsNotCutInsideANumber() {
        const std::string log = std::string("conversation,speaker,text\na,bot,card 4111 1111 1111 1111 ")
                                    .append(985, 'x')
                                    .append("\na,user,yes\n");
        QCOMPARE(summary(readText("a.csv", log), "bot_said"), std::string("yes|…").append(985, 'x').append(";"));
    }

    void aDayThatCouldBeAMonthIsNeverGuessed() {
        const std::string rows = "\nuser,hi,03/04/2026 10:00\nbot,Hello,03/04/2026 10:00\n";
        GLEANER_COMPARE_PART(readText("a.csv", "role,text,time" + rows).faults.join(u';'),
                             "a.csv:2: no date shows whether the day or the month comes first in “03/04/2026 10:00”");
        QCOMPARE(summary(readText("a.csv", "role,text,time (MM/DD)" + rows), "timestamp"), "hi|2026-03-04T10:00:00Z;");
        GLEANER_COMPARE_PART(
            readText("a.csv", "role,text,time\nuser,a,13/04/2026\nbot,b,04/13/2026\n").faults.join(u';'), "other way");
    }

    void rowsWithSuchMetadataAreNoLog() {
        QCOMPARE(readText("a.csv", "text,intent,session_id,time\nhi,greet,1,2026-03-01\n").format(), "csv");
        QCOMPARE(readText("a.csv", "text,label,source\nhi,a,human\nho,b,bot\n").format(), "csv");
        QCOMPARE(readText("a.csv", "text,domain,intent,slots,role\nhi,,,,user\nho,,,,bot\n").format(), "csv");
        QCOMPARE(readText("a.jsonl", R"({"text": "hi", "event": "user", "queryResult": {}, "events": []})").format(),
                 "jsonl");
    }

    void overlappingExportsCountOnceAndARepeatedYesTwice() {
        const std::string header = "conversation,time,speaker,text\n";
        const std::string early = "a,2026-03-01 10:00,user,yes\na,2026-03-01 10:00,bot,Sure?\n"
                                  "a,2026-03-01 10:00,user,yes\na,2026-03-01 10:05,user,thanks\n";
        const std::string late = "b,2026-03-01 10:00,user,yes\na,2026-03-01 10:06,user,yes\n";
        Sandbox sandbox;
        QCOMPARE(pool(sandbox, {header + early}).toPool, 3);
        const ImportReport second = pool(sandbox, {header + early + late + early, header + late});
        QCOMPARE(second.toPool, 2);
        QCOMPARE(second.repeatedTurns, 8);
        const ImportReport third = pool(sandbox, {header + late});
        QCOMPARE(third.toPool, 0);
        sandbox.undo(second.revision);
        QCOMPARE(sandbox.exported(ExportPart::pool).size(), 5U);
        sandbox.undo(third.revision);
        QCOMPARE(pool(sandbox, {header + early + late}).toPool, 2);

        const std::string_view timeless = "conversation,speaker,text\nc,user,no\nc,user,no\n";
        QCOMPARE(pool(sandbox, {timeless, timeless}).toPool, 2);
        const std::string_view anonymous = "speaker,text\nuser,hi\nbot,Hello\n";
        QCOMPARE(pool(sandbox, {anonymous, anonymous}).toPool, 2);
    }

    void theTurnsOfAnAbandonedImportGoWithIt() {
        const Sandbox sandbox;
        const Database& database = sandbox.project().database();
        const ImportId import = store::beginImport(database, "log").id;
        store::addTurnKeys(database, import, std::array{store::TurnKey{.period = 1, .hash = 2}});
        QVERIFY(store::StoredTurns(database).hashesIn(1).empty());
        QCOMPARE(database.integer("SELECT count(*) FROM turn_keys"), 1);
        store::abandonImport(database, import);
        QCOMPARE(database.integer("SELECT count(*) FROM turn_keys"), 0);
    }

    void aSelectionPicksAnOccurrenceWithinItsLimits() {
        Sandbox sandbox;
        pool(sandbox, {chats});
        QCOMPARE(picked(sandbox, limitedTo({}, "2026-03", "2026-03")), "The blue one;talk to a person");
        QCOMPARE(picked(sandbox, limitedTo({}, {}, "2026-02-27")), "the blue one;where is my parcel");
        QCOMPARE(picked(sandbox, limitedTo({.onlyFallbacks = true})), "talk to a person;the blue one");
        QCOMPARE(picked(sandbox, limitedTo({.channels = {"sms"}, .onlyFallbacks = true})), "talk to a person");
        QCOMPARE(picked(sandbox, limitedTo({.conversations = {"c", "x"}})), "refund please");
        QCOMPARE(picked(sandbox, limitedTo({.guesses = {"Track", "refund"}})), "refund please;where is my parcel");
        QCOMPARE(picked(sandbox, limitedTo({.leastConfidence = 0.6, .mostConfidence = 0.7})),
                 "The blue one;refund please");

        SelectRequest request = limitedTo({.channels = {"SMS"}}, "2026-03-31");
        request.size = 1;
        const BatchId first = must(sandbox.select(request)).front().batch.id;
        request = {.targets = {{}}, .follows = first};
        QCOMPARE(must(sandbox.select(request)).front().items.size(), 1);
        GLEANER_COMPARE_PART(qt(picked(sandbox, request)), "waiting in a batch: since 2026-03-31, channel “SMS”");
    }

    void whenNothingMatchesTheMessageSaysWhatThePoolHas() {
        Sandbox sandbox;
        pool(sandbox, {chats});
        GLEANER_COMPARE_PART(qt(picked(sandbox, limitedTo({.channels = {"fax"}}))), "Its channels include SMS, web.");
        GLEANER_COMPARE_PART(qt(picked(sandbox, limitedTo({}, {}, "2025-12"))),
                             "from 2026-02-27T10:00:00Z to 2026-04-01");
        GLEANER_COMPARE_PART(qt(picked(sandbox, limitedTo({.conversations = {"c"}, .onlyFallbacks = true}))),
                             "meets them all");
        GLEANER_COMPARE_PART(qt(picked(sandbox, limitedTo({}, "2026-04", "2026-03"))), "ends before it starts");
        TurnFilter filter;
        GLEANER_COMPARE_PART(errorOf(setPeriod(filter, qt("03/04/2026"), {})), "either way round");
        GLEANER_COMPARE_PART(errorOf(setPeriod(filter, {}, qt("soon"))), "“soon” is not a time");
    }

    void limitsApplyToTheMetadataOfOrdinaryRows() {
        const std::int64_t now = QDateTime::currentSecsSinceEpoch();
        Sandbox sandbox;
        sandbox.add(Role::pool, {{.text = "new", .metadata = JsonObject().count("Created At", now - 3600).json()},
                                 {.text = "april", .metadata = R"({"date": "03/04/2016", "Platform": "app"})"},
                                 {.text = "later", .metadata = R"({"date": "30/05/2016", "predicted_intent": "oos"})"},
                                 {.text = "plain"}});
        QCOMPARE(picked(sandbox, limitedTo({}, "30d")), "new");
        QCOMPARE(picked(sandbox, limitedTo({.channels = {"app"}}, "2016-04", "2016-04")), "april");
        QCOMPARE(picked(sandbox, limitedTo({.onlyFallbacks = true})), "later");
        sandbox.add(Role::pool, {{.text = "unclear", .metadata = R"({"date": "04/06/2016"})"}});
        QCOMPARE(picked(sandbox, limitedTo({}, "30d")), "new");
        GLEANER_COMPARE_PART(qt(picked(sandbox, limitedTo({}, "2016-04", "2016-04"))), "“04/06/2016”");
    }

    void theDeskGetsWhatTheBotSaidBefore() {
        Sandbox sandbox;
        pool(sandbox, {chats});
        const BatchItem item =
            must(sandbox.select(limitedTo({.channels = {"web"}, .onlyFallbacks = true}))).front().items.at(0);
        const auto turns = must(turnsBefore(sandbox.project(), {{item.utterance, item.metadata}}, sandbox.progress));
        std::string shown;
        for (const EarlierTurn& turn : turns.at(item.utterance)) {
            shown.append(turn.speaker).append(": ").append(turn.text).append(";");
        }
        QCOMPARE(shown, "User: where is my parcel;Bot: Which order?;");
    }
};

QTEST_GUILESS_MAIN(LogsTest)
#include "logs_test.moc"
