#include "core/project/adviser.h"
#include "core/project/dealing.h"
#include "tests/support/team.h"
#include "tests/support/window_driver.h"
#include "tests/support/worker_at_desk.h"
#include "ui/editor/utterance_view.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTabBar>
#include <QTextEdit>

using namespace gleaner;
using namespace gleaner::test;

namespace {

constexpr const char* seven = "wake me at seven am";
constexpr const char* eight = "wake me at eight am";
constexpr const char* three = "wake me at three am";

/// The window, open as one of the team.
struct Member : WindowDriver {
    Member(const Team& team, const std::string& name) : WindowDriver(team.placeFor(name)) {
        if (!isOnServer()) {
            find("person");
            choose(name.c_str());
        }
        find("user");
    }

    std::string shown() { return find<ui::UtteranceView>()->accessibleName().toStdString(); }

    void waitForText(const char* label, const char* part) {
        waitFor([&] { return textOf(label).contains(qt(part)); });
    }

    QStringList tabs() {
        const auto* bar = find<QTabBar>("pages");
        QStringList titles;
        for (int tab = 0; tab < bar->count(); ++tab) {
            titles << (bar->isTabVisible(tab) ? QStringList{bar->tabText(tab)} : QStringList());
        }
        return titles;
    }
};

/// Three people have answered two rows. The first is two to one, and the second is split three ways.
struct VotedTeam : Team {
    VotedTeam() : Team({.annotations = 3}, {seven, eight}) {
        for (const char* text : {seven, eight}) {
            annotate("ann", alarmAt(), text);
            annotate("bo", text == seven ? alarmAt() : Meaning{"clock", "snooze", {{}}}, text);
            annotate("cy", timerAt(), text);
        }
    }
};

} // namespace

class TeamworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void aNewNameJoinsAsAnAnnotatorWhoCannotReachOthersAnswers() {
        const VotedTeam team;
        if (isOnServer()) { // Nobody joins there of their own accord.
            QVERIFY(!Project::open(team.placeFor("<b>Zoe & co")));
            must(addPerson(team.project(), "<b>Zoe & co", false));
        }
        Member user(team, "<b>Zoe & co");
        QTRY_COMPARE(user.tabs(), (QStringList{qt("Project"), qt("Desk"), qt("Inbox")}));
        user.press({Qt::Key_3, Qt::Key_5, Qt::Key_F}, Qt::ControlModifier);
        QVERIFY(!user.shows("search") && !user.shows("reviewQueue") && !user.shows("export"));
        QVERIFY(!must(personCalled(team.project(), "<b>Zoe & co")).isLead);
    }

    void theDeskPassesOverRowsThatOthersHoldAndShowsTheirProgress() {
        const Team team({}, {seven, eight, three}, {labelled("hi", "clock", "alarm")});
        WorkerAtDesk bo(team.as("bo"), team.batchId);
        must(bo.take());
        Member ann(team, "ann");
        ann.click("tag");
        QTRY_COMPARE(ann.shown(), eight);
        must(bo.answer(alarmAt()));
        QCOMPARE(bo.holds(), three);
        WindowDriver::waitFor([&] { return ann.session().status().total.train == 2; });
        ann.choose("alarm");
        ann.press(Qt::Key_Return);
        ann.waitForText("restTitle", "is with others");
    }

    void anEditOfARowThatChangedMeanwhileShowsTheOtherFirst() {
        Team team({}, {seven});
        team.annotate("ann", alarmAt());
        Member lead(team, team.project().person());
        lead.press(Qt::Key_3, Qt::ControlModifier);
        lead.clickLine("rows", seven);
        lead.press(Qt::Key_Return);
        lead.find("picker");
        must(relabelRows(team.project(), team.ids({seven}), {"clock", "snooze"}, team.progress));
        lead.choose("timer");
        lead.press(Qt::Key_Return);
        GLEANER_COMPARE_PART(lead.textOf("qt_msgbox_label"), "It is now clock/snooze");
        QCOMPARE(must(team.accepted()).intent, "snooze");
        lead.press(Qt::Key_Escape);
        lead.click("save");
        QTRY_COMPARE(must(team.accepted()).intent, "timer");
    }

    void aDraftOnTheDeskStillConflictsAfterAnotherEdit() {
        Team team({}, {seven, eight});
        team.annotate("ann", alarmAt(), eight);
        const std::string name = team.project().person();
        Member lead(team, name);
        lead.click("tag");
        lead.find("picker");
        lead.choose("clock/timer");
        team.annotate(name, alarmAt(), seven); // In another window.
        QVERIFY(lead.session().editNow(qt("a flag"), [&](const Project& project, Progress&) {
            return flagRows(project, team.ids({eight}), "?");
        }));
        lead.press(Qt::Key_Return);
        GLEANER_COMPARE_PART(lead.textOf("qt_msgbox_label"), "It is now clock/alarm");
        lead.press({Qt::Key_Escape, Qt::Key_Return});
        QTRY_COMPARE(team.exported(ExportPart::train).at(0).meaning.intent, "timer");
    }

    void aLeadSharesABatchAndCanUndoThat() {
        Team team({});
        Member user(team, team.project().person());
        user.click("policy");
        user.find<QSpinBox>("annotations")->setValue(3);
        user.find<QComboBox>("threshold")->setEditText(qt("0.67"));
        GLEANER_COMPARE_PART(user.textOf("summary"), "3 annotations. A label needs 2 of 3 votes.");
        user.click("proceed");
        user.waitForText("explanation", "3 annotations");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        WindowDriver::waitFor([&] { return !team.status().batches.at(0).isShared(); });
    }

    void oneKeyJudgesAndTheDeskTurnsBetweenJudgingAndTagging() {
        Team team({.judgments = 1}, {seven, eight, three});
        team.annotate("ann", alarmAt(), seven);
        team.annotate("ann", timerAt(), three);
        Member user(team, "bo");
        user.click("tag");
        user.find("judging");
        user.press({Qt::Key_Return, Qt::Key_F3}); // A tagger's keys are no votes.
        QCOMPARE(user.shown(), seven);
        user.press(Qt::Key_Y);
        QCOMPARE(team.accepted(), alarmAt());
        user.choose("clock/timer"); // Its letters would be votes on the other view.
        user.press({Qt::Key_Return, Qt::Key_S});
        user.waitForText("restTitle", "Nothing more for you");
        QCOMPARE(team.undecided(), (UndecidedCount{.pending = 1, .intentOnly = 1}));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.shown(), three);
        QCOMPARE(team.undecided(), (UndecidedCount{.pending = 2}));
    }

    void theDeskPassesOverWhatOthersFinishMeanwhile() {
        Team team({.doubledPercent = 1}, {seven, eight, three});
        Member user(team, "bo");
        user.click("tag");
        user.find("picker");
        team.annotate("ann", alarmAt(), eight);
        user.press(Qt::Key_F3);
        QCOMPARE(user.shown(), three);
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.shown(), seven);
    }

    void twoPeopleAtOnePaceTakeDifferentRows() {
        const Team team({}, {seven, eight, three});
        must(takeNext(team.as("ann"),
                      {.batch = team.batchId, .items = {{.place = 1, .item = team.itemsFor("ann").at(1)}}}));
        Member user(team, "bo");
        user.click("tag");
        user.find("picker");
        user.press(Qt::Key_F3);
        QCOMPARE(user.shown(), three);
    }

    void aRowIsNoExampleWhileItIsJudged() {
        Team team({}, {"other"}, {{seven, alarmAt()}, {"ring at ten", {"clock", "alarm"}}});
        team.send(team.ids({seven}), {.annotations = 0, .judgments = 1});
        must(discardBatch(team.project(), 1));
        if (isOnServer()) {
            must(publishAdviser(team.project(), Publish::ifNone, team.progress));
        }
        Member user(team, "bo");
        user.click("tag");
        user.waitForAdviser();
        const auto* guide = user.find<QTextEdit>();
        WindowDriver::waitFor([&] { return guide->toPlainText().contains(u"ring at ten"); });
        QVERIFY(!guide->toPlainText().contains(u"wake me"));
    }

    void aDigitTakesARivalAndTheReplyReachesTheInbox() {
        VotedTeam team;
        {
            Member lead(team, team.project().person());
            lead.press(Qt::Key_5, Qt::ControlModifier);
            lead.waitForText("caseState", "No label has the share");
            lead.press(Qt::Key_R);
            lead.choose("1 < 2");
            lead.press(Qt::Key_3);
            QCOMPARE(team.accepted(), timerAt());
            lead.waitForText("queueCount", "0 rows");
            lead.press(Qt::Key_Z, Qt::ControlModifier);
            lead.waitForText("queueCount", "1 row");
            GLEANER_COMPARE_PART(lead.find<QTextEdit>("caseNotes")->toPlainText(), "undone");
            lead.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
            lead.waitForText("queueCount", "0 rows");
        }
        Member user(team, "ann");
        WindowDriver::waitFor([&] { return user.tabs().back() == u"Inbox (1)"; });
        user.press(Qt::Key_7, Qt::ControlModifier);
        GLEANER_COMPARE_PART(user.textOf("exchange"), "1 < 2");
        QCOMPARE(user.tabs().back(), qt("Inbox"));
    }

    void theLeadCanEditALabelThatNobodyGave() {
        VotedTeam team;
        Member lead(team, team.project().person());
        lead.press(Qt::Key_5, Qt::ControlModifier);
        lead.waitForText("caseState", "No label has the share");
        lead.press(Qt::Key_E);
        lead.find("picker");
        lead.choose("snooze");
        lead.press(Qt::Key_Return);
        QCOMPARE(team.accepted(), (Meaning{"clock", "snooze", alarmAt().slots}));
    }

    void theExplorerShowsAThresholdAtOnceAndAppliesItInOneStep() {
        VotedTeam team;
        Member lead(team, team.project().person());
        lead.press(Qt::Key_6, Qt::ControlModifier);
        lead.press(Qt::Key_O, Qt::AltModifier);
        lead.waitForText("accepted", "1");
        QTest::keyClick(lead.find("thresholdSlider"), Qt::Key_End);
        QCOMPARE(lead.textOf("accepted") + lead.textOf("rejected"), qt("02"));
        QCOMPARE(team.accepted(), alarmAt());
        lead.click("applyRule");
        GLEANER_COMPARE_PART(lead.notice(), "needs all votes");
        QCOMPARE(team.accepted(), std::nullopt);
        lead.press(Qt::Key_Z, Qt::ControlModifier);
        lead.waitForText("accepted", "1");
        QCOMPARE(team.accepted(), alarmAt());
    }

    void aConfusedPairOpensItsRowsAndAPersonCanBeSetAside() {
        VotedTeam team;
        Member lead(team, team.project().person());
        lead.press(Qt::Key_6, Qt::ControlModifier);
        lead.press(Qt::Key_G, Qt::AltModifier);
        lead.clickLine("confusions", "clock/alarm and clock/timer");
        lead.waitForText("queueCount", "2 rows");
        lead.press(Qt::Key_6, Qt::ControlModifier);
        lead.press(Qt::Key_P, Qt::AltModifier);
        lead.clickLine("people", "cy");
        lead.click("votes");
        GLEANER_COMPARE_PART(lead.notice(), "no longer count");
        QCOMPARE(team.undecided().pending, 2);
    }

    void aBatchTravelsAsAFileAndIsDroppedBackIn() {
        Team team({.annotations = 2});
        team.annotate("ann", Annotation{.verdict = Verdict::junk});
        const QString file = team.path("away.gleaner");
        {
            Member lead(team, team.project().person());
            lead.click("send");
            lead.find("recipient");
            lead.choose("eve");
            lead.chooseFile(file);
            GLEANER_COMPARE_PART(lead.notice(), "Wrote 1 row for eve");
        }
        {
            WindowDriver away(file);
            away.find("picker");
            away.press(Qt::Key_F3);
            away.find("restTitle");
        }
        Member lead(team, team.project().person());
        lead.drop({file});
        GLEANER_COMPARE_PART(lead.notice(), "Merged 1 new answer.");
        QCOMPARE(team.status().negatives, 1);
    }
};

QTEST_MAIN(TeamworkTest)
#include "teamwork_test.moc"
