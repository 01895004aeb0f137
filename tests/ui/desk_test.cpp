#include "core/formats/json_writer.h"
#include "core/project/schema_edits.h"
#include "core/project/tagging.h"
#include "core/store/database.h"
#include "tests/support/desk.h"
#include "tests/support/refusal.h"
#include "tests/support/samples.h"
#include "tests/support/scripted_annotator.h"

#include <QApplication>
#include <QMessageBox>
#include <QTextEdit>
#include <QTreeView>

using namespace gleaner;
using namespace gleaner::test;

namespace {

std::vector<Row> letters(int count) {
    std::vector<Row> rows(count);
    for (char letter = 'a'; Row & row : rows) {
        row.text = letter++;
    }
    return rows;
}

void sendEnter(bool isHeld) {
    QKeyEvent key(QEvent::KeyPress, Qt::Key_Return, {}, {}, isHeld);
    QApplication::sendEvent(QApplication::focusWidget(), &key);
}

QString guideOf(const Desk& desk) {
    return desk.user->find<QTextEdit>("guide")->toPlainText();
}

} // namespace

class DeskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void aRightSuggestionCostsOneKeyAndAnotherReadingTwo() {
        const std::vector<Row> truth = synthetic("alarm", 2, 99);
        Desk desk(unlabelled(truth), syntheticTraffic(150));
        GLEANER_COMPARE_PART(desk.user->textOf("origin"), "Suggested");
        QCOMPARE(desk.status().batches.at(0).done, 0); // A suggestion is no label.
        desk.user->press(Qt::Key_Return);
        QCOMPARE(desk.exported(ExportPart::annotations).at(0).meaning, truth[0].meaning);
        const Meaning third = desk.editor()->sheet().offers.at(2).annotation.meaning;
        desk.user->press({Qt::Key_3, Qt::Key_Return});
        QCOMPARE(desk.exported(ExportPart::annotations).at(1).meaning, third);
        QCOMPARE(desk.project().database().integers("SELECT suggestion_use FROM annotation"),
                 (std::vector<std::int64_t>{1, 2}));
    }

    void enterAcceptsNothingUnseen() {
        Desk desk(unlabelled(synthetic("alarm", 4, 99)), syntheticTraffic(40));
        desk.user->press(Qt::Key_Shift);
        sendEnter(false);
        sendEnter(false); // Before the next utterance is painted.
        for (int repeat = 0; repeat < 5; ++repeat) {
            QApplication::processEvents();
            sendEnter(true);
        }
        QCOMPARE(desk.status().batches.at(0).done, 1);
    }

    void aHeldKeyIsKnownByItsTimeWhereQtDoesNotMarkIt() {
        Desk desk(unlabelled(synthetic("alarm", 9, 99)), syntheticTraffic(40));
        for (quint64 time = 1000; const Qt::Key held : {Qt::Key_Return, Qt::Key_F3}) {
            for (int repeat = 0; repeat < 4; ++repeat) { // As X11 sends them.
                desk.user->press(Qt::Key_Shift);
                for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
                    QKeyEvent key(type, held, {});
                    key.setTimestamp(repeat == 0 && type == QEvent::KeyRelease ? 1 : time);
                    QApplication::sendEvent(QApplication::focusWidget(), &key);
                }
                time += 40;
            }
        }
        QCOMPARE(desk.status().batches.at(0).done, 2);
    }

    void suggestionsImproveButNeverUnderTheAnnotatorsHands() {
        Desk desk({{.text = "feed the llama"}, {.text = "feed the llama please"}, {.text = "now feed the llama"}},
                  synthetic("alarm", 40));
        desk.user->press(Qt::Key_Delete, Qt::ControlModifier);
        desk.user->choose("farm/feed");
        desk.user->press(Qt::Key_Return);
        const ui::Sheet shown = desk.editor()->sheet();
        QVERIFY(shown.draft.meaning.intent != "feed");
        desk.user->waitForAdviser();
        QCOMPARE(desk.editor()->sheet().draft, shown.draft);
        QCOMPARE(desk.editor()->sheet().offers.front().annotation, shown.offers.front().annotation);
        desk.user->press(Qt::Key_PageDown);
        QCOMPARE(desk.draft().intent, "feed");
    }

    void aBlindBatchShowsNoHints() {
        Desk desk(unlabelled(synthetic("alarm", 2, 99)), syntheticTraffic(40));
        QVERIFY(guideOf(desk).contains(u"Similar"));
        desk.user->press(Qt::Key_1, Qt::ControlModifier);
        desk.user->click("blind");
        desk.user->press(Qt::Key_2, Qt::ControlModifier);
        QTRY_VERIFY(!desk.user->shows("offers"));
        desk.user->press({Qt::Key_1, Qt::Key_Return});
        QCOMPARE(desk.user->textOf("intent"), u"Choose an intent before saving");
        QCOMPARE(guideOf(desk), QString());
    }

    void oneKeyMarksEachKindOfNonAnswerAndOnlyTwoAreNegatives() {
        Desk desk(letters(6));
        desk.user->press(Qt::Key_F8);
        desk.user->find("answer");
        desk.user->choose("is <this> ours?");
        GLEANER_COMPARE_PART(desk.user->textOf("remark"), "is <this> ours?");
        desk.user->press({Qt::Key_F2, Qt::Key_F3, Qt::Key_F4, Qt::Key_F5, Qt::Key_F6});
        QCOMPARE(textsOf(desk.exported(ExportPart::negatives)), (Texts{"a", "b"}));
        const std::vector<Row> answers = desk.exported(ExportPart::annotations);
        for (int row = 0;
             const char* part : {"is <this> ours?", "junk", "needs_context", "several_intents", "other_language"}) {
            GLEANER_COMPARE_PART(qt(answers.at(row++).metadata), part);
        }
        GLEANER_COMPARE_PART(desk.user->textOf("pace"), "s each, under a minute left");
    }

    void undoAndRedoCrossItemsStepByStep() {
        Desk desk(letters(3));
        WindowDriver& user = *desk.user;
        user.choose("shop/buy");
        user.press({Qt::Key_Return, Qt::Key_F3});
        user.choose("play");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.shown() + desk.draft().intent, "c");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.shown(), "b");
        QCOMPARE(desk.status().negatives, 0);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.shown() + desk.draft().intent, "abuy");
        QCOMPARE(user.textOf("doneCount"), u"0 of 3 done");
        QCOMPARE(desk.status().schema.domains.size(), 2);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.draft().intent, "");
        user.press({Qt::Key_Y, Qt::Key_Y, Qt::Key_Y, Qt::Key_Y}, Qt::ControlModifier);
        QCOMPARE(desk.shown() + desk.draft().intent, "cplay_song");
        QCOMPARE(desk.exported(ExportPart::annotations).at(0).meaning.intent, "buy");
        QCOMPARE(desk.status().negatives, 1);
    }

    void theGuideShowsTheGuidelineSimilarRowsMetadataAndEarlierTurns() {
        const std::string chat = JsonObject().text("conversation_id", "7").text("channel", "<b>web").json();
        Desk desk({{.text = "hello there", .metadata = chat}, {.text = "play some jazz now", .metadata = chat}},
                  {labelled("play some jazz", "music", "play", {span(10, 14, "genre")}),
                   labelled("play it", "music", "play")});
        must(setNotes(desk.project(), {NameKind::intent, 1}, {.guideline = "Not for <i>radio."}));
        must(setNotes(desk.project(), {NameKind::slot, 1}, {.guideline = "Styles only."}));
        desk.user->press(Qt::Key_PageDown);
        desk.reopen();
        desk.user->waitForAdviser();
        QTRY_VERIFY(guideOf(desk).startsWith(u"Before it\nhello there\nmusic / play\nNot for <i>radio."));
        GLEANER_COMPARE_PART(guideOf(desk), "Similar accepted utterances\nplay some jazz genre  — play");
        GLEANER_COMPARE_PART(guideOf(desk), "channel: <b>web");
        desk.user->press({Qt::Key_Right, Qt::Key_Down});
        GLEANER_COMPARE_PART(guideOf(desk), "Styles only.");
        desk.user->press(Qt::Key_F9);
        QVERIFY(desk.user->find("guide")->hasFocus());
        desk.user->press(Qt::Key_F9);
        QVERIFY(desk.user->find("picker")->hasFocus());
    }

    void theNextBatchIsSelectedAheadUnlessTheLeadSaysNo() {
        Sandbox sandbox;
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(50, 2)));
        sandbox.add(Role::train, syntheticTraffic(40));
        sandbox.batch({"music"}, 3);
        WindowDriver user(sandbox.project().path());
        user.click("tag");
        user.find("picker");
        user.press({Qt::Key_F4, Qt::Key_F4});
        QTRY_COMPARE(user.session().status().batches.size(), 2);
        QCOMPARE(user.textOf("batchTitle"), u"Batch 1: music");
        user.press(Qt::Key_F4);
        QCOMPARE(user.textOf("batchTitle"), u"Batch 2: music");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(user.textOf("doneCount"), u"2 of 3 done");
        user.press(Qt::Key_F4);

        user.press(Qt::Key_1, Qt::ControlModifier);
        user.click("ahead");
        QTRY_VERIFY(!user.session().status().selectsAhead);
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.click("goOn");
        user.find("picker");
        user.press({Qt::Key_F4, Qt::Key_F4, Qt::Key_F4});
        QCOMPARE(user.textOf("restTitle"), u"Batch 2 is done");
        QVERIFY(!user.session().selectionJob().isRunning() && sandbox.status().batches.size() == 2);
    }

    void suggestionsHalveTheKeysOfAScriptedAnnotator() {
        const std::vector<Row> truth = synthetic("cinema", 12, 99);
        std::array<double, 2> keys{};
        for (const bool isBlind : {false, true}) {
            Desk desk(unlabelled(truth), syntheticTraffic(80));
            must(setBlind(desk.project(), 1, isBlind));
            desk.reopen();
            keys.at(isBlind ? 1 : 0) = tagBatch(*desk.user, std::ssize(truth), [&](const std::string& text) {
                                           return std::ranges::find(truth, text, &Row::text)->meaning;
                                       }).mean();
            const std::vector<Row> answers = desk.exported(ExportPart::annotations);
            QVERIFY(std::ranges::equal(answers, truth, {}, &Row::meaning, &Row::meaning));
        }
        QVERIFY(keys[0] <= 5 && 2 * keys[0] <= keys[1]);
    }

    void eachAnswerIsSavedBeforeTheNextAppearsAndWorkResumes() {
        Desk desk(letters(5));
        desk.user->press(Qt::Key_F2);
        QCOMPARE(desk.shown(), "b");
        QCOMPARE(desk.status().negatives, 1);
        desk.user->press(Qt::Key_F4);
        desk.reopen();
        QCOMPARE(desk.shown(), "c");
        desk.user->press({Qt::Key_PageDown, Qt::Key_PageDown});
        desk.reopen();
        QCOMPARE(desk.shown(), "e");
        desk.user->press(Qt::Key_F3);
        QCOMPARE(desk.shown(), "c");
        QCOMPARE(desk.user->textOf("doneCount"), u"3 of 5 done");
    }

    void theDesksKeysDoNothingWhileItIsHidden() {
        Desk desk(letters(2));
        desk.user->press(Qt::Key_1, Qt::ControlModifier);
        desk.user->press(Qt::Key_F2);
        QCOMPARE(desk.status().negatives, 0);
        desk.user->press(Qt::Key_2, Qt::ControlModifier);
        desk.user->press(Qt::Key_F2);
        QCOMPARE(desk.status().negatives, 1);
    }

    void slipsOfTheHandChangeNoLabel() {
        Desk desk({{.text = "a b"}, {.text = "c d"}});
        desk.user->choose("play");
        desk.user->press(Qt::Key_Right);
        auto* choices = desk.user->find<QAbstractItemView>("choices");
        const QPoint first = choices->viewport()->mapTo(&desk.user->window(),
                                                        choices->visualRect(choices->model()->index(0, 0)).center());
        QTest::mouseDClick(desk.user->window().windowHandle(), Qt::LeftButton, {}, first);
        desk.user->press(Qt::Key_Right);
        desk.user->type("dat");
        desk.user->press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(desk.lastSaved(), (Meaning{"music", "play_song", {{span(0, 1, "artist"), span(2, 3, "date")}}}));
    }

    void labelsImportedMeanwhileAreNotAskedForAgain() {
        Desk desk(letters(3));
        desk.user->drop({desk.write("labels.jsonl", std::vector{labelled("b", "alarm", "set_alarm")})});
        desk.user->click("proceed");
        QTRY_COMPARE(desk.user->textOf("doneCount"), u"1 of 3 done");
        desk.user->press(Qt::Key_F3);
        QCOMPARE(desk.shown(), "c");
    }

    void anEarlierAnswerCanBeReopenedAndCorrected() {
        Desk desk(letters(2));
        desk.user->choose("set");
        desk.user->press({Qt::Key_Return, Qt::Key_PageUp});
        QCOMPARE(desk.user->textOf("intent"), u"alarm / set_alarm");
        desk.user->press({Qt::Key_Return, Qt::Key_PageUp});
        QCOMPARE(desk.project().database().integer("SELECT count(*) FROM annotation"), 1);
        desk.user->choose("play");
        desk.user->press(Qt::Key_Return);
        QCOMPARE(desk.status().total.train, 3);
        QCOMPARE(desk.lastSaved().intent, "play_song");
    }

    void aFailedSaveKeepsTheUtteranceAndItsDraft() {
        Desk desk(letters(2));
        std::optional<Refusal> refusal(std::in_place, desk.project().database(), "INSERT", "annotation");
        desk.user->choose("set");
        desk.user->press(Qt::Key_Return);
        auto* box = desk.user->find<QMessageBox>();
        GLEANER_COMPARE_PART(box->text(), "no room");
        box->close();
        QCOMPARE(desk.shown(), "a");
        refusal.reset();
        desk.user->press(Qt::Key_Return);
        QCOMPARE(desk.lastSaved().intent, "set_alarm");
        QCOMPARE(desk.shown(), "b");
    }

    void anUnsavedDraftSurvivesLookingAroundAndGuardsTheWindow() {
        Desk desk(letters(2));
        desk.user->choose("set");
        desk.user->press({Qt::Key_PageDown, Qt::Key_PageUp});
        QCOMPARE(desk.user->find<QTreeView>("queue")->model()->index(0, 1).data(), qt("Not saved"));
        QCOMPARE(desk.user->textOf("intent"), u"alarm / set_alarm");
        QVERIFY(!desk.user->window().close());
        desk.user->click("proceed");
        QTRY_VERIFY(!desk.user->window().isVisible());
    }
};

QTEST_MAIN(DeskTest)
#include "desk_test.moc"
