#include "core/project/backups.h"
#include "core/project/labelling_config.h"
#include "core/project/value_listing.h"
#include "tests/support/samples.h"
#include "tests/support/window_driver.h"
#include "ui/team/policy_dialog.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDateTime>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTreeWidget>

#include <xlsxwriter.h>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// A lead at the window of an empty project.
struct Lead : Sandbox, WindowDriver {
    Lead() : WindowDriver(project().path()) {}

    /// The visible cells, between bars.
    QStringList lines(const char* table) {
        const auto* view = find<QTreeWidget>(table);
        QStringList all;
        for (int line = 0; line < view->topLevelItemCount(); ++line) {
            QStringList cells;
            for (int column = 0; column < view->columnCount(); ++column) {
                if (!view->isColumnHidden(column)) {
                    cells << view->topLevelItem(line)->text(column).trimmed();
                }
            }
            all << cells.join(u'|');
        }
        return all;
    }
    QString firstRow() { return lines("previewRows").value(0); }
    QString choice(const char* box) { return find<QComboBox>(box)->currentText(); }
    void typeInto(const char* field, const char* text) {
        find(field)->setFocus();
        type(text);
    }
    [[nodiscard]] bool mayProceed() { return find<QDialog>()->findChild<QWidget*>(qt("proceed"))->isEnabled(); }
    void importAsItIs(const QString& file) {
        const Revision before = project().revision();
        drop({file});
        click("proceed");
        waitFor([&] { return project().revision() > before && shows("notice"); });
    }
};

/// What an export suggests.
QString namedAfter(const Sandbox& sandbox, const char* ending) {
    return sandbox.path(qPrintable(titleOfProject(sandbox.project().path()) + qt(ending)));
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void aPlainFileIsPreviewedAndOneEnterAway() {
        Lead lead;
        const std::vector rows{labelled("wake me at 7", "alarm", "set", {span(11, 12, "time")}), Row{"<b>hello"}};
        lead.drop({lead.write("rows.jsonl", rows)});
        QTRY_COMPARE(lead.lines("previewRows"),
                     (QStringList{qt("wake me at 7|time|alarm / set|Training"), qt("<b>hello|||Pool")}));
        QCOMPARE(lead.choice("format"), u"Found: Gleaner's rows (JSON Lines)");
        QVERIFY(!lead.shows("textColumn") && !lead.shows("split") && !lead.shows("bot") && !lead.shows("findings"));
        QCOMPARE(lead.status().total.train, 0);
        lead.press(Qt::Key_Return);
        GLEANER_COMPARE_PART(lead.notice(), "Read 2 rows"); // Until then, the only button is that of the advice.
        QCOMPARE(lead.status().total.train, 1);

        lead.click("act");
        QTRY_COMPARE(lead.notice(), u"Undone: importing rows.jsonl");
        QVERIFY(lead.status().total.train == 0 && lead.status().pool == 0);
        lead.press(Qt::Key_Y, Qt::ControlModifier);
        QTRY_COMPARE(lead.status().pool, 1);
    }

    void onlyTheSpanOfAPreviewedTextIsTinted() {
        Lead lead;
        lead.drop({lead.write("rows.jsonl",
                              std::vector{labelled("tomorrow at the usual place", "a", "b", {span(0, 8, "day")})})});
        QTRY_COMPARE(lead.lines("previewRows").size(), 1);
        const auto* view = lead.find<QTreeWidget>("previewRows");
        view->window()->resize(1200, 600); // The tests' screen is narrower than the text needs.
        QTRY_VERIFY(view->columnWidth(0) > 300);
        const QImage cell = view->viewport()->grab(view->visualRect(view->model()->index(0, 0))).toImage();
        const QFontMetrics font = view->fontMetrics();
        const auto above = [&](const char* start) {
            return cell.pixel(font.horizontalAdvance(qt(start)), ((cell.height() - font.height()) / 2) + 1);
        };
        const QRgb ground = cell.pixel(cell.width() - 2, cell.height() / 2);
        QVERIFY(above("tomo") != ground);
        QCOMPARE(above("tomorrow at the usu"), ground);
    }

    void aDoubtAsksForARoleAndBadRowsAreListedFirst() {
        Lead lead;
        lead.drop({lead.write("guesses.csv", "text,intent,confidence\nfine,a,0.5\n,b,0.1\n")});
        GLEANER_COMPARE_PART(lead.textOf("complaint"), "Choose a role");
        QVERIFY(!lead.mayProceed());
        QCOMPARE(lead.lines("badRows"), QStringList{qt("guesses.csv|3|the text is empty")});
        lead.pick("role", "Training");
        QTRY_COMPARE(lead.firstRow(), u"fine|a|Training");
        QCOMPARE(lead.find<QAbstractButton>("proceed")->text(), u"Import the other rows");
        lead.click("proceed");
        QTRY_COMPARE(lead.status().total.train, 1);
    }

    void anImportThatDidNotWaitComesBackWithItsSettings() {
        Lead lead;
        lead.drop({lead.write("rows.csv", "text,intent\nfine,a\n,b\n")});
        auto* dialog = lead.window().findChild<QDialog*>(); // Before any event, and so before any preview.
        dialog->findChild<QLineEdit*>(qt("domain"))->setText(qt("bank"));
        dialog->accept();
        QCOMPARE(lead.lines("badRows").size(), 1);
        QCOMPARE(lead.firstRow(), u"fine|bank / a|Training");
        QCOMPARE(lead.status().total.train, 0);
    }

    void theWholeFileIsCheckedAfterItsStart() {
        Lead lead;
        std::string table = "text,intent\n";
        for (int row = 0; row < 3000; ++row) {
            table += "row " + std::to_string(row) + ",a\n";
        }
        lead.drop({lead.write("long.csv", table + "row 1,b\n")});
        GLEANER_COMPARE_PART(lead.lines("conflicts").value(0), "long.csv|3,002|");
        GLEANER_COMPARE_PART(lead.textOf("counts"), "3,001");
        lead.press(Qt::Key_Escape);
        QCOMPARE(lead.status().total.train, 0);
    }

    void anEncodingMendsARefusal() {
        Lead lead;
        lead.drop({lead.write("old.txt", "caf\xE9\n")});
        lead.find("complaint");
        QVERIFY(!lead.mayProceed());
        lead.pick("encoding", "windows-1252");
        QTRY_COMPARE(lead.firstRow(), u"café|Pool");
        QVERIFY(!lead.shows("complaint"));
    }

    void aFolderIsReadInOneLanguageAndSplit() {
        Lead lead;
        QVERIFY(QDir().mkpath(lead.path("corpus")));
        lead.write("corpus/a.csv", "text,intent,language,split\nhi,greet,en,train\nhallo,greet,de,test\n");
        lead.write("corpus/b.csv", "text,intent,language,split\ntag,greet,de,train\n");
        lead.command("import a folder");
        lead.chooseFile(lead.path("corpus"));
        lead.pick("language", "de");
        lead.pick("split", "train");
        QTRY_COMPARE(lead.lines("previewRows"), QStringList{qt("tag|greet|Training")});
        GLEANER_COMPARE_PART(lead.find<QListWidget>("losses")->item(0)->text(), "First in a.csv, line 2.");
        lead.click("proceed");
        GLEANER_COMPARE_PART(lead.notice(), "another language");
        QCOMPARE(textsOf(lead.exported(ExportPart::train)), Texts{"tag"});
    }

    void columnsAreMappedByHand() {
        Lead lead;
        lead.drop({lead.write("odd.csv", "said,meant\nhi there,greet\nsee you,leave\n")});
        lead.find("complaint");
        QVERIFY(!lead.mayProceed() && !lead.shows("speakerColumn"));
        lead.pick("textColumn", "said");
        lead.pick("intentColumn", "meant");
        QTRY_COMPARE(lead.firstRow(), u"hi there|greet|Training");
        lead.click("proceed");
        QTRY_COMPARE(lead.status().total.train, 2);
    }

    void columnsAreMappedForAFolderOfTables() {
        Lead lead;
        QVERIFY(QDir().mkpath(lead.path("sheets")));
        lead.write("sheets/README.md", "What people said.\n");
        lead.write("sheets/a.csv", "said,meant\nhi there,greet\n");
        lead.write("sheets/b.tsv", "meant\tsaid\nleave\tsee you\n");
        lead.drop({lead.path("sheets")});
        lead.pick("textColumn", "said");
        lead.pick("intentColumn", "meant");
        QTRY_COMPARE(lead.lines("previewRows"),
                     (QStringList{qt("hi there|greet|Training"), qt("see you|leave|Training")}));
        lead.click("proceed");
        QTRY_COMPARE(lead.status().total.train, 2);
    }

    void aWorkbookOffersItsSheets() {
        Lead lead;
        lxw_workbook* book = workbook_new(qPrintable(lead.path("book.xlsx")));
        for (const char* name : {"Monday", "Tuesday"}) {
            lxw_worksheet* sheet = workbook_add_worksheet(book, name);
            worksheet_write_string(sheet, 0, 0, "text", nullptr);
            worksheet_write_string(sheet, 1, 0, name, nullptr);
        }
        QCOMPARE(workbook_close(book), LXW_NO_ERROR);
        lead.drop({lead.path("book.xlsx")});
        lead.pick("sheet", "Tuesday");
        QTRY_COMPARE(lead.lines("previewRows"), QStringList{qt("Tuesday|Pool")});
        QVERIFY(!lead.shows("encoding"));
    }

    void aLogGoesToThePoolMaskedAndFitsASmallScreen() {
        Lead lead;
        lead.drop({lead.write("chat.csv", "conversation,speaker,text,intent,confidence\n"
                                          "1,user,write to ann@bank.org on ORD-123,mail,0.4\n1,bot,Done,,\n")});
        QTRY_COMPARE(lead.choice("role"), u"Pool");
        QCOMPARE(lead.choice("speakerColumn"), u"speaker");
        GLEANER_COMPARE_PART(lead.lines("masked").value(0), "E-mail address|ann@bank.org|");
        lead.typeInto("maskPatterns", "ORD-(");
        lead.find("complaint");
        lead.type(R"(\d+))");
        QTRY_COMPARE(lead.lines("masked").size(), 2);
        QCOMPARE(lead.unnamedControls(), QStringList());
        const QSize least = lead.find<QDialog>()->minimumSizeHint();
        QVERIFY(least.width() <= 1240 && least.height() <= 640);
        lead.click("proceed");
        GLEANER_COMPARE_PART(lead.notice(), "1 e-mail address is masked.");
        const QString stored = qt(lead.exported(ExportPart::pool).at(0).text);
        QVERIFY2(stored.startsWith(u"write to") && !stored.contains(u"ann@") && !stored.contains(u"ORD-123"),
                 qPrintable(stored));
    }

    void aBotThatHasMovedShowsWhatChangedInIt() {
        Lead lead;
        lead.importAsItIs(
            lead.write("old.yml", "nlu:\n- intent: greet\n  examples: |\n    - hi\n    - ciao\n    - yo\n"));
        lead.drop({lead.write("new.yml", "nlu:\n- intent: greet\n  examples: |\n    - hi\n    - hello\n"
                                         "- intent: leave\n  examples: |\n    - ciao\n")});
        QTest::keyClick(lead.find("bot"), Qt::Key_Down);
        const QStringList changes = lead.lines("botChanges");
        QCOMPARE(changes.size(), 3);
        for (const char* start : {"hello|Added|", "ciao|Relabelled|", "yo|Removed|"}) {
            GLEANER_COMPARE_PART(changes.join(u'\n'), start);
        }
        lead.click("proceed");
        QTRY_VERIFY(lead.notice().contains(u"1 added, 1 relabelled and 1 removed"));
    }

    void aBotsChangesShowWhatDiffersAlsoAfterAnImportThatDidNotWait() {
        Lead lead;
        const std::string start = "nlu:\n- intent: fly\n  examples: |\n    - from [Oslo](city) to ";
        lead.importAsItIs(lead.write("nlu.yml", start + "Rome\n"));
        lead.drop({lead.write("nlu.yml", start + "[Rome](city)\n")});
        lead.window().findChildren<QDialog*>().back()->accept();
        QTRY_VERIFY(lead.notice().startsWith(u"Changed in"));
        lead.click("act");
        QCOMPARE(lead.lines("botChanges"), QStringList{qt("from Oslo to Rome|Relabelled|–|[city: Rome]")});
    }

    void lastMonthsFallbacksOnOneChannelAreCountedPickedAndExplained() {
        Lead lead;
        const QDate today = QDateTime::currentDateTimeUtc().date();
        const QString log = qt("conversation,time,speaker,text,channel,intent\n"
                               "1,%1-05 10:00,user,blorp,web,nlu_fallback\n2,%1-06 10:00,user,hello,web,greet\n"
                               "3,%1-07 10:00,user,zap,sms,nlu_fallback\n4,%2-01 00:00,user,fizz,web,nlu_fallback\n");
        const QString month = today.addMonths(-1).toString(u"yyyy-MM");
        QVERIFY(
            lead.import({.files = {lead.write("chat.csv", log.arg(month, today.toString(u"yyyy-MM")).toStdString())},
                         .role = Role::pool}));
        lead.session().refresh();
        lead.click("limits");
        QTRY_VERIFY(lead.textOf("aboutPool").contains(month + qt("-05")));
        QCOMPARE(lead.unnamedControls(), QStringList());
        lead.pick("period", "Last month");
        QTRY_COMPARE(lead.textOf("outcome"), u"Open utterances to pick from: 3.");
        lead.typeInto("channels", "fax");
        QTRY_VERIFY(lead.textOf("outcome").contains(u"sms, web"));
        lead.pick("channels", "web");
        lead.click("fallbacks");
        QTRY_COMPARE(lead.textOf("outcome"), u"Open utterances to pick from: 1.");
        lead.click("proceed");
        lead.click("select");
        const QString limits = qt("limited to: fallbacks, in %1, channel “web”.").arg(month);
        QTRY_VERIFY(lead.textOf("explanation").contains(limits));
        QCOMPARE(lead.status().batches.at(0).size, 1);
    }

    void anyPastImportIsUndoneAndRedone() {
        Lead lead;
        lead.importAsItIs(lead.write("first.txt", "one\ntwo\n"));
        lead.importAsItIs(lead.write("second.txt", "three\n"));
        lead.command("imports");
        lead.clickLine("pastImports", "first.txt");
        QCOMPARE(lead.unnamedControls(), QStringList());
        lead.click("turn");
        QTRY_VERIFY(lead.lines("pastImports").value(1).startsWith(u"first.txt|Undone"));
        QCOMPARE(lead.status().pool, 1);
        QCOMPARE(lead.find<QAbstractButton>("turn")->text(), u"&Redo this import");
        lead.press(Qt::Key_Escape);
        lead.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(lead.status().pool, 3);
    }

    void listsOfValuesAreAddedRemovedAndBroughtBack() {
        Lead lead;
        lead.add(Role::train, {labelled("to Oslo", "trips", "go", {span(3, 7, "city")})});
        lead.command("lists of values");
        lead.click("addValues");
        lead.chooseFile(lead.write("city.txt", "Rome\nLima\n"));
        QTRY_COMPARE(lead.lines("valueLists").value(0), u"city.txt|city|2");
        QCOMPARE(lead.unnamedControls(), QStringList());
        const auto* remove = lead.find<QAbstractButton>("removeLists");
        lead.click("removeLists");
        QTRY_VERIFY(!remove->isEnabled());
        lead.find<QDialog>()->reject();
        lead.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(must(listSources(lead.project())).size(), 1);
    }

    void theProjectIsChecked() {
        Lead lead;
        lead.add(Role::train, synthetic("alarm", 3));
        lead.command("check the project");
        QTRY_COMPARE(lead.textOf("verdict"), u"The project is sound.");
    }

    void anExportAsksBeforeItReplacesAFile() {
        Lead lead;
        const std::vector rows = synthetic("alarm", 3);
        lead.add(Role::train, rows);
        const QString file = lead.write("out.csv", "mine");
        for (const bool agrees : {false, true}) {
            lead.click("export");
            lead.pick("format", "Comma-separated table");
            QCOMPARE(lead.unnamedControls(), QStringList());
            lead.click("proceed");
            lead.chooseFile(file);
            GLEANER_COMPARE_PART(lead.find<QMessageBox>()->text(), "exists already");
            QCOMPARE(bytesOf(file), "mine");
            agrees ? lead.click("proceed") : lead.press(Qt::Key_Escape);
        }
        GLEANER_COMPARE_PART(lead.notice(), "Exported");
        QCOMPARE(rowsIn(file), rows);
    }

    void anExportShowsItsLossesFirstAndMayBeAFolder() {
        Lead lead;
        lead.add(Role::train, {{.text = "hi", .meaning = {.intent = "greet"}, .metadata = R"({"id":1})"}});
        lead.click("export");
        lead.pick("format", "seq.in, seq.out, label");
        GLEANER_COMPARE_PART(lead.textOf("losses"), "metadata");
        lead.click("proceed");
        lead.chooseFile(lead.path(""));
        GLEANER_COMPARE_PART(lead.notice(), "metadata");
        QCOMPARE(bytesOf(namedAfter(lead, "-training-seq/seq.in")), "hi\n");
    }

    void aFormatOfSeveralFilesIsAnArchiveOrAFolder() {
        Lead lead;
        lead.add(Role::train, {{.text = "hi", .meaning = {.intent = "greet"}}});
        lead.click("export");
        lead.pick("format", "Comma-separated table");
        QVERIFY(!lead.shows("packing"));
        lead.pick("format", "Dialogflow ES");
        QCOMPARE(lead.choice("packing"), u"A zip archive");
        lead.pick("packing", "A folder");
        lead.click("proceed");
        lead.chooseFile(lead.path(""));
        QTRY_VERIFY(QFileInfo::exists(namedAfter(lead, "-training-dialogflow/agent.json")));
        GLEANER_COMPARE_PART(lead.notice(), "Exported");

        lead.click("export");
        lead.pick("format", "seq.in, seq.out, label");
        lead.pick("packing", "A zip archive");
        lead.click("proceed");
        lead.chooseFile(lead.path("tagged"));
        QTRY_VERIFY(lead.notice().contains(u"tagged.zip"));
        QVERIFY(bytesOf(lead.path("tagged.zip")).startsWith("PK"));
    }

    void thePaletteHasTheCommandsOfABatch() {
        Lead lead;
        lead.command("send the batch");
        GLEANER_COMPARE_PART(lead.notice(), "no batch yet");
        lead.importAsItIs(lead.write("pool.txt", "one\ntwo\n"));
        lead.click("select");
        lead.find("policy");
        lead.press(Qt::Key_3, Qt::ControlModifier);
        lead.command("send the batch");
        lead.find("recipient");
        lead.press(Qt::Key_Escape);
        lead.command("policy");
        QTRY_VERIFY(lead.window().findChild<ui::PolicyDialog*>() != nullptr);
    }

    void aSnapshotIsSavedComparedAndExported() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("hi", "chat", "greet")});
        WindowDriver lead(sandbox.project().path());
        lead.command("snapshots");
        lead.click("saveSnapshot");
        lead.find("answer");
        lead.choose("v1");
        lead.find("exportSnapshot");
        sandbox.add(Role::train, {labelled("bye", "chat", "part")});
        lead.press(Qt::Key_Escape);
        lead.command("snapshots");
        QTRY_VERIFY(lead.textOf("summary").startsWith(u"Rows added: 1."));
        lead.click("exportSnapshot");
        lead.pick("format", "Gleaner's rows (JSON Lines)");
        lead.click("proceed");
        lead.chooseFile(sandbox.path("v1.jsonl"));
        GLEANER_COMPARE_PART(lead.notice(), "Exported 1 row");
    }

    void aDamagedProjectOffersItsBackups() {
        Sandbox sandbox;
        const QString path = sandbox.path("bot.gleaner");
        must(Project::create(path, qt("en")).and_then([&](const Project& project) {
            must(importFiles(project, {.files = {sandbox.write("a.jsonl", syntheticTraffic(2))}}, sandbox.progress));
            return backUp(project, sandbox.progress);
        }));
        QVERIFY(QFile::resize(path, 20'000));
        WindowDriver lead(path);
        GLEANER_COMPARE_PART(lead.textOf("trouble"), "is damaged");
        lead.click("restore");
        lead.chooseFile(sandbox.path("again.gleaner"));
        GLEANER_COMPARE_PART(lead.textOf("qt_msgbox_label"), "is restored as");
        lead.click("proceed");
        QTRY_COMPARE(lead.textOf("trainCount"), u"12");
    }

    void aBatchIsSentToALabellingTool() {
        Sandbox sandbox;
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(200, 2)));
        sandbox.add(Role::train, syntheticTraffic(40));
        sandbox.batch({"music"}, 3);
        WindowDriver lead(sandbox.project().path());
        lead.click("send");
        lead.pick("format", "Label Studio");
        lead.choose("eve");
        lead.chooseFile(sandbox.path("tasks.json"));
        GLEANER_COMPARE_PART(lead.notice(), "for eve");
        QVERIFY(bytesOf(sandbox.path("tasks.json")).contains(R"("data")"));
        lead.click("act");
        const QString config = QApplication::clipboard()->text();
        for (const auto& [id, intent] : sandbox.status().schema.intents) {
            QVERIFY2(config.contains(qt(R"(<Choice value="%1"/>)").arg(qt(intent.name))), qPrintable(config));
        }
        QVERIFY2(config.contains(qt(R"(<Labels name="label" toName="text")")), qPrintable(config));
        QVERIFY(!config.contains(u"gleaner_vote"));
    }

    void aLabellingConfigAsksForTheDomainOnlyOfSharedIntents() {
        Schema schema;
        schema.domains = {{1, {.name = "R&D"}}, {2, {.name = "music"}}};
        schema.intents = {{1, {.name = "stop", .domain = 1}}};
        QVERIFY(!labelStudioConfig(schema, false).contains(u"domain"));
        schema.intents[2] = {.name = "Stop", .domain = 2};
        const QString config = labelStudioConfig(schema, true);
        QCOMPARE(config.count(qt("stop"), Qt::CaseInsensitive), 1);
        QVERIFY2(config.contains(u"R&amp;D") && config.contains(u"gleaner_vote") && !config.contains(u"<Labels"),
                 qPrintable(config));
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
