#pragma once

#include "tests/support/crowd.h"
#include "tests/support/http_client.h"

#include <QJsonObject>
#include <QProcess>

#include <atomic>
#include <deque>

namespace gleaner::test {

/// `travelDesign` with four parameters, and so 64 sequences.
JobDesign wideDesign(int writers);

/// `gleaner-cli serve`, on a free port that it keeps when it is started again.
class ServeProcess {
public:
    explicit ServeProcess(const Project& project);

    /// Returns once it is serving.
    void start();
    /// Its exit status, or -1 if the signal ended it.
    int stop(int signal);

    [[nodiscard]] int port() const { return m_port; }
    [[nodiscard]] std::string address() const { return "http://127.0.0.1:" + std::to_string(m_port); }
    /// All that it has printed since it was started.
    [[nodiscard]] QByteArray output() { return m_output += m_process.readAll(); }

private:
    QProcess m_process;
    QString m_path;
    QByteArray m_output;
    int m_port = 0;
};

/// A simulated worker, who makes the calls of the page and repeats each until it is answered.
class HttpWorker {
public:
    HttpWorker(int port, const CrowdJob& job, int number);

    /// One try.
    HttpAnswer send(const char* action, QJsonObject call = {});
    QJsonObject call(const char* action, const QJsonObject& call = {});
    /// The first step after consent.
    QJsonObject join();
    /// Every tenth phrasing is nonsense, and every seventh answer is sent twice.
    QJsonObject answer(const QJsonObject& step);

    const std::string id;
    // What the server has confirmed. A phrasing is without its braces.
    std::vector<std::string> written;
    std::vector<std::string> judged;
    std::vector<double> milliseconds; ///< Of each call.
    int repeatedCalls = 0;

private:
    HttpClient m_client;
    QByteArray m_path;
    std::uint64_t m_answers;
};

/// Workers who work at once, each on a thread, without pauses.
class HttpCrowd {
public:
    HttpCrowd(int port, const CrowdJob& job, int size);

    /// They come back for more until none of them finds any. `meanwhile` runs on this thread.
    void work(const std::function<void()>& meanwhile = {});

    std::deque<HttpWorker> workers;
    std::atomic<int> answers = 0;
    std::atomic<bool> isDone = false;
};

} // namespace gleaner::test
