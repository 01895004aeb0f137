#include "tests/support/samples.h"
#include "tests/support/window_driver.h"
#include "ui/editor/annotation_editor.h"

#include <QLineEdit>
#include <QTreeWidget>

using namespace gleaner;
using namespace gleaner::test;

class DiscoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void aClusterBecomesAnIntentOnTheDeskAndCanBeUndone() {
        Sandbox sandbox;
        sandbox.add(Role::train, inDomain(syntheticTraffic(80), "cinema", false));
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(300, 2)));
        const Schema before = sandbox.status().schema;
        WindowDriver lead(sandbox.project().path());
        lead.click("discover");
        QVERIFY(lead.find<QTreeWidget>("topics")->topLevelItemCount() > 1);
        QCOMPARE(lead.unnamedControls(), QStringList());
        const QString first = lead.find<QLineEdit>("intent")->text();
        lead.press(Qt::Key_Down);
        QVERIFY(lead.find<QLineEdit>("intent")->text() != first);
        QCOMPARE(lead.find<QTreeWidget>("examples")->topLevelItemCount(), 10);
        lead.press(Qt::Key_Return);
        QVERIFY(sandbox.status().batches.empty());
        lead.choose("<b>films");

        const auto* editor = lead.find<ui::AnnotationEditor>();
        WindowDriver::waitFor([&] { return editor->draft().annotation().meaning.intent == "<b>films"; });
        QCOMPARE(sandbox.status().batches.at(0).intents, Texts{"<b>films"});
        lead.press(Qt::Key_Z, Qt::ControlModifier);
        WindowDriver::waitFor([&] { return sandbox.status().batches.empty(); });
        QVERIFY(sandbox.status().schema == before);
    }

    void thePaletteOpensItAndAnEmptyPoolSaysWhatToDo() {
        const Sandbox sandbox;
        WindowDriver lead(sandbox.project().path());
        lead.command("Find new intents");
        WindowDriver::waitFor([&] { return lead.textOf("summary").contains(qt("Import some")); });
        QVERIFY(!lead.shows("adopt"));
    }
};

QTEST_MAIN(DiscoveryTest)
#include "discovery_test.moc"
