// Times every call of simulated workers, who do a whole job at once and without pauses, against `gleaner-cli serve`:
//   server_benchmark [WORKERS [K]]
// By default 200 workers write 25 phrasings for each of 64 sequences. Run it with nothing else running.

#include "tests/benchmarks/timing.h"
#include "tests/support/http_crowd.h"
#include "tests/support/sandbox.h"

#include <sys/resource.h>

#include <csignal>

using namespace gleaner;
using namespace gleaner::test;

namespace {

double processorSecondsOf(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int workers = QCoreApplication::arguments().value(1, qt("200")).toInt();
    const int writers = QCoreApplication::arguments().value(2, qt("25")).toInt();
    if (workers < 1 || writers < 1) {
        print(qt("Usage: server_benchmark [WORKERS [K]]"));
        return 2;
    }
    const Sandbox sandbox;
    const CrowdJob job = startedJob(sandbox.project(), wideDesign(writers));
    ServeProcess server(sandbox.project());
    HttpCrowd crowd(server.port(), job, workers);
    const double total = millisecondsOf([&] { crowd.work(); });
    server.stop(SIGTERM);

    std::vector<double> times;
    for (const HttpWorker& worker : crowd.workers) {
        times.insert(times.end(), worker.milliseconds.begin(), worker.milliseconds.end());
    }
    report("A call", times);
    print(qt("%1 answers in %2 s. Processor time: server %3 s, workers %4 s")
              .arg(crowd.answers)
              .arg(total / 1000, 0, 'f', 2)
              .arg(processorSecondsOf(RUSAGE_CHILDREN), 0, 'f', 2)
              .arg(processorSecondsOf(RUSAGE_SELF), 0, 'f', 2));
    return 0;
}
