#include "core/formats/row_check.h"
#include "core/project/schema_edits.h"
#include "tests/support/desk.h"
#include "tests/support/samples.h"

#include <QApplication>
#include <QLineEdit>
#include <QListView>

using namespace gleaner;
using namespace gleaner::test;

namespace {

using SpanList = std::vector<Span>;

/// A key as another layout sends it, with its place on the keyboard.
void pressAt(quint32 scanCode, const char* text, Qt::KeyboardModifiers modifiers = {}) {
    const QString typed = qt(text);
    QKeyEvent key(QEvent::KeyPress, typed.front().toUpper().unicode(), modifiers, scanCode, 0, 0, typed);
    QApplication::sendEvent(QApplication::focusWidget(), &key);
}

void compose(const char* preedit, const char* committed = "") {
    QInputMethodEvent input(qt(preedit), {});
    input.setCommitString(qt(committed));
    QApplication::sendEvent(QApplication::focusWidget(), &input);
}

QString firstChoice(WindowDriver& user) {
    return user.find<QListView>("choices")->model()->index(0, 0).data().toString();
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void theKeyboardAloneTagsAnIntentAndSpans() {
        Desk desk({{.text = "wake me at 7 am next monday"}});
        WindowDriver& user = *desk.user;
        user.choose("sa");
        user.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        user.choose("ti");
        user.press(Qt::Key_Right);
        user.press(Qt::Key_End, Qt::ShiftModifier);
        user.choose("da");
        user.press(Qt::Key_Return);
        QCOMPARE(desk.lastSaved(), (Meaning{"alarm", "set_alarm", {{span(11, 15, "time"), span(16, 27, "date")}}}));
    }

    void eitherEdgeOfASpanMovesAndItsNeighbourGivesWay() {
        Desk desk({{.text = "aa bb cc dd ee"}});
        WindowDriver& user = *desk.user;
        user.press({Qt::Key_Right, Qt::Key_Right});
        user.choose("time");
        user.press(Qt::Key_End);
        user.press({Qt::Key_Left, Qt::Key_Left}, Qt::ShiftModifier);
        user.choose("date");
        user.press(Qt::Key_Tab);
        user.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Left}, Qt::ShiftModifier);
        QCOMPARE(desk.draft().slots, (SpanList{span(3, 8, "time"), span(9, 14, "date")}));
        user.press(Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(desk.draft().spans().front(), span(0, 8, "time"));
        user.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right}, Qt::ControlModifier);
        QCOMPARE(desk.draft().spans().front(), span(6, 8, "time"));
        user.press(Qt::Key_Tab, Qt::ShiftModifier);
        user.choose("artist");
        user.press({Qt::Key_Tab, Qt::Key_Delete});
        QCOMPARE(desk.draft().slots, SpanList{span(9, 14, "artist")});
    }

    void steppingByCharacterTagsPartsOfACompoundAndSplitsNoEmoji() {
        Desk desk({{.text = "Montagsplan 👨‍👩‍👧e\u0301x"}});
        WindowDriver& user = *desk.user;
        user.press({Qt::Key_Right, Qt::Key_F7});
        user.press({Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left}, Qt::ShiftModifier);
        user.choose("date");
        user.press({Qt::Key_End, Qt::Key_Left});
        user.press(Qt::Key_Left, Qt::ShiftModifier);
        user.choose("time");
        user.choose("set");
        user.press(Qt::Key_Return);
        QCOMPARE(desk.lastSaved().slots, (SpanList{span(0, 6, "date"), span(12, 19, "time")}));
    }

    void arrowsFollowTheDirectionOfTheText() {
        Desk desk({{.text = "شغل أغنية 2 الآن"}});
        desk.user->press({Qt::Key_Left, Qt::Key_Left});
        desk.user->press(Qt::Key_Left, Qt::ShiftModifier);
        desk.user->choose("artist");
        QCOMPARE(desk.draft().slots, SpanList{span(4, 11, "artist")});
    }

    void theMouseAloneTagsAnyScriptAtTheRightOffsets() {
        // The first and the last word of each span, in the order of the drag.
        const std::vector<std::tuple<std::string, std::pair<int, int>, std::pair<int, int>>> cases{
            {"👨‍👩‍👧 play Cafe\u0301 del Mar now", {21, 24}, {11, 16}},
            {"播放周杰伦的歌", {2, 3}, {4, 5}},
            {"شغل Daft Punk الآن", {4, 8}, {9, 13}},
            {"נגן את עומר אדם 2", {7, 11}, {16, 17}},
            {"अरिजीत सिंह के गाने", {0, 6}, {7, 11}},
            {"เปิดเพลงเบิร์ด", {8, 9}, {13, 14}}};
        for (const auto& [text, from, to] : cases) {
            Desk desk({{.text = text}});
            desk.user->clickLine("choices", "play_song");
            desk.drag(desk.pointAt(from.first, from.second), desk.pointAt(to.first, to.second));
            desk.user->clickLine("choices", "artist");
            desk.user->click("save");
            const Span expected = span(std::min(from.first, to.first), std::max(from.second, to.second), "artist");
            QCOMPARE(desk.lastSaved(), (Meaning{"music", "play_song", {{expected}}}));
        }
    }

    void anEdgeIsDraggedAsOneStepWhicheverWayTheTextRuns() {
        for (const char* text : {"aaa bbb ccc ddd", "אאא בבב גגג דדד"}) {
            Desk desk({{.text = text}});
            desk.drag(desk.pointAt(4, 7), desk.pointAt(4, 7));
            desk.user->choose("time");
            desk.drag(desk.view()->edgeOf({Offset{4}, Offset{7}}, ui::Draft::Edge::end), desk.pointAt(12, 15));
            desk.drag(desk.view()->edgeOf({Offset{4}, Offset{15}}, ui::Draft::Edge::start), desk.pointAt(8, 11));
            QCOMPARE(desk.draft().slots, SpanList{span(8, 15, "time")});
            desk.user->press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(desk.draft().slots, SpanList{span(4, 15, "time")});
        }
    }

    void aDoubleClickTakesAWordEvenWithoutSpaces() {
        Desk desk({{.text = "明天北京天气"}});
        QTest::mouseDClick(desk.user->window().windowHandle(), Qt::LeftButton, {},
                           desk.view()->mapTo(&desk.user->window(), desk.pointAt(3, 4)));
        desk.user->choose("city");
        QCOMPARE(desk.draft().slots, SpanList{span(2, 4, "city")});
    }

    void newNamesAreMadeOnTheSpotAndStayText() {
        Desk desk({{.text = "one two"}});
        desk.user->press(Qt::Key_Right);
        desk.user->choose("<b>line2</b>");
        desk.user->choose("shop/<i>buy");
        QCOMPARE(desk.user->find<QLabel>("intent")->textFormat(), Qt::PlainText);
        desk.user->press(Qt::Key_Return);
        QCOMPARE(desk.lastSaved(), (Meaning{"shop", "<i>buy", {{span(0, 3, "<b>line2</b>")}}}));
    }

    void aFewLettersFindOneOf500IntentsAndTheSlotsThatFitIt() {
        const Texts verbs{"book", "cancel", "find", "move", "rate"};
        const Texts nouns{"table", "flight", "hotel", "movie", "dentist", "taxi", "parcel", "loan", "garden", "piano"};
        std::vector<Row> labels;
        for (std::size_t number = 0; number < 500; ++number) {
            const std::string intent = verbs[number % 5] + '_' + nouns[number / 5 % 10] + '_' + nouns[number / 50];
            labels.push_back(labelled(qt("a %1").arg(number).toStdString(), "domain" + std::to_string(number % 20),
                                      intent, {span(0, 1, "slot_" + std::to_string(number % 200))}));
        }
        Desk desk({{.text = "hello there"}}, labels);
        desk.user->press(Qt::Key_Delete, Qt::ControlModifier);
        desk.user->choose("rgpi");
        QCOMPARE(desk.draft().intent, "rate_garden_piano");
        desk.user->press(Qt::Key_Right);
        QCOMPARE(firstChoice(*desk.user), u"slot_94");
        QCOMPARE(desk.user->find<QListView>("choices")->model()->rowCount(), 10);
        desk.user->type("s199");
        QCOMPARE(firstChoice(*desk.user), u"slot_199");
    }

    void hotkeysApplyLabels() {
        Desk desk({{.text = "a b"}});
        must(setNotes(desk.project(), {NameKind::intent, 2}, {.hotkey = "Alt+P"}));
        must(setNotes(desk.project(), {NameKind::slot, 3}, {.hotkey = "Alt+A"}));
        desk.reopen();
        desk.user->find("picker");
        desk.user->press(Qt::Key_Right);
        desk.user->press({Qt::Key_A, Qt::Key_P}, Qt::AltModifier);
        QCOMPARE(desk.draft(), (Meaning{"music", "play_song", {{span(0, 1, "artist")}}}));
    }

    void digitsAndLettersWorkUnderOtherLayoutsAndInputMethods() {
        Desk desk({{.text = "wake me up at 7 am"}}, syntheticTraffic(30));
        const std::vector<ui::Offer> offers = desk.editor()->sheet().offers;
        pressAt(11, "é"); // French
        QCOMPARE(desk.draft(), offers.at(1).annotation.meaning);
        pressAt(0, "٣"); // Arabic
        QCOMPARE(desk.draft(), offers.at(2).annotation.meaning);
        compose("", "４");
        QCOMPARE(desk.draft(), offers.at(3).annotation.meaning);
        pressAt(52, "я", Qt::ControlModifier); // Ctrl+Z
        QCOMPARE(desk.draft(), offers.at(2).annotation.meaning);
        desk.user->press({Qt::Key_Space, Qt::Key_4});
        for (const auto& [scanCode, letter] : {std::pair(33, "з"), {46, "д"}, {38, "ф"}, {29, "н"}, {58, "ь"}}) {
            pressAt(scanCode, letter); // Russian, on the keys of "playm"
        }
        QCOMPARE(firstChoice(*desk.user), u"play_music");

        desk.user->press(Qt::Key_Escape);
        compose("nao zhong");
        desk.user->press({Qt::Key_2, Qt::Key_Left, Qt::Key_Return});
        QCOMPARE(desk.draft(), offers.at(3).annotation.meaning);
        QCOMPARE(desk.status().batches.at(0).done, 0);
        compose("", "闹钟");
        desk.user->press(Qt::Key_Return);
        QCOMPARE(desk.draft().intent, "闹钟");
    }

    void aLongUtteranceWrapsAndTheSelectionStaysInSight() {
        Desk desk({{.text = qt("one more word ").repeated(300).toStdString()}});
        desk.user->press(Qt::Key_End);
        const QRect last = desk.view()->rectOf(must(desk.editor()->draft().selection()));
        QVERIFY(desk.view()->visibleRegion().contains(last.center()) && last.top() > 300);
    }

    void anyRunOfKeysLeavesSpansThatCanBeSaved() {
        const std::array<std::string_view, 9> alphabet{"a", "bc", " ", " ", "7", "é", "e\u0301", "👍🏽", "中"};
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            ui::Draft draft(randomText(random, alphabet, 12).append("x"), {});
            const std::vector<TextRange> graphemes = graphemesOf(draft.text());
            for (int key = 0; key < 40; ++key) {
                const int way = random.below(2) == 0 ? 1 : -1;
                const std::array<std::function<void()>, 8> keys{
                    [&] { draft.step(way); },
                    [&] { draft.stepToSpan(way); },
                    [&] { draft.extend(way); },
                    [&] { draft.extendToOutermost(way); },
                    [&] { draft.moveEdge(ui::Draft::Edge::start, way); },
                    [&] { draft.setStepsByCharacter(way > 0); },
                    [&] { draft.tagSelection(way > 0 ? "a" : "b"); },
                    [&] { way > 0 ? draft.untagSelection() : draft.tagSelection("c"); }};
                keys.at(random.below(keys.size()))();
                Meaning meaning = draft.annotation().meaning;
                QCOMPARE(tidyAndCheck(draft.text(), meaning), QString());
                QVERIFY(std::ranges::all_of(draft.spans(), [&](const Span& made) {
                    return std::ranges::count(graphemes, made.start, &TextRange::start) == 1 &&
                           std::ranges::count(graphemes, made.end, &TextRange::end) == 1;
                }));
            }
        }
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
