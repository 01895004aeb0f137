// Times the preview of an endpoint through the real window:  studio_benchmark PARAMETERS
// Each time runs from an edit until the sequences and the job's cost are painted. Run it on a display, with nothing
// else running.

#include "tests/benchmarks/timing.h"
#include "tests/support/window_driver.h"
#include "ui/crowd/crowd_page.h"

#include <QSpinBox>
#include <QTreeWidget>

#include <ctime>

using namespace gleaner;
using namespace gleaner::test;

namespace {

JobDesign designWith(int parameters) {
    IntentDesign intent{.name = "search_flats"};
    for (int number = 0; number < parameters; ++number) {
        intent.parameters.push_back({.name = "feature_" + std::to_string(number), .values = {"one", "two", "three"}});
    }
    return {.name = "Flats", .domain = "housing", .intents = {intent}};
}

void timeEdits(WindowDriver& user, const char* name, const std::function<void(int)>& edit) {
    bool isTotalled = false;
    const QObject whileTiming;
    QObject::connect(&user.window().findChild<ui::CrowdPage*>()->keeper(), &ui::JobKeeper::totalled, &whileTiming,
                     [&] { isTotalled = true; });
    std::vector<double> times;
    std::vector<double> processorTimes;
    for (int turn = 0; turn < 40; ++turn) {
        QTest::qWait(turn % 4 == 0 ? 800 : 50); // The longer pause lets it save.
        isTotalled = false;
        const std::clock_t before = std::clock();
        times.push_back(millisecondsOf([&] {
            edit(turn);
            runUntil([&] { return isTotalled; });
        }));
        processorTimes.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
    report(name, times);
    report("  processor time", processorTimes);
    print(QStringLiteral("  ") + user.textOf("plan"));
}

} // namespace

int main(int argc, char** argv) {
    const Application application(argc, argv);
    const int parameters = QApplication::arguments().value(1).toInt();
    if (argc != 2 || parameters < 1) {
        print(qt("Usage: studio_benchmark PARAMETERS"));
        return 2;
    }
    WindowDriver::prepareApplication();
    const Sandbox sandbox;
    must(saveJob(sandbox.project(), 0, designWith(parameters)));
    WindowDriver user(sandbox.project().path());
    timeUntil(
        "Opening the page", [&] { user.press(Qt::Key_9, Qt::ControlModifier); },
        [&] { return !user.textOf("cost").isEmpty(); });

    const auto pressSpaceIn = [&](QTreeView* list) {
        return [list](int turn) {
            list->setCurrentIndex(list->model()->index((turn / 2) % list->model()->rowCount(), 0));
            QTest::keyClick(list, Qt::Key_Space);
        };
    };
    auto* longest = user.find<QSpinBox>("longest");
    for (const int most : {64, 2000}) {
        print(QStringLiteral("With at most %1 sequences").arg(most));
        user.find<QSpinBox>("mostSequences")->setValue(most);
        timeEdits(user, "Ticking a parameter", pressSpaceIn(user.find<QTreeView>("parameters")));
        timeEdits(user, "Switching a sequence", pressSpaceIn(user.find<QTreeView>("sequences")));
        timeEdits(user, "Changing the longest", [&](int turn) { longest->setValue(1 + (turn % longest->maximum())); });
        longest->setValue(IntentDesign().longest);
    }
    return 0;
}
