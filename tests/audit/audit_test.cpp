#include "core/audit/audit.h"
#include "core/audit/intent_noise.h"
#include "core/audit/leave_one_out.h"
#include "core/task/parallel.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::audit;
using namespace gleaner::test;

namespace {

std::vector<Suspect> suspectsIn(const std::vector<Example>& examples, const Request& request = {},
                                std::vector<Scrutiny> scrutiny = {}) {
    scrutiny.resize(examples.size());
    return findSuspects({examples, twinsOf(examples), scrutiny}, request, {});
}

/// Spoils every 25th row that it can, and returns the share of them that lead the list with their old label as the fix.
double shareRestored(Fault fault, const std::function<bool(Example&)>& spoil) {
    const std::vector<Example> clean = toExamples(syntheticTraffic(400));
    std::vector<Example> examples = clean;
    std::size_t planted = 0;
    for (std::size_t row = 0; row < examples.size(); row += 25) {
        planted += spoil(examples[row]) ? 1 : 0;
    }
    const auto isRestored = [&](const Suspect& suspect) {
        return suspect.suspicion.fault == fault && suspect.suspicion.fix == clean[suspect.rows.front()].label;
    };
    return static_cast<double>(std::ranges::count_if(suspectsIn(examples, {.top = planted}), isRestored)) /
           static_cast<double>(planted);
}

Offset after(Offset offset, std::size_t codePointsOn) {
    return Offset{codePoints(offset) + static_cast<std::int32_t>(codePointsOn)};
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anItemsOwnLabelDoesNotSpeakForIt() {
        ItemFeatures features;
        std::vector<std::uint32_t> classes;
        for (std::uint32_t item = 0; item < 40; ++item) {
            features.add(item % 2, 1);
            features.add(100 + item, 5); // Enough to learn each item by heart.
            features.endItem();
            classes.push_back(item == 0 ? 1 : item % 2);
        }
        LeaveOneOut model(std::move(features), classes, 2);
        model.train(10, 0.1F, {}, {});
        std::vector<float> scratch;
        for (std::uint32_t item = 0; item < 40; ++item) {
            const std::span<const float> scores = model.scoresWithout(item, 1, scratch);
            QVERIFY(scores[item % 2] > scores[1 - (item % 2)]);
        }
    }

    void theKindOfMistakeThatIsCommonCountsForMore() {
        const std::vector<IntentModel::Class> classes{{1, 1}, {1, 2}, {2, 3}, {2, 4}};
        const std::array scores{1.0F, 0.0F, 0.0F, 0.0F};
        for (const auto& [common, rare] : {std::pair(1U, 2U), {2U, 1U}}) {
            std::vector<Contest> contests(900, Contest::of(0, scores));
            contests.resize(1000, Contest::of(common, scores));
            const IntentNoise noise(classes, contests);
            QCOMPARE_GT(noise.judge(contests.back()).odds, 10 * noise.judge(Contest::of(rare, scores)).odds);
            QCOMPARE(noise.judge(contests.back()).likeliest, 0U);
        }
    }

    void rightLabelsAreLeftAlone() { QCOMPARE_LE(suspectsIn(toExamples(syntheticTraffic(400))).size(), 5U); }

    void wrongIntentsAreFound() {
        Label other = toExamples(syntheticTraffic(400)).back().label;
        QCOMPARE_GT(shareRestored(Fault::intent,
                                  [&](Example& example) {
                                      std::swap(example.label.domain, other.domain);
                                      std::swap(example.label.intent, other.intent);
                                      return example.label.intent != other.intent;
                                  }),
                    0.9);
    }

    void wrongSlotsAreFound() {
        QCOMPARE_GT(shareRestored(Fault::slotName,
                                  [](Example& example) {
                                      std::vector<SlotSpan>& spans = example.label.slots.value();
                                      return spans.size() > 1 &&
                                             std::exchange(spans[0].slot, spans[1].slot) != spans[1].slot;
                                  }),
                    0.8);
    }

    void movedBoundariesAreFound() {
        QCOMPARE_GT(shareRestored(Fault::boundary,
                                  [](Example& example) {
                                      for (SlotSpan& span : example.label.slots.value()) {
                                          const std::size_t gap = example.text.find(' ', codePoints(span.start));
                                          if (std::cmp_less(gap, codePoints(span.end))) {
                                              span.start = after({}, gap + 1);
                                              return true;
                                          }
                                      }
                                      return false;
                                  }),
                    0.7);
    }

    void missingSpansAreFound() {
        QCOMPARE_GT(shareRestored(Fault::missingSpan,
                                  [](Example& example) {
                                      std::vector<SlotSpan>& spans = example.label.slots.value();
                                      if (spans.empty()) {
                                          return false;
                                      }
                                      spans.pop_back();
                                      return true;
                                  }),
                    0.7);
    }

    void needlessSpansAreFound() {
        QCOMPARE_GT(shareRestored(Fault::needlessSpan,
                                  [](Example& example) {
                                      std::vector<SlotSpan>& spans = example.label.slots.value();
                                      const Offset end = after({}, example.text.find_first_of(" '"));
                                      if (spans.empty() || spans[0].start <= end) {
                                          return false;
                                      }
                                      spans.insert(spans.begin(), {.end = end, .slot = spans[0].slot});
                                      return true;
                                  }),
                    0.7);
    }

    void slotsThatNobodyLookedAtAreNotMissing() {
        std::vector<Example> examples = toExamples(syntheticTraffic(400));
        for (std::size_t row = 0; row < examples.size(); row += 10) {
            examples[row].label.slots.reset();
        }
        for (const Suspect& suspect :
             suspectsIn(examples, {.top = 5000, .takesAnyDoubt = true, .focus = Focus::spans})) {
            QVERIFY(suspect.rows.front() % 10 != 0);
        }
    }

    void twinsYieldToAKeptLabelThenToTheMajorityThenToTheModel() {
        const std::vector<Example> clean = toExamples(syntheticTraffic(200));
        const Example& right = clean.front();
        Example wrong = right;
        const Label& other = std::ranges::find_if(clean, [&](const Example& one) {
                                 return one.label.intent != right.label.intent;
                             })->label;
        wrong.label = {other.domain, other.intent, right.label.slots};
        const auto listed = [&](std::size_t copies, std::vector<Scrutiny> scrutiny) {
            std::vector<Example> examples = clean;
            examples.insert(examples.end(), copies, wrong);
            std::vector<Suspect> suspects = suspectsIn(examples, {}, std::move(scrutiny));
            std::erase_if(suspects, [](const Suspect& one) { return one.suspicion.fault != Fault::twin; });
            return suspects.size() == 1 ? suspects.front().rows : std::vector<std::size_t>();
        };
        QCOMPARE(listed(1, {}), std::vector{clean.size()}); // Though the later one trains.
        QCOMPARE(listed(2, {}), std::vector<std::size_t>{0});
        QCOMPARE(listed(2, {Scrutiny::kept}), (std::vector{clean.size(), clean.size() + 1}));
    }

    void aFixLeavesTheOtherSpansAsTheyAre() {
        const Example example{"😀 fly to Oslo's port today", {1, 1, {{{Offset{9}, Offset{12}, 1, "{}"}}}}};
        Tokenizer tokenizer;
        TokenLabel fix = TokenLabel::of(example, tokenizer);
        std::vector<TokenSlot> tags = must(fix.tags);
        tags.back().slot = 2;
        fix.tags = tags;
        QVERIFY(fix.appliedTo(example, tokenizer) ==
                (Label{1, 1, {{example.label.spans()[0], {Offset{21}, Offset{26}, 2}}}}));
    }

    void tinyProjectsGiveNoSuspects() {
        const Example hello{"hello", {1, 1, {{}}}};
        for (const std::vector<Example>& examples :
             {std::vector{hello},
              {hello, {"bye", {1, 2}}},
              {hello, {"\u200B", {1, 2, {{}}}}, {"um", {}}, {"oslo", {2, noId, {{{Offset{0}, Offset{4}, 1}}}}}}}) {
            QVERIFY(suspectsIn(examples).empty());
        }
    }

    void theListIsTheSameOnAnyNumberOfThreads() {
        const std::vector<Example> examples = toExamples(syntheticTraffic(300));
        std::set<std::vector<std::pair<std::size_t, double>>> lists;
        for (const int threads : {1, 4}) {
            setThreadCount(threads);
            std::vector<std::pair<std::size_t, double>> list;
            for (const Suspect& suspect : suspectsIn(examples, {.takesAnyDoubt = true})) {
                list.emplace_back(suspect.rows.front(), suspect.suspicion.score);
            }
            QCOMPARE(list.size(), 1000U);
            lists.insert(list);
        }
        QCOMPARE(lists.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(AuditTest)
#include "audit_test.moc"
