#include "core/agree/acceptance.h"
#include "core/model/random.h"

#include <QTest>

using namespace gleaner;

class AcceptanceTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view text = "fly to new york city today";

    static SlotSpan span(int start, int end, SlotId slot = 1) { return {Offset{start}, Offset{end}, slot}; }

    /// Each letter is one person's intent.
    static Ballot ballotOf(std::string_view intents) {
        Ballot ballot;
        for (const char intent : intents) {
            annotate(ballot, intent, {});
        }
        return ballot;
    }

    static void annotate(Ballot& ballot, IntentId intent, std::vector<SlotSpan> spans) {
        const auto number = std::ssize(ballot.answers) + 1;
        ballot.answers.push_back({.id = number, .person = number, .label = {1, intent, std::move(spans)}});
    }

    static void judge(Ballot& ballot, AnnotationId candidate, Judgment judgment) {
        ballot.judgments.push_back(
            {.person = 100 + std::ssize(ballot.judgments), .candidate = candidate, .judgment = judgment});
    }

    static VoteCount count(const Ballot& ballot, const std::optional<VoteWeights>& weights = {}) {
        Likeness likeness(text);
        return countVotes(ballot, weights ? &*weights : nullptr, likeness);
    }

    static Acceptance at(const Ballot& ballot, Threshold threshold = {}) {
        return count(ballot).prospects.at(threshold);
    }

private Q_SLOTS:
    void twoOfThreeMeetTwoThirdsExactly() {
        QCOMPARE(at(ballotOf("AAB")), Acceptance::accepted);
        QCOMPARE(count(ballotOf("BAA")).leader.label.intent, 'A');
        QCOMPARE(at(ballotOf("AAB"), {667, 1000}), Acceptance::disputed);
        QCOMPARE(at(ballotOf("AAAABB")), Acceptance::accepted);
        QCOMPARE(at(ballotOf("A"), {1, 1}), Acceptance::accepted);
    }

    void noVotesAcceptNothing() {
        Ballot ballot{.answers = {{.label = {1, 'A'}}}}; // A label from a file, which has no author.
        QCOMPARE(at(ballot, {1, 6}), Acceptance::disputed);
        judge(ballot, 0, {Opinion::unsure});
        QCOMPARE(at(ballot, {1, 6}), Acceptance::disputed);
        ballot.missingJudgments = 1;
        QCOMPARE(at(ballot), Acceptance::pending);
    }

    void aTieBetweenRivalsAcceptsNeither() {
        QCOMPARE(at(ballotOf("AB"), {1, 2}), Acceptance::disputed);
        QCOMPARE(at(ballotOf("AABBC"), {1, 5}), Acceptance::disputed);
    }

    void aTieOfYesAndNoMeetsOneHalf() {
        Ballot ballot = ballotOf("A");
        judge(ballot, 1, {Opinion::no, Objection::intent});
        QCOMPARE(at(ballot, {1, 2}), Acceptance::accepted);
        QCOMPARE(at(ballot), Acceptance::disputed);
    }

    void ofTwoRivalsThatPassTheStrongerWins() {
        QCOMPARE(at(ballotOf("BAA"), {1, 3}), Acceptance::accepted);
        Ballot ballot = ballotOf("AB");
        judge(ballot, 1, {});
        judge(ballot, 2, {});
        QCOMPARE(at(ballot), Acceptance::disputed); // Each has two of three.
        judge(ballot, 2, {});
        QCOMPARE(at(ballot), Acceptance::accepted);
        QCOMPARE(count(ballot).leader.label.intent, 'B');
    }

    void aDisputedEdgeKeepsTheIntent() {
        Ballot ballot;
        annotate(ballot, 'A', {span(7, 15)});
        annotate(ballot, 'A', {span(7, 20)});
        QCOMPARE(at(ballot), Acceptance::intentOnly);
    }

    void slotsAreDecidedByToken() {
        Ballot ballot;
        annotate(ballot, 'A', {span(7, 15), span(21, 26, 2)});
        annotate(ballot, 'A', {span(7, 20)});
        annotate(ballot, 'B', {span(11, 20), span(21, 26, 2)});
        QCOMPARE(at(ballot), Acceptance::accepted);
        QCOMPARE(count(ballot).leader.label, (Label{1, 'A', {{span(7, 20), span(21, 26, 2)}}}));
    }

    void aSpaceAtTheEdgeOfASpanIsNoDispute() {
        Ballot ballot;
        annotate(ballot, 'A', {span(7, 15)});
        annotate(ballot, 'A', {span(6, 16)});
        QCOMPARE(at(ballot, {1, 1}), Acceptance::accepted);
    }

    void whoeverDidNotLookAtTheSlotsHasNoSayInThem() {
        Ballot ballot = ballotOf("AA");
        ballot.answers[0].label.slots.reset();
        ballot.answers[1].label.slots = {{span(7, 15)}};
        QCOMPARE(at(ballot), Acceptance::accepted);
        QCOMPARE(count(ballot).leader.label.spans().size(), 1);
    }

    void thoseWhoLoseTheIntentDoNotTagTheRowAlone() {
        Ballot ballot = ballotOf("AA");
        ballot.answers[0].label.slots = ballot.answers[1].label.slots = std::nullopt;
        annotate(ballot, 'B', {span(7, 15)});
        QCOMPARE(count(ballot).leader.label, (Label{1, 'A'}));
    }

    void spansWithoutAnIntentThatAllLoseAreNoLabel() {
        Ballot ballot;
        for (const int start : {0, 7, 21}) {
            annotate(ballot, noId, {span(start, start + 3)});
        }
        QCOMPARE(at(ballot), Acceptance::disputed);
    }

    void aNoForTheSlotsIsAYesForTheIntent() {
        Ballot ballot = ballotOf("A");
        judge(ballot, 1, {Opinion::no, Objection::slots});
        QCOMPARE(at(ballot), Acceptance::intentOnly);
        ballot.judgments[0].judgment.reason = Objection::language;
        QCOMPARE(at(ballot), Acceptance::disputed);
    }

    void aJudgeOfTwoLabelsWithOneIntentCountsOnceForIt() {
        Ballot ballot = ballotOf("AABB");
        ballot.judgments = {{.person = 9, .candidate = 1}, {.person = 9, .candidate = 2}};
        QCOMPARE(at(ballot, {3, 5}), Acceptance::accepted);
        QCOMPARE(at(ballot), Acceptance::disputed);
    }

    void oneReliableVoteOutweighsTwoPoorOnes() {
        const VoteCount weighted = count(ballotOf("AAB"), VoteWeights({{1, 40}, {2, 60}, {3, 200}}));
        QCOMPARE(weighted.leader.label.intent, 'B');
        QCOMPARE(weighted.prospects.at({73, 100}), Acceptance::accepted); // σ(1) is 0.731.
        QCOMPARE(weighted.prospects.at({74, 100}), Acceptance::disputed);
    }

    void stoppingEarlyNeverChangesAnOutcome() {
        Random random(4);
        int stopped = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const auto weights =
                trial % 2 == 0 ? std::optional(VoteWeights({{1, 1 + random.below(300)}, {3, 1 + random.below(300)}}))
                               : std::nullopt;
            const Threshold threshold{1 + random.below(6), 6};
            Ballot all;
            for (std::uint32_t left = 2 + random.below(4); left > 0; --left) {
                annotate(all, random.below(4) == 0 ? 'B' : 'A', {span(7, random.below(4) == 0 ? 15 : 20)});
            }
            Ballot early = all;
            early.missingAnnotations = 1 + static_cast<int>(random.below(all.answers.size() - 1));
            early.answers.resize(all.answers.size() - early.missingAnnotations);
            QCOMPARE(count(early, weights).prospects.at(threshold), Acceptance::pending);
            early.wait = Ballot::Wait::whileItCounts;
            if (const Acceptance state = count(early, weights).prospects.at(threshold); state != Acceptance::pending) {
                ++stopped;
                QCOMPARE(count(all, weights).prospects.at(threshold), state);
                QVERIFY(state != Acceptance::accepted ||
                        count(all, weights).leader.label == count(early, weights).leader.label);
            }
        }
        QVERIFY(stopped > 300);
    }
};

QTEST_GUILESS_MAIN(AcceptanceTest)
#include "acceptance_test.moc"
