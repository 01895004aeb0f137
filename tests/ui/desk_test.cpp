#include "core/project/tagging.h"
#include "core/store/database.h"
#include "tests/support/window_driver.h"
#include "ui/desk/utterance_view.h"

#include <QApplication>
#include <QMessageBox>
#include <QTreeWidget>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// A project whose one batch holds these texts, with the window open on the first of the batch.
struct Desk : Sandbox {
    std::vector<std::string> order;
    std::unique_ptr<WindowDriver> user;

    explicit Desk(const std::vector<Row>& pool) {
        add(Role::train, {labelled("x y", "alarm", "set_alarm", {span(0, 1, "time"), span(2, 3, "date")}),
                          labelled("z", "music", "play_song", {span(0, 1, "artist")})});
        add(Role::pool, pool);
        const BatchContents contents = batch({"alarm"}, std::ssize(pool));
        std::ranges::transform(contents.items, std::back_inserter(order), &BatchItem::text);
        reopen();
        user->click("tag");
        user->find("picker");
    }

    void reopen() {
        user.reset();
        user = std::make_unique<WindowDriver>(project().path());
    }
    void choose(const char* letters) const {
        user->type(letters);
        user->press(Qt::Key_Return);
    }
    void press(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) const {
        for (const Qt::Key key : keys) {
            user->press(key, modifiers);
        }
    }
    [[nodiscard]] ui::UtteranceView* view() const { return user->find<ui::UtteranceView>(); }
    [[nodiscard]] std::string shown() const { return view()->accessibleName().toStdString(); }
    void drag(int fromToken, int toToken) const {
        QTest::mousePress(view(), Qt::LeftButton, {}, view()->tokenRect(fromToken).center());
        QTest::mouseMove(view(), view()->tokenRect(toToken).center());
        QTest::mouseRelease(view(), Qt::LeftButton, {}, view()->tokenRect(toToken).center());
    }
    void clickChoice(const char* name) const {
        auto* choices = user->find<QTreeWidget>("choices");
        user->clickAt(choices->viewport(),
                      choices->visualItemRect(choices->findItems(qt(name), Qt::MatchExactly).at(0)).center());
    }
    Meaning lastSaved() { return exported(ExportPart::train).back().meaning; }
};

} // namespace

class DeskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void theKeyboardAloneTagsAnIntentAndSpans() {
        Desk desk({{.text = "wake me at 7 am next monday"}});
        desk.choose("sa");
        desk.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        desk.press({Qt::Key_Right}, Qt::ShiftModifier);
        desk.choose("ti");
        desk.press({Qt::Key_Right});
        desk.press({Qt::Key_End}, Qt::ShiftModifier);
        desk.choose("da");
        desk.press({Qt::Key_Return});
        QCOMPARE(desk.lastSaved(), (Meaning{"alarm", "set_alarm", {{span(11, 15, "time"), span(16, 27, "date")}}}));
    }

    void theMouseAloneTagsAnyScriptAtTheRightOffsets() {
        const std::vector<std::tuple<std::string, int, int, Span>> cases{
            {"👨‍👩‍👧 play Cafe\u0301 del Mar now", 4, 2, span(11, 24, "artist")},
            {"播放周杰伦的歌", 2, 4, span(2, 5, "artist")},
            {"شغل Daft Punk الآن", 1, 2, span(4, 13, "artist")},
            {"נגן את עומר אדם 2", 2, 3, span(7, 15, "artist")}};
        for (const auto& [text, from, to, expected] : cases) {
            Desk desk({{.text = text}});
            desk.clickChoice("play_song");
            desk.drag(from, to);
            desk.clickChoice("artist");
            desk.user->click("save");
            QCOMPARE(desk.lastSaved(), (Meaning{"music", "play_song", {{expected}}}));
        }
    }

    void spansCanBeRelabelledAndRemovedAndNewNamesMade() {
        Desk desk({{.text = "one two three four"}});
        desk.drag(0, 1);
        desk.choose("time");
        desk.drag(3, 3);
        desk.choose("date");
        desk.drag(1, 1); // A click selects the whole span.
        desk.choose("<b>quantity</b>");
        desk.press({Qt::Key_End, Qt::Key_Delete});
        desk.choose("shop/<i>buy");
        QCOMPARE(desk.user->find<QLabel>("intent")->textFormat(), Qt::PlainText);
        desk.press({Qt::Key_Return});
        QCOMPARE(desk.lastSaved(), (Meaning{"shop", "<i>buy", {{span(0, 7, "<b>quantity</b>")}}}));
    }

    void nothingIsSavedWithoutAnIntentOrByAHeldKey() {
        Desk desk({{.text = "hello"}});
        desk.press({Qt::Key_Return});
        QCOMPARE(desk.user->textOf("intent"), u"Choose an intent before saving");
        desk.choose("set");
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, {}, {}, true);
        QApplication::sendEvent(QApplication::focusWidget(), &held);
        QCOMPARE(desk.status().batches.at(0).done, 0);
    }

    void eachAnswerIsSavedBeforeTheNextAppearsAndWorkResumes() {
        Desk desk({{.text = "a"}, {.text = "b"}, {.text = "c"}, {.text = "d"}, {.text = "e"}});
        desk.press({Qt::Key_F2});
        QCOMPARE(desk.shown(), desk.order[1]);
        QCOMPARE(desk.status().negatives, 1);
        desk.press({Qt::Key_F4});
        desk.reopen();
        QCOMPARE(desk.shown(), desk.order[2]);
        desk.press({Qt::Key_PageDown, Qt::Key_PageDown});
        desk.reopen();
        QCOMPARE(desk.shown(), desk.order[4]);
        desk.press({Qt::Key_F3});
        QCOMPARE(desk.shown(), desk.order[2]);
        QCOMPARE(desk.user->textOf("doneCount"), u"3 of 5 done");
    }

    void theDesksKeysDoNothingWhileItIsHidden() {
        Desk desk({{.text = "a"}, {.text = "b"}});
        desk.press({Qt::Key_1}, Qt::ControlModifier);
        desk.press({Qt::Key_F2});
        QCOMPARE(desk.status().negatives, 0);
        desk.press({Qt::Key_2}, Qt::ControlModifier);
        desk.press({Qt::Key_F2});
        QCOMPARE(desk.status().negatives, 1);
    }

    void slipsOfTheHandChangeNoLabel() {
        Desk desk({{.text = "a b"}, {.text = "c d"}});
        desk.choose("play");
        desk.drag(0, 0);
        auto* choices = desk.user->find<QTreeWidget>("choices");
        const QPoint first = choices->viewport()->mapTo(&desk.user->window(),
                                                        choices->visualItemRect(choices->topLevelItem(0)).center());
        QTest::mouseDClick(desk.user->window().windowHandle(), Qt::LeftButton, {}, first);
        desk.drag(1, 1);
        desk.user->type("dat");
        desk.press({Qt::Key_S}, Qt::ControlModifier);
        desk.press({Qt::Key_PageUp, Qt::Key_F4});
        QCOMPARE(desk.lastSaved(), (Meaning{"music", "play_song", {{span(0, 1, "artist"), span(2, 3, "date")}}}));
    }

    void labelsImportedMeanwhileAreNotAskedForAgain() {
        Desk desk({{.text = "a"}, {.text = "b"}, {.text = "c"}});
        desk.user->drop({desk.write("labels.jsonl", std::vector{labelled(desk.order[1], "alarm", "set_alarm")})});
        desk.user->click("proceed");
        QTRY_COMPARE(desk.user->textOf("doneCount"), u"1 of 3 done");
        desk.press({Qt::Key_F3});
        QCOMPARE(desk.shown(), desk.order[2]);
    }

    void anEarlierAnswerCanBeCorrected() {
        Desk desk({{.text = "a"}, {.text = "b"}});
        desk.choose("set");
        desk.press({Qt::Key_Return, Qt::Key_PageUp});
        QCOMPARE(desk.user->textOf("intent"), u"alarm / set_alarm");
        desk.choose("play");
        desk.press({Qt::Key_Return});
        QCOMPARE(desk.status().total.train, 3);
        QCOMPARE(desk.lastSaved().intent, "play_song");
    }

    void aFailedSaveKeepsTheUtteranceAndItsDraft() {
        Desk desk({{.text = "a"}, {.text = "b"}});
        desk.project().database().script(
            "CREATE TRIGGER broken BEFORE INSERT ON annotation BEGIN SELECT RAISE(ABORT, 'no room'); END");
        desk.choose("set");
        desk.press({Qt::Key_Return});
        auto* box = desk.user->find<QMessageBox>();
        GLEANER_COMPARE_PART(box->text(), "no room");
        box->close();
        QCOMPARE(desk.shown(), desk.order[0]);
        desk.project().database().script("DROP TRIGGER broken");
        desk.press({Qt::Key_Return});
        QCOMPARE(desk.lastSaved().intent, "set_alarm");
        QCOMPARE(desk.shown(), desk.order[1]);
    }

    void anUnsavedDraftSurvivesLookingAroundAndGuardsTheWindow() {
        Desk desk({{.text = "a"}, {.text = "b"}});
        desk.choose("set");
        desk.press({Qt::Key_PageDown, Qt::Key_PageUp});
        QCOMPARE(desk.user->find<QTreeView>("queue")->model()->index(0, 1).data(), qt("Not saved"));
        QCOMPARE(desk.user->textOf("intent"), u"alarm / set_alarm");
        QVERIFY(!desk.user->window().close());
        desk.user->click("proceed");
        QTRY_VERIFY(!desk.user->window().isVisible());
    }
};

QTEST_MAIN(DeskTest)
#include "desk_test.moc"
