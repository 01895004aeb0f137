#include "core/task/translations.h"
#include "tests/support/desk.h"
#include "tests/support/samples.h"
#include "ui/shell/language.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMenuBar>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTreeWidget>

using namespace gleaner;
using namespace gleaner::test;

class MannersTest : public QObject {
    Q_OBJECT

    static constexpr std::array pages{Qt::CTRL | Qt::Key_1, Qt::CTRL | Qt::Key_2, Qt::CTRL | Qt::Key_3,
                                      Qt::CTRL | Qt::Key_4, Qt::CTRL | Qt::Key_5, Qt::CTRL | Qt::Key_6,
                                      Qt::CTRL | Qt::Key_8, Qt::CTRL | Qt::Key_9, Qt::CTRL | Qt::SHIFT | Qt::Key_D};

    static QStringList sharingAMnemonic(const QMainWindow& window) {
        QStringList titles;
        for (const QAction* menu : window.menuBar()->actions()) {
            titles << menu->text();
        }
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const auto* tabs = qobject_cast<const QTabBar*>(widget);
            if (widget->isVisible() &&
                (widget->inherits("QAbstractButton") || (label != nullptr && label->buddy() != nullptr))) {
                titles << widget->property("text").toString();
            }
            for (int tab = 0; tabs != nullptr && tabs->isVisible() && tab < tabs->count(); ++tab) {
                titles << tabs->tabText(tab);
            }
        }
        QStringList sharing;
        for (QSet<QKeySequence> taken; const QString& title : std::as_const(titles)) {
            const QKeySequence key = QKeySequence::mnemonic(title);
            if (!key.isEmpty() && taken.contains(key)) {
                sharing << title;
            }
            taken << key;
        }
        return sharing;
    }

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void noDefaultKeyCollidesWithAnotherOrWithTyping() {
        const Desk desk({{.text = "a"}});
        for (const QKeyCombination page : pages) { // A page joins the window when it is first shown.
            desk.user->press(page.key(), page.keyboardModifiers());
        }
        const ui::KeyMap& keys = desk.user->session().keys();
        for (const ui::CommandEntry& entry : ui::commandTable()) {
            for (const QKeySequence& sequence : keys.keysOf(entry.id)) {
                QCOMPARE(keys.objection(sequence, entry.scope, entry.id), QString());
                QVERIFY2(sequence[0].key() != Qt::Key_unknown, entry.id);
            }
            QVERIFY2(desk.user->window().findChild<QAction*>(qt(entry.id)) != nullptr, entry.id);
        }
    }

    void aKeyIsReboundInTheSheetAndRemembered() {
        Desk desk({{.text = "a"}, {.text = "b"}});
        desk.user->press(Qt::Key_F1);
        desk.user->clickLine("keys", "Junk");
        desk.user->find("keys")->setFocus();
        desk.user->press(Qt::Key_Return);
        desk.user->press(Qt::Key_J);
        GLEANER_COMPARE_PART(desk.user->textOf("objection"), "is for typing");
        desk.user->press(Qt::Key_F, Qt::AltModifier);
        QCOMPARE(desk.user->textOf("objection"), u"Alt+F is taken by “File”.");
        desk.user->press(Qt::Key_J, Qt::ControlModifier);
        desk.user->press(Qt::Key_Escape);
        QCOMPARE(desk.user->find<QAbstractButton>("junk")->text(), u"Junk  (Ctrl+J)");
        desk.reopen();
        desk.user->find("picker");
        desk.user->press(Qt::Key_F3);
        QCOMPARE(desk.status().negatives, 0);
        desk.user->press(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(desk.status().negatives, 1);
        desk.user->press(Qt::Key_F1);
        desk.user->click("defaults");
        QCOMPARE(desk.user->session().keys().spelling("junk"), u"F3");
    }

    void thePaletteRunsCommandsOfTheDesk() {
        Desk desk({{.text = "a"}, {.text = "b"}});
        desk.user->command("skiplang");
        QTRY_COMPARE(desk.listed({.query = "a"}).at(0).reason, SkipReason::otherLanguage);
    }

    void themeAndTextSizeChangeAtOnceAndAreRemembered() {
        const Desk desk({{.text = "word"}});
        const int small = desk.view()->rectOf({Offset{0}, Offset{4}}).width();
        desk.user->command("dark");
        desk.user->press({Qt::Key_Equal, Qt::Key_Equal}, Qt::ControlModifier);
        QCOMPARE_GT(desk.view()->rectOf({Offset{0}, Offset{4}}).width(), small * 1.15);
        const QImage picture = desk.user->window().grab().toImage();
        QCOMPARE_LT(picture.pixelColor(desk.view()->mapTo(&desk.user->window(), QPoint(300, 5))).lightness(), 80);
        QVERIFY(ui::Appearance::remembered().theme == ui::Appearance::dark &&
                ui::Appearance::remembered().textSize == 2);
        ui::Appearance().apply();
    }

    void theLayoutIsRemembered() {
        Desk desk({{.text = "a"}});
        const auto sideWidth = [&] { return desk.user->find<QSplitter>("deskSplit")->sizes().at(1); };
        const int before = sideWidth();
        QWidget* handle = desk.user->find<QSplitter>("deskSplit")->handle(1);
        QTest::mousePress(handle, Qt::LeftButton, {}, {4, 50});
        QTest::mouseMove(handle, {64, 50});
        QTest::mouseRelease(handle, Qt::LeftButton, {}, {4, 50});
        QCOMPARE(sideWidth(), before - 60);
        desk.reopen();
        QTRY_COMPARE(sideWidth(), before - 60);
    }

    void inEveryLanguageEachPageFitsASmallScreenAndNamesItsControls() {
        const auto back = qScopeGuard(useEnglish);
        for (const QString& language : translatedLanguages()) {
            QLocale::setDefault(QLocale(language));
            installTranslations(QLocale(language));
            const Desk desk(unlabelled(synthetic("alarm", 3, 99)), syntheticTraffic(20));
            for (const QKeyCombination page : pages) {
                desk.user->press(page.key(), page.keyboardModifiers());
                const QSize least = desk.user->window().minimumSizeHint();
                QVERIFY2(least.width() <= 1240 && least.height() <= 680,
                         qPrintable(qt("%1, %2: %3×%4")
                                        .arg(language, QKeySequence(page).toString())
                                        .arg(least.width())
                                        .arg(least.height())));
                QCOMPARE(desk.user->unnamedControls(), QStringList());
                QCOMPARE(sharingAMnemonic(desk.user->window()).join(u", "), QString());
            }
            // A label's hotkey is in the project, and has to work for everyone in the team.
            for (const QAction* menu : desk.user->window().menuBar()->actions()) {
                const QString key = QKeySequence::mnemonic(menu->text()).toString().right(1);
                QVERIFY2(qt("FEVTH").contains(key), qPrintable(menu->text()));
            }
        }
    }

    void aLanguageIsChosenForTheNextStart() {
        const auto back = qScopeGuard([] {
            QSettings().remove(qt("language"));
            useEnglish();
        });
        WindowDriver english;
        english.command("deutsch (model");
        GLEANER_COMPARE_PART(english.textOf("qt_msgbox_label"), "next start");
        english.press(Qt::Key_Escape);
        ui::applyLanguage();
        WindowDriver german;
        QCOMPARE(german.window().menuBar()->actions().front()->text(), u"Da&tei");
        QCOMPARE(QLocale().toString(1234.5), u"1.234,5");
    }

    void aboutListsTheLibrariesLicences() {
        WindowDriver user;
        user.command("about");
        const auto* libraries = user.find<QTreeWidget>("libraries");
        QCOMPARE(libraries->findItems(qt("Eigen"), Qt::MatchExactly).at(0)->text(1), u"MPL-2.0");
    }
};

QTEST_MAIN(MannersTest)
#include "manners_test.moc"
