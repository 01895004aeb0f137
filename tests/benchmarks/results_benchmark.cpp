// Times the results page through the real window:  results_benchmark PROJECT PREDICTIONS
// It works on a copy of the project, to which it adds so many simulated predictions over 150 intents. Run it on a
// display, with nothing else running.

#include "core/evaluate/sweep.h"
#include "core/model/random.h"
#include "core/project/other_models.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/window_driver.h"
#include "ui/results/panel_view.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTabBar>

using namespace gleaner;
using namespace gleaner::test;

namespace {

std::vector<Call> simulatedCalls(std::size_t count) {
    constexpr std::uint32_t steps = 1U << 30U;
    Random random(1);
    std::vector<Call> calls(count);
    for (Call& call : calls) {
        call.confidence = std::pow(static_cast<double>(random.below(steps)) / steps, 0.25);
        call.truth = 1 + static_cast<IntentId>(random.below(150));
        call.guess =
            random.below(steps) < call.confidence * steps ? call.truth : 1 + static_cast<IntentId>(random.below(150));
    }
    return calls;
}

std::string tableOf(std::span<const Call> calls) {
    std::string table = "truth,predicted,confidence\n";
    for (const Call& call : calls) {
        table += QStringLiteral("intent_%1,intent_%2,%3\n")
                     .arg(call.truth)
                     .arg(call.guess)
                     .arg(call.confidence, 0, 'g', 17)
                     .toStdString();
    }
    return table;
}

QString sentenceOf(WindowDriver& user, const char* id) {
    return user.shows(id) ? user.find<ui::PanelView>(id)->panel().sentence : QString();
}

void timeTab(WindowDriver& user, const char* name, int tab, const char* id, const char* part = " ") {
    timeUntil(
        name, [&] { user.find<QTabBar>("resultViews")->setCurrentIndex(tab); },
        [&] { return sentenceOf(user, id).contains(qt(part)); });
}

void timeCosts(WindowDriver& user) {
    std::vector<double> times;
    Application::longestEvent = 0;
    for (int cost = 6; cost < 36; ++cost) {
        const QString before = sentenceOf(user, "cost");
        times.push_back(millisecondsOf([&] {
            user.find<QDoubleSpinBox>("incorrectCost")->setValue(cost);
            runUntil([&] { return sentenceOf(user, "cost") != before; });
        }));
        QTest::qWait(150);
    }
    report("Editing a cost", times);
    print(QStringLiteral("  longest pause %1 ms").arg(Application::longestEvent, 0, 'f', 0));
}

} // namespace

int main(int argc, char** argv) {
    const Application application(argc, argv);
    if (argc != 3) {
        print(qt("Usage: results_benchmark PROJECT PREDICTIONS"));
        return 2;
    }
    WindowDriver::prepareApplication();
    const QStringList arguments = QApplication::arguments();
    const std::vector<Call> calls = simulatedCalls(arguments[2].toULongLong());
    const double sweep = millisecondsOf([&] { print(QString::number(Sweep(calls).cheapest({}).threshold)); });
    print(QStringLiteral("The sweep, with its sorting: %1 ms").arg(sweep, 0, 'f', 0));

    Sandbox sandbox;
    const QString path = sandbox.path("copy.gleaner");
    QFile::copy(arguments[1], path);
    const PredictionImport request{.files = {sandbox.write("other.csv", tableOf(calls))}};
    const double import =
        millisecondsOf([&] { must(importPredictions(must(Project::open(path)), request, sandbox.progress)); });
    print(QStringLiteral("Importing the predictions: %1 ms").arg(import, 0, 'f', 0));

    WindowDriver user(path);
    timeUntil("Progress", [&] { user.press(Qt::Key_8, Qt::ControlModifier); }, [&] { return user.shows("payoff"); });
    timeTab(user, "Selection", 1, "rounds");
    timeTab(user, "Errors", 2, "errors");
    timeTab(user, "Threshold", 3, "cost");
    timeCosts(user);
    timeTab(user, "Learning curves", 4, "learning-curve");
    timeTab(user, "Back to the errors", 2, "errors");
    timeUntil(
        "The other model's errors", [&] { user.pick("model", "other"); },
        [&] { return sentenceOf(user, "errors").contains(u"other"); });
    timeTab(user, "Its threshold", 3, "cost", "other");
    timeCosts(user);
    return 0;
}
