#include "ui/crowd/serving.h"

#include "core/server/crowd_server.h"
#include "core/task/tr.h"

#include <QSettings>
#include <QUrl>

namespace gleaner::ui {
namespace {

constexpr QLatin1String portSetting("server/port");
constexpr QLatin1String addressSetting("server/publicAddress");

} // namespace

Serving::Serving(Session& session)
    : m_session(session), m_settings{.host = qt(CrowdServer::Options().host),
                                     .port = QSettings().value(portSetting, CrowdServer::Options().port).toInt(),
                                     .publicAddress = QSettings().value(addressSetting).toString()} {
    connect(&m_job, &Job::runningChanged, this, &Serving::changed);
}

Serving::~Serving() = default;

void Serving::setSettings(const Settings& settings) {
    m_settings = settings;
    if (m_settings.host.isEmpty()) {
        m_settings.host = qt(CrowdServer::Options().host);
    }
    QSettings().setValue(portSetting, settings.port);
    QSettings().setValue(addressSetting, settings.publicAddress);
    Q_EMIT changed();
}

void Serving::start() {
    const auto tell = [this](const QString& message) {
        QMetaObject::invokeMethod(
            this, [this, message] { Q_EMIT m_session.noticed({.text = tr("The server: %1").arg(message)}); },
            Qt::QueuedConnection);
    };
    const CrowdServer::Options options{
        .host = m_settings.host.toStdString(), .port = m_settings.port, .onFailure = tell};
    m_session.run(
        m_job, [options](const Project& project, Progress&) { return CrowdServer::start(project, options); },
        [this](Result<std::unique_ptr<CrowdServer>> server) {
            if (m_session.succeeded(server)) {
                m_server = std::move(*server);
                Q_EMIT changed();
            }
        });
}

void Serving::stop() {
    m_server.reset();
    m_session.refresh();
    Q_EMIT changed();
}

QString Serving::address() const {
    QUrl planned(QStringLiteral("http:"));
    planned.setHost(m_settings.host);
    planned.setPort(m_settings.port);
    return isOn() ? qt(m_server->address()) : planned.toString();
}

QString Serving::linkTo(const std::string& path) const {
    QString origin = m_settings.publicAddress.isEmpty() ? address() : m_settings.publicAddress;
    if (!origin.contains(u"://")) {
        origin.prepend(u"https://");
    }
    return (origin.endsWith(u'/') ? origin.chopped(1) : origin) + qt(path);
}

} // namespace gleaner::ui
