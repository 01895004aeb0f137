#include "core/project/discovering.h"
#include "core/project/purging.h"
#include "core/project/tagging.h"
#include "core/select/explanation.h"
#include "core/task/parallel.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// Every opening with every ending.
std::vector<Row> combined(const Texts& openings, const Texts& endings) {
    std::vector<Row> rows;
    for (const std::string& opening : openings) {
        for (const std::string& ending : endings) {
            rows.push_back({.text = opening + ending});
        }
    }
    return rows;
}

/// Traffic of six domains, with labels for all but cinema.
struct MissedDomain : Sandbox {
    MissedDomain() {
        add(Role::train, inDomain(syntheticTraffic(80), "cinema", false));
        const std::vector<Row> pool = syntheticTraffic(300, 2);
        for (const Row& row : pool) {
            truths[row.text] = row.meaning;
        }
        add(Role::pool, unlabelled(pool));
    }

    std::map<std::string, Meaning> truths;
};

std::vector<Topic> topicsOf(Sandbox& sandbox, std::int64_t count = 20) {
    return must(discoverTopics(sandbox.project(), count, sandbox.progress)).topics;
}

BatchContents adopt(const Sandbox& sandbox, const Topic& topic, std::int64_t size = 30) {
    const Adoption adoption{.domain = topic.domain, .intent = topic.name, .size = size};
    return must(openBatch(sandbox.project(), must(adoptTopic(sandbox.project(), topic, adoption)).batch));
}

void answer(const Sandbox& sandbox, const BatchContents& contents, const Annotation& annotation) {
    for (const BatchItem& item : contents.items) {
        must(annotate(sandbox.project(), {.id = newAnnotationId(),
                                          .utterance = item.utterance,
                                          .annotation = annotation,
                                          .next = {.batch = contents.batch.id, .place = -1}}));
    }
}

} // namespace

class DiscoveringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void aDomainWithoutLabelsHeadsTheList() {
        MissedDomain sandbox;
        const std::vector<Topic> topics = topicsOf(sandbox, 3);
        QCOMPARE(topics.size(), 3U);
        for (const Topic& topic : topics) {
            QCOMPARE(sandbox.truths[topic.examples.front()].domain, "cinema");
            QVERIFY(topic.nearest.isLabelled() && topic.nearest.domain != "cinema");
            QVERIFY(!topic.phrases.empty());
            QCOMPARE(topic.utterances, std::ssize(topic.rows)); // The sample is the whole pool.
        }
        const auto listedOfCinema = [&] {
            std::int64_t utterances = 0;
            for (const Topic& topic : topicsOf(sandbox)) {
                utterances += sandbox.truths[topic.examples.front()].domain == "cinema" ? topic.utterances : 0;
            }
            return utterances;
        };
        const std::int64_t before = listedOfCinema();
        sandbox.add(Role::train, synthetic("cinema", 80));
        const std::int64_t after = listedOfCinema();
        QVERIFY2(before > 150 && after < 30, qPrintable(qt("%1, then %2 of 300").arg(before).arg(after)));
    }

    void theListIsTheSameAtAnyNumberOfThreads() {
        MissedDomain sandbox;
        const auto listAt = [&](int threads) {
            setThreadCount(threads);
            QStringList lines;
            for (const Topic& topic : topicsOf(sandbox)) {
                lines << phrasesOf(topic) << QString::number(topic.novelty, 'g', 17) << qt(topic.examples.back());
            }
            return lines;
        };
        const auto usual = static_cast<int>(threadCount());
        QCOMPARE(listAt(1), listAt(5));
        setThreadCount(usual);
    }

    void oneStepMakesAnIntentAndABatchAndUndoTakesBothBack() {
        MissedDomain sandbox;
        const Status before = sandbox.status();
        const Topic topic = topicsOf(sandbox).front();
        const Edited edited =
            must(adoptTopic(sandbox.project(), topic, {.domain = "films", .intent = " ask ", .size = 10}));
        const BatchContents contents = must(openBatch(sandbox.project(), edited.batch));
        QCOMPARE(targetTitle(contents.batch), qt("films: ask"));
        QCOMPARE(contents.items.size(), 10U);
        for (const BatchItem& item : contents.items) {
            QCOMPARE(sandbox.truths[item.text].domain, "cinema");
        }
        GLEANER_COMPARE_PART(explain(contents.batch), "fitted no known intent");
        GLEANER_COMPARE_PART(explain(contents.batch), topic.phrases.front().c_str());
        for (const Topic& other : topicsOf(sandbox)) {
            QVERIFY(other.phrases.front() != topic.phrases.front());
        }

        sandbox.undo(edited.revision);
        QVERIFY(sandbox.status().batches.empty() && sandbox.status().schema == before.schema);
        QCOMPARE(sandbox.status().pool, before.pool);
        QCOMPARE(topicsOf(sandbox).front().name, topic.name);
        sandbox.redo(edited.revision);
        QCOMPARE(targetTitle(sandbox.status().batches.at(0)), qt("films: ask"));
    }

    void rowsThatWentAfterTheSearchAreLeftOut() {
        MissedDomain sandbox;
        const Topic topic = topicsOf(sandbox).front();
        QCOMPARE(errorOf(adoptTopic(sandbox.project(), topic, {.domain = "films", .intent = " "})),
                 qt("Name an intent and its domain."));
        adopt(sandbox, topic, 2);
        must(deleteRows(sandbox.project(), std::array{topic.rows[2].utterance}, sandbox.progress));
        must(purgeRows(sandbox.project(), std::array{topic.rows[3].utterance}, sandbox.progress));
        const BatchContents rest = adopt(sandbox, topic, 1000);
        QCOMPARE(rest.items.size(), topic.rows.size() - 4);
        QCOMPARE(rest.items.front().utterance, topic.rows[4].utterance);
        const Schema schema = sandbox.status().schema;
        GLEANER_COMPARE_PART(errorOf(adoptTopic(sandbox.project(), topic, {.domain = "a", .intent = "b"})),
                             "Search again");
        QVERIFY(sandbox.status().schema == schema);
    }

    void requestsMarkedUnsupportedAreFoundAndOfferedAgain() {
        Sandbox sandbox;
        sandbox.add(Role::train, synthetic("alarm", 40));
        sandbox.add(Role::pool, combined({"where is my parcel ", "track my parcel "}, {"now", "please", "today"}));
        answer(sandbox, sandbox.batch({.domain = "alarm"}, 6), {.verdict = Verdict::unsupported});
        sandbox.add(Role::pool, unlabelled(synthetic("alarm", 300, 2)));
        const Topic topic = topicsOf(sandbox).at(0);
        QVERIFY2(topic.name.ends_with("parcel"), topic.name.c_str());
        QCOMPARE(topic.domain, "alarm");
        QCOMPARE(topic.unsupported, 6);
        answer(sandbox, adopt(sandbox, topic), {.meaning = {.domain = "alarm", .intent = topic.name}});
        QCOMPARE(sandbox.status().negatives, 0);
        QCOMPARE(sandbox.status().total.train, 46);
    }

    void chinesePhrasesKeepTheirSpellingWithoutAnyLabels() {
        Sandbox sandbox;
        const Texts openings{"请", "帮我", "我想", "麻烦", "现在", "快", "能不能", "给我", "马上", "再", "先", "替我"};
        sandbox.add(Role::pool, combined(openings, {"查询天气。", "播放音乐。", "设置闹钟。"}));
        std::set<std::string> names;
        for (const Topic& topic : topicsOf(sandbox)) {
            names.insert(topic.name);
            QVERIFY(topic.domain == defaultDomain && !topic.nearest.isLabelled());
        }
        QCOMPARE(names, (std::set<std::string>{"查询天气", "播放音乐", "设置闹钟"}));
    }

    void sizesAreThoseOfThePoolAndNotOfTheSample() {
        Sandbox sandbox;
        sandbox.add(Role::pool, std::vector(5000, Row{.text = "Stop"}));
        Texts numbers;
        for (int number = 0; number < 20'000; ++number) {
            numbers.push_back(std::to_string(number));
        }
        sandbox.add(Role::pool, combined({"track parcel "}, numbers));
        const Discovery discovery = must(discoverTopics(sandbox.project(), 20, sandbox.progress));
        QVERIFY(discovery.sampled < discovery.searched && discovery.searched == 20'001);
        const auto stop = std::ranges::find(discovery.topics, "stop", &Topic::name);
        QVERIFY(stop != discovery.topics.end());
        QVERIFY(stop->utterances == 1 && stop->occurrences == 5000 && qFuzzyCompare(stop->share, 0.2));
        QCOMPARE(discovery.topics.front().name, "track_parcel");
        QVERIFY(std::abs(discovery.topics.front().utterances - 20'000) < 1000);
    }

    void theManyWordingsOfALargeIntentAreNotNew() {
        Random random(1);
        const auto word = [&] {
            std::string letters(6, ' ');
            std::ranges::generate(letters, [&] { return static_cast<char>('a' + random.below(26)); });
            return letters.append(" ");
        };
        std::vector<Row> labels;
        std::vector<Row> pool;
        const auto addWording = [&](const std::string& intent, int labelCount, int poolCount) {
            const std::string opening = word().append(word());
            for (int row = 0; row < labelCount + poolCount; ++row) {
                const std::string text = opening + word();
                row < labelCount ? labels.push_back(labelled(text, "all", intent)) : pool.push_back({.text = text});
            }
        };
        for (int small = 0; small < 400; ++small) {
            addWording(word().substr(0, 6), 10, 5);
        }
        for (int wording = 0; wording < 60; ++wording) {
            addWording("large", 40, 20);
        }
        addWording("new", 0, 20);
        Sandbox sandbox;
        sandbox.add(Role::train, labels);
        sandbox.add(Role::pool, pool);
        const std::vector<Topic> topics = topicsOf(sandbox);
        QCOMPARE(topics.size(), 1);
        QCOMPARE(topics[0].phrases.at(0), pool.back().text.substr(0, 13));
    }

    void aSearchKeepsWithinItsLimits() {
        Sandbox sandbox;
        const Texts things{"parcel", "order", "letter", "package", "box", "delivery"};
        for (const auto& [opening, channel] :
             {std::pair("where is my ", "app"), {"send back the ", "app"}, {"where is my ", "web"}}) {
            std::vector<Row> rows = combined({opening}, things);
            for (Row& row : rows) {
                row.metadata = std::string(R"({"channel": ")").append(channel).append(R"("})");
            }
            sandbox.add(Role::pool, rows);
        }
        QCOMPARE(topicsOf(sandbox).size(), 2);
        const Discovery onWeb = must(discoverTopics(sandbox.project(), 20, sandbox.progress, {.channels = {"web"}}));
        QVERIFY(onWeb.searched == 6 && onWeb.topics.size() == 1);
        QVERIFY(onWeb.topics[0].name == "where_is_my" && onWeb.topics[0].occurrences == 6);
        QCOMPARE(adopt(sandbox, onWeb.topics[0]).items.at(0).metadata, R"({"channel": "web"})");
    }

    void aPhraseCutsNoWord() {
        Sandbox contracted;
        contracted.add(Role::pool,
                       combined({"didn't ", "can't ", "won't ", "don't ", "couldn't ", "shan't "}, {"hear you"}));
        QCOMPARE(topicsOf(contracted).at(0).phrases.at(0), "hear you");
        Sandbox sandbox;
        sandbox.add(Role::pool, combined({"谢谢"}, {"你", "您", "啦", "了", "啊", "哦"}));
        QCOMPARE(topicsOf(sandbox).at(0).phrases.at(0), "谢谢");
    }

    void nothingToSearchIsNoErrorAndASearchCanBeCancelled() {
        Sandbox sandbox;
        GLEANER_COMPARE_PART(summaryOf(must(discoverTopics(sandbox.project(), 20, sandbox.progress))), "Import some");
        sandbox.add(Role::pool, {{.text = "a"}, {.text = "?"}});
        GLEANER_COMPARE_PART(summaryOf(must(discoverTopics(sandbox.project(), 20, sandbox.progress))), "No cluster");
        sandbox.progress.cancel();
        QCOMPARE(discoverTopics(sandbox.project(), 20, sandbox.progress).error().kind, Error::Kind::cancelled);
    }
};

QTEST_GUILESS_MAIN(DiscoveringTest)
#include "discovering_test.moc"
