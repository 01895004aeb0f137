#include "core/project/adviser.h"
#include "core/store/database.h"
#include "tests/support/samples.h"
#include "tests/support/team.h"
#include "tests/support/window_driver.h"
#include "ui/editor/annotation_editor.h"
#include "ui/editor/utterance_view.h"
#include "ui/session/session.h"

#include <QLineEdit>
#include <QSettings>

using namespace gleaner;
using namespace gleaner::test;

namespace {

struct Annotator : WindowDriver {
    Annotator(const Team& team, const std::string& name) : WindowDriver(team.placeFor(name)) {
        click("tag");
        find("picker");
    }

    /// Also while the desk is disabled.
    QString shown() {
        return window().findChild<ui::AnnotationEditor*>()->findChild<ui::UtteranceView*>()->accessibleName();
    }
};

} // namespace

class ServerWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void anAnswerOutlastsALostConnectionAndIsSavedOnce() {
        TestServer& server = TestServer::shared();
        using Step = std::function<void()>;
        for (const auto& [cut, mend] : {std::pair<Step, Step>([&] { server.crash(); }, [&] { server.start(); }),
                                        {[&] { server.freeze(true); }, [&] { server.freeze(false); }}}) {
            Team team({}, {"one", "two"}, {labelled("hi", "clock", "alarm")});
            Annotator ann(team, "ann");
            QCOMPARE(ann.shown(), u"one");
            cut();
            ann.choose("alarm");
            ann.press(Qt::Key_Return);
            GLEANER_COMPARE_PART(ann.find("hindrance")->findChild<QLabel*>()->text(), "keeps what you have typed");
            QCOMPARE(ann.window().findChild<ui::AnnotationEditor*>()->draft().annotation().meaning.intent, "alarm");
            ann.press(Qt::Key_W, Qt::ControlModifier);
            GLEANER_COMPARE_PART(ann.textOf("qt_msgbox_label"), "not saved yet");
            ann.press(Qt::Key_Escape);
            mend();
            WindowDriver::waitFor([&] { return ann.shown() == u"two" && !ann.shows("hindrance"); });
            QCOMPARE(team.project().database().integer("SELECT count(*) FROM annotation"), 1);
            QCOMPARE(must(team.accepted()).intent, "alarm");
        }
    }

    void suggestionsComeFromTheLeadsModel() {
        Team team({}, {synthetic("music", 1, 9).at(0).text}, syntheticTraffic(20));
        must(publishAdviser(team.project(), Publish::ifNone, team.progress));
        Annotator ann(team, "ann");
        ann.waitForAdviser();
        QTRY_COMPARE(ann.find<ui::AnnotationEditor>()->draft().annotation().meaning.domain, "music");
    }

    void aFileMovesToAServerAndBackAndNoPasswordIsKept() {
        Sandbox sandbox{QString()};
        sandbox.add(Role::train, syntheticTraffic(2));
        WindowDriver lead(sandbox.project().path());
        lead.command("move the project");
        lead.find("address");
        lead.choose(qPrintable(qt("guarded:wrong@127.0.0.1:%1/moved").arg(TestServer::shared().port())));
        QTRY_VERIFY(!lead.textOf("failure").isEmpty());
        GLEANER_COMPARE_PART(lead.textOf("failure"), "password authentication failed");
        QVERIFY(!lead.find<QLineEdit>("address")->text().contains(u"wrong"));
        lead.choose("p@ss/w#rd");
        WindowDriver::waitFor([&] { return lead.window().windowTitle() == u"moved"; });
        QTRY_COMPARE(lead.textOf("trainCount"), u"12");
        QSettings settings;
        settings.sync();
        QVERIFY(bytesOf(settings.fileName()).contains("guarded@127.0.0.1") &&
                !bytesOf(settings.fileName()).contains("p@ss"));

        lead.command("move the project");
        lead.chooseFile(sandbox.path("back.gleaner"));
        lead.find("qt_msgbox_label");
        lead.click("proceed");
        WindowDriver::waitFor([&] { return lead.window().windowTitle() == u"back"; });
        QTRY_COMPARE(lead.textOf("trainCount"), u"12");
        QVERIFY(!lead.shows("moved"));

        lead.window().openProject(sandbox.project().path());
        GLEANER_COMPARE_PART(lead.find("moved")->findChild<QLabel*>()->text(), "has been moved");
    }
};

QTEST_MAIN(ServerWindowTest)
#include "window_test.moc"
