#include "core/store/database.h"
#include "tests/support/mistakes.h"
#include "tests/support/rounds.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_server.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <sys/stat.h>

using namespace gleaner;
using namespace gleaner::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QByteArray output;
        QString messages;

        [[nodiscard]] QJsonObject json(int line = 0) const {
            return QJsonDocument::fromJson(output.split('\n').value(line)).object();
        }
    };

    static void start(QProcess& process, const Sandbox& sandbox, const char* arguments) {
        process.setWorkingDirectory(sandbox.path(""));
        // No display either.
        process.setEnvironment({qt("LC_ALL=C"), qt("HOME=") + sandbox.path("")});
        QStringList words = QProcess::splitCommand(qt(arguments));
        if (sandbox.project().isOnServer()) {
            std::ranges::replace(words, qt("test.gleaner"), sandbox.project().path());
        }
        process.start(QCoreApplication::applicationDirPath() + qt("/../gleaner-cli"), words);
    }

    static Outcome run(const Sandbox& sandbox, const char* arguments, const QByteArray& input = {}) {
        QProcess process;
        start(process, sandbox, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {.status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                .output = process.readAllStandardOutput(),
                .messages = QString::fromUtf8(process.readAllStandardError())};
    }

private Q_SLOTS:
    void theWholeLoopRunsFromAScript();
    void theExitStatusTellsBadInputFromWrongUsage();
    void aSimulationPrintsEachStrategysCurve();
    void badRowsAreListedAndCanBeSkipped();
    void usersTextCannotSteerTheTerminal();
    void savesSurviveAFileDialogAndAnotherProgram();
    void anExportGoesThroughAPipeAndLeavesItThere();
    void killedImportLeavesThePoolUnchanged();
    void workIsBackedUpAndKeptInSnapshots();
    void noMessageRepeatsAPassword();
    void whatASearchPrintsCanBePurged();
    void anAuditPrintsTheWorstRowsWithTheirFixes();
    void aListedClusterBecomesAnIntentAndABatch();
    void aTeamWorksThroughFiles();
    void anyModelsPredictionsGiveAThreshold();
    void theLeadsResultsNeedNoDisplay();
    void sequencesAreListedOneToALine();
    void aCrowdJobRunsFromAnApiToTrainingRows();
};

// Defined out here, because moc loses its way in raw strings.

void CommandLineTest::theWholeLoopRunsFromAScript() {
    const Sandbox sandbox;
    sandbox.write("pool [1].jsonl.gz", unlabelled(syntheticTraffic(200, 2)));
    sandbox.write("labels.csv", syntheticTraffic(80));
    sandbox.write("test.tsv", syntheticTraffic(10, 3));
    QCOMPARE(run(sandbox, "new bøt.gleaner --language de").status, 0);
    QCOMPARE(run(sandbox, "import bøt.gleaner \"pool [1].jsonl.gz\" labels.csv --json").json()[u"read"], 1680);
    QCOMPARE(run(sandbox, "import --as test bøt.gleaner test.tsv --json").json()[u"added"], 60);

    const Outcome batch = run(sandbox, "select bøt.gleaner --domain music,alarm --size 5 --strategy qbc-as --seed 3");
    QCOMPARE(batch.output.count('\n'), 10);
    QCOMPARE(batch.json(9)[u"domain"], qt("alarm"));
    QVERIFY(batch.json()[u"score"].isDouble() && batch.json()[u"text"].isString());
    GLEANER_COMPARE_PART(batch.messages, "Batch 2 for alarm: QBC-AS scored every open utterance");
    QVERIFY(batch.output.endsWith(run(sandbox, "batches bøt.gleaner --rows 2").output));
    QCOMPARE(run(sandbox, "discard bøt.gleaner 1").status, 0);
    const QJsonObject status = run(sandbox, "status bøt.gleaner --json").json();
    QVERIFY(status[u"train"] == 480 && status[u"test"] == 60 && status[u"negatives"] == 0 && status[u"batches"] == 1);

    const QJsonObject predicted =
        run(sandbox, "predict bøt.gleaner - --n-best 2", R"({"text": "play some jazz", "id": 9, "confidence": "old"})")
            .json();
    QVERIFY(predicted[u"intent"] == qt("play_music") && predicted[u"id"] == 9 &&
            predicted[u"confidence"].toDouble() > 0.5);
    QCOMPARE(predicted[u"n_best"].toArray().size(), 2);
    QCOMPARE_LT(run(sandbox, "evaluate bøt.gleaner --json").json()[u"ser"].toDouble(1), 0.2);
    QCOMPARE(run(sandbox, "export bøt.gleaner - --format csv").output, bytesOf(sandbox.path("labels.csv")));
}

void CommandLineTest::theExitStatusTellsBadInputFromWrongUsage() {
    const Sandbox sandbox;
    for (const char* wrong : {"", "frobnicate", "select test.gleaner", "select test.gleaner --size 0",
                              "import test.gleaner", "import test.gleaner a --as x", "status test.gleaner --nope"}) {
        QVERIFY2(run(sandbox, wrong).status == 2, wrong);
    }
    for (const char* bad : {"new test.gleaner", "status none.gleaner", "import test.gleaner none.txt",
                            "select test.gleaner --size 1", "evaluate test.gleaner", "export test.gleaner a.xyz"}) {
        const Outcome outcome = run(sandbox, bad);
        QVERIFY2(outcome.status == 1 && outcome.output.isEmpty() && !outcome.messages.isEmpty(), bad);
    }
}

void CommandLineTest::aSimulationPrintsEachStrategysCurve() {
    const Sandbox sandbox;
    sandbox.write("corpus.jsonl", syntheticTraffic(100));
    const QJsonObject study =
        run(sandbox, "simulate corpus.jsonl --domain music --strategy qbc-as --start 5 --size 10 --noise 5% --json")
            .json();
    const QJsonArray ser = study[u"strategies"][u"qbc-as"][u"ser"].toArray();
    QCOMPARE(ser.size(), 7);
    QVERIFY(ser.last().toDouble() < ser.first().toDouble());
    QCOMPARE(study[u"noise"].toDouble(), 0.05);
    GLEANER_COMPARE_PART(qt(run(sandbox, "simulate corpus.jsonl --start 5 --rounds 1").output.toStdString()),
                         "Labels saved");
}

void CommandLineTest::badRowsAreListedAndCanBeSkipped() {
    const Sandbox sandbox;
    const QByteArray rows = "{\"text\": \"fine\"}\n{oops\n";
    const Outcome refused = run(sandbox, "import test.gleaner -", rows);
    QCOMPARE(refused.status, 1);
    GLEANER_COMPARE_PART(refused.messages, "standard input:2: broken JSON");
    GLEANER_COMPARE_PART(refused.messages, "1 row cannot be used. Nothing was imported.\nAdd --skip-bad");
    QCOMPARE(run(sandbox, "import test.gleaner - --skip-bad --json", rows).json()[u"added"], 1);
}

void CommandLineTest::usersTextCannotSteerTheTerminal() {
    const Sandbox sandbox;
    const Outcome conflict = run(sandbox, "import test.gleaner -",
                                 R"({"text": "\u001b[2J", "intent": "a"})"
                                 "\n"
                                 R"({"text": "\u001b[2J", "intent": "b"})");
    GLEANER_COMPARE_PART(conflict.messages, "[2J");
    QVERIFY(!conflict.messages.contains(u'\033'));
}

void CommandLineTest::savesSurviveAFileDialogAndAnotherProgram() {
    GLEANER_ONLY_IN_FILES;
    Sandbox sandbox;
    sandbox.add(Role::train, {labelled("one", "a", "b")});
    for (const char* name : {"test.gleaner", "test.gleaner-shm", "test.gleaner-wal"}) {
        QVERIFY(!bytesOf(sandbox.path(name)).isEmpty()); // As a file dialog does, to find their types.
    }
    QCOMPARE(run(sandbox, "status test.gleaner --json").json()[u"train"], 1);
    sandbox.add(Role::train, {labelled("two", "a", "b")});
    QCOMPARE(run(sandbox, "status test.gleaner --json").json()[u"train"], 2);
}

void CommandLineTest::anExportGoesThroughAPipeAndLeavesItThere() {
    Sandbox sandbox;
    sandbox.add(Role::train, {labelled("one", "a", "b")});
    QCOMPARE(mkfifo(QFile::encodeName(sandbox.path("pipe.csv")).constData(), S_IRWXU), 0);
    QProcess process;
    start(process, sandbox, "export test.gleaner pipe.csv");
    QCOMPARE(bytesOf(sandbox.path("pipe.csv")), "text,domain,intent,slots\none,a,b,[]\n");
    QVERIFY(process.waitForFinished() && process.exitCode() == 0);
    QVERIFY(!QFileInfo(sandbox.path("pipe.csv")).isFile());
}

void CommandLineTest::killedImportLeavesThePoolUnchanged() {
    Sandbox sandbox;
    sandbox.add(Role::pool, {{.text = "already here"}});
    const auto stored = [&] { return sandbox.project().database().integer("SELECT count(*) FROM utterance"); };
    QProcess process;
    start(process, sandbox, "import test.gleaner - --format lines");
    for (int line = 0; line < 300'000; ++line) { // Its input never ends, so it cannot finish first.
        process.write("line " + QByteArray::number(line) + '\n');
    }
    QVERIFY(QTest::qWaitFor([&] { return stored() > 1; }, 60'000));
    sandbox.add(Role::pool, {{.text = "imported meanwhile"}});
    QCOMPARE_GT(stored(), 2); // A living import is left alone.
    process.kill();
    process.waitForFinished();
    QCOMPARE(sandbox.status().pool, 2);
    QCOMPARE(run(sandbox, "check test.gleaner").status, 0);
    sandbox.add(Role::pool, {{.text = "imported later"}});
    QCOMPARE(stored(), 3);

    QCOMPARE(run(sandbox, "move test.gleaner harmed.gleaner --copy").status, 0);
    Database(sandbox.path("harmed.gleaner")).run("DELETE FROM utterance WHERE text = 'already here'");
    const Outcome checked = run(sandbox, "check harmed.gleaner");
    QCOMPARE(checked.status, 1);
    GLEANER_COMPARE_PART(checked.messages, "The pool rows of import 1 should be 1, and are 0.");
}

void CommandLineTest::workIsBackedUpAndKeptInSnapshots() {
    Sandbox sandbox;
    sandbox.add(Role::train, {labelled("hi", "chat", "greet")});
    QCOMPARE(run(sandbox, "restore test.gleaner again.gleaner").status, 1);
    const QByteArray then = run(sandbox, "export test.gleaner -").output;
    QCOMPARE(run(sandbox, "snapshots test.gleaner --save v1").status, 0);
    sandbox.add(Role::train, {labelled("bye", "chat", "part")});
    QCOMPARE(run(sandbox, "snapshots test.gleaner --compare v1 --rows").json()[u"after"][u"intent"], qt("part"));
    QCOMPARE(run(sandbox, "export test.gleaner - --snapshot v1").output, then);
    QCOMPARE(run(sandbox, "restore test.gleaner again.gleaner").status, 0);
    QCOMPARE(run(sandbox, "export again.gleaner -").output, then);
}

void CommandLineTest::noMessageRepeatsAPassword() {
    const Sandbox sandbox;
    for (const char* arguments :
         {"status %1", "status test.gleaner %1", "import test.gleaner %1", "%1", "select test.gleaner --size=%1",
          "move test.gleaner %1", "backups %1", "restore %1 new.gleaner"}) {
        for (const char* address :
             {"postgresql://lea:s3cret@%2Fno%2Fsuch%2Ffolder/bot", "postgresql://lea:s3cret/@/bot"}) {
            const Outcome outcome = run(sandbox, qPrintable(qt(arguments).arg(qt(address))));
            QVERIFY2(!outcome.messages.isEmpty() && !(outcome.messages + qt(outcome.output.data())).contains(u"s3cret"),
                     arguments);
        }
    }
}

void CommandLineTest::whatASearchPrintsCanBePurged() {
    Sandbox sandbox;
    sandbox.add(Role::pool,
                {{.text = "I am Jane Doe", .metadata = R"({"id": 1})"}, {.text = "i am jane doe"}, {.text = "hello"}});
    const Outcome found = run(sandbox, "search test.gleaner JANE --status pool");
    QCOMPARE(found.output, R"({"text": "I am Jane Doe", "status": "pool", "id": 1})" + QByteArray(1, 10));
    const Outcome purged = run(sandbox, "purge test.gleaner -", found.output + R"({"text": "Jane"})");
    GLEANER_COMPARE_PART(purged.messages,
                         "Purged 1 text. With the twins, that was 2 rows. The project had no row for 1 more");
    QCOMPARE(run(sandbox, "import test.gleaner - --json", found.output).json()[u"purged"].toInt(), 1);
    QCOMPARE(run(sandbox, "select test.gleaner --size 5 --test").json()[u"text"].toString(), u"hello");
    QVERIFY(sandbox.status().batches.at(0).mode.isBlind && sandbox.status().batches.at(0).mode.role == Role::test);
}

void CommandLineTest::anAuditPrintsTheWorstRowsWithTheirFixes() {
    Sandbox sandbox;
    QCOMPARE(run(sandbox, "audit test.gleaner").status, 1);
    sandbox.add(Role::train, withMistakes());
    const Outcome top = run(sandbox, "audit test.gleaner --top 40");
    QCOMPARE(top.output.count('\n'), 40);
    QVERIFY(top.json(0)[u"score"].toDouble() > top.json(39)[u"score"].toDouble());
    const Outcome intents = run(sandbox, "audit test.gleaner --only intents");
    QCOMPARE(intents.output.count('\n'), 1);
    QVERIFY(intents.json()[u"text"] == qt(wrongIntentText) && intents.json()[u"intent"] == qt("cancel_alarm"));
    QVERIFY(intents.json()[u"fault"] == qt("intent") && intents.json().value(u"fix")[u"intent"] == qt("set_alarm"));
    QCOMPARE(run(sandbox, "audit test.gleaner --top 0").status, 2);
}

void CommandLineTest::aListedClusterBecomesAnIntentAndABatch() {
    Sandbox sandbox;
    QCOMPARE(run(sandbox, "discover test.gleaner --json").output, "[]\n");
    sandbox.add(Role::pool, unlabelled(syntheticTraffic(100)));
    const QJsonArray listed =
        QJsonDocument::fromJson(run(sandbox, "discover test.gleaner --top 3 --json").output).array();
    QCOMPARE(listed.size(), 3);
    const QJsonValue last = listed.last();
    QVERIFY(last[u"utterances"].toInt() >= 5 && last[u"nearest"].isNull() && !last[u"phrases"].toArray().isEmpty());
    QVERIFY(run(sandbox, "discover test.gleaner").output.contains(last[u"examples"][0].toString().toUtf8()));
    QCOMPARE(run(sandbox, "discover test.gleaner --take nothing_like_it").status, 1);
    QCOMPARE(run(sandbox, "discover test.gleaner --intent ask").status, 1);
    QVERIFY(sandbox.status().batches.empty());
    const QByteArray take = "discover test.gleaner --size 4 --domain new --take " + last[u"name"].toString().toUtf8();
    const Outcome taken = run(sandbox, take.constData());
    QCOMPARE(taken.output.count('\n'), 4);
    QVERIFY(taken.json()[u"domain"] == qt("new") && taken.json()[u"batch"] == 1);
    QCOMPARE(sandbox.status().batches.at(0).intents, Texts{last[u"name"].toString().toStdString()});
}

void CommandLineTest::aTeamWorksThroughFiles() {
    const Sandbox sandbox;
    sandbox.write("pool.txt", "hi\nbye\n");
    sandbox.write("ann.csv", "text,intent\nhi,greet\nbye,leave\n");
    sandbox.write("rest.csv", "Text;Label;Worker\nHi;greet;bo\nbye;greet;bo\nhi;leave;cy\n");
    for (const char* step :
         {"new t.gleaner", "import t.gleaner pool.txt", "select t.gleaner --size 2", "people t.gleaner --add ann,bo,cy",
          "assign t.gleaner 1 --annotations 3 --threshold 0.67 --people ann,bo,cy",
          "import t.gleaner ann.csv --as annotations --annotator ann", "import t.gleaner rest.csv --as annotations"}) {
        QCOMPARE(run(sandbox, step).status, 0);
    }
    const Outcome exported = run(sandbox, "export t.gleaner -");
    QCOMPARE(exported.json()[u"intent"], QJsonValue(qt("greet")));
    GLEANER_COMPARE_PART(exported.messages, "Exported 1 row. Left out 1 as pending and 0 as disputed.");
    QCOMPARE(run(sandbox, "import t.gleaner rest.csv --as annotations --json").json()[u"added"], QJsonValue(0));
    QCOMPARE(run(sandbox, "agreement t.gleaner --json").json()[u"same_intent"], QJsonValue(0.25));
    QCOMPARE(run(sandbox, "export t.gleaner votes.csv --what annotations").status, 0);
    GLEANER_COMPARE_PART(QString::fromUtf8(run(sandbox, "aggregate votes.csv").output), "hi,greet,0.66");
    QCOMPARE(run(sandbox, "accept t.gleaner --threshold 1 --json").json()[u"disputed"], QJsonValue(1));
    QCOMPARE(run(sandbox, "accept t.gleaner --threshold 3/2").status, 2);
    GLEANER_COMPARE_PART(run(sandbox, "assign t.gleaner 1 --annotations 3 --people ann,bo").messages, "needs 3 people");
}

void CommandLineTest::anyModelsPredictionsGiveAThreshold() {
    const Sandbox sandbox;
    sandbox.write(
        "p.csv",
        "Results\n\nTruth;Predicted;Confidence\na;a;0,9\nb;A;0,7000000001\nb;b;0,70000000012\n;a;20%\nb;b;0,1\n");
    const QJsonObject cheapest = run(sandbox, "threshold p.csv --incorrect 5 --unknown 1 --json").json();
    QCOMPARE(cheapest[u"threshold"], 0.70000000012);
    QVERIFY(cheapest[u"cost"] == 2 && cheapest[u"correct"] == 3 && cheapest[u"incorrect"] == 0 &&
            cheapest[u"unknown"] == 2);
    QCOMPARE(run(sandbox, "threshold - --sale 10,50%,10% --json", bytesOf(sandbox.path("p.csv"))).json()[u"cost"], 2);
    QCOMPARE(run(sandbox, "threshold p.csv --intent-costs a=0:1 --json").json()[u"threshold"], 0);
    QCOMPARE(run(sandbox, "evaluate p.csv --json").json()[u"intent_accuracy"], 0.75);
    GLEANER_COMPARE_PART(QString::fromUtf8(run(sandbox, "threshold p.csv").output), "Ship “p” with a threshold of");
    QCOMPARE(run(sandbox, "threshold p.csv --incorrect nan").status, 2);
    QCOMPARE(run(sandbox, "threshold p.csv --report p.csv").status, 1);

    sandbox.write("intent_errors.json",
                  R"([{"text": "hi", "intent": "a", "intent_prediction": {"name": "b", "confidence": 0.5}}])");
    GLEANER_COMPARE_PART(run(sandbox, "threshold intent_errors.json").messages, "--successes");
}

void CommandLineTest::theLeadsResultsNeedNoDisplay() {
    NewDomain project;
    project.round();
    QCOMPARE(run(project, "progress test.gleaner --json").json()[u"targets"][u"cinema"][u"rounds"][1][u"labels"], 30);
    QCOMPARE(QJsonDocument::fromJson(run(project, "rounds test.gleaner --json").output)[0][u"picked"], 30);
    QCOMPARE(run(project, "costs test.gleaner --save shop --incorrect 9 --unknown 2").status, 0);
    QCOMPARE(run(project, "threshold test.gleaner --json").json()[u"cost_of_incorrect"], 9);
    QCOMPARE(run(project, "curves test.gleaner --repeats 1 --json").json()[u"sizes"][0][u"bars"].toArray().size(), 9);
    const char* study = "simulate test.gleaner --domain music --strategy qbc-as --start 5 --size 5 --rounds 2 --json";
    QCOMPARE(run(project, study).json()[u"strategies"][u"qbc-as"][u"ser"].toArray().size(), 3);
    QCOMPARE(run(project, "test-set test.gleaner --size 2000").output.count("\"text\"") > 1500, true);

    QCOMPARE(run(project, "report test.gleaner r.html --no-curves --charts charts").status, 0);
    QVERIFY(bytesOf(project.path("r.html")).count("<svg") >= 10);
    QVERIFY(bytesOf(project.path("charts/cost.png")).startsWith("\x89PNG") &&
            QFile::exists(project.path("charts/payoff-1.csv")));
}

void CommandLineTest::sequencesAreListedOneToALine() {
    const Sandbox sandbox;
    QCOMPARE(run(sandbox, "sequences from to").output, "from\nto\nfrom,to\nto,from\n");
    QCOMPARE(run(sandbox, "sequences a b c d e f g h").output.count('\n'), 109'600);
    QCOMPARE(run(sandbox, "sequences a b c --required a --exclusive b+c --count").output, "5\n");
    GLEANER_COMPARE_PART(run(sandbox, "sequences a b c d e f g h i j k l").messages, "too many to list");
    QCOMPARE(run(sandbox, "sequences a a").status, 1);
}

void CommandLineTest::aCrowdJobRunsFromAnApiToTrainingRows() {
    const Sandbox sandbox;
    sandbox.write("api.yaml", "openapi: 3.1.0\npaths:\n  /trips:\n    get:\n      operationId: findTrips\n"
                              "      parameters: [{name: vehicle, in: query, schema: {enum: [bus, tram]}}]\n");
    sandbox.write("design.json", run(sandbox, "design api.yaml --domain travel").output.toStdString());
    GLEANER_COMPARE_PART(qt(run(sandbox, "job test.gleaner trips --design design.json").output.simplified().data()),
                         "Phrasings: 7. Judgments: 21. That costs 1.12");
    QVERIFY(run(sandbox, "job-export test.gleaner trips -").output.contains("\nW1,find_trips,"));
    sandbox.write("written.csv", "Who,task,Reply\nann,W1,is there a {ferry} that I could take\nbo,W1,no braces\n");
    const Outcome written =
        run(sandbox, "job-import test.gleaner trips written.csv --worker who --answers reply --json");
    QVERIFY(written.json()[u"phrasings"] == 1 && written.messages.contains(u"written.csv:3: A value is missing"));

    const QByteArray task =
        run(sandbox, "job-export test.gleaner 1 - --what judging").output.split('\n').at(1).split(',').at(0);
    sandbox.write("judged.csv",
                  qt("worker,task,answer\nbo,%1,yes\ncy,%1,no\ndi,%1,yes\n").arg(qt(task.data())).toStdString());
    QCOMPARE(run(sandbox, "job-import test.gleaner trips judged.csv").status, 0);
    QCOMPARE(run(sandbox, "export test.gleaner -").json()[u"slots"][0][u"label"], qt("vehicle"));
    QCOMPARE(run(sandbox, "job test.gleaner trips --json").json()[u"accepted"], 1);
    QCOMPARE(run(sandbox, "job test.gleaner trips --verify ABC").status, 1);
    QCOMPARE(run(sandbox, "job-export test.gleaner trips judged.csv --what payments").status, 1);
}

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
