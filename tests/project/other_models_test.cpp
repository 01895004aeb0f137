#include "core/evaluate/cost_models.h"
#include "core/project/costing.h"
#include "core/project/measuring.h"
#include "core/project/other_models.h"
#include "core/project/purging.h"
#include "core/project/schema_edits.h"
#include "core/project/test_set.h"
#include "core/report/error_panels.h"
#include "core/report/threshold_panels.h"
#include "core/text/schema_names.h"
#include "tests/support/rounds.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

struct Bot : Sandbox {
    Bot() {
        add(Role::train, {labelled("wake me at six", "alarm", "set", {span(11, 14, "time")}),
                          labelled("start a timer", "timer", "set"), labelled("hello there", "chat", "greet")});
        add(Role::test,
            {labelled("wake me at ten", "alarm", "set", {span(11, 14, "time")}),
             labelled("a timer please", "timer", "set"), labelled("hello my secret friend", "chat", "greet")});
    }

    Result<ImportedPredictions> tryToImport(const char* file, std::string_view contents, bool replaces = false) {
        return importPredictions(project(), {.files = {write(file, contents)}, .name = "Shipped", .replaces = replaces},
                                 progress);
    }
    std::vector<Results> compared() { return must(measure(project(), {.model = "shipped"}, progress)); }
    NameId intent(const std::string& domain, const std::string& name) {
        const SchemaNames names(status().schema);
        return {NameKind::intent, names.intent(names.domain(domain), name)};
    }
};

constexpr std::string_view withoutTruth =
    "text,predicted,confidence\nWake me at ten,SET,0.9\na timer please,alarm/set,0.6\n"
    "hello my secret friend,greet,0.8\nno test row,greet,0.1\n";

constexpr std::string_view withSlots =
    R"({"text": "  wake  me at TEN", "intent": "set", "confidence": 1, "slots": [{"start": 14, "end": 17, "label": "time"}]})";

} // namespace

class OtherModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void theGapsBetweenANamesWordsDoNotMatter() {
        Sandbox sandbox;
        const QString file = sandbox.write("p.csv", "truth,predicted,confidence\nwhisper_mode,WhisperMode,0.9\n"
                                                    "whisper mode,whisper-mode,0.9\ntop_1_1,top_11,0.9\n");
        const Results results = must(measureFile(file, {}, sandbox.progress));
        QCOMPARE(Breakdown(results).overall.intentAccuracy(), 2.0 / 3);
        GLEANER_COMPARE_PART(results.notes.join(u' '),
                             "never true, so always wrong unless the name is a slip: “top_11”");
    }

    void predictionsAreJudgedByTheTestRowsBesideGleanersOwn() {
        Bot bot;
        must(bot.tryToImport("p.csv", withoutTruth));
        const std::vector<Results> models = bot.compared();
        QCOMPARE(models.at(0).model, "Shipped");
        QCOMPARE(Breakdown(models.at(0)).overall.slotErrorRate(), 1.0 / 3); // It has no slots, so none are judged.
        GLEANER_COMPARE_PART(models.at(0).notes.join(u' '), "lack of a true label: 1");
        QCOMPARE(Breakdown(models.at(1)).overall.references(), 3);
        QCOMPARE(Breakdown(models.at(1)).overall.intentAccuracy(), 1);
    }

    void everyPanelNamesItsModel() {
        Bot bot;
        must(bot.tryToImport("p.csv", withoutTruth));
        const Comparison comparison = comparisonOf(bot.compared());
        for (const Section& section : {errorSection(comparison), thresholdSection(comparison, {}, bot.progress)}) {
            for (const Panel& panel : section.panels) {
                GLEANER_COMPARE_PART(panel.title + panel.sentence,
                                     panel.id.ends_with("gleaner") ? "Gleaner" : "Shipped");
            }
        }
    }

    void spansCountByTokenInATwin() {
        Bot bot;
        must(bot.tryToImport("p.jsonl", withSlots));
        QCOMPARE(Breakdown(bot.compared().at(0)).overall.slotF1(), 1);
    }

    void predictionsFollowARenamedIntent() {
        Bot bot;
        must(bot.tryToImport("p.csv", withoutTruth));
        must(editSchema(bot.project(),
                        {.kind = SchemaEdit::rename, .name = bot.intent("chat", "greet"), .newName = "welcome"},
                        bot.progress));
        QCOMPARE(Breakdown(bot.compared().at(0)).overall.intentAccuracy(), 2.0 / 3);
    }

    void badOrUselessPredictionsChangeNothing() {
        Bot bot;
        GLEANER_COMPARE_PART(errorOf(bot.tryToImport("p.csv", "text,predicted,confidence\nunheard of,greet,1\n")),
                             "none of their texts is a test row");
        QCOMPARE(
            bot.tryToImport("p.csv", "truth,predicted,confidence\na,a,1\na,b,high\n").error().badRows.listed.at(0).line,
            3);
        QVERIFY(otherModelNames(bot.project()).empty());
        must(bot.tryToImport("p.csv", withoutTruth));
        QCOMPARE(bot.tryToImport("p.jsonl", withSlots).error().kind, Error::Kind::fileExists);
        must(bot.tryToImport("p.jsonl", withSlots, true));
        QCOMPARE(must(otherModelsOf(bot.project())).at(0).rows, 1);
        must(removeOtherModel(bot.project(), "SHIPPED"));
        GLEANER_COMPARE_PART(errorOf(measure(bot.project(), {.model = "shipped"}, bot.progress)), "no other model");
    }

    void aPurgeReachesThePredictions() {
        Bot bot;
        must(bot.tryToImport("p.csv", withoutTruth));
        must(purgeRows(bot.project(), bot.ids({"hello my secret friend"}), bot.progress));
        QVERIFY(!bot.storedBytes().contains("secret"));
        QCOMPARE(must(bot.tryToImport("p.csv", withoutTruth, true)).model.rows, 3);
    }

    void theUsualNamesMeanOutOfScopeUnlessOthersAreGiven() {
        Sandbox sandbox;
        const QString file =
            sandbox.write("p.csv", "truth,predicted,confidence\noos,nlu_fallback,0.9\n,a,0.2\na,a,0.7\nchat,a,0.3\n");
        const auto repliesWith = [&](const MeasureRequest& request) {
            return Sweep(must(measureFile(file, request, sandbox.progress)).calls()).repliesAt(0.5);
        };
        QCOMPARE(repliesWith({}).rightlyRejected, 2);
        QCOMPARE(repliesWith({}).unknown, 1);
        QCOMPARE(repliesWith({.outOfScope = {"chat"}}).incorrect, 1);
        QCOMPARE(repliesWith({.outOfScope = {"chat"}}).unknown, 0);
    }

    void allNamesForOutOfScopeAreOneAndCountNoErrors() {
        Bot bot;
        must(bot.import({.files = {bot.write("o.txt", "sell my car")}, .role = Role::test, .isOutOfScope = true}));
        must(bot.tryToImport(
            "p.csv",
            "text,truth,predicted,confidence\nsell my car,out_of_scope,nlu_fallback,1\nhello you,greet,greet,1\n"));
        for (const Results& results : bot.compared()) {
            const Measured model(results);
            QCOMPARE(model.slotErrorRate.value, 0);
            QCOMPARE(model.breakdown.outOfScopeRows, 1);
        }
    }

    void withoutTextsOrSlotsOnlyGleanersIntentsStandBeside() {
        Bot bot;
        must(bot.tryToImport("p.csv", "truth,predicted,confidence\ngreet,greet,1\n"));
        QCOMPARE(Breakdown(bot.compared().at(1)).overall.references(), 3);
    }

    void predictionsOfASampleAreWeightedBackToo() {
        NewDomain project(false);
        project.tag(must(buildTestSet(project.project(), {.size = 80}, project.progress)).batch);
        std::vector<Row> rows = project.exported(ExportPart::test);
        for (Row& row : rows) {
            row.metadata = "{\"confidence\": 0.5}";
        }
        must(importPredictions(project.project(), {.files = {project.write("perfect.jsonl", rows)}}, project.progress));
        const std::vector<Results> models = must(measure(project.project(), {.model = "perfect"}, project.progress));
        QCOMPARE(models.at(0).basis, Basis::traffic);
        QCOMPARE(Breakdown(models.at(0)).overall.slotErrorRate(), 0);
        QCOMPARE(Breakdown(models.at(1)).overall.slotErrorRate(),
                 Breakdown(project.measured()).overall.slotErrorRate());
    }

    void costModelsAreKeptByNameBesideThePresets() {
        Bot bot;
        const CostModel shop{.name = "Shop", .costs = {8, 0.5}, .byIntent = {{bot.intent("chat", "greet").id, {0, 1}}}};
        const Revision data = revisionOfData(bot.project());
        must(saveCostModel(bot.project(), {.name = "shop"}));
        must(saveCostModel(bot.project(), shop));
        QCOMPARE(must(costModelsOf(bot.project())).size(), 4);
        QCOMPARE(usualCostModel(must(costModelsOf(bot.project()))), shop);
        QCOMPARE(revisionOfData(bot.project()), data);
        GLEANER_COMPARE_PART(errorOf(saveCostModel(bot.project(), presetCostModels().front())), "is a preset");
        GLEANER_COMPARE_PART(errorOf(saveCostModel(bot.project(), {.name = "x", .costs = {-1, 1}})), "from 0 to");
        must(removeCostModel(bot.project(), "SHOP"));
        QCOMPARE(must(costModelsOf(bot.project())), presetCostModels());
    }
};

QTEST_GUILESS_MAIN(OtherModelsTest)
#include "other_models_test.moc"
