#include "core/enrich/enricher.h"
#include "core/text/offset_map.h"
#include "core/text/slot_tags.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <ranges>

using namespace gleaner;
using namespace gleaner::test;

namespace {

using Set = std::set<std::string>;

/// From "to {1Oslo}", where the digit is the slot.
Example marked(const char* markup, IntentId intent = 1) {
    Example example{.text = {}, .label = {.domain = 1, .intent = intent}};
    std::vector<SlotSpan>& spans = example.label.slots.emplace();
    for (const QString& part : qt(markup).replace(u'}', qt("{")).split(u'{')) {
        const bool isValue = !part.isEmpty() && part.front().isDigit();
        const auto start = static_cast<Offset>(qt(example.text).toUcs4().size());
        example.text += part.mid(isValue ? 1 : 0).toStdString();
        if (isValue) {
            spans.push_back({.start = start,
                             .end = static_cast<Offset>(qt(example.text).toUcs4().size()),
                             .slot = part.front().digitValue()});
        }
    }
    return example;
}

std::string markupOf(const Example& example) {
    QString text = qt(example.text);
    const OffsetMap offsets(text);
    for (const SlotSpan& span : example.label.spans() | std::views::reverse) {
        text.insert(offsets.position(span.end), u'}').insert(offsets.position(span.start), qt("{%1").arg(span.slot));
    }
    return text.toStdString();
}

std::string valueOf(const Example& example, const SlotSpan& span) {
    const OffsetMap offsets(qt(example.text));
    return qt(example.text).first(offsets.position(span.end)).sliced(offsets.position(span.start)).toStdString();
}

std::vector<GeneratedRow> vary(std::span<const Example> sources, const EnrichmentSettings& settings,
                               const Phrasebook& book = Phrasebook::builtIn("en"),
                               std::span<const ListedValue> values = {}) {
    Progress progress;
    return Enricher(sources, values, book, settings, KeyIndex<TwinKey>()).vary(progress);
}

/// All that one variation can make.
Set allBy(Variation variation, std::initializer_list<const char*> markups,
          const Phrasebook& book = Phrasebook::builtIn("en"), const std::vector<ListedValue>& values = {}) {
    std::vector<Example> sources;
    std::ranges::transform(markups, std::back_inserter(sources), [](const char* markup) { return marked(markup); });
    Set made;
    for (const GeneratedRow& row :
         vary(sources, {.variations = Variations().set(static_cast<std::size_t>(variation))}, book, values)) {
        made.insert(markupOf(row.example));
    }
    return made;
}

/// As "slot=value".
Set valuesIn(std::string_view bytes, const char* name, const char* slot = "") {
    const Sandbox sandbox;
    const Schema schema{
        .domains = {}, .intents = {}, .slots = {{1, {.name = "city"}}, {2, {.name = "to_city"}}}, .successors = {}};
    const KeyIndex<TwinKey> known(std::array{twinKeyOf("To Bern")});
    Progress progress;
    const auto values =
        guarded([&] { return readValues({sandbox.write(name, bytes), slot}, schema, known, progress); });
    Set found;
    for (const ListedValue& value : values.value_or(std::vector<ListedValue>())) {
        found.insert(schema.slots.at(value.slot).name + '=' + value.text);
    }
    return values ? found : Set{QString(values.error().message).remove(sandbox.path("")).remove(u'/').toStdString()};
}

} // namespace

class EnricherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void openingsAndEndingsKeepCapitalsAndPunctuationInPlace() {
        const Phrasebook book{.openings = {"hey"}, .endings = {"please"}};
        QCOMPARE(allBy(Variation::openings, {"Play {1😀 Abba}!", "I want {1it}", "{1Oslo} now", "hey you"}, book),
                 (Set{"Hey play {1😀 Abba}!", "Hey I want {1it}", "Hey {1Oslo} now"}));
        QCOMPARE(allBy(Variation::endings, {"Go to {1St. J.}?!", "please stop"}, book),
                 Set{"Go to {1St. J.} please?!"});
        QVERIFY(allBy(Variation::openings, {"打开{1电视}"}, Phrasebook::builtIn("zh-CN")).contains("你好打开{1电视}"));
        QVERIFY(allBy(Variation::endings, {"licht an"}, Phrasebook::builtIn("de")).contains("licht an bitte"));
        QCOMPARE(allBy(Variation::endings, {"valot päälle"}, Phrasebook::builtIn("fi")), Set());
    }

    void valuesComeFromRowsAndListsAndNeverJoinAWord() {
        QCOMPARE(allBy(Variation::values, {"at {15}pm", "by {1ten}"}, {}, {{.slot = 1, .text = "Noon"}}),
                 (Set{"at {1ten} pm", "at {1noon} pm", "by {15}", "by {1noon}"}));
        QCOMPARE(allBy(Variation::values, {"去{1北京}玩"}, {}, {{.slot = 1, .text = "上海市"}}), Set{"去{1上海市}玩"});
    }

    void phrasesMoveWithTheirLinks() {
        QCOMPARE(allBy(Variation::order, {"Fly from {1Oslo} to the {2coast}.", "add to {1my} list"}),
                 (Set{"Fly to the {2coast} from {1Oslo}.", "From {1Oslo} fly to the {2coast}."}));
        QCOMPARE(allBy(Variation::order, {"lennä {1a} kautta {2b}"}, {}), Set{"kautta {2b} lennä {1a}"});
    }

    void synonymsSpareValuesAndContractions() {
        const Phrasebook book{.synonyms = {{"search", "find"}, {"search for", "look up"}, {"can", "may"}}};
        QCOMPARE(allBy(Variation::synonyms, {"Search for {1find}", "i can't"}, book), Set{"Look up {1find}"});
    }

    void rowsOfOneIntentSwapWhatFollowsASlot() {
        QCOMPARE(allBy(Variation::phrases, {"put {1a} on {2b}", "add {1c} to {2d}"}),
                 (Set{"put {1a} to {2d}", "add {1c} on {2b}"}));
        const std::array apart{marked("put {1a} on {2b}", 1), marked("drop {1c} from {2d}", 2)};
        QVERIFY(vary(apart, {.variations = variationsNamed(Texts{"phrases"})}).empty());
    }

    void slipsFollowTheKeyboardAndSpareNumbers() {
        QCOMPARE(allBy(Variation::swaps, {"to {1Oslo} 12345 打开电视"}),
                 (Set{"to {1Olso} 12345 打开电视", "to {1Osol} 12345 打开电视"}));
        const Set english = allBy(Variation::typos, {"{1zzzz}"});
        QVERIFY(english.contains("{1zxzz}") && english.contains("{1zzz}") && !english.contains("{1zuzz}"));
        QVERIFY(allBy(Variation::typos, {"{1zzzz}"}, Phrasebook::builtIn("de")).contains("{1zuzz}"));
    }

    void everySpanCoversAValueOfOneOfTheRowsSources() {
        const std::vector<Example> sources = toExamples(syntheticTraffic(15));
        const auto rows = vary(sources, {.count = 3000, .variations = ~variationsNamed(Texts{"swaps", "typos"})});
        QCOMPARE(rows.size(), 3000U);
        Tokenizer tokenizer;
        std::set<TwinKey> texts;
        for (const auto& [example, from, applied] : rows) {
            std::set<std::pair<SlotId, TwinKey>> values;
            for (const std::uint32_t source : from) {
                for (const SlotSpan& span : sources[source].label.spans()) {
                    values.emplace(span.slot, twinKeyOf(valueOf(sources[source], span)));
                }
            }
            for (const SlotSpan& span : example.label.spans()) {
                QVERIFY2(values.contains({span.slot, twinKeyOf(valueOf(example, span))}), example.text.c_str());
            }
            const std::span<const Token> tokens = tokenizer.split(example.text);
            QCOMPARE(spansOf(tokens, tokenSlotsOf(tokens, example.label.spans())), must(example.label.slots));
            QCOMPARE(example.label.intent, sources[from.front()].label.intent);
            QVERIFY(applied.any() && texts.insert(tokenizer.twin()).second);
        }
    }

    void aSeedMeansTheSameRows() {
        const std::vector<Example> sources = toExamples(syntheticTraffic(5));
        const auto hundredth = [&](std::uint64_t seed, std::int64_t count) {
            return vary(sources, {.count = count, .seed = seed}).at(99).example.text;
        };
        QCOMPARE(hundredth(1, 100), hundredth(1, 500));
        QVERIFY(hundredth(1, 100) != hundredth(2, 100));
    }

    void valueListsComeInManyForms() {
        const Set two{"city=Oslo", "city=Paris, Texas"};
        QCOMPARE(valuesIn("Oslo\r\n\r\n# Far\r\n Paris, Texas \r\n", "city.txt"), two);
        QCOMPARE(valuesIn("Oslo\n\"Paris, Texas\"\n", "a.csv", "city"), two);
        QCOMPARE(valuesIn("City\nOslo\n\"Paris, Texas\"\n", "a.csv"), two);
        QCOMPARE(valuesIn("id;Name\n1;Oslo\n2;Paris, Texas\n", "a.csv", "city"), two);
        QCOMPARE(valuesIn("slot,value\ncity,Oslo\ncolour,red\ncity,\"Paris, Texas\"\n", "a.csv", "city"), two);
        QCOMPARE(valuesIn("city,To city\nOslo,Lima\n,Rome\n", "a.csv"),
                 (Set{"city=Oslo", "to_city=Lima", "to_city=Rome"}));
        QCOMPARE(valuesIn("7\tÅby\tAby\tA,B\t59.9\t10.7\tP\tPPL\tNO\t\t12\t\t\t\t5800\t\t26\tEurope/Oslo\t2020-01-01\n",
                          "NO.txt", "to_city"),
                 Set{"to_city=Åby"});
    }

    void labelledRowsGiveNoValuesOfRowsThatMeasure() {
        QCOMPARE(valuesIn(R"({"text": "to Oslo", "slots": [{"start": 3, "end": 7, "label": "city"}]}
{"text": "to bern", "slots": [{"start": 3, "end": 7, "label": "city"}]}
{"text": "to Lima", "slots": [{"start": 3, "end": 7, "label": "city"}], "split": "test"})",
                          "rows.jsonl"),
                 Set{"city=Oslo"});
    }

    void aBadListSaysWhatIsWrong() {
        const auto faultIn = [](std::string_view bytes, const char* name, const char* slot) {
            return qt(*valuesIn(bytes, name, slot).begin());
        };
        GLEANER_COMPARE_PART(faultIn("Oslo\n", "towns.txt", ""), "Say which slot");
        GLEANER_COMPARE_PART(faultIn("Oslo\n", "a.txt", "town"), "There is no slot “town”");
        GLEANER_COMPARE_PART(faultIn("Oslo,NO\n", "a.csv", "city"), "a.csv:1: the table needs a header");
        GLEANER_COMPARE_PART(faultIn("Oslo\n" + std::string(201, 'x'), "city.txt", ""),
                             "city.txt:2: an entry is longer");
        GLEANER_COMPARE_PART(faultIn("Oslo\nK\xF6ln\n", "city.txt", ""), "city.txt:2:");
        GLEANER_COMPARE_PART(faultIn("slot,value\ntown,Oslo\n", "a.csv", ""), "a.csv:2: there is no slot “town”");
        GLEANER_COMPARE_PART(faultIn("7,Oslo,Oslo,,59.9,10.7,P,PPL\n", "city.txt", ""), "the table needs a header");
        GLEANER_COMPARE_PART(faultIn("\n", "city.txt", ""), "has no values");
        const Sandbox sandbox;
        const QString synonyms = sandbox.write("synonyms.txt", "find; look for\nalone\n");
        GLEANER_COMPARE_PART(errorOf(guarded([&] { return readSynonyms(synonyms); })),
                             "synonyms.txt:2: a line needs two");
    }
};

QTEST_GUILESS_MAIN(EnricherTest)
#include "enricher_test.moc"
