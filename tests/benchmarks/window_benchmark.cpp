// Times the loop through the real window:  window_benchmark POOL LABELS
// The smallest domain of LABELS is the target. Run it on a display, with nothing else running.

#include "tests/support/window_driver.h"
#include "ui/shell/workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSaveFile>
#include <QSpinBox>

#include <iostream>

using namespace gleaner;
using namespace gleaner::test;

namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void print(const QString& line) {
    std::cout << line.toStdString() << '\n' << std::flush;
}

/// Reports the time from the action until its result shows, and the longest that the window was deaf meanwhile.
void timeUntil(const char* name, const std::function<void()>& act, const std::function<bool()>& isShown) {
    double longest = 0;
    const double total = millisecondsOf([&] {
        longest = millisecondsOf(act);
        while (!isShown()) {
            longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
            QTest::qSleep(1);
        }
    });
    print(QStringLiteral("%1: %2 ms, longest pause %3 ms").arg(qt(name)).arg(total, 0, 'f', 0).arg(longest, 0, 'f', 0));
}

void report(const char* name, std::vector<double> times) {
    std::ranges::sort(times);
    print(QStringLiteral("%1: median %2 ms, p99 %3 ms, of %4")
              .arg(qt(name))
              .arg(times[times.size() / 2], 0, 'f', 1)
              .arg(times[times.size() * 99 / 100], 0, 'f', 1)
              .arg(times.size()));
}

/// From Enter until the next utterance is painted. `keepBusy` runs before each.
void timeSaves(const char* name, WindowDriver& user, const std::function<void()>& keepBusy) {
    std::vector<double> times;
    for (int save = 0; save < 200; ++save) {
        keepBusy();
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QTest::qWait(10);
        times.push_back(millisecondsOf([&] {
            user.press(Qt::Key_Return);
            QApplication::processEvents();
        }));
    }
    report(name, times);
}

void timeBareSyncs(const Sandbox& sandbox) {
    std::vector<double> times;
    for (int sync = 0; sync < 200; ++sync) {
        QSaveFile file(sandbox.path("sync"));
        file.open(QIODevice::WriteOnly);
        file.write("x");
        times.push_back(millisecondsOf([&] { file.commit(); }));
    }
    report("A bare disk sync", times);
}

void timeImport(const char* name, WindowDriver& user, const QString& file, const char* count) {
    const QLabel* label = user.find<QLabel>(count);
    QTest::qWait(100);
    const QString before = label->text();
    user.drop({file});
    timeUntil(name, [&] { user.click("proceed"); }, [&] { return label->text() != before; });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 3) {
        print(qt("Usage: window_benchmark POOL LABELS"));
        return 2;
    }
    WindowDriver::prepareApplication();
    const Sandbox sandbox;
    WindowDriver user(sandbox.project().path());
    timeImport("Import the pool", user, arguments[1], "poolCount");
    timeImport("Import the labels", user, arguments[2], "trainCount");
    user.find<QSpinBox>("size")->setValue(1000);
    auto* select = user.find<QAbstractButton>("select");
    timeUntil("Select 1,000", [&] { select->click(); }, [&] { return user.shows("tag"); });
    timeUntil("Open the batch", [&] { user.click("tag"); }, [&] { return user.shows("picker"); });

    timeBareSyncs(sandbox);
    timeSaves("Save", user, [] {});
    timeSaves("Save during selections", user, [&] { select->click(); });
    const Job& importing = user.find<ui::Workspace>()->importing().job();
    timeSaves("Save during imports", user, [&] {
        if (!importing.isRunning()) {
            user.drop({arguments[1]});
            user.click("proceed");
        }
    });
    while (importing.isRunning()) {
        QTest::qWait(100);
    }

    user.click("export");
    const QString exported = sandbox.path("exported.jsonl");
    user.find("fileNameEdit");
    timeUntil("Export", [&] { user.chooseFile(exported); }, [&] { return QFile::exists(exported); });
    QTest::qWait(300);
    timeUntil("Close", [&] { user.press(Qt::Key_W, Qt::ControlModifier); }, [&] { return user.shows("demo"); });
    timeUntil(
        "Reopen at the same utterance", [&] { user.window().openProject(sandbox.project().path()); },
        [&] { return user.shows("picker"); });
    return 0;
}
