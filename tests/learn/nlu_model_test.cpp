#include "core/learn/nlu_model.h"
#include "core/task/parallel.h"
#include "tests/support/samples.h"

#include <QTest>

#include <cmath>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// A word whose spelling says nothing about its kind.
std::string wordOf(std::uint32_t kind, std::uint32_t number) {
    std::string word;
    for (std::uint64_t bits = combine(kind, number); word.size() < 6; bits /= 26) {
        word += static_cast<char>('a' + (bits % 26));
    }
    return word;
}

/// Each of the intents from 1 on has a hundred words, of which a few labels show only some.
std::vector<Example> topical(std::size_t count, std::uint32_t intents, std::uint64_t seed) {
    Random random(seed);
    std::vector<Example> examples(count);
    for (std::uint32_t row = 0; row < count; ++row) {
        const std::uint32_t own = 1 + (row % intents);
        examples[row].label = {.domain = 1, .intent = static_cast<IntentId>(own)};
        for (int words = 0; words < 4; ++words) {
            examples[row].text += wordOf(own, random.below(100)) + ' ';
        }
    }
    return examples;
}

Example tagged(const std::string& before, const std::string& value, DomainId domain, SlotId slot) {
    const auto start = static_cast<std::int32_t>(before.size() + 1);
    const SlotSpan span{Offset{start}, Offset{start + static_cast<std::int32_t>(value.size())}, slot};
    return {.text = before + ' ' + value, .label = {domain, domain, {{span}}}};
}

/// Values of the slots 1 and 2 in turn, in a context that does not tell them apart.
std::vector<Example> lookups(std::uint32_t first, std::uint32_t count, DomainId domain = 1) {
    std::vector<Example> examples;
    for (std::uint32_t number = first; number < first + count; ++number) {
        const std::uint32_t slot = 1 + (number % 2);
        examples.push_back(tagged(wordOf(99, domain), wordOf(slot, number), domain, static_cast<SlotId>(slot)));
    }
    return examples;
}

Background poolOf(std::span<const Example> examples) {
    Background background;
    std::ranges::transform(examples, std::back_inserter(background.texts), &Example::text);
    return background;
}

std::vector<Hypothesis> verdicts(const std::vector<Example>& training, const Background& background,
                                 std::span<const Example> test, NluOptions options = {}) {
    Progress progress;
    std::vector<std::string_view> texts(test.size());
    std::ranges::transform(test, texts.begin(), [](const Example& row) -> std::string_view { return row.text; });
    std::vector<Hypothesis> firsts;
    for (const auto& readings :
         NluModel(TrainingSet(training), background, progress, options).readAll(texts, 1, progress)) {
        firsts.push_back(readings.front());
    }
    return firsts;
}

double accuracy(const std::vector<Example>& training, const Background& background, std::span<const Example> test) {
    const NluOptions options{.isCalibrated = false, .hasSlots = test.front().label.slots.has_value()};
    double right = 0;
    for (std::size_t row = 0; const Hypothesis& verdict : verdicts(training, background, test, options)) {
        right += verdict.guess == test[row++].label ? 1 : 0;
    }
    return right / static_cast<double>(test.size());
}

/// Rows of the classes in turn. Each has a feature that all have, one of its class, and one of its own.
SparseRows rowsOfClasses(std::uint32_t classes, std::uint32_t count) {
    SparseRows rows;
    for (std::uint32_t row = 0; row < count; ++row) {
        rows.features.insert(rows.features.end(), {0, 1 + (row % classes), 1 + classes + row});
        rows.values.insert(rows.values.end(), {0.3F, 0.8F, 0.5F});
        rows.starts.push_back(rows.features.size());
    }
    return rows;
}

} // namespace

class NluModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePoolTeachesWordsThatNoLabelHas() {
        const std::vector<Example> training = topical(25, 5, 1);
        const std::vector<Example> test = topical(500, 5, 2);
        QCOMPARE_LT(accuracy(training, {}, test), 0.8);
        QCOMPARE_GT(accuracy(training, poolOf(topical(1500, 5, 3)), test), 0.97);
    }

    void anIntentWithFewLabelsKeepsItsShareOfThePool() {
        std::vector<Example> training = topical(500, 5, 1);
        std::vector<Example> test = topical(500, 5, 2);
        int kept = 0;
        std::erase_if(training, [&](const Example& row) { return row.label.intent == 1 && ++kept > 5; });
        std::erase_if(test, [](const Example& row) { return row.label.intent != 1; });
        QCOMPARE_GT(accuracy(training, poolOf(topical(1500, 5, 3)), test), 0.95);
    }

    void whatThePoolHasOutOfScopeGetsLittleConfidence() {
        const std::vector<Example> test = topical(800, 8, 2);
        const std::vector<Hypothesis> found = verdicts(topical(300, 5, 1), poolOf(topical(2000, 8, 3)), test);
        double known = 0;
        double unknown = 0;
        for (std::size_t row = 0; row < test.size(); ++row) {
            (test[row].label.intent <= 5 ? known : unknown) += found[row].confidence;
        }
        QCOMPARE_GT(known / 500, 0.8);
        QCOMPARE_LT(unknown / 300, 0.25);
    }

    void aPoolLikeTheLabelsHasNothingOutOfScope() {
        Random random(1);
        const auto draw = [&](double offset) {
            std::vector<double> claims(1000);
            std::ranges::generate(claims, [&] { return offset + (random.below(1000) / 1000.0); });
            return claims;
        };
        const std::vector<double> heldOut = draw(0.2);
        const double alone = Scope({.heldOut = heldOut}, 10).chanceOfKnown(0.3);
        QCOMPARE_GT(alone, 0.95);
        QCOMPARE(Scope({.heldOut = heldOut, .unlabelled = draw(0.2)}, 10).chanceOfKnown(0.3), alone);
        QCOMPARE(Scope({.heldOut = heldOut, .unlabelled = draw(0.4)}, 10).chanceOfKnown(0.3), alone);
        QCOMPARE_LT(Scope({.heldOut = heldOut, .unlabelled = draw(0)}, 10).chanceOfKnown(0.3), 0.9 * alone);
    }

    void negativesAreStillTurnedDownBesideAPoolThatIsOffTopic() {
        std::vector<Example> training = topical(300, 5, 1);
        for (Example& example : training) {
            example.label = example.label.intent == 5 ? Label() : example.label;
        }
        const std::vector<Example> test = topical(500, 5, 2);
        double rejected = 0;
        for (std::size_t row = 0; const Hypothesis& verdict : verdicts(training, poolOf(topical(2000, 8, 3)), test)) {
            const bool isNegative = test[row++].label.intent == 5;
            QVERIFY(isNegative || verdict.guess.domain != noId);
            rejected += verdict.guess.domain == noId ? 1 : 0;
        }
        QCOMPARE_GE(rejected, 95);
    }

    void thePoolShowsWhichWordsAreAlike() {
        Background pool = poolOf(lookups(0, 300));
        for (std::uint32_t number = 0; number < 300; ++number) {
            for (std::uint32_t context = 0; context < 3; ++context) {
                const std::uint32_t slot = 1 + (number % 2);
                pool.texts.push_back(wordOf(10 + slot, context) + ' ' + wordOf(slot, number));
            }
        }
        QCOMPARE_LT(accuracy(lookups(0, 60), {}, lookups(100, 200)), 0.65);
        QCOMPARE_GT(accuracy(lookups(0, 60), pool, lookups(100, 200)), 0.95);
    }

    void aListTellsTheSlotOfAValueThatNoLabelHas() {
        Background background{.lists = {{}, {}}};
        for (std::uint32_t number = 0; number < 300; ++number) {
            background.lists[number % 2].push_back(wordOf(1 + (number % 2), number));
        }
        QCOMPARE_GT(accuracy(lookups(0, 60), background, lookups(100, 200)), 0.95);
    }

    void aNewDomainKnowsTheValuesOfTheOthers() {
        std::vector<Example> training = lookups(0, 200, 2);
        std::ranges::copy(lookups(300, 10), std::back_inserter(training));
        QCOMPARE_GT(accuracy(training, {}, lookups(0, 200)), 0.9);
    }

    void noReadingHasASlotThatItsDomainLacks() {
        std::vector<Example> training = lookups(0, 40);
        training.push_back(tagged("call", "anna", 2, 3));
        training.push_back({.text = "hello", .label = {3, 3, std::vector<SlotSpan>()}});
        Progress progress;
        const NluModel model(TrainingSet(training), {}, progress);
        NluModel::Scratch scratch;
        const std::vector<Hypothesis> readings = model.read(wordOf(1, 0), 3, scratch, 9);
        QCOMPARE(readings.size(), 3 + 2 + 1);
        for (const Hypothesis& reading : readings) {
            for (const SlotSpan& span : reading.guess.spans()) {
                QCOMPARE(span.slot == 3 ? 2 : 1, reading.guess.domain);
            }
        }
    }

    void smallDomainsShareATaggerAndALargeOneHasItsOwn() {
        std::vector<Example> training = lookups(0, 3000, 1);
        std::ranges::copy(lookups(0, 20, 2), std::back_inserter(training));
        std::ranges::copy(lookups(0, 10, 3), std::back_inserter(training));
        const std::vector<TaggerGroup> groups = taggerGroupsOf(TrainingSet(training));
        QCOMPARE(groups.size(), 2);
        QCOMPARE(groups[0].domains, std::vector<DomainId>{1});
        QCOMPARE(groups[0].rows.size(), 3000);
        QCOMPARE(groups[1].domains, (std::vector<DomainId>{2, 3}));
        QCOMPARE(groups[1].rows.size(), 30);
    }

    void theLongestKnownValueMatchesButNoRowVouchesForItself() {
        const std::vector<WordId> text{1, 2, 3, 4};
        const KnownValues::Value pair{.words = std::span(text).subspan(1, 2), .kind = 7};
        KnownValues known;
        known.add(pair);
        known.add({.words = std::span(text).subspan(2, 1), .kind = 8});
        using Matches = std::vector<KnownValues::Match>;
        QCOMPARE(known.matchesIn(text), (Matches{{}, {7, 2, true, false}, {7, 2, false, true}, {}}));
        QCOMPARE(known.matchesIn(text, {&pair, 1}), (Matches{{}, {}, {8, 1, true, true}, {}}));
    }

    void theMarginClassifierMeetsItsConditionsOfOptimality() {
        onEveryInstructionSet([] {
            constexpr std::uint32_t classes = 70;
            const SparseRows rows = rowsOfClasses(classes, 140);
            MarginAscent ascent(rows, 1 + classes + 140, classes);
            const auto taught = [](std::uint32_t row) { return TaughtRow{row, {{.ofClass = row % classes}}}; };
            for (std::uint32_t step = 0; step < 140 * 60; ++step) {
                ascent.step(taught(step % 140), 5);
            }
            // The row's own feature shows its dual: 5 (truth − p), where p is the sparsemax of its scores.
            const Table& weights = ascent.weights();
            const Eigen::ArrayXf scores =
                ((0.3F * weights.row(0)) + (0.8F * weights.row(1)) + (0.5F * weights.row(1 + classes))).head(classes);
            Eigen::ArrayXf predicted = weights.row(1 + classes).head(classes) / (-0.5F * 5);
            predicted[0] += 1;
            QCOMPARE_LT(std::abs(predicted.sum() - 1), 1e-4);
            QCOMPARE_LT(((scores - (scores[0] - predicted[0])).max(0) - predicted).abs().maxCoeff(), 2e-3);
        });
    }

    void naiveBayesCanLeaveARowOut() {
        const SparseRows rows = rowsOfClasses(2, 3);
        const std::vector<TaughtRow> taught{{0, {{.ofClass = 0}}}, {1, {{.ofClass = 1}}}, {2, {{.ofClass = 1}}, true}};
        const NaiveBayes bayes(rows, 1, 6, taught, 2);
        Eigen::ArrayXf scores;
        bayes.score(rows, 2, scores);
        QCOMPARE_GT(scores[1], scores[0]);
        bayes.scoreWithout(rows, taught[2], scores);
        QCOMPARE_GT(scores[0], 1);
        QCOMPARE_LT(scores[1], 1e-3);
    }

    void oddPoolsDoNoHarm() {
        const std::vector<Example> training = lookups(0, 2);
        std::string endless;
        for (std::uint32_t word = 0; word < 5000; ++word) {
            endless += wordOf(0, word % 9) + ' ';
        }
        for (const Background& background : {Background{.texts = {"", " ", "?"}, .lists = {{}, {"", endless}}},
                                             Background{.texts = {"a a", "a a", "A  a", training[0].text, endless}}}) {
            for (const auto& labels : {training, topical(7, 3, 1)}) {
                const Hypothesis verdict = verdicts(labels, background, labels).front();
                QCOMPARE(verdict.guess.intent, labels.front().label.intent);
                QVERIFY(verdict.confidence > 0 && verdict.wholeConfidence() <= 1);
            }
        }
    }

    void readingsAreTheSameAtAnyThreadCount() {
        const std::vector<Example> all = toExamples(syntheticTraffic(100));
        const std::vector<Example> training(all.begin(), all.begin() + 100);
        setThreadCount(1);
        const std::vector<Hypothesis> alone = verdicts(training, poolOf(all), all);
        setThreadCount(5);
        const std::vector<Hypothesis> together = verdicts(training, poolOf(all), all);
        QVERIFY(std::ranges::equal(alone, together, {}, &Hypothesis::guess, &Hypothesis::guess));
        QVERIFY(std::ranges::equal(alone, together, {}, &Hypothesis::wholeConfidence, &Hypothesis::wholeConfidence));
    }
};

QTEST_GUILESS_MAIN(NluModelTest)
#include "nlu_model_test.moc"
