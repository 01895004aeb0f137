#include "core/project/background_loading.h"
#include "core/project/demo.h"
#include "core/project/measuring.h"
#include "core/project/predicting.h"
#include "core/project/row_edits.h"
#include "core/project/value_listing.h"
#include "core/task/parallel.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

class PredictingTest : public QObject {
    Q_OBJECT

    static std::vector<Reading> read(Sandbox& sandbox, std::string_view text, std::size_t count = 1) {
        std::vector<Reading> readings;
        must(predictFile(
            sandbox.project(), {.file = sandbox.write("ask.txt", text), .readings = count},
            [&](const Row&, std::span<const Reading> best) { readings.assign(best.begin(), best.end()); },
            sandbox.progress));
        return readings;
    }

private Q_SLOTS:
    void readingsOfAllDomainsAreMergedByConfidence() {
        Sandbox sandbox;
        sandbox.add(Role::train, syntheticTraffic(150));
        const std::vector<Reading> readings = read(sandbox, "😀 Book 2 seats on the 7 am ferry to Oslo", 6);
        QCOMPARE(readings.at(0).guess, (Meaning{"transport",
                                                "buy_ticket",
                                                {{span(7, 8, "passengers"), span(22, 26, "time"),
                                                  span(27, 32, "vehicle"), span(36, 40, "destination")}}}));
        QCOMPARE_GT(readings[0].confidence, 0.8);
        QCOMPARE(readings.size(), 6);
        QVERIFY(std::ranges::is_sorted(readings, std::greater(), &Reading::confidence));
        QVERIFY(
            std::ranges::any_of(readings, [](const Reading& reading) { return reading.guess.domain != "transport"; }));
    }

    void onlyAProjectWithNegativesSaysOutOfDomain() {
        Sandbox sandbox;
        sandbox.add(Role::train, syntheticTraffic(50));
        QVERIFY(!read(sandbox, "turn off the oven now").at(0).guess.intent.empty());
        sandbox.add(Role::negatives, unlabelled(synthetic("noise", 150)));
        const Reading verdict = read(sandbox, "turn off the oven now").at(0);
        QCOMPARE(verdict.guess.domain + verdict.guess.intent, "");
        QCOMPARE_GT(verdict.confidence, 0.5);
    }

    void slotsAreFoundInScriptsWithoutSpaces() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("北京的天气", "w", "ask", {span(0, 2, "city")}),
                                  labelled("查上海的天气", "w", "ask", {span(1, 3, "city")}),
                                  labelled("查广州的天气吧", "w", "ask", {span(1, 3, "city")}),
                                  labelled("เปิดเพลงแจ๊ส", "m", "play", {span(8, 12, "genre")}),
                                  labelled("ช่วยเปิดเพลงป๊อป", "m", "play", {span(12, 16, "genre")})});
        QCOMPARE(read(sandbox, "查北京的天气").at(0).guess, (Meaning{"w", "ask", {{span(1, 3, "city")}}}));
        QCOMPARE(read(sandbox, "ช่วยเปิดเพลงแจ๊ส").at(0).guess, (Meaning{"m", "play", {{span(12, 16, "genre")}}}));
    }

    void testRowsAndTheirTwinsNeverTrainTheMeasuredModel() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("hello there", "chat", "greet"), labelled("SECRET word", "chat", "secret")});
        GLEANER_COMPARE_PART(errorOf(measure(sandbox.project(), {.basis = Basis::testRows}, sandbox.progress)),
                             "no test rows");
        sandbox.add(Role::test, {labelled("secret word", "chat", "secret"), labelled("hello you", "chat", "greet")});
        QCOMPARE(Breakdown(sandbox.measured()).overall.intentAccuracy(), 0.5);
        QCOMPARE(sandbox.exported(ExportPart::train).size(), 2);
    }

    void thePoolTeachesTheModelButItsTestRowsDoNot() {
        Sandbox sandbox;
        sandbox.add(Role::train,
                    {labelled("rain", "a", "weather"), labelled("song", "a", "music"), labelled("tune", "a", "music")});
        sandbox.add(Role::test, {labelled("umbrella", "a", "weather"), labelled("rain umbrella", "a", "weather"),
                                 labelled("rain umbrella rain", "a", "weather")});
        sandbox.add(Role::pool, {{.text = "Rain Umbrella"}, {.text = "rain umbrella rain"}});
        QCOMPARE(read(sandbox, "umbrella").at(0).guess.intent, "weather");
        QCOMPARE(Breakdown(sandbox.measured()).overall.intentAccuracy(), 2.0 / 3);
        sandbox.add(Role::pool, {{.text = "umbrella rain"}, {.text = "umbrella rain rain"}});
        QCOMPARE(Breakdown(sandbox.measured()).overall.intentAccuracy(), 1);
    }

    void theBackgroundHasTheStandingPoolAndTheLists() {
        Sandbox sandbox;
        sandbox.add(Role::pool, {{.text = "kept"}, {.text = "deleted"}});
        sandbox.add(Role::pool, {{.text = "undone"}});
        sandbox.undo(sandbox.project().revision());
        must(deleteRows(sandbox.project(), sandbox.ids({"deleted"}), sandbox.progress));
        must(
            sandbox.import({.files = {sandbox.write("nlu.yml", "nlu:\n- intent: go\n  examples: |\n    - go on\n"
                                                               "- lookup: city\n  examples: |\n    - Oslo\n    - Rome\n"
                                                               "- regex: zip\n  examples: |\n    - \\d{5}\n")}}));
        const Background background = loadBackground(sandbox.project(), sandbox.progress);
        QCOMPARE(background.texts, Texts{"kept"});
        QCOMPARE(background.lists, (std::vector<Texts>{{"Oslo", "Rome"}}));
    }

    void aFileOfValuesIsAListUntilItIsReplacedOrRemoved() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("Oslo, Norway", "trips", "go", {span(0, 4, "city"), span(6, 12, "land")})});
        const auto lists = [&] { return loadBackground(sandbox.project(), sandbox.progress).lists; };
        const auto add = [&](const char* slot, const char* rows) {
            return addValueLists(sandbox.project(), {.path = sandbox.write("places.csv", rows), .slot = slot},
                                 sandbox.progress);
        };
        QCOMPARE(must(add("city", "city,land\nRome,Italy\nLima,Peru\nRome,Italy\n")).rows, 2);
        must(add("land", "city,land\nRome,Italy\n"));
        QCOMPARE(lists(), (std::vector<Texts>{{"Lima", "Rome"}, {"Italy"}}));
        must(add("City", "city\nBern\n"));
        GLEANER_COMPARE_PART(errorOf(add("town", "Bern\n")), "no slot “town”");
        QCOMPARE(lists(), (std::vector<Texts>{{"Bern"}, {"Italy"}}));
        const std::vector<ListSource> sources = must(listSources(sandbox.project()));
        QVERIFY(sources.size() == 1 && sources[0].entries == 2);

        const Revision removal = must(removeLists(sandbox.project(), sources[0].path)).revision;
        QVERIFY(lists().empty() && must(listSources(sandbox.project())).empty());
        GLEANER_COMPARE_PART(errorOf(removeLists(sandbox.project(), sources[0].path)), "no lists from");
        sandbox.undo(removal);
        QCOMPARE(lists().size(), 2);
    }

    void aLargePoolIsSampledEvenlyFromAllItsImports() {
        Sandbox sandbox;
        for (const auto& [name, count] : {std::pair("a", 90'000), {"b", 30'000}}) {
            std::vector<Row> rows(count);
            for (std::size_t row = 0; row < rows.size(); ++row) {
                rows[row].text = name + std::to_string(100'000 + row);
            }
            sandbox.add(Role::pool, rows);
        }
        Texts texts = loadBackground(sandbox.project(), sandbox.progress).texts;
        std::ranges::sort(texts);
        QCOMPARE(texts.size(), 30'000);
        QVERIFY(std::ranges::adjacent_find(texts) == texts.end());
        QCOMPARE(texts[11'250], "a145000");
        QCOMPARE(texts[22'500], "b100000");
    }

    void withoutLabelsThereIsAClearError() {
        Sandbox sandbox;
        const auto result =
            predictFile(sandbox.project(), {.file = sandbox.write("a.txt", "hi")}, {}, sandbox.progress);
        GLEANER_COMPARE_PART(errorOf(result), "no labels to train on");
    }

    void theModelIsTheSameAtAnyThreadCount() {
        Sandbox sandbox;
        sandbox.add(Role::train, syntheticTraffic(40));
        setThreadCount(1);
        const Reading alone = read(sandbox, "is the last train any good").at(0);
        setThreadCount(5);
        const Reading together = read(sandbox, "is the last train any good").at(0);
        QVERIFY(together.confidence == alone.confidence && together.slotConfidence == alone.slotConfidence);
    }

    void theDemoHasOneNewDomainThatNeedsLabels() {
        Sandbox sandbox;
        must(createDemo(sandbox.path("demo.gleaner"), sandbox.progress));
        QVERIFY(!createDemo(sandbox.path("demo.gleaner"), sandbox.progress));
        const Project demo = must(Project::open(sandbox.path("demo.gleaner")));
        const Status status = must(statusOf(demo, sandbox.progress));
        QVERIFY(status.pool > 50'000 && status.negatives > 100 && status.domains.size() == 6);
        const Results results = must(measure(demo, {}, sandbox.progress)).front();
        for (const auto& [id, domain] : Breakdown(results).domains) {
            QCOMPARE(domain.scores.slotErrorRate() > 0.15, results.schema.domains.at(id).name == "cinema");
        }
    }
};

QTEST_GUILESS_MAIN(PredictingTest)
#include "predicting_test.moc"
