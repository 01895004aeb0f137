#include "core/learn/calibration_folds.h"
#include "core/project/adviser.h"
#include "core/project/corpus_loading.h"
#include "core/project/enrichment_effect.h"
#include "core/project/measuring.h"
#include "core/project/purging.h"
#include "core/project/schema_edits.h"
#include "core/project/tagging.h"
#include "core/project/test_set.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

using Set = std::set<std::string>;

/// Two rows that swap their cities, and one that has none.
struct Trips : Sandbox {
    Trips() {
        add(Role::train,
            {labelled("fly to Oslo", "travel", "fly", {span(7, 11, "city")}),
             labelled("Lima by train", "travel", "ride", {span(0, 4, "city")}), labelled("hello", "chat", "greet")});
        kept = keep({.settings = {.variations = variationsNamed(Texts{"values"})},
                     .values = {{.path = write("city.txt", "Rome\n")}}});
    }

    Edited keep(const EnrichRequest& request) {
        return must(keepEnrichment(project(), must(previewEnrichment(project(), request, progress)), progress));
    }

    Set generated(ExportPart part = ExportPart::train) {
        Set texts;
        for (const Row& row : exported(part)) {
            if (row.metadata.find("enrichment") != std::string::npos) {
                texts.insert(row.text);
            }
        }
        return texts;
    }

    Revision answer(std::string_view text, const Meaning& meaning) {
        return must(annotate(
            project(), {.id = newAnnotationId(), .utterance = ids({text}).at(0), .annotation = {.meaning = meaning}}));
    }

    Edited kept;
    const Set all{"fly to Lima", "fly to Rome", "Oslo by train", "Rome by train"};
    const Set withoutOslo{"Rome by train"};
};

/// Few labels of every demo domain, with 1,500 rows made from them.
struct Enriched : Sandbox {
    Enriched() {
        add(Role::train, syntheticTraffic(12));
        made = must(previewEnrichment(project(), {.settings = {.count = 1500}}, progress));
    }

    Enrichment made;
};

} // namespace

class EnrichingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void keptRowsAreMarkedAndCanBeFound() {
        Trips trips;
        QCOMPARE(trips.generated(), trips.all);
        const std::vector<ListedRow> rows = trips.listed({.query = "fly rome", .annotator = "Enrichment 2"});
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows[0].row.meaning, labelled("", "travel", "fly", {span(7, 11, "city")}).meaning);
        GLEANER_COMPARE_PART(qt(rows[0].row.metadata), "values");
        QCOMPARE(trips.listed({.annotator = "Enrichment 2"}).size(), 4U);
    }

    void theyGoWithTheirSourceAndComeBackOnUndo() {
        Trips trips;
        const Project& project = trips.project();
        const auto oslo = trips.ids({"fly to Oslo"});
        const std::vector<std::function<Revision()>> edits{
            [&] { return must(deleteRows(project, oslo, trips.progress)).revision; },
            [&] { return must(moveRows(project, oslo, Role::test, trips.progress)).revision; },
            [&] { return must(moveRows(project, oslo, Role::pool, trips.progress)).revision; },
            [&] { return must(moveRows(project, oslo, Role::negatives, trips.progress)).revision; },
            [&] { return must(relabelRows(project, oslo, {"travel", "ride"}, trips.progress)).revision; },
            [&] { return trips.answer("fly to Oslo", labelled("", "travel", "fly", {span(4, 11, "city")}).meaning); }};
        for (const auto& edit : edits) {
            const Revision revision = edit();
            QCOMPARE(trips.generated(), trips.withoutOslo);
            QCOMPARE(trips.listed().size(), 4U);
            QCOMPARE(must(listEnrichments(project)).at(0).rows, 1);
            trips.undo(revision);
            QCOMPARE(trips.generated(), trips.all);
        }
    }

    void theyGoWithAPurgedSource() {
        Trips trips;
        must(purgeRows(trips.project(), trips.ids({"fly to Oslo"}), trips.progress));
        QCOMPARE(trips.generated(), trips.withoutOslo);
    }

    void theyStayWhileTheSourceMeansTheSame() {
        Trips trips;
        trips.answer("fly to Oslo", labelled("", "travel", "fly", {span(7, 11, "city")}).meaning);
        const Schema schema = must(schemaOf(trips.project()));
        const IntentId fly = must(schema.numbered({"travel", "fly"})).intent;
        const IntentId ride = must(schema.numbered({"travel", "ride"})).intent;
        must(editSchema(trips.project(), {.kind = SchemaEdit::merge, .name = {NameKind::intent, fly}, .target = ride},
                        trips.progress));
        QCOMPARE(trips.generated(), trips.all);
        must(editSchema(trips.project(),
                        {.kind = SchemaEdit::remove, .name = {NameKind::domain, schema.intents.at(ride).domain}},
                        trips.progress));
        QCOMPARE(trips.generated(), Set());
        QCOMPARE(trips.exported(ExportPart::pool).size(), 2U);
    }

    void theyAreRemovedTogetherAndUndone() {
        Trips trips;
        must(deleteRows(trips.project(), trips.ids({"fly to Rome"}), trips.progress));
        const Edited removed = must(removeEnrichment(trips.project(), 2, trips.progress));
        QCOMPARE(removed.rows, 3);
        QCOMPARE(trips.listed().size(), 3U);
        QVERIFY(must(listEnrichments(trips.project())).empty());
        GLEANER_COMPARE_PART(errorOf(removeEnrichment(trips.project(), 1, trips.progress)), "no enrichment 1");
        trips.exported(ExportPart::train); // So the removal is not the latest change.
        trips.undo(removed.revision);
        QCOMPARE(trips.generated().size(), 3U);
        trips.undo(trips.kept.revision);
        QCOMPARE(trips.generated(), Set());
        trips.redo(trips.kept.revision);
        QCOMPARE(trips.generated().size(), 3U);
    }

    void theyNeverBecomeTestRowsTrafficOrSources() {
        Trips trips;
        const auto rome = trips.ids({"fly to Rome"});
        QCOMPARE(must(moveRows(trips.project(), rome, Role::test, trips.progress)).rows, 0);
        QCOMPARE(must(moveRows(trips.project(), rome, Role::pool, trips.progress)).rows, 0);
        QCOMPARE(must(sendToBatch(trips.project(), rome, {.role = Role::test}, trips.progress)).rows, 0);
        const QString exported = trips.write("all.jsonl", trips.exported(ExportPart::train));
        QCOMPARE(trips.import({.files = {exported}, .role = Role::test}).error().badRows.count, 4);
        QCOMPARE(must(previewEnrichment(trips.project(), {}, trips.progress)).sources.size(), 3U);
        QCOMPARE(trips.measured().rows.size(), 3U);
        QCOMPARE(must(loadCorpus(trips.project().path(), trips.progress)).training.size(), 3U);
        QCOMPARE(must(loadCorpus(exported, trips.progress)).training.size(), 3U);
    }

    void theyStayGeneratedInAnotherProject() {
        Trips trips;
        for (const char* name : {"all.jsonl", "all.csv", "all.yml"}) {
            must(exportRows(trips.project(), {.file = trips.path(name)}, trips.progress));
            Sandbox other;
            const ImportRequest request{.files = {trips.path(name)}};
            const Revision revision = must(other.import(request)).revision;
            QCOMPARE(must(other.import(request)).added, 0);
            other.undo(revision);
            QCOMPARE(other.status().total.train, 0);
            other.redo(revision);
            QCOMPARE(other.exported(ExportPart::train).size(), 7U);
            QCOMPARE(other.measured().rows.size(), 3U);
            QCOMPARE(must(previewEnrichment(other.project(), {}, other.progress)).sources.size(), 3U);
            QCOMPARE(must(moveRows(other.project(), other.ids({"fly to Rome"}), Role::test, other.progress)).rows, 0);
        }
    }

    void theyAreNoWorkAndNoGuideForAnnotators() {
        Trips trips;
        const auto adviser = must(Adviser::train(trips.project(), trips.progress));
        const std::vector<Example> similar = adviser->similarTo("fly to Paris", 5, {});
        QVERIFY(similar.size() == 1 && similar[0].text == "fly to Oslo");
        QCOMPARE(must(splitIntent(trips.project(), similar[0].label.intent, {"glide"}, trips.progress)).rows, 1);
    }

    void closedValuesStayWithTheirIntentAndUnmarkedOnesAreLeftAlone() {
        Sandbox sandbox;
        std::vector<Row> rows{{"oops is the word", {"shop", "find_pets"}}};
        for (const std::string ending : {" now", " today", " again"}) {
            for (const auto& [value, intent] :
                 {std::pair("sold", "find_pets"), {"here", "find_pets"}, {"paid", "order"}, {"sent", "order"}}) {
                rows.push_back(
                    labelled((value + ending).append(" to ").append(intent), "shop", intent, {span(0, 4, "status")}));
            }
        }
        sandbox.add(Role::train, rows);
        const EnrichRequest request{.settings = {.variations = variationsNamed(Texts{"values", "endings"})}};
        must(keepEnrichment(sandbox.project(), must(previewEnrichment(sandbox.project(), request, sandbox.progress)),
                            sandbox.progress));
        const std::vector<Row> all = sandbox.exported(ExportPart::train);
        QCOMPARE_GT(all.size(), 30);
        for (const Row& row : std::span(all).subspan(rows.size())) {
            QVERIFY(row.meaning.slots);
            QCOMPARE(row.meaning.intent == "order", row.text.starts_with("paid") || row.text.starts_with("sent"));
        }
    }

    void aRealRowOutranksItsGeneratedTwin() {
        Trips trips;
        trips.add(Role::pool, {{.text = "fly to lima"}});
        QCOMPARE(textsOf(trips.exported(ExportPart::pool)), Texts{"fly to lima"});
        const ImportReport report = trips.add(Role::train, {labelled("Fly to Rome", "chat", "greet")});
        QCOMPARE(std::pair(report.added, report.conflicts.count), (std::pair<std::int64_t, std::int64_t>(1, 0)));
        const TrainingSet training = loadAccepted(trips.project(), trips.progress).training.fold();
        QCOMPARE(training.realCount(), 4);
        QCOMPARE(training.examples().size(), 7U);
    }

    void aLaterTestRowTakesWhatStemsFromItsTwin() {
        Trips trips;
        trips.add(Role::test, {labelled("FLY TO OSLO", "travel", "fly")});
        QCOMPARE(trips.generated(ExportPart::untested), trips.withoutOslo);
        QCOMPARE(trips.measured().trainedOn, 3);
        QCOMPARE(must(previewEnrichment(trips.project(), {}, trips.progress)).sources.size(), 2U);
    }

    void noFoldTrainsOnWhatStemsFromItsRows() {
        Enriched enriched;
        must(keepEnrichment(enriched.project(), enriched.made, enriched.progress));
        const Testbed testbed(enriched.project(), {}, enriched.progress);
        const TrainingSet& training = *testbed.training;
        const CalibrationFolds folds(training, 0);
        QCOMPARE(folds.count(), 10U);
        for (std::size_t fold = 0; fold < folds.count(); ++fold) {
            std::vector<TwinKey> heldOut;
            for (const std::uint32_t row : folds.rowsOf(fold)) {
                QVERIFY(!training.isGenerated(row));
                heldOut.push_back(training.tokens().twins()[row]);
            }
            for (const TrainingSet& rest : {training.only(folds.rowsWithout(fold)), training.without(heldOut)}) {
                const KeyIndex<TwinKey> trained(rest.tokens().twins());
                const auto isTrained = [&](std::uint32_t source) {
                    return trained.contains(twinKeyOf(enriched.made.sources[source].example.text));
                };
                for (const GeneratedRow& row : enriched.made.rows) {
                    QCOMPARE(trained.contains(twinKeyOf(row.example.text)),
                             std::ranges::all_of(row.sources, isTrained));
                }
            }
        }
    }

    void theLearningCurveCountsOnlyRealLabels() {
        Enriched enriched;
        const auto largest = [&] {
            return must(learningCurveOf(enriched.project(), {}, 1, enriched.progress)).steps.back().size;
        };
        const std::int64_t before = largest();
        must(keepEnrichment(enriched.project(), enriched.made, enriched.progress));
        QCOMPARE(largest(), before);
    }

    void thePreviewedEffectIsWhatKeepingGives() {
        for (const bool hasTestRows : {false, true}) {
            Enriched enriched;
            if (hasTestRows) {
                enriched.add(Role::test, syntheticTraffic(40, 2));
            }
            const ErrorChange change =
                must(measureEffect(enriched.project(), enriched.made, enriched.progress)).overall;
            const auto isMeasured = [&](double rate) {
                return std::abs(slotErrorRateOf(enriched.measured()).value - rate) < 1e-6;
            };
            QVERIFY(isMeasured(change.before));
            must(keepEnrichment(enriched.project(), enriched.made, enriched.progress));
            QVERIFY(isMeasured(change.after) && change.after != change.before);
        }
    }

    void aStalePreviewIsNotKept() {
        Trips trips;
        const Enrichment made = must(previewEnrichment(trips.project(), {.settings = {.count = 20}}, trips.progress));
        const Edited edit = must(relabelRows(trips.project(), trips.ids({"hello"}), {"travel", "fly"}, trips.progress));
        GLEANER_COMPARE_PART(errorOf(keepEnrichment(trips.project(), made, trips.progress)), "Preview again");
        QCOMPARE(trips.generated(), trips.all);
        trips.undo(edit.revision);
        QCOMPARE(must(keepEnrichment(trips.project(), made, trips.progress)).rows, 20);
    }

    void aGrammarGivesADomainItsFirstRows() {
        Sandbox sandbox;
        const Project& project = sandbox.project();
        EnrichRequest request{
            .settings = {.variations = {}},
            .grammar = sandbox.write("g.txt", "[travel/go]\n(go | fly) to {city}\n[travel/stay]\nstay here")};
        GLEANER_COMPARE_PART(errorOf(previewEnrichment(project, request, sandbox.progress)),
                             "g.txt:2: the slot {city}");
        request.values = {{.path = sandbox.write("city.txt", "Oslo\nCape Town\n")}};
        const Enrichment made = must(previewEnrichment(project, request, sandbox.progress));
        QVERIFY(must(schemaOf(project)).domains.empty());
        GLEANER_COMPARE_PART(errorOf(measureEffect(project, made, sandbox.progress)), "Import test rows");
        const Edited kept = must(keepEnrichment(project, made, sandbox.progress));
        QCOMPARE(kept.rows, 5);
        QCOMPARE(sandbox.listed({.query = "fly cape"}).at(0).row.meaning,
                 labelled("", "travel", "go", {span(7, 16, "city")}).meaning);
        GLEANER_COMPARE_PART(errorOf(measure(project, {}, sandbox.progress)), "Import test rows");
        sandbox.undo(kept.revision);
        QVERIFY(must(schemaOf(project)).domains.empty());
        sandbox.redo(kept.revision);
        QCOMPARE(sandbox.exported(ExportPart::train).size(), 5U);
    }

    void valueListsCutTheErrorsOnSnipsByAThird() {
        const QString corpus = sharedData("snips.jsonl.gz");
        if (!QFile::exists(corpus)) {
            QSKIP("The public corpora are not beside the checkout");
        }
        std::vector<Row> rows = rowsIn(corpus);
        Random(11).shuffle(rows);
        std::map<Role, std::vector<Row>> parts;
        std::map<std::string, int> taken;
        for (const Row& row : rows) {
            if (row.metadata.find("test") != std::string::npos) {
                parts[Role::test].push_back(row);
            } else if (++taken[row.meaning.intent] <= 10) {
                parts[Role::train].push_back(row);
            }
        }
        Sandbox sandbox;
        for (const auto& [role, part] : parts) {
            sandbox.add(role, part);
        }
        const Enrichment made =
            must(previewEnrichment(sandbox.project(), {.values = {{.path = corpus}}}, sandbox.progress));
        QVERIFY(must(measureEffect(sandbox.project(), made, sandbox.progress)).overall.reduction.value > 1.0 / 3);
    }
};

QTEST_GUILESS_MAIN(EnrichingTest)
#include "enriching_test.moc"
