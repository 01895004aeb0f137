#include "tests/support/samples.h"
#include "tests/support/window_driver.h"
#include "ui/enrich/enrich_view.h"

#include <QDialog>
#include <QSpinBox>
#include <QTreeWidget>
#include <QVBoxLayout>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// The view alone, in a dialog over the window.
struct Lead : WindowDriver {
    explicit Lead(const Sandbox& sandbox) : WindowDriver(sandbox.project().path()) {
        (new QVBoxLayout(&holder))->addWidget(new ui::EnrichView(session()));
        holder.resize(1100, 700);
        holder.open();
        waitFor([&] { return !session().vocabulary().schema().domains.empty(); });
    }

    int linesOf(const char* table) { return find<QTreeWidget>(table)->topLevelItemCount(); }
    [[nodiscard]] bool offersToKeep() const { return holder.findChild<QWidget*>(qt("keepRows"))->isVisible(); }

    QDialog holder{&window()};
};

} // namespace

class EnrichTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void rowsArePreviewedMeasuredKeptAndRemoved() {
        Sandbox sandbox;
        sandbox.add(Role::train, syntheticTraffic(10));
        sandbox.add(Role::test, syntheticTraffic(40, 2));
        const auto trainingRows = [&] { return sandbox.exported(ExportPart::train).size(); };
        const std::size_t real = trainingRows();
        Lead lead(sandbox);
        lead.find<QSpinBox>("enrichCount")->setValue(900);
        lead.click("addList");
        lead.chooseFile(sandbox.write("more.jsonl", syntheticTraffic(200, 3)));
        lead.click("previewRows");
        QCOMPARE(lead.linesOf("generatedRows"), 300);
        QCOMPARE(lead.linesOf("enrichEffect"), 7);
        GLEANER_COMPARE_PART(lead.textOf("aboutPreview"), "more.jsonl");
        GLEANER_COMPARE_PART(lead.textOf("enrichFinding"), "These rows help");
        QCOMPARE(trainingRows(), real);

        lead.click("keepRows");
        QCOMPARE(lead.linesOf("enrichments"), 1);
        QCOMPARE(trainingRows(), real + 900);
        QVERIFY(!lead.offersToKeep());
        lead.click("removeEnrichment");
        Lead::waitFor([&] { return trainingRows() == real && !lead.session().editJob().isRunning(); });
        lead.session().history().turn(ui::Turn::undo);
        Lead::waitFor([&] { return trainingRows() == real + 900; });
    }

    void aGrammarsPreviewLastsUntilASettingChanges() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("<b>hello</b> there", "chat", "greet")});
        Lead lead(sandbox);
        QTest::keyClick(lead.find("enrichStart"), Qt::Key_Down);
        lead.chooseFile(sandbox.write("bye.txt", "[chat/leave]\n\\<i\\>(bye | farewell)\n"));
        lead.click("previewRows");
        QCOMPARE(lead.linesOf("generatedRows"), 2);
        GLEANER_COMPARE_PART(lead.find<QTreeWidget>("generatedRows")->topLevelItem(0)->text(0), "<i>");
        QVERIFY(lead.offersToKeep());
        lead.click("typos");
        QVERIFY(!lead.offersToKeep());
    }
};

QTEST_MAIN(EnrichTest)
#include "enrich_test.moc"
