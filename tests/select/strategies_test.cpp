#include "core/learn/crf.h"
#include "core/project/snapshot.h"
#include "core/select/published.h"
#include "core/task/parallel.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

class StrategiesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] std::vector<PoolRow> tunedBatch(const Strategy& strategy, const Target& target,
                                                  std::uint64_t seed = 0) {
        OpenRows open(m_pool, {});
        const Round round{
            .pool = m_pool, .open = open, .training = m_training, .seed = seed, .progress = m_sandbox.progress};
        std::vector<PoolRow> rows;
        for (const Pick& pick : selectFor(round, target, strategy, batchSize).picks) {
            rows.push_back(pick.row);
        }
        return rows;
    }

    /// No screen, no heap and no threads: every row is summed in double precision, and all are sorted.
    [[nodiscard]] std::vector<PoolRow> plainBatch(const Strategy& strategy) {
        OpenRows open(m_pool, {});
        const Committee committee =
            trainCommittee({m_pool, open, m_training, 0, m_sandbox.progress}, {.domain = 1}, {});
        const Crf crf(m_training, 1, Crf::Purpose::selection, m_sandbox.progress);
        std::vector<std::pair<double, PoolRow>> kept;
        for (PoolRow row = 0; row < m_pool.size(); ++row) {
            Eigen::Array4d y = committee.bias().cast<double>();
            committee.hash().forEachCell(m_pool.sentence(row).words, [&](std::uint32_t cell) {
                y += committee.weightsOfCell(cell).cast<double>();
            });
            Evidence evidence{.y = {static_cast<float>(y[0]), static_cast<float>(y[1]), static_cast<float>(y[2])}};
            if (strategy.filter.keeps(evidence)) {
                Crf::Scratch scratch;
                evidence.crfConfidence = crf.tag(m_pool.sentence(row), {}, 1, scratch).front().confidence;
                kept.emplace_back(strategy.score.of(evidence), row);
            }
        }
        std::ranges::sort(kept);
        std::vector<PoolRow> rows;
        rows.reserve(batchSize);
        for (std::size_t rank = 0; rank < batchSize; ++rank) {
            rows.push_back(kept.at(rank).second);
        }
        return rows;
    }

    static constexpr std::size_t batchSize = 40;
    Sandbox m_sandbox;
    TrainingSet m_training{toExamples(syntheticTraffic(25))};
    Pool m_pool;

private Q_SLOTS:
    void initTestCase() {
        m_sandbox.add(Role::pool, unlabelled(syntheticTraffic(2500, 2)));
        m_sandbox.add(Role::pool, unlabelled(syntheticTraffic(2000, 3)));
        m_pool = loadPool(m_sandbox.project(), poolPartsOf(m_sandbox.project()), m_sandbox.progress);
    }

    void eachFilterAndScoreMatchesAWorkedExample() {
        // The votes are 3, 1, 1, −1 and −3. σ(ln 3) = 3/4 and σ(−ln 3) = 1/4.
        const auto ln3 = static_cast<float>(std::log(3));
        const std::vector<Evidence> rows{
            {.y = {ln3, 1, 2}, .crfConfidence = 0.8, .draw = 0.5, .predictedAsTarget = true},
            {.y = {ln3, -2, 0.5F}, .crfConfidence = 0.4, .draw = 0.1},
            {.y = {-ln3, 1, 1}, .crfConfidence = 0.2, .draw = 0.3, .predictedAsTarget = true},
            {.y = {ln3, -1, -0.5F}, .crfConfidence = 0.6, .draw = 0.4},
            {.y = {-ln3, -1, -1}, .crfConfidence = 0.1, .draw = 0.2}};
        const std::map<std::string_view, const char*> expected{{"rand-uniform", "0.50 0.10 0.30 0.40 0.20"},
                                                               {"rand-domain", "0.50 - 0.30 - -"},
                                                               {"al-logistic", "1.10 1.10 - 1.10 -"},
                                                               {"qbc-sa", "- 3.60 3.10 2.60 -"},
                                                               {"qbc-as", "- 0.40 0.90 0.40 -"},
                                                               {"qbc-crf", "- 0.30 0.05 0.45 -"},
                                                               {"majority-sa", "4.10 3.60 3.10 - -"},
                                                               {"majority-as", "4.10 0.40 0.90 - -"},
                                                               {"majority-crf", "0.60 0.30 0.05 - -"}};
        QCOMPARE(strategies().size(), expected.size() + 1);
        QVERIFY(strategies().front().isOwn());
        for (const Strategy& strategy : strategies().subspan(1)) {
            QStringList scores;
            for (const Evidence& row : rows) {
                scores << (strategy.filter.keeps(row) ? QString::number(strategy.score.of(row), 'f', 2) : qt("-"));
            }
            QCOMPARE(scores.join(u' '), qt(expected.at(strategy.name)));
        }
    }

    void theTunedPathPicksWhatAPlainOneDoes() {
        for (const Strategy& strategy : strategies()) {
            if (strategy.needs(Source::committee)) {
                onEveryInstructionSet([&] { QCOMPARE(tunedBatch(strategy, {.domain = 1}), plainBatch(strategy)); });
            }
        }
    }

    void theBatchIsTheSameAtAnyThreadCount() {
        for (const Target& target : {Target{.domain = 1}, Target{.keywords = {"ferry"}}, Target{}}) {
            for (const Strategy& strategy : strategies()) {
                setThreadCount(1);
                const std::vector<PoolRow> alone = tunedBatch(strategy, target);
                QCOMPARE(alone.size(), batchSize);
                for (const int threads : {2, 7}) {
                    setThreadCount(threads);
                    QCOMPARE(tunedBatch(strategy, target), alone);
                }
            }
        }
    }

    void theSeedDecidesARandomBatch() {
        const Strategy& random = *findStrategy("rand-uniform");
        QCOMPARE(tunedBatch(random, {}, 5), tunedBatch(random, {}, 5));
        QVERIFY(tunedBatch(random, {}, 5) != tunedBatch(random, {}, 6));
    }

    void frequentTextsAreDrawnAsOftenAsTheyOccur() {
        Sandbox sandbox;
        sandbox.add(Role::pool, {{.text = "rare"}, {.text = "often"}, {.text = "Often"}});
        sandbox.add(Role::pool, {{.text = "OFTEN"}});
        const Pool pool = loadPool(sandbox.project(), poolPartsOf(sandbox.project()), sandbox.progress);
        int often = 0;
        for (std::uint64_t seed = 0; seed < 2000; ++seed) {
            OpenRows open(pool, {});
            often += static_cast<int>(
                selectFor({pool, open, m_training, seed, sandbox.progress}, {}, *findStrategy("rand-uniform"), 1)
                    .picks.front()
                    .row);
        }
        QVERIFY2(std::abs(often - 1500) < 80, qPrintable(QString::number(often)));
    }
};

QTEST_GUILESS_MAIN(StrategiesTest)
#include "strategies_test.moc"
