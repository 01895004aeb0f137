#pragma once

#include "core/project/project.h"
#include "core/server/http_listener.h"
#include "core/server/rate_limit.h"

namespace gleaner {

/// Serves a project's jobs to their workers' browsers, on threads of its own, until it is destroyed.
class CrowdServer {
public:
    struct Options {
        std::string host = "127.0.0.1"; ///< An address of this machine.
        int port = 8080;                ///< 0 takes any that is free.
        /// Told, on one of the server's threads, when the project cannot be read or written.
        std::function<void(const QString&)> onFailure{};

        // Behind a proxy everyone has one address. So a worker is limited by their browser's key, and those without
        // a link use up nothing that workers need.
        HttpLimits limits{};
        Rate ofBrowser{.atOnce = 300, .perSecond = 20};
        Rate ofArrivals{.atOnce = 2000, .perSecond = 10}; ///< From one address: pages, and browsers that are new.
        Rate ofStrangers{.atOnce = 500, .perSecond = 20}; ///< From one address: links that are not known yet.
    };

    /// It opens a connection of its own, and loads the running jobs before it returns. Only for a lead.
    static Result<std::unique_ptr<CrowdServer>> start(const Project& project, const Options& options);

    ~CrowdServer();
    CrowdServer(const CrowdServer&) = delete;
    CrowdServer& operator=(const CrowdServer&) = delete;

    /// Such as "http://127.0.0.1:8080". `pathOfJob` follows it.
    [[nodiscard]] std::string address() const;
    /// Otherwise other machines can reach it, without encryption.
    [[nodiscard]] bool isOnLoopback() const;

private:
    class Routes;

    explicit CrowdServer(std::unique_ptr<Routes> routes);

    std::unique_ptr<Routes> m_routes;
};

} // namespace gleaner
