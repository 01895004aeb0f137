#include "core/formats/input_limits.h"
#include "core/formats/json_writer.h"
#include "core/formats/output_bundle.h"
#include "core/project/past_imports.h"
#include "core/project/places.h"
#include "core/project/purging.h"
#include "core/project/row_edits.h"
#include "tests/support/reading.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

constexpr std::string_view mixed =
    "text,intent\nplay jazz,play\nwake me,alarm\nwhat is love,out_of_scope\nsomething else,\n";
constexpr std::string_view bot = "nlu:\n- intent: order\n  examples: |\n    - a [large](size) pizza\n"
                                 "- intent: nlu_fallback\n  examples: |\n    - who are you\n"
                                 "- synonym: big\n  examples: |\n    - huge one\n    - large\n"
                                 "- regex: zip\n  examples: |\n    - \\d{5}\n";

std::array<std::int64_t, 3> countsIn(Sandbox& sandbox) {
    const Status status = sandbox.status();
    return {status.pool, status.total.train, status.negatives};
}

} // namespace

class ImportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void anImportIsUndoneAsAWholeAndCanComeBack() {
        Sandbox sandbox;
        const Revision first = must(sandbox.import({.files = {sandbox.write("a.csv", mixed)}})).revision;
        must(sandbox.import({.files = {sandbox.write("later.txt", "something else\nanother\n")}}));
        QCOMPARE(countsIn(sandbox), (std::array<std::int64_t, 3>{2, 2, 1}));
        sandbox.undo(first);
        QCOMPARE(countsIn(sandbox), (std::array<std::int64_t, 3>{2, 0, 0}));
        QCOMPARE(textsOf(sandbox.listed()), (Texts{"something else", "another"}));
        QVERIFY(sandbox.status().schema.intents.empty());
        const std::vector<PastImport> imports = must(pastImports(sandbox.project()));
        QVERIFY(imports.size() == 2 && imports[1].isUndone && imports[1].labels == 3 &&
                imports[1].files == QStringList{qt("a.csv")});
        sandbox.redo(first);
        QCOMPARE(countsIn(sandbox), (std::array<std::int64_t, 3>{2, 2, 1}));
        QCOMPARE(sandbox.exported(ExportPart::train).at(0).meaning.intent, "play");
    }

    void aFileWhoseImportWasUndoneImportsAgain() {
        Sandbox sandbox;
        const ImportRequest request{.files = {sandbox.write("a.csv", mixed)}};
        sandbox.undo(must(sandbox.import(request)).revision);
        QCOMPARE(must(sandbox.import(request)).added, 4);
        QCOMPARE(countsIn(sandbox), (std::array<std::int64_t, 3>{1, 2, 1}));
    }

    void laterWorkOutlastsTheUndoingOfItsImport() {
        Sandbox sandbox;
        const Revision revision = must(sandbox.import({.files = {sandbox.write("a.csv", mixed)}})).revision;
        must(relabelRows(sandbox.project(), sandbox.ids({"wake me"}), {"default", "play"}, sandbox.progress));
        sandbox.undo(revision);
        const std::vector<Row> rows = sandbox.exported(ExportPart::train);
        QCOMPARE(textsOf(rows), Texts{"wake me"});
        QCOMPARE(rows[0].meaning.intent, "play");
    }

    void aWaitingBatchKeepsItsRowsAndItsDomain() {
        Sandbox sandbox;
        const Revision revision =
            must(sandbox.import({.files = {sandbox.write("a.csv", mixed)}, .domain = "home"})).revision;
        must(sandbox.select({.targets = {{.domain = "home"}}, .size = 1, .strategy = "rand-uniform"}));
        sandbox.undo(revision);
        const Status status = sandbox.status();
        QCOMPARE(status.batches.at(0).domain, "home");
        QCOMPARE(status.batches.at(0).size, 1);
    }

    void aPreviewTellsWhatTheImportDoesAndStoresNothing() {
        Sandbox sandbox;
        const ImportRequest request{.files = {sandbox.write("a.csv", std::string(mixed) + "too,many,cells\n")},
                                    .skipBad = true};
        const ImportPreview preview = must(previewImport(sandbox.project(), request, std::nullopt, sandbox.progress));
        QCOMPARE(sandbox.project().revision(), 0);
        using enum Role;
        QVERIFY(std::ranges::equal(preview.rows, std::array{train, train, negatives, pool}, {},
                                   &ImportPreview::Shown::role));
        QCOMPARE(preview.report.skipped.listed.at(0).line, 6);
        QVERIFY(!must(previewImport(sandbox.project(), request, 2, sandbox.progress)).isWhole);
        const ImportReport report = must(sandbox.import(request));
        QVERIFY(report.read == preview.report.read && report.intents == 3 && preview.report.negatives == 1);
    }

    void aLanguageOrASplitTakesItsRowsAndCountsTheOthers() {
        Sandbox sandbox;
        const QString file = sandbox.write(
            "a.csv", "text,intent,language,split\nhi,greet,en-US,train\nhallo,greet,de,train\nhey,greet,,test\n");
        const ImportReport report = must(sandbox.import({.files = {file}, .language = "en"}));
        QVERIFY(report.losses.countOf("other_language") == 1 && report.losses.countOf("test_split") == 1);
        GLEANER_COMPARE_PART(qt(sandbox.exported(ExportPart::train).at(1).metadata), R"("language": "en")");
        QCOMPARE(must(sandbox.import({.files = {file}, .role = Role::test, .split = "Test"})).read, 1);
    }

    void theNameOfADataSetDoesNotHideItsSplit() {
        Sandbox sandbox;
        const QString file = sandbox.write(
            "a.csv", "text,intent,split,dataset\nhi,greet,train,clinc\nhey,greet,test,clinc\nho,greet,,train\n");
        QCOMPARE(must(sandbox.import({.files = {file}, .split = "train"})).read, 2);
    }

    void aBotsListsAndFallbacksGoBackWithItsExamples() {
        Sandbox sandbox;
        const QString file = sandbox.write("nlu.yml", bot);
        QCOMPARE(must(sandbox.import({.files = {file}})).negatives, 1);
        QCOMPARE(must(sandbox.import({.files = {file}})).revision, 0);
        sandbox.add(Role::negatives, {labelled("book a flight", "travel", "book")});
        QCOMPARE(must(exportRows(sandbox.project(), {.file = sandbox.path("out.yml")}, sandbox.progress)).negatives, 1);
        const Reading back = readingOf(sandbox.path("out.yml"));
        QCOMPARE(back.rows(), readingOf(file).rows());
        QCOMPARE(back.findings.lists, readingOf(file).findings.lists);
        QCOMPARE(must(previewExport(sandbox.project(), {.file = qt("out.csv")}, sandbox.progress))
                     .losses.countOf("entity_lists"),
                 2);

        const QString leftOver =
            writeFile(cacheFolderOf(sandbox.project().path()) + qt("/scratch-killed/export"), "huge one");
        must(purgeFile(sandbox.project(), sandbox.write("gone.txt", "Huge one"), {}, sandbox.progress));
        QVERIFY(!sandbox.storedBytes().contains("huge one") && !QFile::exists(leftOver));
    }

    void aBotsGuessNeverLeavesAsALabelForAnotherTool() {
        Sandbox sandbox;
        sandbox.add(Role::pool, {labelled("play jazz", "music", "play")});
        must(exportRows(sandbox.project(),
                        {.file = sandbox.path("tasks.json"), .part = ExportPart::pool, .format = "label-studio"},
                        sandbox.progress));
        QVERIFY(!readingOf(sandbox.path("tasks.json")).records.at(0).meaning.isLabelled());
    }

    void noBotIsWrittenWithoutAnyIntent() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("play jazz", "music", "", {span(5, 9, "genre")})});
        GLEANER_COMPARE_PART(
            errorOf(exportRows(sandbox.project(), {.file = sandbox.path("nlu.yml")}, sandbox.progress)),
            "has an intent");
        QVERIFY(!QFile::exists(sandbox.path("nlu.yml")));
    }

    void aFolderIsReplacedOnlyIfNothingOfTheUsersIsLost() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("play jazz", "music", "play")});
        ExportRequest request{.file = sandbox.path("seq"), .format = "seq"};
        must(exportRows(sandbox.project(), request, sandbox.progress));
        must(exportRows(sandbox.project(), request, sandbox.progress));
        writeFile(sandbox.path("seq/notes.txt"), "mine");
        GLEANER_COMPARE_PART(errorOf(exportRows(sandbox.project(), request, sandbox.progress)),
                             "not an unchanged export");
        request.overwrite = true;
        GLEANER_COMPARE_PART(errorOf(exportRows(sandbox.project(), request, sandbox.progress)), "notes.txt");
        QCOMPARE(bytesOf(sandbox.path("seq/notes.txt")), "mine");
        QCOMPARE(QDir(sandbox.path(".")).entryList({qt(".gleaner-*")}, QDir::Dirs | QDir::Hidden), QStringList());
    }

    void filesSideBySideAreReadOneByOne() {
        const Sandbox sandbox;
        for (const char* name : {"files", "files.zip"}) {
            OutputBundle bundle(sandbox.path(name));
            for (const auto& [file, bytes] : {std::pair("a.txt", "one\n"),
                                              {"deep/b.csv", "text\ntwo\n"},
                                              {"README.txt", "about\n"},
                                              {".hidden.txt", "no\n"},
                                              {"package.json", "{\"version\": 1}"},
                                              {"c.png", "\x89PNG"}}) {
                OutputFile part = bundle.add(qt(file));
                part.write(bytes);
                part.commit();
            }
            bundle.commit();
            const Reading reading = readingOf(sandbox.path(name));
            QCOMPARE(textsOf(reading.rows()), (Texts{"one", "two"}));
            QCOMPARE(reading.lost("other_files"), 3);
        }
    }

    void anArchiveThatUnpacksBeyondReasonIsRefusedUnread() {
        const Sandbox sandbox;
        OutputBundle bundle(sandbox.path("small.zip"));
        OutputFile part = bundle.add(qt("a.txt"));
        part.write("hello\n");
        part.commit();
        bundle.commit();
        QByteArray bytes = bytesOf(sandbox.path("small.zip"));
        bytes[bytes.indexOf("PK\1\2") + 27] = '\x40'; // The top byte of the size that its directory states.
        GLEANER_COMPARE_PART(readingOf(sandbox.write("large.zip", bytes.toStdString())).faults.join(u' '),
                             "times its size");
        GLEANER_COMPARE_PART(readingOf(sandbox.write("cut.zip", bytes.left(40).toStdString())).faults.join(u' '),
                             "cut short");
    }

    void aListOfRowsMayBeOneLineOfAnyLengthAndAFaultNamesItsLine() {
        const Sandbox sandbox;
        std::string list = "[";
        const std::string row = JsonObject().text("text", std::string(9000, 'a')).json() + ',';
        while (list.size() < limits::lineBytes + row.size()) {
            list += row;
        }
        QCOMPARE(readingOf(sandbox.write("long.json", list + "]")).records.size(), list.size() / row.size());
        GLEANER_COMPARE_PART(
            readingOf(sandbox.write("a.json", "[\n{\"text\": \"a\"},\n{\"text\":\n b}]")).faults.join(u' '),
            "a.json:4: broken JSON");
        GLEANER_COMPARE_PART(readingOf(sandbox.write("b.json", "[\n{\"text\": \"a\"},\n")).faults.join(u' '),
                             "cut short");
        GLEANER_COMPARE_PART(
            readingOf(sandbox.write("c.json", "[{\"a\":" + std::string(100'000, '['))).faults.join(u' '), "nested");
    }
};

QTEST_GUILESS_MAIN(ImportsTest)
#include "imports_test.moc"
