#include "core/model/random.h"
#include "core/project/crowd_host.h"
#include "core/project/job_exchange.h"
#include "core/project/job_monitor.h"
#include "core/project/people.h"
#include "core/project/policies.h"
#include "core/project/purging.h"
#include "core/project/schema_edits.h"
#include "core/project/tagging.h"
#include "core/report/job_panels.h"
#include "core/store/database.h"
#include "tests/support/crowd.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QRegularExpression>

using namespace gleaner;
using namespace gleaner::test;

namespace {

using Ask = WorkerRequest::Kind;
using Show = WorkerStep::Kind;

constexpr std::int64_t minute = 60'000;

JobDesign withoutQuestions() {
    JobDesign design = travelDesign();
    design.questionsToQualify = 0;
    return design;
}

/// A running job, and workers who take ten seconds over everything.
struct Crowd : Sandbox {
    explicit Crowd(const JobDesign& design = withoutQuestions(), std::int64_t pilot = 0)
        : job(startedJob(project(), design, pilot)) {
        restart();
    }

    void restart() { host = std::make_unique<CrowdHost>(project()); }

    [[nodiscard]] WorkerRequest from(const std::string& worker, WorkerRequest request) const {
        request.link = job.link;
        request.browser = request.browser.empty() ? browserOf(worker) : request.browser;
        request.worker = worker;
        return request;
    }
    WorkerStep send(const std::string& worker, const WorkerRequest& request) {
        return must(host->serve(std::vector{from(worker, request)}, now += 10'000)).at(0);
    }
    WorkerStep join(const std::string& worker) { return send(worker, {.kind = Ask::join}); }

    WorkerRequest answerTo(const WorkerStep& step, bool isGood = true) {
        if (step.kind == Show::writing) {
            return {.kind = Ask::write,
                    .lease = step.lease,
                    .text = (isGood ? phrasingFor : nonsenseFor)(step.task, ++written)};
        }
        return {.kind = step.kind == Show::judging ? Ask::judge : Ask::join,
                .lease = step.lease,
                .judgment = judgmentOf(step.task)};
    }
    WorkerStep workUntilParted(const std::string& worker, bool isGood = true) {
        WorkerStep step = join(worker);
        while (step.kind == Show::writing || step.kind == Show::judging) {
            step = send(worker, answerTo(step, isGood));
        }
        return step;
    }
    void letEveryoneWork(bool isGood = true) {
        for (int round = 0; round < 8; ++round) {
            std::ranges::for_each(std::array{"a", "b", "c", "d", "e"}, [&](auto id) { workUntilParted(id, isGood); });
        }
    }
    JobFigures figures() { return must(figuresOfJob(project(), job.id, progress)); }
    ImportedResults importTable(const std::string& table, ResultImport request = {}) {
        request.file = write("results.csv", table);
        return must(importResults(project(), job.id, request, progress));
    }
    QStringList exportedLines(JobPart part) {
        must(exportJob(project(), job.id, part, path("out.csv"), progress));
        return QString::fromUtf8(bytesOf(path("out.csv"))).split(u'\n', Qt::SkipEmptyParts);
    }

    CrowdJob job;
    std::unique_ptr<CrowdHost> host;
    std::int64_t now = 1'000'000;
    std::uint64_t written = 0;
};

void verifyExactCounts(Crowd& crowd) {
    const JobFigures figures = crowd.figures();
    for (const JobFigures::OfSequence& sequence : figures.sequences) {
        QCOMPARE(sequence.accepted, crowd.job.design.writers);
        QCOMPARE(sequence.pending, 0);
    }
    const Database& database = crowd.project().database();
    QCOMPARE(database.integer("SELECT count(*) FROM phrasing JOIN annotation USING (utterance) GROUP BY task, person "
                              "ORDER BY 1 DESC"),
             1);
    QCOMPARE(database.integers("SELECT DISTINCT count(DISTINCT j.person) * 10 + count(*) FROM judgment j "
                               "JOIN annotation a ON a.id = j.annotation AND a.person <> j.person GROUP BY a.id"),
             std::vector<std::int64_t>{33});
    QCOMPARE(figures.everyone().judging.answers, database.integer("SELECT count(*) FROM judgment"));
    QCOMPARE(figures.everyone().writing.answers, database.integer("SELECT count(*) FROM phrasing"));
}

} // namespace

class CrowdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void acceptedPhrasingsJoinTheTrainingData() {
        Crowd crowd(travelDesign());
        QCOMPARE(crowd.send("a", {}).kind, Show::consent);
        crowd.workUntilParted("a");
        QVERIFY(crowd.status().total.train == 0 && crowd.status().undecided.pending == 4);
        crowd.letEveryoneWork();
        verifyExactCounts(crowd);
        const std::vector<Row> rows = crowd.exported(ExportPart::train);
        QCOMPARE(rows.size(), 8);
        for (const Row& row : rows) {
            QVERIFY(row.meaning.domain == "travel" && row.meaning.intent == "plan_trip");
            QCOMPARE(row.metadata, R"({"origin": "crowd", "job": "Trips"})");
            for (const Span& span : row.meaning.spans()) {
                QCOMPARE(row.text.substr(codePoints(span.start), codePoints(span.end) - codePoints(span.start)),
                         span.label == "vehicle" ? "night train" : "New Harbour");
            }
        }
        const Status status = crowd.status();
        QVERIFY(status.pool == 0 && status.people.size() == 1 && status.batches.at(0).done == 8);
        const JobFigures figures = crowd.figures();
        QCOMPARE(must(figures.everyone().writing.hourlyPay()), 36.0);
        QCOMPARE(figures.distinctMasked, (Proportion{8, 8}));
        GLEANER_COMPARE_PART(sectionOf(figures).panels.at(0).sentence, "The job is complete.");
    }

    void countsStayExactUnderRepeatsDelaysAndRestarts() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            JobDesign design = travelDesign();
            design.writers = 4;
            design.checksPercent = 20;
            design.tasksPerWorker = 1000;
            design.budget = 1000;
            Crowd crowd(design);
            Random random(seed);
            std::vector<WorkerStep> steps(12);
            std::vector<WorkerRequest> sent;
            for (int turn = 0; turn < 150; ++turn) {
                std::vector<WorkerRequest> requests;
                std::vector<std::size_t> askers;
                while (requests.size() < 4) {
                    const std::size_t worker = askers.emplace_back(random.below(steps.size()));
                    const WorkerRequest answer = crowd.answerTo(steps[worker], random.below(5) != 0);
                    requests.push_back(sent.emplace_back(crowd.from(std::to_string(worker), answer)));
                }
                requests.push_back(sent[random.below(sent.size())]);
                crowd.now += random.below(6) == 0 ? 11 * minute : 1000;
                const std::vector<WorkerStep> replies = must(crowd.host->serve(requests, crowd.now));
                for (std::size_t index = 0; index < askers.size(); ++index) {
                    steps[askers[index]] = replies[index];
                }
                if (random.below(10) == 0) {
                    crowd.restart();
                }
            }
            crowd.now += 11 * minute;
            crowd.letEveryoneWork();
            verifyExactCounts(crowd);
        }
    }

    void anExpiredTaskGoesToAnotherUnlessNobodyCame() {
        JobDesign design = withoutQuestions();
        design.writers = 1;
        design.intents[0].switchedOff = {{1}, {0, 1}, {1, 0}};
        Crowd crowd(design);
        const WorkerStep slow = crowd.join("a");
        QCOMPARE(crowd.join("b").kind, Show::parted);
        crowd.now += 10 * minute;
        const WorkerStep second = crowd.join("b");
        QCOMPARE(second.kind, Show::writing);
        GLEANER_COMPARE_PART(qt(crowd.send("a", crowd.answerTo(slow)).notice), "ran out of time");
        crowd.now += 10 * minute;
        QCOMPARE(crowd.send("b", crowd.answerTo(second)).notice, "");
        QCOMPARE(crowd.figures().total().pending, 1);
    }

    void aPhrasingThatFailsAValidatorComesBack() {
        Crowd crowd;
        const WorkerStep task = crowd.join("a");
        const WorkerRequest copy{.kind = Ask::write, .lease = task.lease, .text = withBraces(task.task.row) + 's'};
        crowd.send("a", copy);
        const WorkerStep again = crowd.send("a", copy);
        QVERIFY(again.lease == task.lease && again.checked.findings.at(0).fault == Fault::likeExample);
        crowd.send("b", {.kind = Ask::join});
        crowd.send("b", crowd.answerTo(task)); // It is not theirs.
        QCOMPARE(crowd.figures().total().pending, 0);
        crowd.send("a", crowd.answerTo(task));
        QCOMPARE(crowd.figures().refusals, (std::map<Fault, std::int64_t>{{Fault::likeExample, 1}}));
    }

    void rejectedPhrasingsAreAskedForAgainUpToTheBudget() {
        JobDesign design = withoutQuestions();
        design.budget = 1.7; // For ten, with their judgments.
        Crowd crowd(design);
        crowd.letEveryoneWork(false);
        const JobFigures figures = crowd.figures();
        QVERIFY(figures.total().rejected == 10 && figures.isOutOfBudget && crowd.status().total.train == 0);
        QCOMPARE(figures.everyone().all().pay, 1.6);
        QCOMPARE(crowd.status().toDecide, 0);
        QCOMPARE(figures.rejections, (std::map<Objection, std::int64_t>{{Objection::intent, 10}}));
    }

    void whoeverFailsToQualifyGetsACodeAndNoWork() {
        Crowd crowd(travelDesign());
        WorkerStep step = crowd.join("careless");
        while (step.isQualifying) {
            step = crowd.send("careless", {.kind = Ask::judge, .lease = step.lease, .judgment = {Opinion::unsure}});
        }
        QVERIFY(step.kind == Show::parted && !step.mayGoOn);
        crowd.restart();
        QCOMPARE(crowd.join("careless").code, step.code);
        GLEANER_COMPARE_PART(must(verifyCode(crowd.project(), crowd.job.id, qt(step.code).toLower().toStdString())),
                             "of “careless”. They did not qualify");
        GLEANER_COMPARE_PART(errorOf(verifyCode(crowd.project(), crowd.job.id, "ABCDEFGHJK")), "never gave");
        GLEANER_COMPARE_PART(crowd.exportedLines(JobPart::payments).at(1),
                             ("careless,0,0,0,0,4,0,0.7,0.08,no," + step.code).c_str());
    }

    void hiddenChecksStopSomeoneWhoAlwaysSaysYes() {
        JobDesign design = withoutQuestions();
        design.checksPercent = 100;
        design.writers = 5;
        Crowd crowd(design);
        std::ranges::for_each(std::array{"a", "b", "c"}, [&](auto id) { crowd.workUntilParted(id); });
        WorkerStep step = crowd.join("yes");
        while (step.kind != Show::parted) {
            WorkerRequest answer = crowd.answerTo(step);
            answer.judgment = {};
            step = crowd.send("yes", answer);
        }
        const Proportion checks = crowd.figures().workers.back().checks;
        QVERIFY(!step.mayGoOn && checks.total - checks.hits == 3);
    }

    void anIdBelongsToOneBrowser() {
        Crowd crowd;
        const WorkerStep first = crowd.join("A1");
        const WorkerRequest elsewhere{.kind = Ask::join, .browser = browserOf("other")};
        GLEANER_COMPARE_PART(qt(crowd.send("a1", elsewhere).message), "another browser");
        GLEANER_COMPARE_PART(qt(crowd.send("A2", {.kind = Ask::join, .browser = browserOf("A1")}).message),
                             "second id");
        QVERIFY(crowd.send("{{%PROLIFIC_PID%}}", elsewhere).needsId);
        must(releaseWorker(crowd.project(), crowd.job.id, "a1"));
        QCOMPARE(crowd.send("A1", elsewhere).lease, first.lease);
        QCOMPARE(crowd.send("A1", crowd.answerTo(first)).kind, Show::refused);
        QCOMPARE(must(crowd.host->serve(std::vector{WorkerRequest{.link = "guess"}}, 0)).at(0).kind, Show::unknownLink);

        crowd.workUntilParted(crowd.project().person()); // A worker with the lead's name is somebody else.
        QVERIFY(crowd.figures().workers.back().person != userOf(crowd.project()).id);
    }

    void anInvitationLetsOneWorkerIn() {
        JobDesign design = withoutQuestions();
        design.needsInvitation = true;
        Crowd crowd(design);
        const std::string key = must(inviteWorkers(crowd.project(), crowd.job.id, 2)).at(0);
        QCOMPARE(crowd.join("a").kind, Show::refused);
        QCOMPARE(crowd.send("", {.kind = Ask::join, .invitation = key}).kind, Show::writing);
        QCOMPARE(crowd.send("b", {.kind = Ask::join, .invitation = key}).kind, Show::refused);
    }

    void aPilotPausesAndResumesWithNewInstructions() {
        Crowd crowd(withoutQuestions(), 3);
        crowd.letEveryoneWork();
        QCOMPARE(crowd.figures().total().accepted, 3);
        JobDesign design = crowd.job.design;
        design.writingInstructions = "Be brief.";
        GLEANER_COMPARE_PART(errorOf(saveJob(crowd.project(), crowd.job.id, design)), "Pause it");
        must(pauseJob(crowd.project(), crowd.job.id));
        must(saveJob(crowd.project(), crowd.job.id, design));
        const WorkerStep waiting = crowd.join("f");
        QVERIFY(waiting.kind == Show::parted && waiting.mayGoOn && !waiting.code.empty());
        must(startJob(crowd.project(), crowd.job.id, 0, crowd.progress));
        const WorkerStep task = crowd.join("f");
        QCOMPARE(task.task.instructions, "Be brief.");
        must(closeJob(crowd.project(), crowd.job.id));
        QVERIFY(!crowd.send("f", crowd.answerTo(task)).mayGoOn);
        QCOMPARE(crowd.figures().total().pending, 1);
    }

    void settingAWorkerAsideOpensTheirPlaces() {
        Crowd crowd;
        crowd.letEveryoneWork();
        must(setAside(crowd.project(), crowd.figures().workers.at(0).person, true, crowd.progress));
        QCOMPARE_LE(crowd.status().total.train, 4);
        QVERIFY(!crowd.join("a").mayGoOn);
        crowd.letEveryoneWork();
        QCOMPARE(crowd.status().total.train, 8);
    }

    void aSpotCheckMeasuresAccuracyAndStandsAboveTheVotes() {
        Crowd crowd;
        crowd.workUntilParted("z", false);
        crowd.letEveryoneWork();
        Revision last = 0;
        bool isFirst = true;
        for (const SpotCheck& check : must(drawSpotChecks(crowd.project(), crowd.job.id, 50))) {
            const bool fits = judgmentOf(check.task).opinion == Opinion::yes && !std::exchange(isFirst, false);
            const Revision revision = must(answerSpotCheck(crowd.project(), check.utterance, fits)).revision;
            last = fits ? revision : last;
        }
        QCOMPARE(crowd.figures().before, (Proportion{7, 12}));
        QCOMPARE(crowd.figures().after, (Proportion{7, 8}));
        QCOMPARE(crowd.status().total.train, 7);
        crowd.undo(last);
        QCOMPARE(must(drawSpotChecks(crowd.project(), crowd.job.id, 50)).size(), 1);
    }

    void aRunningJobFollowsAPurge() {
        Crowd crowd;
        const WorkerRequest answer = crowd.answerTo(crowd.join("a"));
        crowd.send("a", answer);
        const std::string text = crowd.listed().at(0).row.text;
        must(purgeRows(crowd.project(), crowd.ids({text}), crowd.progress));
        QVERIFY(!crowd.storedBytes().contains(text.c_str()));
        crowd.letEveryoneWork();
        QVERIFY(crowd.status().total.train == 8 && std::ranges::count(textsOf(crowd.listed()), text) == 0);
        QCOMPARE(crowd.figures().everyone().writing.answers, 9);
    }

    void aJobRunsThroughFilesAlone() {
        Crowd crowd;
        const QStringList tasks = crowd.exportedLines(JobPart::writing);
        QCOMPARE(tasks.size(), 5);
        QVERIFY(tasks.at(1).startsWith(u"W1,plan_trip,") && tasks.at(1).contains(u",get me to {") &&
                tasks.at(1).endsWith(u",2"));
        const std::string phrasings =
            "Batch 7\n\nWorkerId;Input.task1;Input.task2;Answer.text1;Answer.text2;Answer.comment;Reject\n"
            "A;W1;w2;how do I travel to {Oslo};=take the {tram} for me;fun;\n"
            "B;W1;W2;How do I travel to {Lima}?;{};;\n"
            "C;W1;W2;spam {x};spam {y};;bad work\n";
        const ImportedResults first = crowd.importTable(phrasings);
        QVERIFY(first.read == 3 && first.phrasings == 2 && first.rejectedRows == 1);
        QCOMPARE(first.refused.listed.at(0).line, 5);
        const auto revision = crowd.project().revision();
        QVERIFY(crowd.importTable(phrasings).known == 3 && crowd.project().revision() == revision);

        const QStringList toJudge = crowd.exportedLines(JobPart::judging);
        GLEANER_COMPARE_PART(toJudge.value(2), ",'=take the {vehicle: tram} for me,3");
        std::string votes = "task,phrasing,worker,answer\n";
        for (const auto* const vote : {"A,yes", "B,Yes", "C,y", "D,no: slots", "d,yes"}) {
            votes += toJudge.at(1).section(u',', 0, 0).toStdString() + ",x," + vote + '\n';
        }
        const ImportedResults second = crowd.importTable(votes);
        QVERIFY(second.judgments == 3 && second.refused.count == 1 && second.known == 1);
        QCOMPARE(crowd.exported(ExportPart::train).at(0).meaning.spans()[0], span(19, 23, "destination"));
        QVERIFY(crowd.exportedLines(JobPart::writing).at(1).endsWith(u",1"));
    }

    void badResultsChangeNothing() {
        Sandbox sandbox;
        const JobId job = must(saveJob(sandbox.project(), 0, travelDesign())).id;
        const auto revision = sandbox.project().revision();
        const auto attempt = [&](const char* table, const ResultColumns& columns = {}) {
            return importResults(sandbox.project(), job, {sandbox.write("r.csv", table), columns}, sandbox.progress);
        };
        const auto bad = attempt("worker,task,answer\nA,W1,we are off to {Oslo}\nA,W99,hello\n");
        QCOMPARE(describe(bad.error().badRows.listed.at(0)).section(u'/', -1),
                 qt("r.csv:3: “W99” is no task of this job"));
        GLEANER_COMPARE_PART(errorOf(attempt("who,said\nA,x\n")), "which column holds the worker");
        GLEANER_COMPARE_PART(errorOf(attempt("worker,task,answer\n", {.answers = {{"reply"}}})), "no column “reply”");
        QCOMPARE(sandbox.project().revision(), revision);
        must(startJob(sandbox.project(), job, 0, sandbox.progress));
        const std::string task = sandbox.project().database().text("SELECT 'W' || min(id) FROM task");
        const std::string table = "who,id,Reply 1\nA," + task + ",we are off to {Oslo}\n";
        QCOMPARE(must(attempt(table.c_str(), {"WHO", {{"reply*", "id"}}})).phrasings, 1);
    }

    void mechanicalTurksOwnResultsAreRead() {
        if (!QFile::exists(sharedData("../samples/mturk"))) {
            QSKIP("The samples are not in ../shared/samples.");
        }
        Progress progress;
        QCOMPARE(readResults(sharedData("../samples/mturk/paraphrase-results.csv"), {}, progress).answers.size(), 48);
        QCOMPARE(readResults(sharedData("../samples/mturk/paraphrase-reviewed.csv"), {}, progress).answers.size(), 40);
    }

    void aJobFollowsTheSchemasNames() {
        Crowd crowd(travelDesign());
        const IntentDesign asked = crowd.job.design.intents.at(0);
        must(editSchema(crowd.project(), {SchemaEdit::rename, {NameKind::slot, asked.parameters[0].slot}, "place"},
                        crowd.progress));
        QVERIFY(crowd.join("a").isQualifying);
        must(pauseJob(crowd.project(), crowd.job.id));
        JobDesign design = must(saveJob(crowd.project(), crowd.job.id, travelDesign())).design;
        QCOMPARE(design.intents.at(0).parameters.size(), 2);
        QCOMPARE(design.questions.at(0).phrasing, "show me the way to {place: Oslo}");

        must(editSchema(crowd.project(), {SchemaEdit::remove, {NameKind::slot, asked.parameters[1].slot}},
                        crowd.progress));
        design = must(jobNumbered(crowd.project(), crowd.job.id)).design;
        design.intents.insert(design.intents.begin(), {.name = asked.name, .about = "A namesake", .isUsed = false});
        must(saveJob(crowd.project(), crowd.job.id, design));
        must(startJob(crowd.project(), crowd.job.id, 0, crowd.progress));
        QCOMPARE(crowd.status().schema.slots.size(), 1);
        QCOMPARE(crowd.join("b").task.about, asked.about);
        crowd.letEveryoneWork();
        QCOMPARE(crowd.status().total.train, 2);
        GLEANER_COMPARE_PART(errorOf(discardBatch(crowd.project(), crowd.job.batch)), "Close the job");
    }

    void filesKeepToThePilotAndGetASecondChance() {
        Crowd crowd(withoutQuestions(), 3);
        QCOMPARE(crowd.exportedLines(JobPart::writing).filter(QRegularExpression(qt(",1$"))).size(), 3);
        const std::string copy = "worker,task,answer\nA,W1,get me to {Oslo}\n";
        QCOMPARE(crowd.importTable(copy).refused.count, 1);
        JobDesign design = must(pauseJob(crowd.project(), crowd.job.id)).design;
        design.fromExample = 0;
        must(saveJob(crowd.project(), crowd.job.id, design));
        QCOMPARE(crowd.importTable(copy).phrasings, 1);
        QCOMPARE(crowd.importTable(copy).known, 1);
    }

    void whatAJobHasAskedForStaysInItsDesign() {
        Crowd crowd;
        crowd.workUntilParted("a");
        must(pauseJob(crowd.project(), crowd.job.id));
        JobDesign design = withoutQuestions();
        design.intents[0].parameters[1].name = "day";
        const CrowdJob saved = must(saveJob(crowd.project(), crowd.job.id, design));
        QVERIFY(!saved.design.intents[0].parameters.at(2).isUsed);
        must(startJob(crowd.project(), crowd.job.id, 0, crowd.progress));
        crowd.letEveryoneWork();
        QCOMPARE(crowd.status().total.train, 8 + 3);
        GLEANER_COMPARE_PART(errorOf(setPolicy(crowd.project(), crowd.job.batch, {}, crowd.progress)), "crowd job");
        GLEANER_COMPARE_PART(errorOf(removeJob(crowd.project(), crowd.job.id)), "has been started");
    }
};

QTEST_GUILESS_MAIN(CrowdTest)
#include "crowd_test.moc"
