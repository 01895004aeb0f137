#include "app/cli/commands.h"

#include "app/cli/terminal.h"
#include "core/project/backups.h"
#include "core/project/crowd_jobs.h"
#include "core/server/crowd_server.h"
#include "core/task/tr.h"

#include <QDeadlineTimer>

#include <atomic>
#include <csignal>
#include <thread>

namespace gleaner::cli {
namespace {

std::atomic<bool> mustStop = false;

extern "C" void onStop(int /*signal*/) {
    mustStop = true;
}

/// Returns false once the user has asked to stop.
bool waitAMinute() {
    for (const QDeadlineTimer minute(std::chrono::minutes(1)); !mustStop && !minute.hasExpired();) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return !mustStop;
}

void printLinks(const Project& project, const CrowdServer& server) {
    std::vector<QStringList> rows;
    for (const CrowdJob& job : required(jobsOf(project))) {
        if (job.state == JobState::running) {
            rows.push_back({qt(job.design.name), qt(server.address() + pathOfJob(job.link))});
        }
    }
    printTable(rows);
    if (rows.empty()) {
        say(Tr::tr("No job is running. One that you start is served at once."));
    }
}

} // namespace

void declareServe(const Command& command) {
    struct Arguments {
        std::string project;
        std::string host = CrowdServer::Options().host;
        std::int64_t port = CrowdServer::Options().port;
    };
    const auto given = std::make_shared<Arguments>();
    command.project(given->project);
    command.number("--port", given->port, 0, 65535, "8080 by default; 0 takes any that is free");
    command.text("--host", given->host, "The IP address to listen on; by default 127.0.0.1, for this machine only");
    command.run([given](Progress& /*progress*/) {
        const Project project = openProject(given->project);
        for (const int signal : {SIGINT, SIGTERM}) {
            std::ignore = std::signal(signal, onStop);
        }
        const auto warn = [](const QString& cause) { say(Tr::tr("The workers have to wait: %1").arg(cause)); };
        const auto server = required(CrowdServer::start(
            project, {.host = given->host, .port = static_cast<int>(given->port), .onFailure = warn}));
        printLinks(project, *server);
        if (!server->isOnLoopback()) {
            say(Tr::tr("Links and answers cross the network unencrypted. For the internet, use a TLS proxy instead."));
        }
        say(Tr::tr("Serving at %1. Ctrl+C stops it.").arg(qt(server->address())));
        while (waitAMinute()) {
            Progress unwatched;
            if (const Result<void> made = backUpIfDue(project, unwatched); !made) {
                say(Tr::tr("No backup was made. %1").arg(made.error().message));
            }
        }
    });
}

} // namespace gleaner::cli
