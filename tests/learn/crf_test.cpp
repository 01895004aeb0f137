#include "core/learn/crf.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// Random weights for one text, and the answers that follow from listing every tagging.
struct Puzzle {
    Eigen::Index tags;
    Table weights;
    Table scores;

    Puzzle(Eigen::Index tagCount, Eigen::Index length, Random& random)
        : tags(tagCount), weights(Table::Zero(tags, rows::paddedWidth(tags))),
          scores(Table::Zero(length, weights.cols())) {
        const auto draw = [&] { return (static_cast<float>(random.below(4000)) / 1000) - 2; };
        weights.leftCols(tags) = Table::NullaryExpr(tags, tags, draw);
        scores.leftCols(tags) = Table::NullaryExpr(length, tags, draw);
    }

    [[nodiscard]] double weightOf(const std::vector<CrfTag>& path) const {
        double sum = 0;
        CrfTag previous = 0;
        for (Eigen::Index at = 0; at < scores.rows(); previous = path[at++]) {
            if (!Transitions::allows(previous, path[at])) {
                return 0;
            }
            sum += static_cast<double>(scores(at, path[at])) + weights(previous, path[at]);
        }
        return std::exp(sum);
    }

    [[nodiscard]] std::vector<std::vector<CrfTag>> paths() const {
        std::vector<std::vector<CrfTag>> all(static_cast<std::size_t>(std::pow(tags, scores.rows())));
        for (std::size_t number = 0; number < all.size(); ++number) {
            for (std::size_t digits = number; std::ssize(all[number]) < scores.rows(); digits /= tags) {
                all[number].push_back(static_cast<CrfTag>(digits % tags));
            }
        }
        return all;
    }

    [[nodiscard]] double probabilityOf(const std::vector<CrfTag>& path) const {
        double total = 0;
        for (const auto& other : paths()) {
            total += weightOf(other);
        }
        return weightOf(path) / total;
    }

    Transitions load(Lattice& lattice) const {
        Transitions transitions(tags);
        transitions.set(weights);
        std::copy_n(scores.data(), scores.size(), lattice.scores(transitions, scores.rows()));
        return transitions;
    }

    /// The slope of −log P(truth) in one of this puzzle's numbers.
    double slope(float& parameter, const std::vector<CrfTag>& truth) const {
        constexpr float step = 1.0F / 256;
        const float old = parameter;
        parameter = old + step;
        const double above = -std::log(probabilityOf(truth));
        parameter = old - step;
        const double below = -std::log(probabilityOf(truth));
        parameter = old;
        return (above - below) / (2 * step);
    }
};

Table transitionGradient(const Lattice& lattice) {
    Table gradient = Table::Zero(lattice.transitionGradient().rows(), lattice.transitionGradient().cols());
    gradient(lattice.tagsLeft(), Eigen::all) = lattice.transitionGradient()(lattice.tagsLeft(), Eigen::all);
    return gradient;
}

void verifyGradient(Puzzle& puzzle, Table& parameters, const Table& gradient, const std::vector<CrfTag>& truth) {
    for (Eigen::Index row = 0; row < parameters.rows(); ++row) {
        for (Eigen::Index tag = 0; tag < parameters.cols(); ++tag) {
            const double expected = tag < puzzle.tags ? puzzle.slope(parameters(row, tag), truth) : 0;
            QVERIFY(std::abs(gradient(row, tag) - expected) < 1e-3);
        }
    }
}

} // namespace

class CrfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBestTaggingsAndTheirProbabilitiesMatchEnumeration() {
        onEveryInstructionSet([] {
            Random random(1);
            Lattice lattice;
            for (const auto& [tags, length] : {std::pair(1, 3), {3, 1}, {3, 7}, {5, 5}, {7, 4}, {17, 3}, {35, 2}}) {
                const Puzzle puzzle(tags, length, random);
                auto best = puzzle.paths();
                std::ranges::sort(best, std::greater(), std::bind_front(&Puzzle::weightOf, &puzzle));
                std::erase_if(best, [&](const auto& path) { return puzzle.weightOf(path) == 0; });
                const std::vector<Lattice::Path> found = lattice.bestPaths(puzzle.load(lattice), 9);
                QCOMPARE(found.size(), std::min<std::size_t>(9, best.size()));
                for (std::size_t rank = 0; rank < found.size(); ++rank) {
                    QCOMPARE(found[rank].tags, best[rank]);
                    QVERIFY(std::abs((found[rank].probability / puzzle.probabilityOf(best[rank])) - 1) < 1e-4);
                }
                QCOMPARE(lattice.confidence(puzzle.load(lattice)), found.front().probability);
            }
        });
    }

    void marginalsMatchEnumeration() {
        Random random(3);
        const Puzzle puzzle(5, 3, random);
        Table expected = Table::Zero(3, puzzle.tags);
        for (const std::vector<CrfTag>& path : puzzle.paths()) {
            for (Eigen::Index at = 0; at < 3; ++at) {
                expected(at, path[at]) += static_cast<float>(puzzle.probabilityOf(path));
            }
        }
        Lattice lattice;
        const Table& found = lattice.marginals(puzzle.load(lattice));
        QCOMPARE_LT((found.topLeftCorner(3, puzzle.tags) - expected).cwiseAbs().maxCoeff(), 1e-3F);
    }

    void gradientMatchesFiniteDifferences() {
        onEveryInstructionSet([] {
            Random random(2);
            for (const auto& [tags, truth] : {std::pair(5, std::vector{1, 2, 0, 3}), {17, {15, 16}}, {3, {0}}}) {
                Puzzle puzzle(tags, std::ssize(truth), random);
                Lattice lattice;
                lattice.findGradient(puzzle.load(lattice), truth);
                verifyGradient(puzzle, puzzle.scores, lattice.scoreGradient(), truth);
                verifyGradient(puzzle, puzzle.weights, transitionGradient(lattice), truth);
            }
        });
    }

    void extremeScoresOnALongTextStayFinite() {
        Random random(3);
        Puzzle puzzle(9, 5000, random);
        puzzle.scores *= 60;
        puzzle.weights *= 20;
        Lattice lattice;
        const double confidence = lattice.confidence(puzzle.load(lattice));
        QVERIFY(confidence >= 0 && confidence <= 1);
        lattice.findGradient(puzzle.load(lattice), std::vector<CrfTag>(5000));
        QVERIFY(lattice.scoreGradient().topRows(5000).allFinite() && transitionGradient(lattice).allFinite());
    }

    void learnsToTagUnseenTextsAndDoubtsStrangeOnes() {
        const std::vector<Example> examples = toExamples(synthetic("transport", 700));
        const Crf crf(TrainingSet({examples.begin(), examples.begin() + 500}), 1, Crf::Purpose::selection, Progress());
        const TrainingSet unseen({examples.begin() + 500, examples.end()});
        const CorpusView texts = unseen.corpus();
        Crf::Scratch scratch;
        Tokenizer tokenizer;
        int right = 0;
        for (std::size_t row = 0; row < texts.size(); ++row) {
            const Crf::Tagging tagging = crf.tag(texts.sentence(row), {}, 1, scratch).front();
            right +=
                tagging.confidence > 0.5 && tagging.slots == tokenSlotsOf(unseen.examples()[row], tokenizer) ? 1 : 0;
        }
        QCOMPARE_GE(right, 190);
        const Corpus strange(1, [](std::size_t) { return "to zork blip from quux flarn by the wug on frob"; });
        const CorpusView view = strange.view();
        QCOMPARE_LT(crf.confidence(view.sentence(0), scratch), 0.5);
    }

    void rowsThatNobodyLookedAtTeachNothing() {
        std::vector<Row> rows{labelled("wake me at noon", "alarm", "set", {span(11, 15, "time")})};
        const auto confidence = [&] {
            const TrainingSet training(toExamples(rows));
            const CorpusView corpus = training.corpus();
            Crf::Scratch scratch;
            return Crf(training, 1, Crf::Purpose::selection, Progress()).confidence(corpus.sentence(0), scratch);
        };
        const double alone = confidence();
        rows.push_back({.text = "call me at noon", .meaning = {.domain = "alarm", .intent = "set"}});
        QCOMPARE(confidence(), alone);
        rows.back().meaning.slots.emplace();
        QCOMPARE_LT(confidence(), alone);
    }
};

QTEST_GUILESS_MAIN(CrfTest)
#include "crf_test.moc"
