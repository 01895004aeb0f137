#include "core/crowd/job_plan.h"
#include "core/model/random.h"
#include "tests/support/crowd.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

IntentDesign withParameters(int count, int longest) {
    IntentDesign intent{.name = "ask", .longest = longest};
    while (std::ssize(intent.parameters) < count) {
        intent.parameters.push_back({.name = std::string("p").append(std::to_string(intent.parameters.size()))});
    }
    return intent;
}

IntentDesign withRandomRules(Random& random) {
    IntentDesign intent = withParameters(1 + static_cast<int>(random.below(6)), 1 + static_cast<int>(random.below(6)));
    for (Parameter& parameter : intent.parameters) {
        parameter.isUsed = random.below(6) != 0;
        parameter.isRequired = random.below(4) == 0;
        parameter.group = std::array{"", "", "", "a", "A", "b"}.at(random.below(6));
    }
    return intent;
}

std::set<Sequence> listed(const IntentDesign& intent) {
    std::set<Sequence> all;
    visitSequences(intent, [&](const Sequence& sequence) { all.insert(sequence); });
    return all;
}

/// A parameter by itself is its pair with itself.
std::set<std::pair<int, int>> pairsIn(const auto& sequences) {
    std::set<std::pair<int, int>> pairs;
    for (const Sequence& sequence : sequences) {
        for (std::size_t first = 0; first < sequence.size(); ++first) {
            for (std::size_t second = first; second < sequence.size(); ++second) {
                pairs.emplace(sequence[first], sequence[second]);
            }
        }
    }
    return pairs;
}

std::vector<Sequence> askedIn(const IntentPlan& plan) {
    std::vector<Sequence> asked;
    for (const PlannedSequence& planned : plan.sequences) {
        if (planned.state == PlannedSequence::State::asked) {
            asked.push_back(planned.sequence);
        }
    }
    return asked;
}

} // namespace

class SequencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void theyMatchThePapersFormula() {
        for (int count = 1; const std::size_t expected : {1, 4, 15, 64, 325, 1956, 13'699, 109'600}) {
            const IntentDesign intent = withParameters(count++, 8);
            QCOMPARE(listed(intent).size(), expected);
            QCOMPARE(countSequences(intent), static_cast<double>(expected));
        }
        QCOMPARE(asCount(countSequences(withParameters(50, 50))), qt("about 8.3 × 10^64")); // e × 50!
        QCOMPARE(listed(withParameters(0, 4)), std::set{Sequence()});
    }

    void rulesNarrowThem() {
        IntentDesign intent = withParameters(3, 2);
        intent.parameters[0].isRequired = true;
        intent.parameters[1].group = intent.parameters[2].group = "place";
        QCOMPARE(listed(intent), (std::set<Sequence>{{0}, {0, 1}, {1, 0}, {0, 2}, {2, 0}}));
        intent.parameters[1].isRequired = true;
        intent.longest = 3;
        QCOMPARE(listed(intent), (std::set<Sequence>{{0, 1}, {1, 0}, {0, 2}, {2, 0}}));
    }

    void countingListingAndAllowingAgree() {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            const IntentDesign intent = withRandomRules(random);
            std::set<Sequence> allowed = listed(withParameters(static_cast<int>(intent.parameters.size()), 6));
            allowed.emplace();
            std::erase_if(allowed, [&](const Sequence& sequence) { return !isAllowed(intent, sequence); });
            QCOMPARE(listed(intent), allowed);
            QCOMPARE(countSequences(intent), static_cast<double>(allowed.size()));
        }
    }

    void aCoverHasEveryPairThatAnySequenceHas() {
        Random random(2);
        for (int trial = 0; trial < 300; ++trial) {
            const IntentDesign intent = withRandomRules(random);
            const std::vector<Sequence> cover = Cover(intent).completion();
            QVERIFY(std::ranges::all_of(cover, [&](const Sequence& one) { return isAllowed(intent, one); }));
            QCOMPARE(pairsIn(cover), pairsIn(listed(intent)));
        }
    }

    void fiftyParametersGetASmallCover() {
        IntentDesign intent = withParameters(50, 4);
        intent.mostSequences = 1000;
        IntentPlan plan = planOf({}, intent, {});
        QCOMPARE(plan.possible, 50.0 + (50 * 49) + (50 * 49 * 48) + (50 * 49 * 48 * 47));
        QCOMPARE(pairsIn(askedIn(plan)).size(), 2500);
        QCOMPARE(plan.asked, plan.wholeCover + 50); // And each by itself.
        QCOMPARE_LT(plan.wholeCover, 490);          // Each can have six pairs.

        intent.mostSequences = 13;
        plan = planOf({}, intent, {});
        QVERIFY(plan.asked == 13 && plan.parameters == (Cover::Count{50, 50}) && plan.pairs.covered < 80);
        GLEANER_COMPARE_PART(plan.sentence(), "would cover all");
    }

    void switchingOneOffLeavesTheOthersAndStillCovers() {
        IntentDesign intent = withParameters(7, 3);
        const std::vector<Sequence> before = askedIn(planOf({}, intent, {}));
        intent.switchedOff.insert(before.at(2));
        const IntentPlan plan = planOf({}, intent, {});
        QVERIFY(
            std::ranges::equal(std::span(plan.sequences).first(before.size()), before, {}, &PlannedSequence::sequence));
        QCOMPARE(std::ranges::count(askedIn(plan), before.at(2)), 0);
        QCOMPARE(pairsIn(askedIn(plan)).size(), 49);
    }

    void aJobCanAskOnlyForTheGaps() {
        JobDesign job = travelDesign();
        Coverage coverage;
        for (const auto& slots : {std::vector{span(0, 1, "Destination"), span(2, 3, "vehicle")},
                                  {span(0, 1, "Destination"), span(2, 3, "vehicle")},
                                  {span(0, 1, "vehicle")},
                                  {span(0, 1, "vehicle"), span(2, 3, "time")}}) {
            coverage.add({"travel", "Plan_Trip", slots});
        }
        QCOMPARE(coverage.of(job.intents[0]), (std::map<Sequence, std::int64_t>{{{0, 1}, 2}, {{1}, 1}}));
        QCOMPARE(planOf(job, job.intents[0], coverage).asked, 4);
        job.asksOnlyGaps = true;
        QCOMPARE(askedIn(planOf(job, job.intents[0], coverage)), (std::vector<Sequence>{{0}, {1}, {1, 0}}));
    }

    void theCostIsThePapersAndCanBeFitted() {
        JobDesign job{
            .intents = {withParameters(3, 3), withParameters(4, 4)}, .writingPrice = 0.1, .judgingPrice = 0.02};
        const JobCost cost = costOf(job, 15);
        QVERIFY(cost.phrasings == 105 && cost.judgments == 315);
        QCOMPARE(asMoney(cost.total), qt("16.80"));
        job.budget = 60;
        fitToBudget(job, {});
        const int most = job.intents[1].mostSequences;
        QCOMPARE(planOf(job, job.intents[0], {}).asked, 15);
        QVERIFY(!costOf(job, 15 + most).isOverBudget && costOf(job, 16 + most).isOverBudget);
    }

    void removingAParameterKeepsWhatWasSaidOfTheOthers() {
        IntentDesign intent = withParameters(3, 3);
        intent.switchedOff = {{0, 2}, {1, 2}};
        intent.examples = {{{2}, "{x}"}, {{1}, "{y}"}};
        removeParameter(intent, 1);
        QCOMPARE(intent.switchedOff, (std::set<Sequence>{{0, 1}}));
        QCOMPARE(intent.examples, (std::map<Sequence, std::string>{{{1}, "{x}"}}));
    }
};

QTEST_GUILESS_MAIN(SequencesTest)
#include "sequences_test.moc"
