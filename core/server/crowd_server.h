#pragma once

#include "core/project/project.h"

#include <chrono>

namespace gleaner {

/// Serves a project's jobs to their workers' browsers, on threads of its own, until it is destroyed.
class CrowdServer {
public:
    struct Options {
        std::string host = "127.0.0.1"; ///< An address of this machine.
        int port = 8080;                ///< 0 takes any that is free.
        /// Told, on one of the server's threads, when the project cannot be read or written.
        std::function<void(const QString&)> onFailure{};
    };

    /// It opens a connection of its own, and loads the running jobs before it returns. Only for a lead.
    static Result<std::unique_ptr<CrowdServer>> start(const Project& project, const Options& options);

    ~CrowdServer();
    CrowdServer(const CrowdServer&) = delete;
    CrowdServer& operator=(const CrowdServer&) = delete;

    /// Such as "http://127.0.0.1:8080". `pathOfJob` follows it.
    [[nodiscard]] std::string address() const;

private:
    struct Parts;

    explicit CrowdServer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace gleaner
