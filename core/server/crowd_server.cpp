#include "core/server/crowd_server.h"

#include "core/project/crowd_jobs.h"
#include "core/server/host_thread.h"
#include "core/server/worker_messages.h"
#include "core/server/worker_page.h"

namespace gleaner {
namespace {

constexpr std::size_t longestKey = 128;

/// Empty for any other path.
std::string linkIn(const std::string& path) {
    const std::string start = pathOfJob({});
    const std::string link = path.starts_with(start) ? path.substr(start.size()) : std::string();
    const auto isPlain = [](unsigned char byte) { return byte > ' ' && byte < 0x7F && byte != '/'; };
    return link.size() <= longestKey && std::ranges::all_of(link, isPlain) ? link : std::string();
}

RateLimit::Time now() {
    return std::chrono::steady_clock::now();
}

} // namespace

/// All but its making and unmaking happens on the listener's thread.
class CrowdServer::Routes {
public:
    Routes(const Project& project, const Options& options)
        : m_browsers(options.ofBrowser), m_arrivals(options.ofArrivals), m_strangers(options.ofStrangers),
          m_listener(options.host, options.port, options.limits),
          m_host(project, std::bind_front(&HttpListener::post, &m_listener), options.onFailure) {
        for (const CrowdJob& job : required(jobsOf(project))) {
            if (job.state != JobState::draft) {
                m_links.insert(job.link);
            }
        }
        m_listener.start([this](const HttpRequest& request, const Reply& reply) { route(request, reply); });
    }

    ~Routes() { m_listener.stop(); }
    Routes(const Routes&) = delete;
    Routes& operator=(const Routes&) = delete;

    [[nodiscard]] const HttpListener& listener() const { return m_listener; }

private:
    using Reply = HttpListener::Reply;

    void route(const HttpRequest& request, const Reply& reply) {
        const std::string link = linkIn(request.path);
        if (link.empty() || request.method == HttpRequest::Method::other) {
            reply({.status = HttpResponse::notFound});
        } else if (m_links.contains(link)) {
            serve(link, request, reply);
        } else if (m_strangers.allows(request.peer, now())) {
            // The job may have been started since the server was. A check stores nothing.
            ask({.kind = WorkerRequest::Kind::check, .link = link}, reply,
                [=, this](const WorkerStep& /*step*/) { serve(*m_links.insert(link).first, request, reply); });
        } else {
            reply({.status = HttpResponse::tooOften});
        }
    }

    void serve(const std::string& link, const HttpRequest& request, const Reply& reply) {
        if (request.method == HttpRequest::Method::get) {
            reply(m_arrivals.allows(request.peer, now()) ? m_page : HttpResponse{.status = HttpResponse::tooOften});
            return;
        }
        Result<WorkerRequest> asked = workerRequestIn(request.body);
        if (!allows(asked ? asked->browser.substr(0, longestKey) : std::string(), request.peer)) {
            reply({.status = HttpResponse::tooOften});
        } else if (!asked) {
            reply({.status = HttpResponse::badRequest, .body = asked.error().message.toStdString() + '\n'});
        } else {
            asked->link = link;
            ask(std::move(*asked), reply,
                [reply](const WorkerStep& step) { reply({.body = jsonOf(step), .type = "application/json"}); });
        }
    }

    bool allows(const std::string& browser, const std::string& peer) {
        return (m_browsers.knows(browser) || m_arrivals.allows(peer, now())) && m_browsers.allows(browser, now());
    }

    /// Replies by itself unless a job answers.
    void ask(WorkerRequest request, const Reply& reply, std::function<void(const WorkerStep&)> use) {
        m_host.ask(std::move(request), [reply, use = std::move(use)](const std::optional<WorkerStep>& step) {
            if (step && step->kind != WorkerStep::Kind::unknownLink) {
                use(*step);
            } else {
                reply({.status = step ? HttpResponse::notFound : HttpResponse::unavailable});
            }
        });
    }

    const HttpResponse m_page = workerPage();
    std::set<std::string> m_links;
    RateLimit m_browsers;
    RateLimit m_arrivals;
    RateLimit m_strangers;
    HttpListener m_listener;
    HostThread m_host; ///< Last, since it holds connections and posts to the listener.
};

CrowdServer::CrowdServer(std::unique_ptr<Routes> routes) : m_routes(std::move(routes)) {}

CrowdServer::~CrowdServer() = default;

Result<std::unique_ptr<CrowdServer>> CrowdServer::start(const Project& project, const Options& options) {
    addressWorkersOf(project);
    return guarded(
        [&] { return std::unique_ptr<CrowdServer>(new CrowdServer(std::make_unique<Routes>(project, options))); });
}

std::string CrowdServer::address() const {
    return m_routes->listener().address();
}

bool CrowdServer::isOnLoopback() const {
    return m_routes->listener().isOnLoopback();
}

} // namespace gleaner
