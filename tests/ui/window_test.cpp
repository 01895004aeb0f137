#include "core/project/backups.h"
#include "core/project/places.h"
#include "core/store/database.h"
#include "tests/support/samples.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QLockFile>
#include <QMessageBox>
#include <QSpinBox>
#include <QTreeWidget>

using namespace gleaner;
using namespace gleaner::test;

class WindowTest : public QObject {
    Q_OBJECT

    static void fill(Sandbox& sandbox) {
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(200, 2)));
        sandbox.add(Role::train, syntheticTraffic(40));
    }

    static void tick(WindowDriver& user, const char* name) {
        auto* targets = user.find<QTreeWidget>("targets");
        targets->expandAll();
        targets->setCurrentItem(targets->findItems(qt(name), Qt::MatchExactly | Qt::MatchRecursive).at(0));
        QTest::keyClick(targets, Qt::Key_Space);
    }

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void anOldFileIsBackedUpAndMigratedBehindADialog() {
        const Sandbox sandbox;
        const QString old = sandbox.write("old.gleaner", "");
        Database(old).script(bytesOf(testData("store/version6.sql")).constData());
        qputenv("USER", "test");
        WindowDriver user(old);
        QVERIFY(QApplication::activeModalWidget() != nullptr);
        WindowDriver::waitFor([&] { return user.shows("pages") && user.session().status().pool == 1; });
        QVERIFY(!isFileOfEarlierFormat(old));
        QCOMPARE(backupsOf(old).size(), 1);
    }

    void theDemoLeadsFromTheFirstStartToASecondBatch() {
        WindowDriver user;
        QVERIFY(user.shows("new") && user.shows("open") && !user.shows("recent"));
        user.click("demo");
        user.click("measure");
        const QTreeWidgetItem* cinema =
            user.find<QTreeWidget>("targets")->findItems(qt("cinema"), Qt::MatchExactly).at(0);
        QVERIFY(QTest::qWaitFor([&] { return cinema->text(3).endsWith(u'%'); }, 60'000));
        QCOMPARE(cinema->checkState(0), Qt::Checked);
        user.find<QSpinBox>("size")->setValue(2);
        user.click("ahead");
        user.click("select");
        user.click("tag");
        user.find("picker");
        user.type("showt");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Return);
        user.press(Qt::Key_F3);
        QCOMPARE(user.textOf("restTitle"), u"Batch 1 is done");
        user.press(Qt::Key_Return);
        QCOMPARE(user.textOf("doneCount"), u"0 of 2 done");

        user.press(Qt::Key_W, Qt::ControlModifier);
        auto* recent = user.find<QTreeWidget>("recent");
        QCOMPARE(recent->topLevelItem(0)->text(0), u"Synthetic demo");
        WindowDriver::clickAt(recent->viewport(), recent->visualItemRect(recent->topLevelItem(0)).center());
        QCOMPARE(user.textOf("doneCount"), u"0 of 2 done");
    }

    void aNewProjectTakesFilesByDropAndDialogAndExports() {
        const Sandbox sandbox;
        WindowDriver user;
        user.drop({sandbox.write("pool.txt", "one\ntwo\nTWO\n")});
        user.find<QLineEdit>("folder")->setText(sandbox.path(""));
        user.click("proceed");
        user.pick("role", "Pool");
        user.click("proceed");
        QTRY_COMPARE(user.textOf("poolCount"), u"2");
        QCOMPARE(user.find("notice")->findChild<QLabel*>()->text(), u"Read 3 rows. 1 repeated a known text.");

        const std::vector<Row> labels = synthetic("alarm", 5);
        user.click("import");
        user.chooseFile(sandbox.write("labels.jsonl", labels));
        user.click("proceed");
        QTRY_COMPARE(user.textOf("trainCount"), u"5");
        user.click("export");
        user.click("proceed");
        user.chooseFile(sandbox.path("out.csv"));
        QTRY_VERIFY(QFile::exists(sandbox.path("out.csv")));
        QCOMPARE(rowsIn(sandbox.path("out.csv")), labels);
    }

    void keywordsGoOnceTheirBatchHasAnAnswerThoughALaterOneHasNone() {
        Sandbox sandbox;
        fill(sandbox);
        WindowDriver user(sandbox.project().path());
        user.click("newTarget");
        user.find<QComboBox>()->setEditText(qt("sport"));
        user.find<QLineEdit>("keywords")->setText(qt("stadium"));
        user.click("proceed");
        user.click("select");
        user.click("tag");
        user.find("picker");
        sandbox.batch({.domain = "weather"}, 5);
        user.press(Qt::Key_F3);
        user.press(Qt::Key_1, Qt::ControlModifier);
        QTRY_COMPARE(user.find<QLineEdit>("keywords")->text(), QString());
    }

    void targetsStrategyAndSizeDecideTheBatchesWhichCanBeDiscarded() {
        Sandbox sandbox;
        fill(sandbox);
        WindowDriver user(sandbox.project().path());
        user.click("newTarget");
        user.find<QComboBox>()->setEditText(qt("sport"));
        user.find<QLineEdit>("keywords")->setText(qt("stadium, ferry"));
        user.click("proceed");
        user.find<QSpinBox>("size")->setValue(7);
        user.click("select");
        QTRY_VERIFY(user.textOf("explanation").contains(u"“stadium”, “ferry”"));

        tick(user, "sport");
        tick(user, "weather");
        tick(user, "play_music");
        user.find<QComboBox>("strategy")->setCurrentText(qt("Majority-AS"));
        user.click("select");
        QTRY_COMPARE(user.find<QTreeWidget>("batches")->topLevelItemCount(), 3);
        const Batch music = sandbox.status().batches.at(1);
        QVERIFY(music.size == 7 && music.strategy == "majority-as" &&
                music.intents == std::vector<std::string>{"play_music"} && music.keywords.empty());

        const std::int64_t open = sandbox.status().pool;
        user.click("discard");
        user.click("proceed");
        QTRY_COMPARE(sandbox.status().pool, open + 7);
    }

    void taggingGoesOnWhileASelectionRunsAndItCanBeCancelled() {
        Sandbox sandbox;
        fill(sandbox);
        sandbox.batch({"music"}, 3);
        WindowDriver user(sandbox.project().path());
        user.find("tag");
        // Holding the builder's lock over a missing cache keeps the selection running for as long as we like.
        QDir cache(cacheFolderOf(sandbox.project().path()));
        QVERIFY(cache.remove(qt("1.segment")));
        QLockFile builder(cache.filePath(qt("builder.lock")));
        QVERIFY(builder.tryLock());
        user.click("select");
        user.click("tag");
        user.find("picker");
        user.press(Qt::Key_F2);
        QCOMPARE(user.textOf("doneCount"), u"1 of 3 done");
        WindowDriver::clickAt(user.find("selectionBar")->findChild<QAbstractButton*>(), {8, 8});
        GLEANER_COMPARE_PART(user.find("notice")->findChild<QLabel*>()->text(), "Cancelled");
        builder.unlock();
        QCOMPARE(sandbox.status().batches.size(), 1);
        QCOMPARE(sandbox.status().negatives, 1);
    }

    void aForeignFileGivesAPlainMessage() {
        const Sandbox sandbox;
        WindowDriver user(sandbox.write("<b>notes.gleaner", "hello"));
        const auto* box = user.find<QMessageBox>();
        GLEANER_COMPARE_PART(box->text(), "<b>notes.gleaner is not a Gleaner project");
        QCOMPARE(box->textFormat(), Qt::PlainText);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
