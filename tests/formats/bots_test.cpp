#include "core/formats/json_tree.h"
#include "core/formats/json_writer.h"
#include "core/formats/span_text.h"
#include "tests/support/reading.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

using Kind = EntityList::Kind;
using Lists = std::vector<EntityList>;

/// "intent: text with [words](label{details}) {metadata}" for each row, and then the faults.
QStringList shown(const Reading& reading) {
    QStringList lines;
    for (const Row& row : reading.records) {
        QString line = qt(row.meaning.intent) + qt(": ");
        for (const TextPiece& piece : piecesOf(row)) {
            line += piece.span == nullptr
                        ? qt(piece.text)
                        : qt("[%1](%2%3)").arg(qt(piece.text), qt(piece.span->label), qt(piece.span->details));
        }
        lines << line + qt(row.metadata);
    }
    return lines + reading.faults;
}

/// Each sample of an Alexa model, after its intent.
QStringList samplesIn(const QString& path) {
    const Tree tree = parseJsonTree(bytesOf(path).toStdString()).value();
    QStringList samples;
    for (const TreeValue intent : tree.root()["interactionModel"]["languageModel"]["intents"]) {
        for (const TreeValue sample : intent["samples"]) {
            samples << qt(intent["name"].text()) + u' ' + qt(sample.text());
        }
    }
    return samples;
}

} // namespace

class BotsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Reading read(const char* name, std::string_view bytes) const {
        return readingOf(writeFile(path(name), bytes));
    }
    [[nodiscard]] QString path(const char* name) const { return m_folder.filePath(qt(name)); }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase();
    void luisEndsAreInclusiveAndInUtf16();
    void luisCountedTokensBeforeSchemaTwo();
    void luisBatchesNeedNoApp();
    void luUtterancesHaveSpansAndRoles();
    void luDefinitionsBecomeLists();
    void luCountsWhatIsNoUtterance();
    void luFaultsAreNamed();
    void badOffsetsAreNeverSilent();
    void cluCountsInTheUnitsThatItNames();
    void cluProjectsComeBackWithTheirLists();
    void cluGetsOnlyWhatItAccepts();
    void alexaPlaceholdersTakeTheValuesInTurn();
    void olderAlexaLayoutsAreRead();
    void aPlainListIsNeverTakenForAlexaSamples();
    void alexaGetsOnlyWhatItAccepts();
    void aRealAlexaModelKeepsItsSamples();
    void snipsNamesSlotsAndTheirEntities();
    void snipsYamlIsRead();
    void listsOfUtterancesAreToldApartByTheirFirstLabel();
    void luisListsItsExamplesInTokens();
    void alexaIntentsMayHavePlainNames();
    void aSkillsFolderJoinsItsFiles();
    void rowsWithSuchKeysAreNotClaimed();
};

// Defined out here, because moc loses its way in raw strings.

void BotsTest::initTestCase() {
    useEnglish();
}

void BotsTest::luisEndsAreInclusiveAndInUtf16() {
    const Reading reading = read("app.json", R"({"luis_schema_version": "7.0.0",
        "intents": [{"name": "fly"}, {"name": "None"}, {"name": "unused"}], "prebuiltEntities": [{"name": "number"}],
        "closedLists": [{"name": "city", "subLists": [{"canonicalForm": "Oslo", "list": ["osl"]}]}],
        "regex_entities": [{"name": "flight", "regexPattern": "\\d+"}], "patterns": [{"pattern": "to {city}"}],
        "utterances": [{"text": "😀 to Oslo", "intent": "fly", "entities": [{"entity": "trip", "startPos": 3,
            "endPos": 9, "children": [{"entity": "city", "role": "to", "startPos": 6, "endPos": 9, "children": []}]}]},
            {"text": "hm", "intent": "None"}]})");
    QCOMPARE(reading.format(), "luis");
    QCOMPARE(shown(reading), QStringList({qt(R"(fly: 😀 to [Oslo](city{"role": "to"}))"), qt("None: hm")}));
    QVERIFY(reading.records.back().meaning.slots.has_value());
    for (const char* key : {"nested_spans", "patterns", "definitions", "empty_intents"}) {
        QCOMPARE(reading.lost(key), 1);
    }
    QCOMPARE(reading.findings.lists, Lists({{Kind::lookup, "city", {"Oslo"}},
                                            {Kind::synonym, "Oslo", {"osl"}, "city"},
                                            {Kind::regex, "flight", {"\\d+"}}}));
}

void BotsTest::luUtterancesHaveSpansAndRoles() {
    const Reading reading = read("app.lu", R"(> A comment
## fly
- 😀 to {@city = New York } now
    * from {city:origin=Oslo} to {@goal=a=b: c}
+ {@trip={@count=2} seats to {@city=Rome}}
- a \{brace\} and \[more\]
# None
-hm
@ ml city hasRoles origin, goal usesFeature places)");
    QCOMPARE(reading.format(), "luis");
    QCOMPARE(
        shown(reading),
        QStringList({qt("fly: 😀 to [New York](city)  now"),
                     qt(R"(fly: from [Oslo](city{"role": "origin"}) to [a=b: c](city{"role": "goal"}))"),
                     qt("fly: [2](count) seats to [Rome](city)"), qt("fly: a {brace} and [more]"), qt("None: hm")}));
    QCOMPARE(reading.lost("nested_spans"), 1);
    QCOMPARE(shown(read("app.txt", "> !# @app.name = a\r\n# a\r\n- b\r\n")), QStringList{qt("a: b")});
    const std::string nested = "> !# @enableSections = true\n# a\n## b\n- c\n";
    QCOMPARE(shown(read("nested.lu", nested)), QStringList{qt("a: c")});
    QCOMPARE(shown(read("nested.lu", std::string("> !# @enableMergeIntents = false\n").append(nested))),
             QStringList{qt("a.b: c")});
}

void BotsTest::luDefinitionsBecomeLists() {
    const Reading reading = read("app.lu", R"(@ list "big city" =
    - Oslo :
        - osl, christiania
    - Rome:
@ regex flight hasRole back = /[a-z]=\d+/
@ ml order
    - @ number count
@ prebuilt number
@ phraselist flight(interchangeable) disabled =
    - plane, jet
@ list size
@ size =
    - big
$tone:dark=
- black)");
    QCOMPARE(shown(reading), QStringList());
    QCOMPARE(reading.findings.lists, Lists({{Kind::lookup, "big city", {"Oslo", "Rome"}},
                                            {Kind::synonym, "Oslo", {"osl", "christiania"}, "big city"},
                                            {Kind::regex, "flight", {"[a-z]=\\d+"}},
                                            {Kind::lookup, "size", {"big"}},
                                            {Kind::lookup, "tone", {"dark"}},
                                            {Kind::synonym, "dark", {"black"}, "tone"}}));
    QCOMPARE(reading.lost("definitions"), 2);
    QCOMPARE(read("copied.lu", "@\u00A0list\u00A0size\u00A0=\n- big\n").findings.lists,
             Lists({{Kind::lookup, "size", {"big"}}}));
}

void BotsTest::luCountsWhatIsNoUtterance() {
    const Reading reading = read("app.lu", "[more](./more.lu)\n# fly\n- to {city}\n- [please] fly\n- (go|fly) there\n"
                                           "- [help](./all.lu#Help)\n- fly (soon)\n# unused\n"
                                           "# ? when\n- at what time\n```markdown\n# Hours\n- 9 to 5\n```\n");
    QCOMPARE(shown(reading), QStringList{qt("fly: fly (soon)")});
    QCOMPARE(reading.lost("patterns"), 3);
    QCOMPARE(reading.lost("references"), 2);
    QCOMPARE(reading.lost("questions"), 1);
    QCOMPARE(reading.lost("empty_intents"), 1);
}

void BotsTest::luFaultsAreNamed() {
    const Reading reading = read("app.lu", "- early\n# a\nbare\n- to {@city=Oslo\n- b}\n@ ml c\n- late\n");
    for (const char* part :
         {"1: the utterance has no", "3: expected", "4: a brace has no", "5: a brace has no", "7: the item stands"}) {
        GLEANER_COMPARE_PART(reading.faults.join(u'\n'), part);
    }
    const Reading garbled = read("app.lu", "# tea\n- green\n# caf\xE9\n- black\n");
    QVERIFY(garbled.records.empty());
    GLEANER_COMPARE_PART(garbled.faults.join(u'\n'), "app.lu:3: the bytes are not UTF-8");
    GLEANER_COMPARE_PART(read("batch.json", R"([{"text": "Oslo", "intent": "a",
        "entities": [{"entity": "city", "startPos": null, "endPos": 3}]}])")
                             .faults.join(u'\n'),
                         "whole numbers");
}

void BotsTest::luisCountedTokensBeforeSchemaTwo() {
    const Reading reading = read("app.json", R"({"luis_schema_version": "1.3.0", "utterances": [
        {"text": "it's 7pm in new york?", "intent": "a", "entities": [{"entity": "b", "startPos": 5, "endPos": 6}]}]})");
    QCOMPARE(shown(reading), QStringList(qt("a: it's 7pm in [new york](b)?")));
    QCOMPARE(reading.lost("token_offsets"), 1);
}

void BotsTest::luisBatchesNeedNoApp() {
    for (const char* file :
         {R"([{"text": "to Oslo", "intent": "a", "entities": [{"entity": "b", "startPos": 3, "endPos": 6}]}])",
          R"({"LabeledTestSetUtterances": [{"text": "to Oslo", "intent": "a",
              "entities": [{"entity": "b", "startPos": 3, "endPos": 6}]}]})",
          R"([{"text": "to Oslo", "intentName": "a",
              "entityLabels": [{"entityName": "b", "startCharIndex": 3, "endCharIndex": 6}]}])"}) {
        QCOMPARE(shown(read("batch.json", file)), QStringList(qt("a: to [Oslo](b)")));
    }
}

void BotsTest::badOffsetsAreNeverSilent() {
    const Reading luis = read("batch.json", R"([
        {"text": "Oslo", "intent": "a", "entities": [{"entity": "b", "startPos": 0, "endPos": 4}]},
        {"text": "Oslo", "intent": "a", "entities": [{"entity": "b", "startPos": 0, "endPos": 99999999}]},
        {"text": "😀", "intent": "a", "entities": [{"entity": "b", "startPos": 0, "endPos": 0}]}])");
    QCOMPARE(shown(luis), QStringList({qt("a: [Oslo](b)"), qt("3: the entity from 0 to 99999999 is out of range"),
                                       qt("4: the offset 1 is inside a character")}));
    QCOMPARE(luis.lost("shortened_spans"), 1);
    const Reading clu = read("list.json", R"([
        {"text": "Oslo", "intent": "a", "entities": [{"category": "b", "offset": 1, "length": 4}]},
        {"text": "Oslo", "intent": "a", "entities": [{"category": "b", "offset": 1, "length": 99999999}]}])");
    QVERIFY(clu.records.empty());
    QCOMPARE(clu.faults.size(), 2);
}

void BotsTest::cluCountsInTheUnitsThatItNames() {
    const auto in = [&](const char* unit, int offset) {
        const QString file = qt(R"({"projectFileVersion": "2023-04-01", "stringIndexType": "%1", "assets": {
            "utterances": [{"text": "😀 Oslo", "intent": "a", "language": "nb", "dataset": "Test",
                            "entities": [{"category": "b", "offset": %2, "length": 4}]}]}})");
        return shown(read("project.json", file.arg(qt(unit)).arg(offset).toStdString())).join(u'\n');
    };
    const QString row = qt(R"(a: 😀 [Oslo](b){"language": "nb", "split": "test"})");
    QCOMPARE(in("Utf16CodeUnit", 3), row);
    QCOMPARE(in("UnicodeCodePoint", 2), row);
    QCOMPARE(in("Utf8CodeUnit", 5), row);
    GLEANER_COMPARE_PART(in("TextElements_v8", 2), "offsets in “TextElements_v8” cannot be read");
}

void BotsTest::cluProjectsComeBackWithTheirLists() {
    std::vector rows{labelled("😀 to Oslo", "", "fly", {span(5, 9, "city")}), labelled("nach Rom", "", "fly")};
    rows.back().metadata = R"({"language": "de", "split": "test"})";
    const Lists lists{{Kind::lookup, "city", {"Oslo", "Rome"}, "", "en-us"},
                      {Kind::synonym, "Oslo", {"Oslo", "osl"}, "city", "en-us"},
                      {Kind::regex, "flight", {"\\d+"}, "", "en-us"}};
    QCOMPARE(jsonOf(writeAs("clu", path("out.json"), rows, lists)), "{}");
    const Reading back = readingOf(path("out.json"));
    QCOMPARE(back.rows(), rows);
    QCOMPARE(back.findings.lists, lists);
    QCOMPARE(jsonOf(back.findings.losses), "{}");

    const Losses losses =
        writeAs("clu", path("out.json"), rows, {{Kind::synonym, "oslo", {"osl"}}, {Kind::synonym, "stray", {"x"}}});
    QCOMPARE(losses.countOf("entity_lists"), 1);
    QCOMPARE(readingOf(path("out.json")).findings.lists.back().entity, "city");

    const Row typed = labelled("Oslo", "", "fly", {{Offset{0}, Offset{4}, "goal", R"({"type": "city"})"}});
    writeAs("clu", path("out.json"), {&typed, 1}, {{Kind::lookup, "city", {"Rome"}}});
    QCOMPARE(readingOf(path("out.json")).findings.lists, Lists({{Kind::lookup, "goal", {"Rome"}}}));
}

void BotsTest::cluGetsOnlyWhatItAccepts() {
    const std::string name(60, 'n');
    const std::vector rows{labelled("one", "", "faq/hours", {span(0, 3, "a:b")}),
                           labelled("two", "", "faq_hours"),
                           labelled("two", "", name),
                           labelled("three", "", name + "x"),
                           labelled(std::string(501, 'x'), "", name),
                           labelled("hm", "", "out_of_scope")};
    const Losses losses = writeAs("clu", path("out.json"), rows);
    QCOMPARE(shown(readingOf(path("out.json"))), QStringList({qt("faq_hours: [one](a_b)"), qt("faq_hours_2: two"),
                                                              qt(name).left(48) + qt("_2: three"), qt("None: hm")}));
    QCOMPARE(losses.droppedRows(), 2);
    QCOMPARE(losses.countOf("renamed"), 5);
    QCOMPARE(losses.countOf("renamed_negatives"), 1);
}

void BotsTest::alexaPlaceholdersTakeTheValuesInTurn() {
    const QString model = writeFile(path("de-DE.json"), R"({"interactionModel": {"languageModel": {"intents": [
        {"name": "Fly", "samples": ["to {city}", "{city}'s airport on {day} "], "slots": [
            {"name": "city", "type": "City", "samples": ["{city}"]}, {"name": "day", "type": "AMAZON.DATE"}]}],
        "types": [{"name": "City", "values": [{"name": {"value": "Oslo", "synonyms": ["osl"]}},
                                              {"name": {"value": "Rome"}}]}]}}})");
    const Reading reading = readingOf(model);
    QCOMPARE(shown(reading),
             QStringList({qt(R"(Fly: to [Oslo](city{"type": "City"}){"language": "de-DE"})"),
                          qt(R"(Fly: [Rome](city{"type": "City"})'s airport on [day](day{"type": "AMAZON.DATE"}) )"
                             R"({"language": "de-DE"})")}));
    QCOMPARE(reading.lost("slot_samples"), 1);

    const QString out = writeFile(path("out/de-DE.json"), "");
    writeAs("alexa", out, reading.rows(), reading.findings.lists);
    QCOMPARE(samplesIn(out), samplesIn(model));
    QVERIFY(bytesOf(out).contains(R"({"value": "Rome", "synonyms": []})"));
    QCOMPARE(readingOf(out).rows(), reading.rows());
    QCOMPARE(readingOf(out).findings.lists, reading.findings.lists);
}

void BotsTest::olderAlexaLayoutsAreRead() {
    const QString model = qt(R"({"intents": [{"name": "Fly", "samples": ["to {city}"]}]})");
    for (const QString& file : {model, qt(R"({"languageModel": %1})").arg(model)}) {
        QCOMPARE(shown(read("model.json", file.toStdString())), QStringList(qt("Fly: to [city](city)")));
    }
    QCOMPARE(shown(read("speech.txt", "FlyTo\tfly to {new york|City}\r\n\r\nFlyTo   to {City}\nFlyTo to {City\n")),
             QStringList({qt("FlyTo: fly to [new york](City)"), qt("FlyTo: to [City](City)"),
                          qt("4: braces must hold a slot, as {Slot} or {words|Slot}")}));
    writeFile(path("skill/IntentSchema.json"), R"({"intents": [{"intent": "AMAZON.HelpIntent"}]})");
    writeFile(path("skill/SampleUtterances.txt"), "GetFact a fact\n");
    QCOMPARE(shown(readingOf(path("skill"))), QStringList(qt("GetFact: a fact")));
}

void BotsTest::aPlainListIsNeverTakenForAlexaSamples() {
    for (const char* list : {"play {song}\nPlay {album} now\n", "PayPal is down\niPhone is broken\nYouTube too\n",
                             "what is a HelpIntent\nHelpIntent is broken\nhello there\n"}) {
        QCOMPARE(read("utterances.txt", list).format(), "lines");
    }
    QCOMPARE(read("sample_utterances.txt", "Play some jazz\nWake me up\n").format(), "lines");
    QVERIFY(read("table.txt", "intent\ttext\nFlyIntent\tto Oslo\nFlyIntent\tto Rome\n").format() != "alexa");
}

void BotsTest::alexaGetsOnlyWhatItAccepts() {
    const std::vector rows{labelled("Fly to Oslo, or Rome?", "", "fly-2", {span(7, 11, "city"), span(16, 20, "city")}),
                           labelled("to Bonn", "", "fly-2", {span(3, 7, "city")}),
                           labelled("To Kyiv", "", "fly-2", {span(3, 7, "city")}),
                           labelled("at 7", "", "fly-2"),
                           labelled("?!", "", "fly-2"),
                           labelled("去北京吧", "", "查询", {span(1, 3, "city")}),
                           labelled("it’s café time", "", "out_of_scope", {span(5, 9, "city")})};
    const Losses losses = writeAs("alexa", path("out.json"), rows, {{Kind::regex, "flight", {"\\d"}}});
    QCOMPARE(samplesIn(path("out.json")),
             QStringList({qt("fly_two Fly to {city} or {city_two}"), qt("fly_two to {city}"),
                          qt("unnamed 去 {city} 吧"), qt("AMAZON.FallbackIntent it's café time")}));
    QCOMPARE(losses.droppedRows(), 3);
    for (const char* key : {"repeated", "renamed_negatives", "built_in_slots", "entity_lists"}) {
        QCOMPARE(losses.countOf(key), 1);
    }
    QCOMPARE(readingOf(path("out.json")).findings.lists,
             Lists({{Kind::lookup, "city", {"Oslo", "Rome", "Bonn", "Kyiv", "北京"}}}));
    GLEANER_COMPARE_PART(QString::fromUtf8(bytesOf(path("out.json"))), "AMAZON.StopIntent");
}

void BotsTest::aRealAlexaModelKeepsItsSamples() {
    const QString model = sharedSample("alexa/journal-german.json");
    if (!QFile::exists(model)) {
        QSKIP("The samples are not beside the checkout.");
    }
    const Reading reading = readingOf(model);
    writeAs("alexa", path("out.json"), reading.rows(), reading.findings.lists);
    QCOMPARE(samplesIn(path("out.json")), samplesIn(model));
}

void BotsTest::snipsNamesSlotsAndTheirEntities() {
    const Reading dataset = read("dataset.json", R"({"language": "en",
        "entities": {"place": {"data": [{"value": "Oslo", "synonyms": []}]}, "snips/number": {}},
        "intents": {"fly": {"utterances": [
            {"data": [{"text": "😀 to "}, {"text": "Oslo", "entity": "place", "slot_name": "goal"}]},
            {"data": [{"entity": "place"}]}]}}})");
    QCOMPARE(shown(dataset), QStringList({qt(R"(fly: 😀 to [Oslo](goal{"type": "place"}))"),
                                          qt("5: an utterance needs a list as “data”, with a “text” in each part")}));
    QCOMPARE(dataset.findings.lists, Lists({{Kind::lookup, "place", {"Oslo"}}}));
    QCOMPARE(shown(read("train.json", R"({"Fly": [{"data": [{"text": "to "}, {"text": "Oslo", "entity": "city"}]}]})")),
             QStringList(qt("Fly: to [Oslo](city)")));
}

void BotsTest::snipsYamlIsRead() {
    const Reading reading = read("dataset.yaml", R"yaml(---
type: intent
name: fly
slots:
  - {name: goal, entity: place}
utterances:
  - 😀 to [goal](Bonn) on [day:snips/datetime](Monday)
  - "[goal] or [goal] by [day]"
  - to [goal](Oslo
  - [goal]
---
type: entity
name: place
values:
  - [Oslo, osl]
  - Rome
---
)yaml");
    QCOMPARE(shown(reading),
             QStringList({qt(R"(fly: 😀 to [Bonn](goal{"type": "place"}) on [Monday](day{"type": "snips/datetime"}))"),
                          qt(R"(fly: [Oslo](goal{"type": "place"}) or [Rome](goal{"type": "place"}) by )"
                             R"([day](day{"type": "snips/datetime"}))"),
                          qt("9: brackets must hold a slot, as [slot] or [slot:entity](words)"),
                          qt("10: an utterance that starts with a bracket or holds “: ” needs quotes")}));
    QCOMPARE(reading.findings.lists,
             Lists({{Kind::lookup, "place", {"Oslo", "Rome"}}, {Kind::synonym, "Oslo", {"osl"}, "place"}}));
}

void BotsTest::listsOfUtterancesAreToldApartByTheirFirstLabel() {
    const QString plain = qt(R"({"text": "hi", "intent": "a", "entities": []},)").repeated(1500);
    for (const char* label : {R"("entity": "b", "startPos": 3, "endPos": 6)", R"("entity": "b", "start": 3, "end": 7)",
                              R"("category": "b", "offset": 3, "length": 4)"}) {
        const QString list = qt(R"([%1 {"text": "to Oslo", "intent": "a", "entities": [{%2}]}])").arg(plain, qt(label));
        QCOMPARE(shown(read("list.json", list.toStdString())).back(), qt("a: to [Oslo](b)"));
    }
    for (const char* list : {R"([{"text": "hi", "intent": "a", "language": "en", "entities": [], "note": 1}])",
                             R"([{"text": "hi", "intent": "a", "language": "en", "dataset": "Test", "note": 1}])",
                             R"({"utterances": [{"text": "hi", "intent": "a", "language": "en", "entities": []}]})"}) {
        const Reading reading = read("list.json", list);
        QCOMPARE(reading.format(), "clu");
        QCOMPARE(reading.records.size(), 1);
    }
    QCOMPARE(read("app.json", R"({"utterances": [{"text": "hi", "intent": "a", "entities": []}]})").format(), "luis");
}

void BotsTest::luisListsItsExamplesInTokens() {
    const Reading reading = read("examples.json", R"([
        {"text": "I'm in Oslo", "tokenizedText": ["i", "'", "m", "in", "oslo"], "intentLabel": "a",
         "entityLabels": [{"entityName": "b", "startTokenIndex": 4, "endTokenIndex": 4}]},
        {"text": "Oslo", "intentLabel": "a", "entityLabels": [{"entityName": "b", "startTokenIndex": 0, "endTokenIndex": 0}]}])");
    QCOMPARE(shown(reading),
             QStringList({qt("a: I'm in [Oslo](b)"),
                          qt("4: the entity counts tokens, but “tokenizedText” does not spell the text")}));
}

void BotsTest::alexaIntentsMayHavePlainNames() {
    const Reading named = read("SampleUtterances.txt", "# Moves\nUp go up\n// More\nturn-to face {Side}\n"
                                                       "Down (go/move) down\n");
    QCOMPARE(shown(named), QStringList({qt("Up: go up"), qt("turn-to: face [Side](Side)")}));
    QCOMPARE(named.lost("patterns"), 1);
    QCOMPARE(read("speech.txt", "guess is it {Word}\nquit leave\nAMAZON.HelpIntent help\n").format(), "alexa");
}

void BotsTest::aSkillsFolderJoinsItsFiles() {
    writeFile(path("trips/assets/IntentSchema.json"),
              R"({"intents": [{"intent": "Fly", "slots": [{"name": "Goal", "type": "TOWNS"}]}]})");
    writeFile(path("trips/assets/Utterances.txt"), "Fly to {Goal}\nFly away\n");
    writeFile(path("trips/assets/types/TOWNS"), "Oslo\r\nRome\r\n");
    writeFile(path("trips/notes.txt"), "buy milk\n");
    const Reading reading = readingOf(path("trips"));
    QCOMPARE(shown(reading), QStringList({qt(R"(Fly: to [Oslo](Goal{"type": "TOWNS"}))"), qt("Fly: away")}));
    QCOMPARE(reading.findings.lists, Lists({{Kind::lookup, "TOWNS", {"Oslo", "Rome"}}}));
    QCOMPARE(reading.lost("other_files"), 1);
}

void BotsTest::rowsWithSuchKeysAreNotClaimed() {
    for (const char* key : {"luis_schema_version", "projectFileVersion", "interactionModel", "languageModel"}) {
        const std::string row = JsonObject().text("text", "hi").text("intent", "a").raw(key, "{}").json();
        QCOMPARE(read("rows.json", row).format(), "jsonl");
    }
    QCOMPARE(read("rows.json", R"([{"text": "hi", "intent": "a", "language": "en"}])").format(), "jsonl");
}

QTEST_GUILESS_MAIN(BotsTest)
#include "bots_test.moc"
