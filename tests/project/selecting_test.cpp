#include "core/project/tagging.h"
#include "core/select/explanation.h"
#include "core/text/tokenizer.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <future>

using namespace gleaner;
using namespace gleaner::test;

namespace {

std::set<std::string> textsOf(const std::vector<BatchContents>& batches) {
    std::set<std::string> texts;
    for (const BatchContents& contents : batches) {
        for (const BatchItem& item : contents.items) {
            texts.insert(foldedForm(item.text));
        }
    }
    return texts;
}

/// How many of the picks truly have this domain or intent.
std::ptrdiff_t hits(const BatchContents& contents, std::span<const Row> truth, std::string_view name) {
    return std::ranges::count_if(contents.items, [&](const BatchItem& item) {
        const auto row = std::ranges::find(truth, item.text, &Row::text);
        return row != truth.end() && (row->meaning.domain == name || row->meaning.intent == name);
    });
}

BatchContents batchBy(const char* strategy, Sandbox& sandbox, const TargetRequest& target, std::int64_t size) {
    return must(sandbox.select({.targets = {target}, .size = size, .strategy = strategy})).front();
}

constexpr std::array ownAndPublished{"expected-gain", "majority-crf"};

void verifyFull(const BatchContents& contents, std::size_t size, const char* explanation) {
    QCOMPARE(textsOf({contents}).size(), size);
    QVERIFY(std::ranges::is_sorted(contents.items, {}, [](const BatchItem& item) { return item.scores.score; }));
    GLEANER_COMPARE_PART(explain(contents.batch), explanation);
}

} // namespace

class SelectingTest : public QObject {
    Q_OBJECT

    void fill(Sandbox& sandbox, const std::vector<Row>& labels) const {
        sandbox.add(Role::pool, unlabelled(m_traffic));
        sandbox.add(Role::train, labels);
    }

    const std::vector<Row> m_labels = syntheticTraffic(60);
    const std::vector<Row> m_traffic = syntheticTraffic(400, 2);

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void majorityCrfFindsTheTargetAndStoresItsScores() {
        Sandbox sandbox;
        fill(sandbox, m_labels);
        const BatchContents picked = batchBy("majority-crf", sandbox, {"CINEMA"}, 30);
        verifyFull(picked, 30, "Majority-CRF scored every open utterance");
        QCOMPARE(picked.batch.domain, "cinema");
        QCOMPARE_GE(hits(picked, m_traffic, "cinema"), 27);
        const PickScores scores = must(openBatch(sandbox.project(), picked.batch.id)).items.front().scores;
        QVERIFY(std::abs(scores.score -
                         (must(scores.crfConfidence) / (1 + std::exp(-must(scores.committee).logistic)))) < 1e-6);
    }

    void theDefaultStrategyStoresWhyItPickedEachRow() {
        Sandbox sandbox;
        fill(sandbox, m_labels);
        const BatchContents picked = must(openBatch(sandbox.project(), sandbox.batch({"cinema"}, 30).batch.id));
        verifyFull(picked, 30, "Expected gain searched the open utterances");
        QCOMPARE_GE(hits(picked, m_traffic, "cinema"), 27);
        GLEANER_COMPARE_PART(explain(picked.batch, picked.items.front().scores), "would turn it away");
    }

    void severalTargetsEachGetAFullBatchOfTheirOwn() {
        Sandbox sandbox;
        fill(sandbox, m_labels);
        for (const Strategy& strategy : strategies()) {
            const auto batches = must(sandbox.select(
                {.targets = {{"music"}, {"cinema"}, {"Music"}}, .size = 20, .strategy = std::string(strategy.name)}));
            QCOMPARE(batches.size(), 2);
            QCOMPARE(textsOf(batches).size(), 40);
            QVERIFY(strategy.name != "rand-domain" || hits(batches.front(), m_traffic, "music") >= 18);
        }
    }

    void whereTooFewPassTheNearestFillTheBatch() {
        for (const char* strategy : ownAndPublished) {
            Sandbox sandbox;
            std::vector<Row> labels = inDomain(m_labels, "cinema", false);
            labels.push_back(inDomain(m_labels, "cinema").front());
            fill(sandbox, labels);
            BatchContents picked = batchBy(strategy, sandbox, {"cinema"}, 600);
            verifyFull(picked, 600, "nearest to passing filled the batch");
            QCOMPARE(picked.items.back().scores.reason, PickReason::toppedUp);
            picked.items.resize(60);
            QCOMPARE_GE(hits(picked, m_traffic, "cinema"), 30); // Chance would give 10.
        }
    }

    void aDomainWithoutSlotsIsRankedByTheClassifiers() {
        for (const char* strategy : ownAndPublished) {
            Sandbox sandbox;
            std::vector<Row> labels = m_labels;
            std::ranges::for_each(labels, [](Row& row) { row.meaning.slots.reset(); });
            fill(sandbox, labels);
            const BatchContents picked = batchBy(strategy, sandbox, {"weather"}, 30);
            verifyFull(picked, 30, "has no slots");
            QCOMPARE_GE(hits(picked, m_traffic, "weather"), 20);
        }
    }

    void oneDomainWithoutNegativesGetsItsConfusingRows() {
        for (const char* strategy : ownAndPublished) {
            Sandbox sandbox;
            fill(sandbox, inDomain(m_labels, "cinema"));
            sandbox.add(Role::pool, {{.text = "the"}});
            // A stray row or two must not change the approach.
            sandbox.add(Role::negatives, {{.text = "um"}});
            sandbox.add(Role::train, {labelled("thanks", "chat", "thank")});
            const BatchContents picked = batchBy(strategy, sandbox, {"cinema"}, 30);
            verifyFull(picked, 30, "no boundary to learn");
            QVERIFY(!textsOf({picked}).contains("the"));
            QCOMPARE_GE(hits(picked, m_traffic, "cinema"), 20); // Five sixths of the pool are off topic.
        }
    }

    void oneIntentWithoutNegativesLearnsAgainstThePool() {
        for (const char* strategy : ownAndPublished) {
            Sandbox sandbox;
            std::vector<Row> labels = inDomain(m_labels, "weather");
            std::ranges::for_each(labels, [](Row& row) { row.meaning.intent = "ask"; });
            fill(sandbox, labels);
            const BatchContents picked = batchBy(strategy, sandbox, {"weather"}, 20);
            verifyFull(picked, 20, "a sample of the pool stood in");
            QCOMPARE_GE(hits(picked, m_traffic, "weather"), 18);
        }
    }

    void aFewIntentsInsideADomainCanBeTheTarget() {
        for (const char* strategy : ownAndPublished) {
            Sandbox sandbox;
            fill(sandbox, m_labels);
            const BatchContents picked =
                batchBy(strategy, sandbox, {.domain = "restaurant", .intents = {"book_table", "order_food"}}, 30);
            verifyFull(picked, 30, findStrategy(strategy)->title);
            // Chance would give 3. Gleaner's own strategy looks beyond the boundary, where the sibling intent lies.
            const int fewest = findStrategy(strategy)->isOwn() ? 20 : 25;
            QCOMPARE_GE(hits(picked, m_traffic, "book_table") + hits(picked, m_traffic, "order_food"), fewest);
        }
    }

    void withNoLabelsTheBatchSpreadsOverThePool() {
        Sandbox sandbox;
        fill(sandbox, {});
        const BatchContents picked = sandbox.batch({}, 36);
        verifyFull(picked, 36, "no labels yet");
        QVERIFY(sandbox.status().schema.domains.empty());
        for (const char* domain : {"alarm", "weather", "music", "restaurant", "transport", "cinema"}) {
            QCOMPARE_GE(hits(picked, m_traffic, domain), 2);
        }
    }

    void keywordsFindATargetWithoutLabels() {
        Sandbox sandbox;
        fill(sandbox, inDomain(m_labels, "cinema", false));
        const BatchContents few = sandbox.batch({.domain = "cinema", .keywords = {"SHOWTIMES"}}, 40);
        verifyFull(few, 40, "most like those filled the batch");
        QCOMPARE_GE(hits(few, m_traffic, "cinema"), 25);
        const BatchContents many = sandbox.batch({.domain = "cinema", .keywords = {"movie", "film", "see where"}}, 20);
        verifyFull(many, 20, "“movie”, “film”");
        QCOMPARE(hits(many, m_traffic, "cinema"), 20);
        verifyFull(sandbox.batch({.domain = "cinema", .keywords = {"zeppelin"}}, 5), 5,
                   "No open utterance contains “zeppelin”");
    }

    void anUnknownNameIsAKeywordOnlyIfThePoolBearsItOut() {
        Sandbox sandbox;
        fill(sandbox, inDomain(m_labels, "weather", false));
        GLEANER_COMPARE_PART(errorOf(sandbox.select({.targets = {{"musik"}}})), "Did you mean “music”?");
        GLEANER_COMPARE_PART(errorOf(sandbox.select({.targets = {{"music"}, {"banking"}}})),
                             "no “banking”. It has these: alarm, cinema");
        GLEANER_COMPARE_PART(errorOf(sandbox.select({.targets = {{}}})), "Name the domain");
        QVERIFY(sandbox.status().batches.empty());
        QCOMPARE(hits(sandbox.batch({"weather"}, 10), m_traffic, "weather"), 10);
        verifyFull(sandbox.batch({.domain = "banking", .mayBeNew = true}, 10), 10, "varied sample");
    }

    void waitingLabelledAndTestTextsAreNeverPicked() {
        Sandbox sandbox;
        sandbox.add(
            Role::pool,
            {{.text = "a"}, {.text = "b"}, {.text = "c"}, {.text = "d"}, {.text = "e"}, {.text = "E "}, {.text = "f"}});
        sandbox.add(Role::train, {labelled("A", "x", "y")});
        sandbox.add(Role::test, {labelled("B", "x", "y")});
        sandbox.add(Role::negatives, {{.text = "C"}});
        const BatchContents first = sandbox.batch({"x"}, 1);
        const BatchContents rest = sandbox.batch({"x"}, 10);
        verifyFull(rest, 2, "no more to give");
        QCOMPARE(textsOf({first, rest}), (std::set<std::string>{"d", "e", "f"}));
        GLEANER_COMPARE_PART(errorOf(sandbox.select({.targets = {{"x"}}})), "labelled or waiting");
    }

    void aDiscardedBatchReturnsToThePoolButForItsLabels() {
        Sandbox sandbox;
        fill(sandbox, m_labels);
        const std::int64_t open = sandbox.status().pool;
        const BatchContents first = sandbox.batch({"alarm"}, 10);
        QCOMPARE(sandbox.status().pool, open - 10);
        must(discardBatch(sandbox.project(), first.batch.id));
        const BatchContents again = sandbox.batch({"alarm"}, 10);
        QCOMPARE(textsOf({again}), textsOf({first}));
        must(annotate(sandbox.project(), {.id = "1",
                                          .utterance = again.items[0].utterance,
                                          .annotation = {.verdict = Verdict::junk},
                                          .next = {again.batch.id, 1}}));
        must(discardBatch(sandbox.project(), again.batch.id));
        QCOMPARE(sandbox.status().pool, open - 1);
        QVERIFY(sandbox.status().batches.empty());
        QVERIFY(!discardBatch(sandbox.project(), again.batch.id));
    }

    void unsupportedRequestsAreOfferedAgainOnceTheirDomainIsAdded() {
        Sandbox sandbox;
        sandbox.add(Role::train, inDomain(m_labels, "cinema", false));
        const std::string request = "what time is the frozen signal showing at the starlight";
        sandbox.add(Role::pool,
                    {{.text = request}, {.text = "turn off the oven"}, {.text = "cancel my movie tickets for"}});
        const auto mark = [&](const BatchContents& contents, const BatchItem& item) {
            const Verdict verdict = item.text.ends_with("for") ? Verdict::junk : Verdict::unsupported;
            must(annotate(sandbox.project(),
                          {newAnnotationId(), item.utterance, {.verdict = verdict}, {contents.batch.id, 0}}));
        };
        const BatchContents first = sandbox.batch({"music"}, 3);
        std::ranges::for_each(first.items, std::bind_front(mark, first));
        fill(sandbox, inDomain(m_labels, "cinema"));

        const BatchContents second = sandbox.batch({"cinema"}, 10);
        verifyFull(second, 10, "opens with 1 request marked unsupported");
        QCOMPARE(second.items[0].text, request);
        QCOMPARE(sandbox.status().batches.back().done, 0);
        QVERIFY(!textsOf({sandbox.batch({"cinema"}, 10)}).contains(request)); // It is waiting.
        mark(second, second.items[0]);
        QVERIFY(
            !textsOf({sandbox.batch({"cinema"}, 10)}).contains(request)); // The answer is now newer than the domain.
    }

    void selectionsAtTheSameTimeNeverShareARow() {
        Sandbox sandbox;
        fill(sandbox, m_labels);
        const auto select = [path = sandbox.project().path()] {
            Progress progress;
            return must(selectBatches(must(Project::open(path)), {.targets = {{"music"}}, .size = 25}, progress))
                .front();
        };
        std::array running{std::async(std::launch::async, select), std::async(std::launch::async, select),
                           std::async(std::launch::async, select)};
        QCOMPARE(textsOf({running[0].get(), running[1].get(), running[2].get()}).size(), 75);
    }

    void aCancelledSelectionStoresNothing() {
        Sandbox sandbox;
        fill(sandbox, m_labels);
        Progress progress;
        progress.cancel();
        QCOMPARE(selectBatches(sandbox.project(), {.targets = {{"music"}}}, progress).error().kind,
                 Error::Kind::cancelled);
        QVERIFY(sandbox.status().batches.empty());
    }
};

QTEST_GUILESS_MAIN(SelectingTest)
#include "selecting_test.moc"
