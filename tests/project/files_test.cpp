#include "core/store/database.h"
#include "tests/support/refusal.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_server.h"

#include <future>

using namespace gleaner;
using namespace gleaner::test;

namespace {

std::string manyLines(int count) {
    std::string lines;
    for (int line = 0; line < count; ++line) {
        lines += "utterance number " + std::to_string(line) + '\n';
    }
    return lines;
}

std::int64_t storedRows(const Sandbox& sandbox) {
    return sandbox.project().database().integer(
        "SELECT (SELECT count(*) FROM utterance) + (SELECT count(*) FROM import) + "
        "(SELECT count(*) FROM domain) + (SELECT count(*) FROM history)");
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void rowsComeBackExactlyAsTheyWentIn() {
        Sandbox sandbox;
        std::vector<Row> rows{
            labelled(" Wake 😀 at 7\n", "alarm", "set", {{Offset{11}, Offset{12}, "time", R"({"value": "07:00"})"}}),
            labelled("no slots'); DROP TABLE utterance; --", "alarm", "set"),
            {.text = "nobody looked", .meaning = {.domain = "alarm", .intent = "set"}},
            labelled("only a span", "alarm", "", {span(0, 4, "x")}),
            labelled("NO  LOOK", "a", "b"),
            labelled("no look", "a", "b")};
        rows[0].metadata = R"({"id": 7, "tags": ["a"]})";
        for (const auto& [role, part] : {std::pair(Role::pool, ExportPart::pool),
                                         {Role::train, ExportPart::train},
                                         {Role::test, ExportPart::test},
                                         {Role::negatives, ExportPart::negatives}}) {
            const ImportReport report = sandbox.add(role, rows);
            QCOMPARE((std::array{report.read, report.added, report.duplicates(), report.intents, report.spans}),
                     (std::array<std::int64_t, 5>{6, 5, 1, 2, 2}));
            QCOMPARE(sandbox.exported(part), rows);
        }
    }

    void withoutARoleLabelledRowsTrainAndOthersJoinThePool() {
        Sandbox sandbox;
        const ImportReport report =
            must(sandbox.import({.files = {sandbox.write("a.csv", "text,intent\nhi,greet\nwho knows,\n"),
                                           sandbox.write("b.txt", "HI\nmore")}}));
        QCOMPARE(report.toPool, 3);
        QCOMPARE(sandbox.status().total.train, 1);
        QCOMPARE(sandbox.exported(ExportPart::pool), (std::vector<Row>{{.text = "who knows"}, {.text = "more"}}));
    }

    void aBotsGuessesNeverBecomeLabels() {
        Sandbox sandbox;
        const QString log = sandbox.write("log.csv", "text,intent,Confidence\nhi,greet,0.4\n");
        QCOMPARE(sandbox.import({.files = {log}}).error().kind, Error::Kind::needsRole);
        must(sandbox.import({.files = {log}, .role = Role::pool}));
        QCOMPARE(sandbox.status().total.train, 0);
        QVERIFY(sandbox.status().schema.intents.empty());
        QCOMPARE(sandbox.exported(ExportPart::pool).at(0).meaning.intent, "greet");
    }

    void aRowWithoutADomainFindsOne() {
        Sandbox sandbox;
        sandbox.add(Role::train,
                    {labelled("1", "alarm", "set"), labelled("2", "alarm", "stop"), labelled("3", "music", "stop")});
        sandbox.add(Role::train, {labelled("4", "", "SET"), labelled("5", "", "greet"), labelled("6", "", "play"),
                                  labelled("7", "Music", "play")});
        const QString ambiguous = sandbox.write("a.csv", "text,intent\n8,stop\n");
        GLEANER_COMPARE_PART(describe(sandbox.import({.files = {ambiguous}}).error().badRows.listed.at(0)),
                             "a.csv:2: the intent “stop” is in both");
        must(sandbox.import({.files = {ambiguous}, .domain = "timer"}));
        QStringList names;
        for (const Row& row : sandbox.exported(ExportPart::train)) {
            names << qt(row.meaning.domain + '/' + row.meaning.intent);
        }
        QCOMPARE(names.mid(3).join(u' '), u"alarm/set default/greet music/play music/play timer/stop");
    }

    void aBadRowChangesNothingUnlessTheUserSkipsIt() {
        Sandbox sandbox;
        ImportRequest request{.files = {sandbox.write("good.csv", "text,intent\nhi,greet\n"),
                                        sandbox.write("pool.txt", manyLines(100'000) + "\xFF\nlast")}};
        const Error error = sandbox.import(request).error();
        QCOMPARE(error.kind, Error::Kind::badRows);
        QCOMPARE(error.badRows.listed.at(0).line, 100'001);
        QCOMPARE(storedRows(sandbox), 0);
        request.skipBad = true;
        QCOMPARE(must(sandbox.import(request)).skipped.count, 1);
        QCOMPARE(sandbox.status().pool, 100'001);
    }

    void trainingRowsMustHaveALabel() {
        Sandbox sandbox;
        const auto result = sandbox.import({.files = {sandbox.write("a.txt", "hi")}, .role = Role::train});
        GLEANER_COMPARE_PART(result.error().badRows.listed.at(0).cause, "no intent and no span");
    }

    void aCancelledImportIsNeverSeenAndLeavesNothing() {
        Sandbox sandbox;
        const ImportRequest request{.files = {sandbox.write("pool.txt", manyLines(1'500'000))}};
        Progress progress;
        auto import = std::async(
            onOwnConnection(sandbox.project(),
                            [&](const Project& own, Progress&) { return importFiles(own, request, progress); }),
            std::ref(progress));
        while (sandbox.project().database().integer("SELECT 1 FROM utterance LIMIT 1") == 0) {
            std::this_thread::yield();
        }
        {
            const Transaction holdingItUp(sandbox.project().database(), Transaction::writing);
            QCOMPARE(must(statusOf(must(Project::open(sandbox.project().path())), sandbox.progress)).pool, 0);
            progress.cancel();
        }
        QCOMPARE(import.get().error().kind, Error::Kind::cancelled);
        QCOMPARE(storedRows(sandbox), 0);
    }

    void aFullDiskFailsClearlyAndChangesNothing() {
        GLEANER_ONLY_IN_FILES;
        Sandbox sandbox;
        sandbox.project().database().script("PRAGMA max_page_count = 150");
        GLEANER_COMPARE_PART(errorOf(sandbox.import({.files = {sandbox.write("pool.txt", manyLines(200'000))}})),
                             "is full");
        QCOMPARE(storedRows(sandbox), 0);
    }

    void labelsAndNamesAreUnseenUntilTheirImportIsPublished() {
        Sandbox sandbox;
        std::optional<Refusal> stuck(std::in_place, sandbox.project().database(), "DELETE", "utterance");
        std::optional<Refusal> late(std::in_place, sandbox.project().database(), "INSERT", "history");
        QVERIFY(!sandbox.import({.files = {sandbox.write("a.jsonl", synthetic("alarm", 10))}}));
        QCOMPARE(sandbox.project().database().integer("SELECT count(*) FROM imported_label"), 10);
        QVERIFY(sandbox.status().total.train == 0 && sandbox.status().schema.domains.empty() &&
                sandbox.exported(ExportPart::train).empty());
        stuck.reset();
        late.reset();
        sandbox.add(Role::train, {labelled("hi", "ALARM", "greet")});
        QCOMPARE(sandbox.exported(ExportPart::train), std::vector{labelled("hi", "ALARM", "greet")});
        QCOMPARE(sandbox.project().database().integer("SELECT count(*) FROM imported_label"), 1);
    }

    void aFileCanBeImportedAgainAsItGrows() {
        Sandbox sandbox;
        std::vector<Row> rows = synthetic("alarm", 20);
        sandbox.add(Role::train, {rows.begin(), rows.begin() + 15});
        std::vector<Row> retyped = rows;
        retyped[0].meaning.domain = "ALARM";
        const ImportReport report = sandbox.add(Role::train, retyped);
        QCOMPARE(report.added, 5);
        QCOMPARE(report.conflicts.count, 0);
        QCOMPARE(sandbox.exported(ExportPart::train), rows);
    }

    void aDifferingLabelIsReportedAsAConflict() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("at noon", "alarm", "set", {span(3, 7, "time")})});
        QCOMPARE(sandbox.add(Role::train, {labelled("At  noon", "alarm", "set", {span(4, 8, "time")})}).conflicts.count,
                 0);
        GLEANER_COMPARE_PART(
            sandbox.add(Role::train, {labelled("at noon", "alarm", "set")}).conflicts.listed.at(0).cause,
            "other slots");
        GLEANER_COMPARE_PART(sandbox.add(Role::negatives, {{.text = "AT NOON"}}).conflicts.listed.at(0).cause,
                             "a negative here, but “alarm/set”");
    }

    void anExportNeverReplacesAFileBySurprise() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("hi", "chat", "greet")});
        ExportRequest request{.file = sandbox.write("out.csv", "my notes")};
        const auto run = [&] { return exportRows(sandbox.project(), request, sandbox.progress); };
        QCOMPARE(run().error().kind, Error::Kind::fileExists);
        QCOMPARE(bytesOf(request.file), "my notes");
        request.overwrite = true;
        QCOMPARE(must(run()).rows, 1);
        request.overwrite = false;
        sandbox.add(Role::train, {labelled("bye", "chat", "leave")});
        QCOMPARE(must(run()).rows, 2);
        request = {.file = sandbox.project().path(), .format = "csv", .overwrite = true};
        GLEANER_COMPARE_PART(errorOf(run()), isOnServer() ? "Cannot write" : "the project itself");
    }

    void aCancelledExportLeavesTheOldFile() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("hi", "chat", "greet")});
        sandbox.progress.cancel();
        QVERIFY(!exportRows(sandbox.project(), {.file = sandbox.write("out.csv", "old"), .overwrite = true},
                            sandbox.progress));
        QCOMPARE(bytesOf(sandbox.path("out.csv")), "old");
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
