#include "tests/support/http_crowd.h"

#include "core/task/tr.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <barrier>
#include <csignal>
#include <thread>

namespace gleaner::test {
namespace {

TaskView taskIn(const QJsonObject& step) {
    TaskView task{.row = {.text = step[u"task"][u"text"].toString().toStdString()}};
    for (const auto& slot : step[u"task"][u"slots"].toArray()) {
        task.slots.push_back({slot[u"name"].toString().toStdString(), {}});
    }
    return task;
}

} // namespace

JobDesign wideDesign(int writers) {
    JobDesign design = travelDesign();
    design.writers = writers;
    std::vector<Parameter>& parameters = design.intents.front().parameters;
    parameters.push_back({.name = "origin", .values = {"Quito", "Perth"}, .leadIn = "from"});
    parameters.push_back({.name = "stopover", .values = {"Doha", "Riga"}, .leadIn = "via"});
    return design;
}

ServeProcess::ServeProcess(const Project& project) : m_path(project.path()) {
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setEnvironment({qt("LC_ALL=C")});
    start();
}

void ServeProcess::start() {
    m_output.clear();
    m_process.start(QCoreApplication::applicationDirPath() + qt("/../gleaner-cli"),
                    {qt("serve"), m_path, qt("--port"), QString::number(m_port)});
    while (!output().endsWith("stops it.\n")) {
        if (!m_process.waitForReadyRead(-1)) {
            qFatal("The server did not start: %s", output().constData());
        }
    }
    m_port = QRegularExpression(qt(R"(Serving at http://127\.0\.0\.1:(\d+))"))
                 .match(QString::fromUtf8(m_output))
                 .captured(1)
                 .toInt();
}

int ServeProcess::stop(int signal) {
    if (m_process.state() == QProcess::Running) {
        kill(static_cast<pid_t>(m_process.processId()), signal);
        m_process.waitForFinished(-1);
    }
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

HttpWorker::HttpWorker(int port, const CrowdJob& job, int number)
    : id("simulated-" + std::to_string(number)), m_client(port), m_path(QByteArray::fromStdString(pathOfJob(job.link))),
      m_answers(number * 1001ULL) {}

HttpAnswer HttpWorker::send(const char* action, QJsonObject call) {
    call.insert(u"action", qt(action));
    call.insert(u"browser", qt(browserOf(id)));
    return m_client.ask("POST", m_path, QJsonDocument(call).toJson(QJsonDocument::Compact));
}

QJsonObject HttpWorker::call(const char* action, const QJsonObject& call) {
    QElapsedTimer timer;
    timer.start();
    HttpAnswer answer = send(action, call);
    repeatedCalls += answer.status == 0 ? 1 : 0;
    for (const QDeadlineTimer limit(120'000); answer.status == 0 && !limit.hasExpired(); answer = send(action, call)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    if (answer.status != 200) {
        qFatal("%s got status %d: %s", action, answer.status, answer.body.constData());
    }
    milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    return QJsonDocument::fromJson(answer.body).object();
}

QJsonObject HttpWorker::join() {
    const QJsonObject step = call("look", {{qt("worker"), qt(id)}});
    return step[u"step"] == qt("consent") ? call("join", {{qt("worker"), qt(id)}}) : step;
}

QJsonObject HttpWorker::answer(const QJsonObject& step) {
    const TaskView task = taskIn(step);
    const bool writes = step[u"step"] == qt("writing");
    QJsonObject given{{qt("lease"), step[u"lease"]}};
    ++m_answers;
    if (writes) {
        given.insert(u"text", qt(m_answers % 10 == 0 ? nonsenseFor(task, m_answers) : phrasingFor(task, m_answers)));
        const QJsonValue checked = call("check", given).value(u"checked");
        if (!checked[u"findings"].toArray().isEmpty()) {
            qFatal("A phrasing did not pass: %s", QJsonDocument(checked.toObject()).toJson().constData());
        }
        written.push_back(checked[u"text"].toString().toStdString());
    } else {
        given.insert(u"vote", qt(judgmentOf(task) == Judgment() ? "yes" : "intent"));
        if (!step[u"qualifying"].toBool()) {
            judged.push_back(task.row.text);
        }
    }
    if (m_answers % 7 == 0) {
        call(writes ? "write" : "judge", given);
    }
    return call(writes ? "write" : "judge", given);
}

HttpCrowd::HttpCrowd(int port, const CrowdJob& job, int size) {
    for (int number = 0; number < size; ++number) {
        workers.emplace_back(port, job, number);
    }
}

void HttpCrowd::work(const std::function<void()>& meanwhile) {
    int before = -1;
    std::barrier round(std::ssize(workers), [&]() noexcept { isDone = std::exchange(before, answers) == answers; });
    std::vector<std::jthread> threads;
    threads.reserve(workers.size());
    for (HttpWorker& worker : workers) {
        threads.emplace_back([&] {
            for (round.arrive_and_wait(); !isDone; round.arrive_and_wait()) {
                for (QJsonObject step = worker.join(); step.contains(u"lease"); ++answers) {
                    step = worker.answer(step);
                }
            }
        });
    }
    if (meanwhile) {
        meanwhile();
    }
}

} // namespace gleaner::test
