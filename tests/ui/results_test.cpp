#include "core/project/costing.h"
#include "tests/support/rounds.h"
#include "tests/support/window_driver.h"
#include "ui/editor/utterance_view.h"
#include "ui/results/panel_view.h"
#include "ui/widgets/chart_view.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>

using namespace gleaner;
using namespace gleaner::test;

namespace {

enum Tab : std::uint8_t { progressTab, selectionTab, errorsTab, thresholdTab, curvesTab, simulationTab };

struct Lead : WindowDriver {
    Lead(const Sandbox& sandbox, Tab tab) : WindowDriver(sandbox.project().path()) {
        command("show the results");
        show(tab);
    }

    void show(Tab tab) {
        auto* tabs = find<QTabBar>("resultViews");
        tabs->setCurrentIndex(tab);
    }
    ui::PanelView* card(const char* id) { return find<ui::PanelView>(id); }
    void waitForSentence(const char* id, const char* part) {
        waitFor([&] { return card(id)->panel().sentence.contains(qt(part)); });
    }
    void typeInto(const char* field, const char* text) {
        find<QAbstractSpinBox>(field)->setFocus();
        find<QAbstractSpinBox>(field)->selectAll();
        type(text);
    }
};

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void anEmptyProjectSaysWhatEachTabLacks() {
        const Sandbox sandbox;
        Lead lead(sandbox, progressTab);
        lead.waitForSentence("payoff", "No selected batch has labels yet");
        lead.show(selectionTab);
        lead.waitForSentence("rounds", "No batch has been selected");
        for (const Tab tab : {errorsTab, thresholdTab, curvesTab}) {
            lead.show(tab);
            GLEANER_COMPARE_PART(lead.find("lack")->findChild<QLabel*>()->text(), "no labels to train on");
        }
    }

    void theRoundsAnswerTheFirstTwoQuestionsAndAPickSaysWhy() {
        NewDomain project;
        project.round();
        Lead lead(project, progressTab);
        lead.waitForSentence("payoff", "Yes: 30 labels");
        lead.waitForSentence("next-batch", "another 30 labels");
        lead.show(selectionTab);
        auto* picks = lead.card("picks-1")->findChild<QTreeWidget*>();
        picks->setFocus();
        picks->setCurrentItem(picks->topLevelItem(0));
        lead.press(Qt::Key_Return);
        lead.find("listing");
        GLEANER_COMPARE_PART(lead.textOf("note"), "would turn it away");
    }

    void aCellOfTheMatrixOpensItsUtterancesForReview() {
        const NewDomain project;
        Lead lead(project, errorsTab);
        auto* chart = lead.card("confusion")->findChild<ui::ChartView*>();
        QApplication::processEvents(); // The cards find their places.
        chart->grab();
        const auto cell =
            std::ranges::find_if(chart->spots(), [](const ui::Spot& spot) { return spot.first != spot.second; });
        const int rows = cell->text.section(u' ', -1).toInt();
        QTest::mouseClick(chart, Qt::LeftButton, {}, cell->box.center().toPoint());
        QCOMPARE(lead.find<QTreeWidget>("listing")->topLevelItemCount(), rows);
        lead.click("review");
        Lead::waitFor([&] { return lead.find<QAbstractItemView>("reviewQueue")->model()->rowCount() == rows; });
    }

    void editingACostRedrawsAndCanBeSaved() {
        const NewDomain project;
        Lead lead(project, thresholdTab);
        lead.waitForSentence("cost", "with a threshold of");
        lead.typeInto("unknownCost", "50");
        lead.waitForSentence("cost", "without a threshold");
        QCOMPARE(lead.find<QComboBox>("costModel")->currentText(), qt("Edited, not saved"));
        lead.click("costsOfSale");
        lead.typeInto("saleValue", "40");
        lead.click("proceed");
        lead.waitForSentence("cost", "with a threshold of");
        lead.click("saveCosts");
        lead.find("answer");
        lead.choose("Shop");
        lead.find("removeCosts");
        QCOMPARE(must(costModelsOf(project.project())).back(), (CostModel{.name = "Shop", .costs = {20, 4}}));
    }

    void anotherModelStandsBesideGleanersAndGoesIntoTheReport() {
        NewDomain project;
        std::vector<Row> rows = project.exported(ExportPart::test);
        for (Row& row : rows) {
            row.metadata = "{\"confidence\": 0.9}";
        }
        Lead lead(project, selectionTab);
        lead.click("predictions");
        lead.chooseFile(project.write("oracle.jsonl", rows));
        lead.find("answer");
        lead.click("proceed");
        lead.waitForSentence("errors", "“oracle” gets 0.0%");
        lead.waitForSentence("errors", "and Gleaner’s model");
        lead.click("report");
        lead.chooseFile(project.path("report.html"));
        Lead::waitFor([&] { return lead.notice().startsWith(qt("Wrote")); });
        QVERIFY(bytesOf(project.path("report.html")).contains("Ship “oracle” without a threshold"));
        QVERIFY(!bytesOf(project.path("report.html")).contains(rows.front().text.c_str()));
        lead.click("removePredictions");
        lead.click("proceed");
        lead.waitForSentence("errors", "Gleaner’s model gets");
    }

    void aTestSetLeadsToTheDesk() {
        const NewDomain project(false);
        Lead lead(project, errorsTab);
        lead.card("errors");
        GLEANER_COMPARE_PART(lead.textOf("note"), "which biases them");
        lead.click("testSet");
        lead.typeInto("testSetSize", "40");
        lead.click("proceed");
        GLEANER_COMPARE_PART(lead.notice(), "40 utterances to tag blind");
        lead.find("notice")->findChild<QPushButton*>()->click();
        QVERIFY(lead.find<ui::UtteranceView>() != nullptr);
    }

    void aSimulationRunsOnTheProjectsLabelsAndCanBeCancelled() {
        const NewDomain project;
        Lead lead(project, simulationTab);
        lead.typeInto("start", "5");
        lead.typeInto("batchSize", "5");
        lead.typeInto("seeds", "100");
        lead.click("simulate");
        lead.click("cancel");
        GLEANER_COMPARE_PART(lead.find("lack")->findChild<QLabel*>()->text(), "Cancelled");
        lead.typeInto("seeds", "1");
        lead.click("simulate");
        lead.waitForSentence("simulation-curves", "with 30 more labels");
    }
};

QTEST_MAIN(ResultsTest)
#include "results_test.moc"
