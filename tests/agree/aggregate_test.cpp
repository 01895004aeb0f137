#include "core/agree/reliability.h"
#include "core/agree/threshold_text.h"
#include "core/formats/vote_table.h"
#include "core/project/aggregating.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <map>

using namespace gleaner;
using namespace gleaner::test;

namespace {

using Outcomes = std::vector<ItemOutcome>;

/// A string for each item, and a letter for each worker's vote.
Votes lettered(std::initializer_list<std::string_view> items) {
    Votes votes{.workers = 20, .labels = 26};
    for (const std::string_view letters : items) {
        for (std::uint32_t worker = 0; worker < letters.size(); ++worker) {
            votes.votes.push_back({votes.items, worker, static_cast<std::uint32_t>(letters[worker] - 'a')});
        }
        ++votes.items;
    }
    return votes;
}

/// Such as "a3 -2": each item's label and votes.
QString brief(const Outcomes& outcomes) {
    QStringList parts;
    for (const ItemOutcome& outcome : outcomes) {
        parts << (outcome.label == noLabel ? QChar(u'-') : QChar(u'a' + outcome.label)) +
                     QString::number(outcome.votes);
    }
    return parts.join(u' ');
}

Outcomes weighted(const Votes& votes, Asking asking = Asking::everyVote, std::optional<Threshold> threshold = {}) {
    Progress progress;
    return aggregateByWeight(votes, threshold, asking, progress);
}

Outcomes majority(const Votes& votes) {
    return aggregateByThreshold(votes, {1, 1000}, Asking::everyVote);
}

struct Crowd {
    static constexpr int alwaysFirstLabel = -1;

    Votes votes;
    std::vector<std::uint32_t> truths;

    /// Each worker is right so many times in a hundred, and otherwise gives any other label.
    Crowd(std::uint32_t items, std::uint32_t labels, std::size_t votesEach, const std::vector<int>& accuracies)
        : votes{.items = items, .workers = static_cast<std::uint32_t>(accuracies.size()), .labels = labels} {
        Random random(7);
        std::vector<std::uint32_t> workers = firstNumbers(accuracies.size());
        for (std::uint32_t item = 0; item < items; ++item) {
            const std::uint32_t truth = truths.emplace_back(random.below(labels));
            random.shuffle(workers);
            for (const std::uint32_t worker : std::span(workers).first(votesEach)) {
                const bool isRight = std::cmp_less(random.below(100), accuracies[worker]);
                const std::uint32_t label = isRight ? truth : (truth + 1 + random.below(labels - 1)) % labels;
                votes.votes.push_back({item, worker, accuracies[worker] == alwaysFirstLabel ? 0 : label});
            }
        }
    }

    [[nodiscard]] double accuracyOf(const Outcomes& outcomes) const {
        double right = 0;
        for (std::size_t item = 0; item < truths.size(); ++item) {
            right += outcomes[item].label == truths[item] ? 1 : 0;
        }
        return right / votes.items;
    }
};

double shareAsked(const Votes& votes, const Outcomes& outcomes) {
    double asked = 0;
    for (const ItemOutcome& outcome : outcomes) {
        asked += outcome.votes;
    }
    return asked / static_cast<double>(votes.votes.size());
}

/// In percent, over the items that the file of answers names.
double accuracyOn(const VoteTable& table, const Outcomes& outcomes, const QString& answers) {
    std::map<std::string, std::uint32_t> labels;
    for (std::size_t vote = 0; vote < table.spellingOfVote.size(); ++vote) {
        labels[table.spellings[table.spellingOfVote[vote]].label] = table.votes.votes[vote].label;
    }
    std::map<std::string, std::uint32_t> accepted;
    for (std::size_t item = 0; item < outcomes.size(); ++item) {
        accepted[table.items[item]] = outcomes[item].label;
    }
    const QByteArrayList lines = bytesOf(answers).trimmed().split('\n').sliced(1);
    const auto right = std::ranges::count_if(lines, [&](const QByteArray& line) {
        const QByteArrayList cells = line.trimmed().split(',');
        return accepted.at(cells[0].toStdString()) == labels.at(cells[1].toStdString());
    });
    return 100 * static_cast<double>(right) / static_cast<double>(lines.size());
}

} // namespace

class AggregateTest : public QObject {
    Q_OBJECT

    /// The output, or what is wrong.
    QString aggregated(std::string_view table, AggregateRequest request = {}) {
        request.file = m_sandbox.write("votes.csv", table);
        request.output = m_sandbox.path("labels.csv");
        const Result<void> result = aggregateFile(request, m_sandbox.progress);
        if (result) {
            return QString::fromUtf8(bytesOf(request.output));
        }
        QStringList faults{result.error().message};
        for (const BadRow& row : result.error().badRows.listed) {
            faults << describe(row);
        }
        return faults.join(u'\n');
    }

    Sandbox m_sandbox;

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void thresholdsAreReadAsPeopleTypeThem() {
        const auto read = [](const char* typed) { return asFraction(must(parseThreshold(qt(typed)))); };
        for (const char* typed : {"2/3", " 4 / 6 ", "2 of 3", "2 out of 3", "0.67", "0,67", ".66", "0.6667", "67%"}) {
            QCOMPARE(read(typed), "2/3");
        }
        QCOMPARE(read("0.7"), "7/10");
        QCOMPARE(read("0.51"), "51/100");
        QCOMPARE(read("100 %"), "1/1");
        for (const char* typed : {"", "0", "0/3", "3/2", "1/0", "1.5", "67", "-0.5", "most"}) {
            GLEANER_COMPARE_PART(errorOf(parseThreshold(qt(typed))), "is not a threshold");
        }
    }

    void aShareMustMeetTheThresholdExactly() {
        const Votes votes = lettered({"aba", "ab", "c", "aaabb", "", "aabbc", "aabcd"});
        const Outcomes outcomes = aggregateByThreshold(votes, {2, 3}, Asking::everyVote);
        QCOMPARE(brief(outcomes), u"a3 -2 c1 -5 -0 -5 -5");
        QCOMPARE(outcomes[3].confidence, 0.6);
        QCOMPARE(brief(aggregateByThreshold(votes, {1, 5}, Asking::everyVote)), u"a3 -2 c1 a5 -0 -5 a5");
    }

    void aWorkersLastVoteStands() {
        Votes votes = lettered({"aab"});
        votes.votes.insert(votes.votes.end(), {{0, 0, 0}, {0, 0, 0}, {0, 0, 1}});
        QCOMPARE(brief(aggregateByThreshold(votes, {2, 3}, Asking::everyVote)), u"b3");
        QCOMPARE(brief(weighted(votes)), u"b3");
    }

    void theThresholdRuleStopsOnceTheOutcomeIsSure() {
        const Votes votes = lettered({"aab", "aba", "abcaa", "aaaaaa", "ab"});
        QCOMPARE(brief(aggregateByThreshold(votes, {2, 3}, Asking::stopEarly)), u"a2 a3 -3 a4 -2");
        QCOMPARE(brief(aggregateByThreshold(votes, {1, 4}, Asking::stopEarly)), u"a2 a3 a5 a4 -2");

        const Crowd crowd(500, 3, 7, std::vector(7, 60));
        for (const Threshold threshold : {Threshold{1, 4}, {1, 2}, {2, 3}, {1, 1}}) {
            QVERIFY(std::ranges::equal(aggregateByThreshold(crowd.votes, threshold, Asking::stopEarly),
                                       aggregateByThreshold(crowd.votes, threshold, Asking::everyVote), {},
                                       &ItemOutcome::label, &ItemOutcome::label));
        }
    }

    void aHandfulOfVotesFollowsTheMajority() {
        QCOMPARE(brief(weighted({})), u"");
        QCOMPARE(brief(weighted(lettered({"baa"}))), u"a3");
        QCOMPARE(brief(weighted(lettered({"aaa", "aaa", "aba", "bbb", "c", ""}))), u"a3 a3 a3 b3 c1 -0");
        QCOMPARE(brief(weighted(lettered({"aaaaa", "ab"}), Asking::everyVote, Threshold{4, 5})), u"a5 -2");
    }

    void weightsSeeThroughBadWorkers() {
        constexpr int lazy = Crowd::alwaysFirstLabel;
        for (const Crowd& crowd :
             {Crowd(1000, 2, 5, {90, 90, 85, 50, 50, 50, 50, 50}), Crowd(1000, 2, 5, {85, 85, 85, 80, 80, 10, 10}),
              Crowd(1000, 3, 5, {85, 85, 80, 80, 75, lazy, lazy, lazy}),
              Crowd(1000, 150, 4, {85, 85, 80, 80, 75, lazy, lazy, lazy}),
              Crowd(1000, 5000, 3, {90, 90, 80, 10, 10, 10})}) {
            QCOMPARE_GT(crowd.accuracyOf(weighted(crowd.votes)), crowd.accuracyOf(majority(crowd.votes)) + 0.1);
        }
    }

    void workHandedOutByTopicDoesNotMislead() {
        Crowd crowd(1000, 6, 4, std::vector(7, 75));
        crowd.votes.workers *= 6;
        for (Vote& vote : crowd.votes.votes) {
            vote.worker += 7 * crowd.truths[vote.item];
        }
        QCOMPARE_GT(crowd.accuracyOf(weighted(crowd.votes)), 0.92);
    }

    void confidenceIsCloseToAccuracy() {
        const Crowd crowd(2000, 4, 3, {90, 80, 70, 70, 60, 50});
        const Outcomes outcomes = weighted(crowd.votes);
        double confidence = 0;
        for (const ItemOutcome& outcome : outcomes) {
            confidence += outcome.confidence / crowd.votes.items;
        }
        QCOMPARE_LT(std::abs(confidence - crowd.accuracyOf(outcomes)), 0.06);
    }

    void oneItemMayHaveVeryManyVotes() {
        const Crowd crowd(1, 3000, 20'000, std::vector(20'000, 30));
        QCOMPARE(crowd.accuracyOf(weighted(crowd.votes)), 1.0);
        QCOMPARE_LT(weighted(crowd.votes, Asking::stopEarly).front().votes, 30U);
    }

    void votesNotAskedForAffectNothing() {
        const Crowd crowd(400, 3, 9, {95, 90, 90, 85, 80, 80, 70, 60, 50, 33});
        const Outcomes outcomes = weighted(crowd.votes, Asking::stopEarly);
        QCOMPARE_LT(shareAsked(crowd.votes, outcomes), 0.5);
        QCOMPARE_GT(crowd.accuracyOf(outcomes), 0.96);

        Votes removed = crowd.votes;
        Votes changed{.items = removed.items, .workers = 100, .labels = 100};
        removed.votes.clear();
        Random random(1);
        std::vector<std::uint32_t> seen(removed.items);
        for (const Vote& vote : crowd.votes.votes) {
            if (seen[vote.item]++ < outcomes[vote.item].votes) {
                removed.votes.push_back(vote);
                changed.votes.push_back({vote.item, 99 - vote.worker, 99 - vote.label});
            } else {
                changed.votes.push_back({vote.item, random.below(100), random.below(100)});
            }
        }
        QCOMPARE(weighted(removed, Asking::stopEarly), outcomes);
        Outcomes renumbered = weighted(changed, Asking::stopEarly);
        for (ItemOutcome& outcome : renumbered) {
            outcome.label = 99 - outcome.label;
        }
        QCOMPARE(renumbered, outcomes);
    }

    void weightsFollowReliability() {
        for (const std::uint32_t labels : {2U, 3000U}) {
            const int chance = labels == 2 ? 50 : 0;
            Crowd crowd(2000, labels, 3, {95, 85, 85, 70, chance, Crowd::alwaysFirstLabel});
            ++crowd.votes.workers; // A newcomer.
            const std::vector<double> weights = weightsOf(crowd.votes);
            QVERIFY(weights[0] > weights[1] && weights[1] > weights[3] && weights[3] > 0.5);
            QVERIFY(weights[4] >= 0 && weights[4] < 0.2 && weights[5] >= 0 && weights[5] < 0.2);
            QVERIFY(weights[6] > 0.3 && weights[6] < weights[1]);
        }
        QCOMPARE_GT(weightsOf(lettered({"a", "b"})).front(), 0);
        QCOMPARE_GT(weightsOf(lettered({})).front(), 0);
    }

    void knownAnswersOutweighAWrongMajority() {
        Crowd crowd(200, 2, 3, {95, 10, 10});
        crowd.votes.known = crowd.truths;
        std::fill(crowd.votes.known.begin() + 100, crowd.votes.known.end(), noLabel);
        const std::vector<double> weights = weightsOf(crowd.votes);
        QVERIFY(weights[0] > 1 && weights[1] == 0 && weights[2] == 0);
    }

    void tablesAreReadAsPeopleSaveThem() {
        const QString expected = qt("item,label,confidence,votes\nq1,Yes,0.666667,3\nQ1,,0,0\n");
        QCOMPARE(aggregated("item,worker,label\nq1,a,Yes\nq1,b, yes \nq1,A,no\nQ1,a,\n"), expected);
        QCOMPARE(aggregated("\xEF\xBB\xBFRound 2\r\n\r\nText;Vote;Judge;Task\r\nx;Yes;a;q1\r\n;;;\r\nx;YES;b;q1\r\n"
                            "Text;Vote;Judge;Task\r\nx;no;c;q1\r\nx;Unsure;d;q1\r\ny;unsure;a;Q1\r\n"),
                 expected);
        GLEANER_COMPARE_PART(aggregated("id\trater\tanswer\n1\ta\tunsure\n"), "1,unsure,1,1");
    }

    void intentsOfDifferentDomainsStayApart() {
        QCOMPARE(aggregated("text,annotator,domain,intent\nstop,a,music,stop\nstop,b,alarm,stop\n"
                            "end,a,alarm,stop\nend,b,Alarm,Stop\n"),
                 u"item,label,confidence,votes,domain\nstop,,0.5,2,\nend,stop,1,2,alarm\n");
    }

    void formulasAreGuardedButNumbersAreNot() {
        QCOMPARE(aggregated("item,worker,label\n-5,a,-1\n\"a,b\",a,+1\n=A1,a,-1+B2\n'@x,a,'-0.5\n"),
                 u"item,label,confidence,votes\n-5,-1,1,1\n\"a,b\",+1,1,1\n'=A1,'-1+B2,1,1\n'@x,-0.5,1,1\n");
    }

    void aVoteNotAskedForLendsNoSpelling() {
        GLEANER_COMPARE_PART(
            aggregated("item,worker,label\n1,a,no\n1,b,no\n1,c,YES\n2,a,yes\n", {.asking = Asking::stopEarly}),
            "1,no,1,2\n2,yes,1,1");
    }

    void badRowsAreNamed() {
        const std::string_view table = "item,worker,label\n1,a,x\n1,,x\n,a,x\n1,b\n1,c,\xFF\n";
        GLEANER_COMPARE_PART(aggregated(table), "votes.csv:3: the vote has no worker");
        GLEANER_COMPARE_PART(aggregated(table), "votes.csv:4: the vote has no item");
        GLEANER_COMPARE_PART(aggregated(table), "votes.csv:5: the row has 2 cells, but the header has 3");
        GLEANER_COMPARE_PART(aggregated(table), "votes.csv:6: the bytes are not UTF-8");
        GLEANER_COMPARE_PART(aggregated("item,who,label\n1,a,x\n"), "votes.csv:1: there is no column “worker”");
        GLEANER_COMPARE_PART(aggregated("item,worker,label,Label\n1,a,x,y\n"), "could both be “label”");
        GLEANER_COMPARE_PART(aggregated("1,a,x\n"), "found no header");
    }

    void realCrowdsMeetTheTargets() {
        if (!QFile::exists(sharedData("votes"))) {
            QSKIP("The public votes are not in ../shared/data.");
        }
        const std::map<std::string, double> ofMajority{{"dog", 82.2},       {"product", 89.7}, {"rte", 89.7},
                                                       {"sentiment", 93.3}, {"weather", 88.2}, {"zencrowd", 83.0}};
        double withAll = 0;
        double stoppingEarly = 0;
        double asked = 0;
        for (const auto& [name, baseline] : ofMajority) {
            const QString stem = sharedData("votes/") + qt(name);
            const VoteTable table = readVoteTable(stem + qt(".votes.csv"), m_sandbox.progress);
            const double accuracy = accuracyOn(table, weighted(table.votes), stem + qt(".truth.csv"));
            QCOMPARE_GT(accuracy, baseline - 1);
            withAll += accuracy / 6;
            const Outcomes early = weighted(table.votes, Asking::stopEarly);
            stoppingEarly += accuracyOn(table, early, stem + qt(".truth.csv")) / 6;
            asked += shareAsked(table.votes, early) / 6;
        }
        QCOMPARE_GE(withAll, 89.5);
        QCOMPARE_GE(stoppingEarly, 87.8);
        QCOMPARE_LE(asked, 0.5);
    }
};

QTEST_GUILESS_MAIN(AggregateTest)
#include "aggregate_test.moc"
