#include "core/select/gain/sample.h"
#include "core/task/parallel.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

std::vector<Row> joined(std::initializer_list<std::vector<Row>> parts) {
    std::vector<Row> rows;
    for (const std::vector<Row>& part : parts) {
        rows.insert(rows.end(), part.begin(), part.end());
    }
    return rows;
}

/// Each row so many times, with a number that makes it distinct.
std::vector<Row> multiplied(const std::vector<Row>& rows, std::size_t times) {
    std::vector<Row> copies;
    copies.reserve(rows.size() * times);
    for (std::size_t number = 0; number < rows.size() * times; ++number) {
        copies.push_back(rows[number % rows.size()]);
        copies.back().text.append(" ").append(std::to_string(number));
    }
    return copies;
}

/// A project in memory, whose target is the domain of the first label.
struct Study {
    Study(const std::vector<Row>& labels, std::vector<Row> traffic)
        : training(toExamples(labels)), rows(std::move(traffic)) {
        KeyIndex<TwinKey> seen(training.tokens().twins());
        std::erase_if(rows, [&](const Row& row) { return !seen.insert(twinKeyOf(row.text)).second; });
        pool.append(
            std::make_shared<Corpus>(rows.size(), [&](std::size_t row) -> std::string_view { return rows[row].text; }));
        counts.assign(rows.size(), 1);
    }

    Selection select(std::size_t size, const char* strategy = "expected-gain") {
        OpenRows open(pool, {});
        return selectFor(roundWith(open), {.domain = 1}, *findStrategy(strategy), size);
    }

    Round roundWith(OpenRows& open) {
        return {.pool = pool, .open = open, .training = training, .seed = 0, .progress = progress, .counts = counts};
    }

    std::vector<Row> batch(std::size_t size, const char* strategy = "expected-gain") {
        std::vector<Row> picked;
        for (const Pick& pick : select(size, strategy).picks) {
            picked.push_back(rows[pick.row]);
        }
        return picked;
    }

    TrainingSet training;
    std::vector<Row> rows;
    std::vector<std::uint32_t> counts;
    Pool pool;
    Progress progress;
};

std::vector<Row> others(std::size_t count, std::uint64_t seed) {
    return inDomain(syntheticTraffic(count, seed), "cinema", false);
}

std::vector<Row> firstLabels() {
    return joined({synthetic("cinema", 25), others(100, 1)});
}

double meanWords(const std::vector<Row>& rows) {
    Tokenizer tokenizer;
    double words = 0;
    for (const Row& row : rows) {
        words += static_cast<double>(tokenizer.split(row.text).size());
    }
    return words / static_cast<double>(rows.size());
}

} // namespace

class ExpectedGainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void picksAreInTheTargetInOrderAndSayWhy() {
        Study study(firstLabels(), syntheticTraffic(600, 2));
        const Selection selection = study.select(40);
        QCOMPARE(selection.picks.size(), 40U);
        QVERIFY(std::ranges::is_sorted(selection.picks, {}, [](const Pick& pick) { return pick.scores.score; }));
        QCOMPARE(selection.picks.front().scores.score, 0);
        QCOMPARE(selection.picks.front().scores.reason, PickReason::turnedAway);
        QCOMPARE_GE(inDomain(study.batch(40), "cinema").size(), 36U);
    }

    void nearCopiesDoNotFillABatch() {
        const std::vector<Row> copies = multiplied({{.text = "any movie tickets left for the zorblax matinee"}}, 60);
        Study study(firstLabels(), joined({syntheticTraffic(600, 2), copies}));
        const auto picked =
            std::ranges::count_if(study.batch(30), [](const Row& row) { return row.meaning.domain.empty(); });
        QCOMPARE_GE(picked, 1);
        QCOMPARE_LE(picked, 3);
    }

    void aTextThatIsOftenHeardGoesEarly() {
        Study study(firstLabels(), syntheticTraffic(600, 2));
        const Pick late = study.select(40).picks.back();
        study.counts[late.row] = 5000;
        const std::vector<Pick> picks = study.select(40).picks;
        QCOMPARE_LT(std::ranges::find(picks, late.row, &Pick::row) - picks.begin(), 5);
    }

    void aBatchIsNoLongerToReadThanTheTargetsTraffic() {
        Row ramble;
        for (const Row& row : synthetic("cinema", 30, 9)) {
            ramble.text.append(row.text).append(" and ");
        }
        Study study(firstLabels(), joined({syntheticTraffic(600, 2), {ramble}}));
        QCOMPARE_LT(meanWords(study.batch(50)), 1.05 * meanWords(synthetic("cinema", 600, 2)));
    }

    void topicsThatNobodyLabelledStayOut() {
        Study study(joined({synthetic("cinema", 80), synthetic("alarm", 150), synthetic("weather", 150)}),
                    syntheticTraffic(600, 2));
        QCOMPARE_GE(inDomain(study.batch(40), "cinema").size(), 28U);
    }

    void wordsThatOnlyTheTrafficHasDoNotMeanTheTarget() {
        const std::array fillers{"ahoy there ", "erm ", "righto so ", "hmm okey ", ""};
        std::vector<Row> traffic = syntheticTraffic(600, 2);
        for (std::size_t row = 0; row < traffic.size(); ++row) {
            traffic[row].text.insert(0, fillers.at(row % 5)).append(row % 3 == 0 ? " cheers matey" : "");
        }
        QCOMPARE_GE(inDomain(Study(firstLabels(), traffic).batch(40), "cinema").size(), 36U);
    }

    void aRareTargetIsFoundInALargePoolAtAnyThreadCount() {
        Study study(firstLabels(), joined({multiplied(others(500, 2), 120), synthetic("cinema", 150, 2)}));
        setThreadCount(1);
        const std::vector<Row> alone = study.batch(60);
        QCOMPARE_GE(inDomain(alone, "cinema").size(), 50U); // An even sample would hold about 20.
        setThreadCount(3);
        QCOMPARE(study.batch(60), alone);
    }

    void theSampleStandsForAllTraffic() {
        Study study(firstLabels(), multiplied(syntheticTraffic(500, 2), 30));
        std::array<double, 2> truth{};
        const auto sideOf = [&](PoolRow row) { return study.rows[row].meaning.domain == "cinema" ? 1U : 0U; };
        for (PoolRow row = 0; row < study.pool.size(); ++row) {
            truth.at(sideOf(row)) += study.counts[row] = row % 100 == 0 ? 200 : 1;
        }
        OpenRows open(study.pool, {});
        const auto sample = gain::sampleAround(study.roundWith(open), {.domain = 1}, {}, 10);
        QCOMPARE_LT(sample.size(), study.rows.size() / 2);
        std::array<double, 2> estimate{};
        for (const gain::Candidate& candidate : sample) {
            estimate.at(sideOf(candidate.row)) += candidate.traffic;
        }
        QCOMPARE_LT(std::abs((estimate[0] / truth[0]) - 1), 0.02);
        QCOMPARE_LT(std::abs((estimate[1] / truth[1]) - 1), 0.02);
    }

    void aBotWithOneDomainIsAskedAboutIntentsAndSlots() {
        Study study(synthetic("cinema", 40), synthetic("cinema", 600, 2));
        const Selection selection = study.select(30);
        QCOMPARE(selection.facts.approach, Approach::intentDoubt);
        QVERIFY(std::ranges::all_of(selection.picks, [](const Pick& pick) {
            return pick.scores.reason == PickReason::doubtfulIntent || pick.scores.reason == PickReason::doubtfulSlots;
        }));
    }

    void oddProjectsStillGiveEveryRowOnceWithAFiniteScore() {
        const std::vector<std::string_view> pieces{"a ", "film ", "?", "😀", "票", "7 ", "alarm "};
        Random random(1);
        for (int trial = 0; trial < 60; ++trial) {
            std::vector<Row> traffic(1 + random.below(30));
            std::ranges::generate(traffic, [&] { return Row{.text = randomText(random, pieces, 6).append("x")}; });
            std::vector<Row> labels = synthetic("cinema", 1 + random.below(3), trial);
            if (trial % 3 == 0) {
                labels.front().meaning.slots.reset();
            }
            Study study(joined({labels, synthetic("alarm", random.below(3), trial)}), traffic);
            const std::size_t size = 1 + random.below(40);
            std::set<PoolRow> picked;
            for (const Pick& pick : study.select(size).picks) {
                QVERIFY(picked.insert(pick.row).second && std::isfinite(pick.scores.score));
            }
            QCOMPARE(picked.size(), std::min(size, study.rows.size()));
        }
    }
};

QTEST_GUILESS_MAIN(ExpectedGainTest)
#include "expected_gain_test.moc"
