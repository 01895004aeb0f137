#include "core/evaluate/simulation_outcomes.h"
#include "core/project/corpus_loading.h"
#include "core/report/simulation_panels.h"
#include "core/task/parallel.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QScopeGuard>

#include <thread>

using namespace gleaner;
using namespace gleaner::simulation;
using namespace gleaner::test;

class SimulationTest : public QObject {
    Q_OBJECT

    LabelledCorpus corpusOf(const std::vector<Row>& rows) {
        return must(loadCorpus(m_sandbox.write("corpus.jsonl", rows), m_sandbox.progress));
    }

    Result<Simulation> run(const SimulationSettings& settings) {
        return simulate(m_corpus, settings, m_sandbox.progress);
    }

    static SimulationSettings small(std::vector<std::string> strategies, std::vector<std::string> targets = {"music"}) {
        return {
            .targets = std::move(targets), .strategies = std::move(strategies), .start = 10, .size = 15, .rounds = 3};
    }

    static std::vector<double> figuresOf(const Simulation& simulation) {
        std::vector<double> figures;
        for (const Simulation::Arm& arm : simulation.arms) {
            for (const Estimate& ser : arm.overall.ser) {
                figures.insert(figures.end(), {ser.value, ser.interval.low, arm.overall.picks.words});
            }
        }
        return figures;
    }

    Sandbox m_sandbox;
    LabelledCorpus m_corpus;

private Q_SLOTS:
    void initTestCase();
    void choosingBeatsPickingAtRandom();
    void everyStrategySpendsItsBudgetFromTheSameStart();
    void theResultIsTheSameOnAnyNumberOfThreads();
    void targetsCountAlike();
    void twinsOfTestRowsNeitherTrainNorArePicked();
    void theScenarioLabelsAFifthOfTheOthersAndAddsNoise();
    void aPoolThatRunsDryEndsTheCurve();
    void aBotWithOneDomainWorksAndItsIntentsCanBeTargets();
    void theSavingIsReadOffTheCurve();
    void refusalsSayWhatWouldDo();
    void itCanBeCancelled();
    void aFileIsSplitAsItSays();
    void aProjectGivesItsAcceptedLabels();
};

// Defined out here, because moc loses its way in raw strings.

void SimulationTest::initTestCase() {
    useEnglish();
    m_corpus = corpusOf(syntheticTraffic(300));
}

void SimulationTest::choosingBeatsPickingAtRandom() {
    SimulationSettings settings = small({"rand-uniform", "majority-crf"}, {"music", "cinema"});
    settings.seeds = 2;
    const Simulation simulation = must(run(settings));
    const SimulationOutcome& random = simulation.arms[0].overall;
    const SimulationOutcome& chosen = simulation.arms[1].overall;
    QVERIFY(simulation.heldOutTestRows);
    QVERIFY(chosen.reduction.value > random.reduction.value && chosen.lead.interval.low > 0);
    QVERIFY(chosen.pValue < 0.05 && random.pValue == 1);
    QVERIFY(must(chosen.saving) > 1);
    QVERIFY(chosen.picks.inTarget > 2 * random.picks.inTarget);
    QVERIFY(chosen.ser.back().interval.contains(chosen.ser.back().value));

    const Section section = simulationSection(simulation);
    GLEANER_COMPARE_PART(section.note, "maximum-entropy");
    QCOMPARE(section.panels.size(), 6U);
    GLEANER_COMPARE_PART(section.panels[0].sentence, "Majority-CRF learns fastest: with 45 more labels");
    QCOMPARE(std::get<Plot>(section.panels[0].picture).series[1].points.size(), 4U);
    GLEANER_COMPARE_PART(std::get<TextTable>(section.panels[1].picture)[2][3], "%*");
}

void SimulationTest::everyStrategySpendsItsBudgetFromTheSameStart() {
    SimulationSettings settings = small({});
    settings.alsoInOneRound = true;
    for (const Strategy& strategy : strategies()) {
        settings.strategies.emplace_back(strategy.name);
    }
    const Simulation simulation = must(run(settings));
    QCOMPARE(simulation.arms.size(), 2 * strategies().size());
    for (const Simulation::Arm& arm : simulation.arms) {
        QCOMPARE(arm.overall.labels, (arm.isInOneRound ? std::vector{0.0, 45.0} : std::vector{0.0, 15.0, 30.0, 45.0}));
        QCOMPARE(arm.overall.picks.count(), 45.0);
        QCOMPARE(arm.overall.ser.front().value, simulation.arms.front().overall.ser.front().value);
        QVERIFY(!arm.lackedBoundary);
    }
}

void SimulationTest::theResultIsTheSameOnAnyNumberOfThreads() {
    const auto restore = qScopeGuard([threads = static_cast<int>(threadCount())] { setThreadCount(threads); });
    SimulationSettings settings = small({"rand-domain", "qbc-crf"}, {"music", "alarm"});
    settings.seeds = 3;
    setThreadCount(1);
    const std::vector<double> alone = figuresOf(must(run(settings)));
    setThreadCount(5);
    QVERIFY(figuresOf(must(run(settings))) == alone);
}

void SimulationTest::targetsCountAlike() {
    const Simulation simulation = must(run(small({"al-logistic"}, {"music", "Alarm", "MUSIC"})));
    QCOMPARE(simulation.settings.targets, (Texts{"music", "alarm"}));
    const Simulation::Arm& arm = simulation.arms.front();
    const double mean = (arm.byTarget[0].ser.back().value + arm.byTarget[1].ser.back().value) / 2;
    QVERIFY(std::abs(arm.overall.ser.back().value - mean) < 1e-5);
}

void SimulationTest::twinsOfTestRowsNeitherTrainNorArePicked() {
    LabelledCorpus twice = m_corpus;
    for (const Example& row : m_corpus.training) {
        twice.training.push_back({.text = qt(row.text).toUpper().toStdString(), .label = row.label});
    }
    LabelledCorpus split = twice;
    split.test.assign(m_corpus.training.begin(), m_corpus.training.begin() + 200);
    split.test.push_back({.text = "play"}); // As a fragment would be.
    for (const LabelledCorpus& corpus : {twice, split}) {
        const Material material(corpus);
        const Scenario scenario(material, {.domain = 1}, 10, 1, 0);
        QVERIFY(material.test().size() > 200 && material.training().size() < m_corpus.training.size());
        for (const Example& row : material.test()) {
            QCOMPARE(scenario.pool().find(twinKeyOf(row.text)), notFound);
        }
    }
}

void SimulationTest::theScenarioLabelsAFifthOfTheOthersAndAddsNoise() {
    const Material material(m_corpus);
    const Target target{.domain = 1};
    const Scenario clean(material, target, 10, 0, 0);
    const auto isInside = [&](PoolRow row) { return target.covers(clean.truth(row).label); };
    const std::int64_t others = std::ranges::count_if(firstNumbers(clean.pool().size()), std::not_fn(isInside));
    QCOMPARE(clean.pool().size(), material.training().size());
    QCOMPARE(std::ranges::count_if(clean.labelled(), isInside), 10);
    QCOMPARE(std::ssize(clean.labelled()), 10 + (others / 5));
    QVERIFY(!std::ranges::equal(clean.labelled(), Scenario(material, target, 10, 0, 1).labelled()));

    const Scenario noisy(material, target, 10, 0.1, 0);
    QVERIFY(noisy.pool().size() > clean.pool().size() + 50 && noisy.labelled().size() > clean.labelled().size());
    for (PoolRow row = clean.pool().size(); row < noisy.pool().size(); ++row) {
        QVERIFY(noisy.truth(row).label == Label() && noisy.pool().sentence(row).words.size() <= 3);
        QCOMPARE(noisy.pool().find(twinKeyOf(noisy.truth(row).text)), row);
    }
}

void SimulationTest::aPoolThatRunsDryEndsTheCurve() {
    SimulationSettings settings = small({"majority-crf", "rand-domain"});
    settings.size = 5000;
    const SimulationOutcome outcome = must(run(settings)).arms.back().overall;
    QVERIFY(outcome.labels[1] < 5000 && outcome.labels[3] == outcome.labels[1]);
    QCOMPARE(outcome.ser[3].value, outcome.ser[1].value);
}

void SimulationTest::aBotWithOneDomainWorksAndItsIntentsCanBeTargets() {
    std::vector<Row> rows = syntheticTraffic(100);
    const std::string intent = rows.front().meaning.intent;
    for (Row& row : rows) {
        row.meaning.domain.clear();
    }
    const LabelledCorpus bot = corpusOf(rows);
    const Simulation entire = must(simulate(bot, small({}, {}), m_sandbox.progress));
    QCOMPARE(entire.settings.targets, Texts{"default"});
    QVERIFY(entire.arms.back().lackedBoundary && !entire.arms.back().overall.falseAccepts);
    QVERIFY(entire.arms.back().overall.reduction.value > 0);
    GLEANER_COMPARE_PART(simulationSection(entire).note, "take intents as the targets");

    SimulationSettings settings = small({}, {"default/" + intent});
    settings.start = 3;
    const Simulation part = must(simulate(bot, settings, m_sandbox.progress));
    QVERIFY(!part.arms.back().lackedBoundary && part.arms.back().overall.falseAccepts);
    QVERIFY(part.arms.back().overall.picks.inTarget > part.arms.front().overall.picks.inTarget);
}

void SimulationTest::theSavingIsReadOffTheCurve() {
    const auto curve = [](double start, double middle, double end) {
        return SimulationOutcome{.labels = {0, 100, 200}, .ser = {{start}, {middle}, {end}}};
    };
    const SimulationOutcome baseline = curve(0.5, 0.45, 0.4);
    QCOMPARE(must(savingOf(baseline, baseline)), 1.0);
    QCOMPARE(must(savingOf(curve(0.5, 0.3, 0.2), baseline)), 4.0);
    QVERIFY(!savingOf(curve(0.5, 0.48, 0.41), baseline));
    QVERIFY(!savingOf(baseline, curve(0.5, 0.5, 0.6)));
    QCOMPARE(must(savingOf(curve(0.5, 0.2, 0.2), curve(0.5, 0.2, 0.2))), 1.0);
}

void SimulationTest::refusalsSayWhatWouldDo() {
    GLEANER_COMPARE_PART(errorOf(run(small({"best"}))), "The strategies are expected-gain, majority-crf, ");
    GLEANER_COMPARE_PART(errorOf(run(small({}, {"films"}))), "It has these: alarm, cinema, music");
    GLEANER_COMPARE_PART(errorOf(run(small({}, {"music/sing"}))), "That domain has these: ");
    GLEANER_COMPARE_PART(errorOf(run({.targets = {"music"}, .start = 300})), "Start with fewer");
    GLEANER_COMPARE_PART(errorOf(run({.size = 0})), "batch must be from 1 to");
    GLEANER_COMPARE_PART(errorOf(run({.noise = std::nan("")})), "noise must be from 0 to 100%");
    GLEANER_COMPARE_PART(errorOf(run({.rounds = 100, .seeds = 100})), "may be at most");
    GLEANER_COMPARE_PART(errorOf(simulate({}, {}, m_sandbox.progress)), "no labelled training rows");
    LabelledCorpus untested = m_corpus;
    untested.test.push_back({.text = "out of scope"});
    GLEANER_COMPARE_PART(errorOf(simulate(untested, {}, m_sandbox.progress)), "None of the test rows");
}

void SimulationTest::itCanBeCancelled() {
    Progress progress;
    const std::jthread canceller([&](const std::stop_token& over) {
        while (!over.stop_requested() && progress.state().fraction <= 0) {
            std::this_thread::yield();
        }
        progress.cancel();
    });
    const Result<Simulation> result = simulate(m_corpus, {.rounds = 30, .seeds = 100}, progress);
    QVERIFY(!result && result.error().kind == Error::Kind::cancelled);
}

void SimulationTest::aFileIsSplitAsItSays() {
    const auto load = [&](const char* name, const std::string& bytes) {
        return loadCorpus(m_sandbox.write(name, bytes), m_sandbox.progress);
    };
    const std::string table = "text,domain,intent,Split\n"
                              "stop it,,stop,\n"
                              "halt,Music,Stop,TRAIN\n"
                              "hello,,greet,Dev\n"
                              "um,music,,train\n";
    const LabelledCorpus tested = must(load("tested.csv", table + "enough,music,stop,Test\nwho are you,,,test\n"));
    QCOMPARE(tested.training.size(), 4U);
    QCOMPARE(tested.schema.named(tested.training[0].label), (Meaning{"Music", "Stop"}));
    QVERIFY(tested.training[2].label == Label() && tested.test[1].label == Label());
    QCOMPARE(tested.schema.named(tested.training[3].label).domain, "default");
    QVERIFY(tested.test[0].label == tested.training[1].label);

    QCOMPARE(must(load("validated.csv", table)).test.at(0).text, "hello");
    GLEANER_COMPARE_PART(errorOf(load("ambiguous.csv", table + "quiet,alarm,stop,train\n")),
                         "“stop it”: the intent “stop” is in both");
    GLEANER_COMPARE_PART(errorOf(load("broken.jsonl", "{\"text\": ")), "cannot be read");
}

void SimulationTest::aProjectGivesItsAcceptedLabels() {
    Sandbox sandbox;
    sandbox.add(Role::train, synthetic("music", 20));
    sandbox.add(Role::test, synthetic("alarm", 5));
    sandbox.add(Role::negatives, {{.text = "um"}});
    sandbox.add(Role::pool, unlabelled(synthetic("weather", 5)));
    const LabelledCorpus corpus = must(loadCorpus(sandbox.project().path(), sandbox.progress));
    QCOMPARE(corpus.training.size(), 21U);
    QCOMPARE(corpus.schema.named(corpus.test.at(4).label).domain, "alarm");
}

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"
