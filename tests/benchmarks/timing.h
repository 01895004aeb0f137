#pragma once

#include "core/task/tr.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QThread>

#include <iostream>

namespace gleaner::test {

using Action = std::function<void()>;

inline double millisecondsOf(const Action& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline void print(const QString& line) {
    std::cout << line.toStdString() << '\n' << std::flush;
}

/// Times every event that the window's thread handles, to find the longest that it was deaf.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        bool handled = false;
        const double took = millisecondsOf([&] { handled = QApplication::notify(receiver, event); });
        longestEvent = std::max(longestEvent, took);
        return handled;
    }

    static inline double longestEvent = 0;
};

inline void runUntil(const std::function<bool()>& isDone) {
    while (!isDone()) {
        QApplication::processEvents();
        QThread::usleep(200);
    }
    QApplication::processEvents();
}

/// Reports the time from the action until its result is painted, and the longest pause up to a moment later.
inline void timeUntil(const char* name, const Action& act, const std::function<bool()>& isShown) {
    Application::longestEvent = 0;
    const double total = millisecondsOf([&] {
        act();
        runUntil(isShown);
    });
    QTest::qWait(300);
    print(QStringLiteral("%1: %2 ms, longest pause %3 ms")
              .arg(qt(name))
              .arg(total, 0, 'f', 0)
              .arg(Application::longestEvent, 0, 'f', 0));
}

inline void report(const char* name, std::vector<double> times) {
    std::ranges::sort(times);
    print(QStringLiteral("%1: median %2 ms, p99 %3 ms, worst %4 ms, of %5")
              .arg(qt(name))
              .arg(times[times.size() / 2], 0, 'f', 1)
              .arg(times[times.size() * 99 / 100], 0, 'f', 1)
              .arg(times.back(), 0, 'f', 1)
              .arg(times.size()));
}

} // namespace gleaner::test
