#pragma once

#include "ui/session/session.h"

namespace gleaner {
class CrowdServer;
}

namespace gleaner::ui {

/// The server that the window runs for all the project's jobs, and the address under which workers reach it.
class Serving : public QObject {
    Q_OBJECT

public:
    /// Only the host is not remembered, so that opening the server to a network is always a choice.
    struct Settings {
        QString host;
        int port = 0;
        QString publicAddress; ///< Of a proxy in front of it.
    };

    explicit Serving(Session& session);
    ~Serving() override;

    [[nodiscard]] const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

    void start();
    void stop();
    [[nodiscard]] bool isOn() const { return m_server != nullptr; }
    [[nodiscard]] bool isStarting() const { return m_job.isRunning(); }
    /// Where it listens, or would.
    [[nodiscard]] QString address() const;
    /// For a path from `pathOfJob`.
    [[nodiscard]] QString linkTo(const std::string& path) const;

Q_SIGNALS:
    void changed();

private:
    Session& m_session;
    Settings m_settings;
    std::unique_ptr<CrowdServer> m_server;
    Job m_job;
};

} // namespace gleaner::ui
