#include "core/project/schema_edits.h"
#include "tests/support/desk.h"
#include "tests/support/samples.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTextEdit>
#include <QTreeWidget>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// A small project, open on one of its pages.
struct Lead : Sandbox {
    std::unique_ptr<WindowDriver> user;

    explicit Lead(Qt::Key page, const std::vector<Row>& pool = {{.text = "my pin is 4711"}, {.text = "play rock"}}) {
        add(Role::pool, pool);
        add(Role::train, {labelled("play jazz", "music", "play", {span(5, 9, "genre")}),
                          labelled("resume", "music", "start"),
                          {.text = "wake me", .meaning = {"alarm", "set"}}});
        user = std::make_unique<WindowDriver>(project().path());
        user->press(page, Qt::ControlModifier);
    }

    void waitForText(const char* label, const char* part) const {
        WindowDriver::waitFor([&] { return user->textOf(label).contains(qt(part)); });
    }
    void searchAndSelectAll(const char* query, const char* count) const {
        user->press(Qt::Key_F, Qt::ControlModifier);
        user->type(query);
        waitForText("rowCount", count);
        user->press(Qt::Key_Down);
        user->press(Qt::Key_A, Qt::ControlModifier);
    }
    void settle() const {
        WindowDriver::waitFor([&] { return !user->session().editJob().isRunning(); });
    }
    void undoLast() const {
        user->press(Qt::Key_Z, Qt::ControlModifier);
        settle();
    }
    Meaning firstLabel() { return listed({.query = "jazz"}).at(0).row.meaning; }
};

} // namespace

class CuratingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void searchAndFiltersNarrowTheTable() {
        const Lead lead(Qt::Key_3);
        lead.waitForText("rowCount", "5 rows");
        lead.user->type("PLAY");
        lead.waitForText("rowCount", "2 rows");
        lead.user->pick("statusFilter", "Training");
        lead.waitForText("rowCount", "1 row");
        QCOMPARE(lead.user->find<QTableView>("rows")->model()->index(0, 1).data(), qt("music / play"));
        lead.user->pick("labelFilter", "alarm / set");
        lead.waitForText("rowCount", "No row matches");
    }

    void aRowIsEditedInTheDesksEditor() {
        Lead lead(Qt::Key_3);
        lead.user->clickLine("rows", "play jazz");
        lead.user->press(Qt::Key_Return);
        lead.user->find("picker");
        lead.user->choose("set");
        lead.user->press(Qt::Key_Z, Qt::ControlModifier);
        lead.user->press(Qt::Key_Tab);
        lead.user->choose("style");
        lead.user->press(Qt::Key_Return);
        QCOMPARE(lead.firstLabel(), (Meaning{"music", "play", {{span(5, 9, "style")}}}));
        lead.undoLast();
        QCOMPARE(lead.firstLabel().spans().front().label, "genre");
    }

    void changingOnlyAnIntentSaysNothingAboutSlotsThatNobodyLookedAt() {
        Lead lead(Qt::Key_3);
        lead.user->clickLine("rows", "wake me");
        lead.user->press(Qt::Key_F2);
        lead.user->find("picker");
        lead.user->choose("start");
        lead.user->press(Qt::Key_Return);
        QCOMPARE(lead.listed({.query = "wake"}).at(0).row.meaning, (Meaning{"music", "start"}));
    }

    void anEditOfAllMatchesReachesRowsThatAreNotShownYet() {
        Lead lead(Qt::Key_3, unlabelled(synthetic("weather", 700)));
        lead.user->pick("statusFilter", "Pool");
        lead.searchAndSelectAll("", "700 rows");
        const QAbstractItemModel* rows = lead.user->find<QTableView>("rows")->model();
        QVERIFY(!rows->index(699, 0).data().isValid());
        lead.user->press(Qt::Key_End);
        QTRY_COMPARE(rows->index(699, 0).data().toString(), qt(lead.listed().at(699).row.text));
        lead.user->press(Qt::Key_Up, Qt::ShiftModifier);
        lead.waitForText("rowCount", "2 of 700");
        lead.user->press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(lead.user->textOf("rowCount"), u"700 of 700 rows selected");
        lead.user->press(Qt::Key_L, Qt::ControlModifier);
        lead.user->find("picker");
        lead.user->choose("weather/ask");
        lead.waitForText("rowCount", "No row matches");
        QCOMPARE(lead.status().total.train, 703);
        lead.undoLast();
        QCOMPARE(lead.status().pool, 700);
        QCOMPARE(lead.user->notice(), u"Undone: relabelling rows");
    }

    void rowsAreMovedDeletedAndRestored() {
        Lead lead(Qt::Key_3);
        lead.searchAndSelectAll("play", "2 rows");
        lead.user->command("move to test");
        QCOMPARE(lead.user->notice(), u"Moved 1 row. Left 1 alone: already there, deleted or without a label.");
        QCOMPARE(textsOf(lead.exported(ExportPart::test)), Texts{"play jazz"});
        QTRY_COMPARE(lead.user->find<QTableView>("rows")->model()->index(1, 2).data(), qt("Test"));
        lead.user->clickLine("rows", "play rock");
        lead.user->clickLine("rows", "play jazz", Qt::ShiftModifier);
        lead.user->press(Qt::Key_Delete);
        QTRY_COMPARE(lead.user->notice(), u"Deleted 2 rows.");
        QTRY_COMPARE(lead.user->find<QTableView>("rows")->model()->index(1, 2).data(), qt("Deleted"));
        lead.user->clickLine("rows", "play jazz");
        lead.user->command("restore");
        lead.settle();
        QCOMPARE(textsOf(lead.listed({.statuses = {RowStatus::deleted}})), Texts{"play rock"});
    }

    void labelledRowsGoToABatchBlindByDefault() {
        Lead lead(Qt::Key_3);
        lead.searchAndSelectAll("jazz", "1 row");
        lead.user->press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(lead.user->find<QCheckBox>("blind")->isChecked());
        lead.user->click("proceed");
        lead.user->click("act");
        QCOMPARE(lead.user->textOf("intent"), u"No intent yet");
        QVERIFY(lead.user->find<ui::AnnotationEditor>()->draft().spans().empty());
        lead.user->waitForAdviser();
        lead.user->type("play");
        QCOMPARE(lead.user->find<QTextEdit>("guide")->toPlainText(),
                 u"music / play"); // Not its own label as an example.
    }

    void aPurgeAsksFirstAndEndsTheUndoHistory() {
        Lead lead(Qt::Key_3);
        lead.searchAndSelectAll("4711", "1 row");
        lead.user->press(Qt::Key_B, Qt::ControlModifier);
        lead.user->click("proceed");
        lead.user->click("act");
        lead.user->find("picker");
        lead.user->choose("set");
        lead.searchAndSelectAll("4711", "1 row");
        lead.user->command("purge");
        GLEANER_COMPARE_PART(lead.user->find<QMessageBox>()->text(), "cannot be undone");
        lead.user->click("proceed");
        lead.waitForText("rowCount", "No row matches");
        lead.settle();
        QVERIFY(!lead.storedBytes().contains("pin is"));
        QCOMPARE(lead.user->session().history().titleOf(ui::Turn::undo), QString());
        lead.user->press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(lead.user->textOf("restTitle"), u"No batch is open");
    }

    void eachEditOfANameShowsWhatItTouchesAndIsOneUndoStep() {
        const std::vector<std::tuple<const char*, const char*, const char*, Meaning>> cases{
            {"play", "rename", "listen", {"music", "listen", {{span(5, 9, "genre")}}}},
            {"play", "merge", "start", {"music", "start", {{span(5, 9, "genre")}}}},
            {"play", "move", "al", {"alarm", "play", {{span(5, 9, "genre")}}}},
            {"genre", "delete", "", labelled("", "music", "play").meaning}};
        Lead lead(Qt::Key_4);
        const Meaning before = lead.firstLabel();
        for (const auto& [name, command, typed, expected] : cases) {
            lead.user->clickLine("names", name);
            lead.user->command(command);
            lead.user->find("impact");
            lead.user->type(typed);
            lead.user->find("proceed");
            GLEANER_COMPARE_PART(lead.user->textOf("impact"), "This touches 1 training row and 0 test rows.");
            lead.user->press(Qt::Key_Return);
            lead.settle();
            QVERIFY2(lead.firstLabel() == expected, command);
            lead.undoLast();
            QCOMPARE(lead.firstLabel(), before);
        }
    }

    void namesAreAddedCountedAndGivenNotes() {
        Lead lead(Qt::Key_4);
        lead.user->clickLine("names", "music");
        QTRY_COMPARE(lead.user->find<QTreeWidget>("names")->currentItem()->text(2), u"2");
        lead.user->press(Qt::Key_Insert);
        lead.user->find("answer");
        lead.user->choose("pause");
        lead.user->pick("colour", "Green");
        lead.user->find("hotkey")->setFocus();
        lead.user->press(Qt::Key_F2);
        QCOMPARE(lead.user->textOf("objection"), u"F2 is taken by “Unsupported”.");
        lead.user->press(Qt::Key_U, Qt::AltModifier);
        lead.user->find("guideline")->setFocus();
        lead.user->type("Not for stopping.");
        lead.user->clickLine("names", "set");
        const Schema::Entry pause = lead.status().schema.intents.rbegin()->second;
        QCOMPARE(pause.notes, (NameNotes{.guideline = "Not for stopping.", .colour = "#009e73", .hotkey = "Alt+U"}));
        QCOMPARE(lead.user->find<QPlainTextEdit>("guideline")->toPlainText(), QString());
        lead.user->click("showRows");
        lead.waitForText("rowCount", "1 row");
    }

    void aSplitGivesEachRowItsNewIntentWithOneDigit() {
        Lead lead(Qt::Key_4);
        lead.user->clickLine("names", "play");
        lead.user->click("splitIntent");
        lead.user->find("answer");
        lead.user->choose("play_genre, play_song");
        lead.user->click("act");
        QCOMPARE(lead.user->textOf("intent"), u"music / play");
        lead.user->press({Qt::Key_2, Qt::Key_Return});
        QCOMPARE(lead.firstLabel(), (Meaning{"music", "play_genre", {{span(5, 9, "genre")}}}));
    }

    void undoingAMergeOrADeletionBringsADraftBack() {
        Desk desk({{.text = "a"}});
        WindowDriver& user = *desk.user;
        user.choose("set");
        user.press(Qt::Key_Right);
        user.choose("time");
        const Meaning draft = desk.draft();
        for (const SchemaEdit& edit :
             {SchemaEdit{SchemaEdit::merge, {NameKind::slot, 1}, {}, 2}, {SchemaEdit::remove, {NameKind::domain, 1}}}) {
            user.session().edit(qt("an edit"), [edit](const Project& project, Progress& progress) {
                return editSchema(project, edit, progress);
            });
            QTRY_VERIFY(desk.draft() != draft);
            user.press(Qt::Key_Z, Qt::ControlModifier);
            QTRY_COMPARE(desk.draft(), draft);
        }
    }

    void aBatchGoesOnWhenTheDeletionOfItsRowsIsUndone() {
        const Desk desk({{.text = "a"}});
        WindowDriver& user = *desk.user;
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.clickLine("rows", "a");
        user.press(Qt::Key_Delete);
        user.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(user.textOf("restTitle"), u"Batch 1 is done");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.shows("rows"));
        user.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(desk.shown(), "a");
    }

    void aRenameInAnotherWindowIsFollowedBeforeSaving() {
        Desk desk({{.text = "a"}});
        desk.user->choose("set");
        must(editSchema(desk.project(), {.name = {NameKind::intent, 1}, .newName = "wake"}, desk.progress));
        desk.user->press(Qt::Key_Return);
        QCOMPARE(desk.lastSaved().intent, "wake");
    }

    void aDraftFollowsARenameAndBringsNoOldNameBack() {
        Desk desk({{.text = "a"}, {.text = "b"}});
        WindowDriver& user = *desk.user;
        user.choose("set");
        user.press(Qt::Key_PageDown);
        user.choose("set");
        user.press(Qt::Key_4, Qt::ControlModifier);
        user.clickLine("names", "alarm");
        user.press(Qt::Key_F2);
        user.find("newName");
        user.type("clock");
        user.click("proceed");
        user.press(Qt::Key_1, Qt::ControlModifier);
        QTRY_COMPARE(user.find<QTreeWidget>("targets")->topLevelItem(0)->text(0), u"clock");
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.press({Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(desk.status().schema.domains.size(), 2);
        QCOMPARE(desk.status().domains.begin()->second.train, 3);
    }
};

QTEST_MAIN(CuratingTest)
#include "curating_test.moc"
