#include "core/formats/json_writer.h"
#include "core/formats/known_formats.h"
#include "core/formats/output_bundle.h"
#include "tests/support/reading.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QRandomGenerator>

#include <set>

using namespace gleaner;
using namespace gleaner::test;

namespace {

using Kind = EntityList::Kind;

Span detailed(int start, int end, std::string label, std::string details) {
    return {.start = Offset{start}, .end = Offset{end}, .label = std::move(label), .details = std::move(details)};
}

Row example(std::string text, std::string intent, std::vector<Span> spans = {}, std::string metadata = {}) {
    return {.text = std::move(text),
            .meaning = {.intent = std::move(intent), .slots = std::move(spans)},
            .metadata = std::move(metadata)};
}

/// An example by its text, or none for a new one, and what it becomes.
using Edit = std::pair<std::string, std::optional<Row>>;

Result<std::vector<FileChange>> changesOf(const QString& path, const std::vector<Edit>& edits, Losses& losses) {
    const Reading reading = readingOf(path);
    std::vector<BotEdit> placed;
    placed.reserve(edits.size());
    for (const auto& [text, row] : edits) {
        const auto found = std::ranges::find(reading.records, text, &Record::text);
        placed.push_back({.place = found == reading.records.end() ? text : found->place, .row = row});
    }
    return guarded([&] {
        Input input(path, {});
        return rasaFormat.rewrite(input, placed, losses);
    });
}

} // namespace

class RasaTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Reading read(const char* name, std::string_view bytes) const {
        return readingOf(writeFile(m_sandbox.path(name), bytes));
    }

    /// The file after the edits, or the error.
    QString rewritten(const char* name, std::string_view bytes, const std::vector<Edit>& edits) {
        m_losses = {};
        const auto changes = changesOf(writeFile(m_sandbox.path(name), bytes), edits, m_losses);
        if (!changes) {
            return errorOf(changes);
        }
        return qt(changes->empty() ? bytes : std::string_view(changes->front().after));
    }

    Sandbox m_sandbox;
    Losses m_losses;

private Q_SLOTS:
    // Their bodies follow the class, since moc cannot read raw strings.
    void initTestCase() { useEnglish(); }
    void readsEveryKindOfMark();
    void readsMetadataAliasesAndEscapes();
    void namesTheLineOfEachFault();
    void refusesBrokenOrBoundlessYaml();
    void readsMarkdown();
    void readsJsonInEachLayout();
    void mendsOrCountsSlipsInOffsets();
    void countsSlipsInMarksAndHeadings();
    void leavesOtherFormatsAlone();
    void readsOnlyAProjectsTrainingData();
    void givesTheSamplesCounts();
    void writesPlainBlocks();
    void readsBackWhatItWrites();
    void countsWhatRasaCannotExpress();
    void rewritesOnlyTheEditedLines();
    void rewritesEachFormOfBlock();
    void keepsAFileWithEscapesInAscii();
    void nestsTheKeysThatRasaCannotTake();
    void rewritesMarkdown();
    void rewritesJson();
    void keepsUpWithRandomEdits();
};

void RasaTest::readsEveryKindOfMark() {
    const Reading reading = read("marks.yml", R"(version: "3.1"
nlu:
- intent: no
  examples: |
    - 😀 to [Köln](city) # soon
    # not an example
    - [NYC](city:New York) or [LA]{"entity": "city", "role": "to", "group": "1", "value": "LA"}

    - [two][{"entity": "count"}, {"entity": "size", "value": 2}] of a[1][2] [x] (y)
    forgot the dash
    -
- synonym: 10
  examples: |
    - ten
- regex: zip
  examples: "- [0-9]{5}\n- \\d+"
)");
    const std::vector expected{example("😀 to Köln # soon", "no", {span(5, 9, "city")}),
                               example("NYC or LA", "no",
                                       {detailed(0, 3, "city", R"({"value": "New York"})"),
                                        detailed(7, 9, "city", R"({"role": "to", "group": "1"})")}),
                               example("two of a[1][2] [x] (y)", "no", {detailed(0, 3, "size", R"({"value": 2})")})};
    QCOMPARE(reading.faults, QStringList());
    QVERIFY(reading.rows() == expected);
    QCOMPARE(reading.records.back().spansRead, 2);
    QCOMPARE(reading.lost("stray_lines"), 1);
    QCOMPARE(reading.lost("without_text"), 1);
    const std::vector<EntityList> lists{{.kind = Kind::synonym, .name = "10", .entries = {"ten"}},
                                        {.kind = Kind::regex, .name = "zip", .entries = {"[0-9]{5}", "\\d+"}}};
    QVERIFY(reading.findings.lists == lists);
}

void RasaTest::readsMetadataAliasesAndEscapes() {
    const Reading reading = read("meta.yml", R"(nlu:
- intent: greet
  metadata: {owner: ann}
  examples:
  - text: |
      hi \ud83d\ude00 [Bo](name)
    metadata: &mood
      mood: no
      sure: True
  - text: "yo \uD83D\uDE00 \\u0041"
    metadata: *mood
  - text: hey
    metadata: {intent: other}
)");
    const std::string metadata = R"({"mood": "no", "sure": true, "intent_metadata": {"owner": "ann"}})";
    const std::vector expected{
        example("hi 😀 Bo", "greet", {span(5, 7, "name")}, metadata), example("yo 😀 \\u0041", "greet", {}, metadata),
        example("hey", "greet", {}, R"({"metadata": {"intent": "other"}, "intent_metadata": {"owner": "ann"}})")};
    QVERIFY(reading.rows() == expected);
    writeAs("rasa", m_sandbox.path("again.yml"), expected);
    QVERIFY(readingOf(m_sandbox.path("again.yml")).rows() == expected);
}

void RasaTest::namesTheLineOfEachFault() {
    const Reading reading = read("faults.yml", "nlu:\n- intent: a\n  examples: |\n    - [x]{city}\n    - fine\n"
                                               "- intent: b\n  examples: |\n    - one\n  intent: c\n"
                                               "- intent: d\n  example: |\n    - two\n- other: e\n");
    QCOMPARE(textsOf(reading.rows()), Texts{"fine"});
    QCOMPARE(reading.faults.size(), 4);
    GLEANER_COMPARE_PART(reading.faults[0], "4: the entity after “x” is not JSON");
    GLEANER_COMPARE_PART(reading.faults[1], "9: the block has “intent” twice");
    GLEANER_COMPARE_PART(reading.faults[2], "10: “d” needs “examples”");
    GLEANER_COMPARE_PART(reading.faults[3], "13: a block must name");
}

void RasaTest::refusesBrokenOrBoundlessYaml() {
    const auto refusal = [&](std::string_view yaml) { return read("bad.yml", yaml).faults.join(u'\n'); };
    GLEANER_COMPARE_PART(refusal("nlu:\n- intent: é: b\n"), "bad.yml:2: broken YAML");
    GLEANER_COMPARE_PART(refusal("nlu: []\n---\nnlu: []\n"), "bad.yml:3: a second YAML document");
    GLEANER_COMPARE_PART(refusal("nlu: &a [*a]\n"), "no finished anchor");
    GLEANER_COMPARE_PART(refusal("services: {}\n"), "no key “nlu”");
    GLEANER_COMPARE_PART(refusal("openapi: 3.0.0\n"), "add its intents to a crowd job");
    GLEANER_COMPARE_PART(refusal(std::string(1'000'000, '[').insert(0, "nlu: ")), "nested more than 64 deep");
    GLEANER_COMPARE_PART(refusal(qt("%TAG !a! b\n").repeated(2000).toStdString()), "TAG directives");
    QString doubling = QStringLiteral("nlu: []\na0: &a0 [x]\n");
    for (int level = 1; level < 50; ++level) {
        doubling += QStringLiteral("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1);
    }
    GLEANER_COMPARE_PART(refusal(doubling.toStdString()), "aliases repeat more than 64 MiB");
}

void RasaTest::readsMarkdown() {
    const Reading reading = read("nlu.md", "<!-- a note\r\n- hidden -->\r\n## intent: faq/ask\r\n"
                                           "* [chines](cuisine:chinese) food <!-- why -->\r\n## A title\r\n"
                                           "+\u00A0a[0][]\r\n## regex:zip\r\n- [0-9]{5}\r\n## lookup:a\r\n  a.txt\r\n"
                                           "## story:x\r\n");
    const std::vector expected{
        example("chines food", "faq/ask", {detailed(0, 6, "cuisine", R"({"value": "chinese"})")}),
        example("a[0][]", "faq/ask")};
    QVERIFY(reading.rows() == expected);
    QCOMPARE(reading.findings.lists.size(), 1);
    QCOMPARE(reading.lost("outside_lookups"), 1);
    GLEANER_COMPARE_PART(reading.faults.join(u'\n'), "11: a heading with a colon");
}

void RasaTest::readsJsonInEachLayout() {
    const std::string one = R"({"text": "😀 in LA", "intent": "go", "id": 7, "entities": )"
                            R"([{"start": 5, "end": 7, "value": "LA", "entity": "city", "role": "to"}]})";
    const Row row = example("😀 in LA", "go", {detailed(5, 7, "city", R"({"role": "to"})")}, R"({"id": 7})");
    for (const char* layout :
         {"[%1, %1]", "%1\n\n%1", R"({"rasa_nlu_data": {"common_examples": [%1], "entity_examples": [%1]}})"}) {
        const Reading reading = read("layout.json", qt(layout).arg(qt(one)).toStdString());
        QCOMPARE(reading.format(), "rasa");
        QVERIFY2(reading.rows() == std::vector(2, row), layout);
    }
    const Reading browser = read("browser.json", R"([{"text": "😀 in LA", "intent": {"name": "go", "confidence": 0.5},
            "entities": [{"start": 6, "end": 8, "value": "LA", "entity": "city"}]}])");
    QVERIFY(browser.records.at(0).meaning.slots == std::vector{span(5, 7, "city")});
    QVERIFY(browser.records.at(0).isGuess);
    QCOMPARE(browser.lost("utf16_offsets"), 1);
}

void RasaTest::mendsOrCountsSlipsInOffsets() {
    const Reading reading = read("slips.json", R"({"common_examples": [
        {"text": "à Oslo", "intent": "go", "entities": [{"start": 2, "end": 7, "value": "Oslo", "entity": "city"}]},
        {"text": "to Rome", "intent": "go", "entities": [{"value": "Rome", "entity": "city"}]},
        {"text": "to Bonn", "intent": "go", "entities": [{"start": 3, "end": 6, "value": "Bonn", "entity": "city"}]},
        {"text": "cars", "intent": "go", "entities": [{"start": 0, "end": 4, "value": "car", "entity": "by"}]},
        {"text": "a or a", "intent": "go", "entities": [{"start": 5, "end": 7, "value": "a", "entity": "by"}]}],
        "intent_examples": [{"text": "to Kyiv", "intent": "go"}]})");
    const std::vector expected{example("à Oslo", "go", {span(2, 6, "city")}),
                               example("to Rome", "go", {span(3, 7, "city")}),
                               example("to Bonn", "go", {detailed(3, 6, "city", R"({"value": "Bonn"})")}),
                               example("cars", "go", {detailed(0, 4, "by", R"({"value": "car"})")}),
                               Row{.text = "to Kyiv", .meaning = {.intent = "go"}}};
    QVERIFY(reading.rows() == expected);
    QCOMPARE(reading.lost("placed_spans"), 2);
    QCOMPARE(reading.lost("doubtful_offsets"), 1);
    GLEANER_COMPARE_PART(reading.faults.join(u'\n'), "6: the span 5–7 is out of range");
}

void RasaTest::countsSlipsInMarksAndHeadings() {
    const Reading markdown = read("slips.md", "## intent:a\n- one\n---\n## Intent: b\n- two\n## intent c\n- three\n"
                                              "# intent:off\n# - four\n## intent:d\n");
    QVERIFY(markdown.rows() == std::vector({example("one", "a"), example("two", "b"), example("three", "b")}));
    QCOMPARE(markdown.lost("unseen_headings"), 1);
    const Reading yaml =
        read("slips.yml", "nlu:\n- story: s\n  steps: []\n- intent: a\n  examples: |\n"
                          "    - [x] {\"entity\": \"b\"}\n    - [y](\"entity\": \"b\")\n    - [z](b)\n");
    QCOMPARE(yaml.faults, QStringList());
    QCOMPARE(yaml.lost("broken_marks"), 2);
}

void RasaTest::leavesOtherFormatsAlone() {
    for (const char* other : {R"({"text": "a", "intent": "b"})", R"({"text": "a", "intent": "b", "entities": "c"})",
                              R"({"text": "a", "entities": [[0, 1, "x"]]})",
                              R"({"text": "a", "intent": "b", "entities": [{"entity": "x", "startPos": 0}]})",
                              R"({"text": "a", "intent": "b", "slots": [], "entities": []})"}) {
        QVERIFY2(read("other.jsonl", other).format() != "rasa", other);
    }
    QCOMPARE(read("said.txt", "hello\n## intent:greet\nnlu: yes\n").format(), "lines");
}

void RasaTest::readsOnlyAProjectsTrainingData() {
    const std::vector<std::pair<const char*, const char*>> files{
        {"bot/config.yml", "pipeline: []\n"},
        {"bot/endpoints.yml", "nlu:\n  url: somewhere\n"},
        {"bot/README.md", "# Bot\n```\n## intent:shown\n- sample\n```\n"},
        {"bot/data/a.yml", "nlu:\n- intent: a\n  examples: |\n    - one\n"},
        {"bot/data/more/b.md", "## intent:b\n- two\n## lookup:city\ndata/cities.txt\n"},
        {"bot/data/cities.txt", "Oslo\r\n\r\nRome"},
        {"bot/data/stories.yml", "stories:\n- story: s\n  steps:\n  - intent: a\n"},
        {"bot/old/nlu.yml", "nlu:\n- intent: a\n  examples: |\n    - stale\n"},
        {"bot/tests/nlu.yml", "nlu:\n- intent: a\n  examples: |\n    - held out\n"}};
    OutputBundle archive(m_sandbox.path("bot.zip"));
    for (const auto& [name, text] : files) {
        writeFile(m_sandbox.path(name), text);
        OutputFile file = archive.add(qt(name));
        file.write(text);
        file.commit();
    }
    archive.commit();
    const std::vector<EntityList> lists{{.name = "city", .entries = {"Oslo", "Rome"}}};
    for (const char* name : {"bot", "bot.zip", "bot/data"}) {
        const Reading reading = readingOf(m_sandbox.path(name));
        QCOMPARE(textsOf(reading.rows()), (Texts{"one", "two"}));
        QVERIFY(reading.findings.lists == lists);
        QCOMPARE(reading.lost("test_files"), std::string_view(name) == "bot/data" ? 0 : 2);
    }
    const auto changes = must(changesOf(m_sandbox.path("bot"), {{"one", example("one", "b")}}, m_losses));
    QCOMPARE(changes.size(), 2);
    QCOMPARE(changes[0].after, "nlu:\n- intent: a\n  examples: |\n");
    QCOMPARE(changes[1].name, u"data/more/b.md");
    QCOMPARE(changes[1].after, "## intent:b\n- two\n- one\n## lookup:city\ndata/cities.txt\n");
}

void RasaTest::givesTheSamplesCounts() {
    const std::vector<std::tuple<const char*, std::size_t, std::size_t, std::int64_t>> samples{
        {"rasa-yaml/financial-demo.yml", 578, 17, 258},
        {"rasa-yaml/chinese-chat.yml", 202, 16, 66},
        {"rasa-yaml/chinese-faq.yml", 143, 27, 0},
        {"rasa-json/chinese-medical.json", 44, 5, 14},
        {"rasa-json/home-assistant-test.json", 1076, 64, 880},
        {"rasa-markdown/pokedex.md", 83, 14, 16},
        {"rasa-markdown/restaurants.md", 42, 4, 14}};
    for (const auto& [name, rows, intents, spans] : samples) {
        if (!QFileInfo::exists(sharedSample(name))) {
            QSKIP("The shared samples are not here");
        }
        const Reading reading = readingOf(sharedSample(name));
        std::set<std::string> names;
        std::int64_t spansRead = 0;
        for (const Record& record : reading.records) {
            names.insert(record.meaning.intent);
            spansRead += record.spansRead;
        }
        QCOMPARE(reading.faults, QStringList());
        QCOMPARE(reading.records.size(), rows);
        QCOMPARE(names.size(), intents);
        QCOMPARE(spansRead, spans);
    }
}

void RasaTest::writesPlainBlocks() {
    const std::vector rows{example("no", "no"),
                           example("to LA [sic]: #1", "go", {detailed(3, 5, "city", R"({"value": "L.A."})")}),
                           example("a [b](c)", "go", {span(0, 1, "x")})};
    const Losses losses = writeAs("rasa", m_sandbox.path("plain.yml"), rows, {{.name = "city", .entries = {"LA"}}});
    QCOMPARE(losses.sentences(), QStringList());
    QCOMPARE(bytesOf(m_sandbox.path("plain.yml")), R"yaml(version: "3.1"

nlu:
- intent: "no"
  examples: |
    - no

- intent: go
  examples: |
    - to [LA]{"entity": "city", "value": "L.A."} [sic]: #1
    - [a](x) [[][]b](c)

- lookup: city
  examples: |
    - LA
)yaml");
}

void RasaTest::readsBackWhatItWrites() {
    std::vector rows{example("two\nlines \"C:\\users\" \x01\u2028", "a: b", {span(0, 9, "x:y")},
                             R"({"n": [1, null, {"no": "no"}]})"),
                     example("[ open [x", "a: b", {detailed(7, 9, "e", R"({"value": "}", "note": 1})")}),
                     example("same name", "set"), example("other domain", "set"), example("nothing", "none")};
    rows[2].meaning.domain = "alarm";
    rows[3].meaning.domain = "timer";
    rows[4].meaning.domain = "music";
    const std::vector<EntityList> lists{{.kind = Kind::synonym, .name = "1.0", .entries = {"- one", "# 1"}},
                                        {.kind = Kind::regex, .name = "han", .entries = {"[\\u4e00-\\u9fa5]+"}}};
    for (const char* name : {"back.yml", "back.json"}) {
        writeAs("rasa", m_sandbox.path(name), rows, lists);
        const Reading reading = readingOf(m_sandbox.path(name));
        QVERIFY2(reading.rows() == rows, bytesOf(m_sandbox.path(name)));
        QVERIFY(reading.findings.lists == lists);
    }
}

void RasaTest::countsWhatRasaCannotExpress() {
    const std::vector rows{example(" a]b c ", "x/y/z", {span(1, 4, "e"), detailed(5, 6, "f", R"({"group": 1})")}),
                           example("nameless", "")};
    const Losses losses = writeAs("rasa", m_sandbox.path("lossy.yml"), rows);
    for (const char* key : {"outer_spaces", "unmarked_spans", "details_as_text", "renamed", "without_intent"}) {
        QVERIFY2(losses.countOf(key) == 1, key);
    }
    QVERIFY(readingOf(m_sandbox.path("lossy.yml")).rows() ==
            std::vector{example("a]b c", "x/y_z", {detailed(4, 5, "f", R"({"group": "1"})")})});
}

void RasaTest::rewritesOnlyTheEditedLines() {
    const QString before = qt(R"(# Grüße
nlu:
  - intent: greet   # first
    examples: |
        - hi   
        - [NYC](city:New York)
        # kept
        - bye

  # about leaving
  - intent: leave
    examples: |
      - ciao

  - synonym: x
    examples: |
      - y)");
    const QString after = qt(R"(# Grüße
nlu:
  - intent: greet   # first
    examples: |
        - [hi](word)   
        # kept
        - hello

  # about leaving
  - intent: leave
    examples: |
      - [NYC](city:New York)

  - intent: "yes"
    examples: |
      - bye

  - synonym: x
    examples: |
      - y)");
    const std::vector<Edit> edits{
        {"hi", example("hi", "greet", {span(0, 2, "word")})},
        {"NYC", example("NYC", "leave", {detailed(0, 3, "city", R"({"value": "New York"})")})},
        {"bye", example("bye", "yes")},
        {"ciao", std::nullopt},
        {"", example("hello", "greet")}};
    for (const QString& ending : {qt("\n"), qt("\r\n"), qt("\r")}) {
        QCOMPARE(rewritten("lines.yml", QString(before).replace(u'\n', ending).toStdString(), edits),
                 QString(after).replace(u'\n', ending));
    }
    GLEANER_COMPARE_PART(rewritten("lines.yml", before.toStdString(), {{"lines.yml#9", std::nullopt}}), "has changed");
}

void RasaTest::rewritesEachFormOfBlock() {
    QCOMPARE(rewritten("forms.yml", R"(nlu:
- intent: a
  examples:
  - text: |
      one
    metadata: {k: 1}  # stays
  - text: two
    metadata:
      k: 2
- intent: b
  examples:
  - text: three
- intent: c
  examples: "- four\n- five"
- intent: d
  examples: []
- intent: e
  examples: [{text: six}, {text: seven}]
)",
                       {{"one", example("1", "a")},
                        {"two", example("two", "c")},
                        {"three", example("three", "a")},
                        {"four", example("four", "d")},
                        {"six", example("six", "c")},
                        {"seven", example("7", "e")}}),
             qt(R"(nlu:
- intent: a
  examples:
  - text: |
      1
    metadata: {k: 1}  # stays
  - text: |
      three
- intent: b
  examples: []
- intent: c
  examples: "- five\n- six\n"
- intent: d
  examples: |
    - four
- intent: e
  examples: [{text: "7"}]
- intent: c
  examples:
  - text: |
      two
    metadata:
      k: 2
)"));
    QCOMPARE(rewritten("empty.yml", "nlu:\nresponses: {}\n", {{"", example("hi", "a")}}),
             u"nlu:\n- intent: a\n  examples: |\n    - hi\nresponses: {}\n");
    GLEANER_COMPARE_PART(rewritten("shared.yml",
                                   "nlu:\n- intent: a\n  examples: &x |\n    - hi\n- intent: b\n  examples: *x\n",
                                   {{"hi", std::nullopt}}),
                         "Cannot change");
}

void RasaTest::keepsAFileWithEscapesInAscii() {
    const std::string before = "nlu:\n- intent: a\n  examples: |\n    - caf\\u00e9\n";
    const std::vector rows{example("café", "a"), example("grüß 😀", "a", {span(0, 4, "wörd")}), example("ö", "grüßen")};
    const QString after = rewritten("ascii.yml", before, {{"", rows[1]}, {"", rows[2]}});
    QVERIFY(after.startsWith(qt(before) + qt("    - [gr\\u00fc\\u00df](w\\u00f6rd) \\U0001f600\n")));
    QCOMPARE(read("after.yml", after.toStdString()).rows(), rows);
    GLEANER_COMPARE_PART(rewritten("ascii.yml", before, {{"", example("\\ü", "a")}}), "without harm");
    QVERIFY(rewritten("plain.yml", "nlu:\n- intent: a\n  examples: |\n    - b\n", {{"", rows[0]}}).contains(u"café"));
}

void RasaTest::nestsTheKeysThatRasaCannotTake() {
    const std::vector rows{example("a", "x", {}, R"({"id": 1, "data": [2], "features": "f", "time": "noon"})"),
                           example("b", "x", {}, R"({"example_metadata": {"k": 1}})"),
                           example("c", "x", {}, R"({"example_metadata": 1, "self": 2})")};
    const QString file = m_sandbox.path("nested.json");
    writeAs("rasa", file, rows);
    GLEANER_COMPARE_PART(qt(bytesOf(file).toStdString()),
                         R"("id": 1, "example_metadata": {"data": [2], "features": "f", "time": "noon"}})");
    QCOMPARE(readingOf(file).rows(), rows);
}

void RasaTest::rewritesMarkdown() {
    QCOMPARE(rewritten("edit.md", "## intent:a\n* one <!-- why -->\n* two <!-- note -->\n* three\n\n## regex:r\n- x",
                       {{"one", example("one", "a", {span(0, 3, "n")})},
                        {"two", example("two", "b")},
                        {"", example("[x](y)\n<!--", "a")}}),
             u"## intent:a\n* [one](n) <!-- why -->\n<!-- note -->\n* three\n* (x)(y) < !--\n\n## intent:b\n- "
             u"two\n\n## regex:r\n- x");
    for (const char* key : {"brackets", "spacing", "markdown_signs"}) {
        QVERIFY2(m_losses.countOf(key) == 1, key);
    }
}

void RasaTest::rewritesJson() {
    const std::vector<Edit> edits{
        {"one", example("one", "b", {span(0, 3, "n")})}, {"two", std::nullopt}, {"", example("new", "b")}};
    QCOMPARE(rewritten("edit.json", R"({"rasa_nlu_data": {"common_examples": [
 {
  "intent": "a",
  "text": "\u006fne"
 },
 {"text": "two", "intent": "b"},
 {"text":"three"}
]}})",
                       edits),
             qt(R"({"rasa_nlu_data": {"common_examples": [
 {
  "intent": "b",
  "text": "\u006fne",
  "entities": [
   {
    "start": 0,
    "end": 3,
    "value": "one",
    "entity": "n"
   }
  ]
 },
 {
  "text": "new",
  "intent": "b",
  "entities": []
 },
 {"text":"three"}
]}})"));
    QCOMPARE(rewritten("edit.jsonl", "{\"text\":\"two\",\"intent\":\"b\",\"entities\":[]}\r\n{\"text\":\"x\"}\r\n",
                       {edits[1], edits[2]}),
             u"{\"text\": \"new\", \"intent\": \"b\", \"entities\": []}\r\n{\"text\":\"x\"}\r\n");
}

void RasaTest::keepsUpWithRandomEdits() {
    const std::vector<std::pair<const char*, const char*>> files{
        {"random.yml",
         "nlu:\r\n  - intent: a\r\n    examples: |-\r\n      - é\r\n\r\n  # b\r\n  - examples:\r\n"
         "    # first\r\n    - text: >\r\n        two\r\n\r\n    -\r\n      text: 'three'\r\n    intent: b\r\n"
         "  - intent: c\r\n    examples: '- four\r\n\r\n      - five'\r\n  - intent: d\r\n    examples:"},
        {"random.md", "## intent:a\n- one\n<!--\n- two\n-->\n\n## intent:b\n  + three <!-- a\nnote -->\n+ four"},
        {"random.json", R"({"rasa_nlu_data": {}})"}};
    QRandomGenerator random(7);
    const auto said = [](const Row& row) { return JsonObject().text("text", row.text).meaning(row.meaning).json(); };
    for (int round = 0; round < 900; ++round) {
        const auto& [name, start] = files[static_cast<std::size_t>(round) / 300];
        const QString path = round % 10 == 0 ? writeFile(m_sandbox.path(name), start) : m_sandbox.path(name);
        const auto anyRow = [&](std::string text) {
            return example(std::move(text), std::string(1, "abcde"[random.bounded(5)]),
                           std::vector(random.bounded(2U), span(0, 1, "e")));
        };
        std::vector<Edit> edits{{"", anyRow(std::to_string(round).append(round % 3 == 0 ? " \\u: #" : ""))}};
        std::multiset<std::string> expected{said(must(edits.front().second))};
        for (const Row& row : readingOf(path).rows()) {
            const int choice = random.bounded(4);
            const Row kept = choice < 2 ? row : anyRow(row.text);
            if (choice >= 2) {
                edits.emplace_back(row.text, choice == 2 ? std::optional(kept) : std::nullopt);
            }
            if (choice < 3) {
                expected.insert(said(kept));
            }
        }
        const auto changes = changesOf(path, edits, m_losses);
        QVERIFY2(changes, bytesOf(path));
        std::multiset<std::string> found;
        std::ranges::transform(read(name, changes->at(0).after).records, std::inserter(found, found.end()), said);
        QVERIFY2(found == expected, changes->at(0).after.c_str());
    }
}

QTEST_GUILESS_MAIN(RasaTest)
#include "rasa_test.moc"
