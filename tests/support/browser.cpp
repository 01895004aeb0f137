#include "tests/support/browser.h"

#include "core/task/tr.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QThread>

#include <unistd.h>

namespace gleaner::test {
namespace {

QString program() {
    const QString debians = QStandardPaths::findExecutable(qt("chromium"));
    return debians.isEmpty() ? QStandardPaths::findExecutable(qt("chromium-browser")) : debians;
}

QString element(const char* id) {
    return qt("document.getElementById('%1')").arg(qt(id));
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

bool Browser::isInstalled() {
    return !program().isEmpty();
}

Browser::Browser() {
    // It reads commands from descriptor 3, and answers on 4.
    QStringList arguments{qt("-c"), qt(R"(exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1)"), program(),
                          qt("--user-data-dir=") + m_profile.path(),
                          qt("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")};
    arguments += qt("--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run --no-proxy-server "
                    "--disable-background-networking --disable-component-update --disable-sync --disable-extensions "
                    "--disable-dev-shm-usage")
                     .split(u' ');
    if (geteuid() == 0) {
        arguments << qt("--no-sandbox"); // It does not start as root with one.
    }
    m_process.start(qt("sh"), arguments);
    const QJsonValue page = call("Target.createTarget", {{qt("url"), qt("about:blank")}}).value(u"targetId");
    m_session =
        call("Target.attachToTarget", {{qt("targetId"), page}, {qt("flatten"), true}}).value(u"sessionId").toString();
    for (const char* method : {"Page.enable", "Runtime.enable", "Log.enable"}) {
        call(method);
    }
    call("Emulation.setFocusEmulationEnabled", {{qt("enabled"), true}});
    resize(desktop);
}

Browser::~Browser() {
    m_process.closeWriteChannel(); // It ends with its pipe.
    m_process.waitForFinished();
}

QJsonObject Browser::nextMessage() {
    while (!m_input.contains('\0')) {
        if (m_process.bytesAvailable() == 0 && !m_process.waitForReadyRead(120'000)) {
            qFatal("Chromium does not answer: %s", qPrintable(m_process.errorString()));
        }
        m_input += m_process.readAll();
    }
    const qsizetype end = m_input.indexOf('\0');
    const QJsonObject message = QJsonDocument::fromJson(m_input.left(end)).object();
    m_input.remove(0, end + 1);

    const QString method = message[u"method"].toString();
    const QJsonValue entry = message[u"params"][u"entry"];
    m_isLoaded = m_isLoaded || method == u"Page.loadEventFired";
    if (method == u"Runtime.exceptionThrown" || (entry[u"level"] == qt("error") && entry[u"source"] != qt("network"))) {
        m_complaints << QString::fromUtf8(compact(message));
    }
    return message;
}

QJsonObject Browser::call(const char* method, const QJsonObject& parameters) {
    QJsonObject command{{qt("id"), ++m_calls}, {qt("method"), qt(method)}, {qt("params"), parameters}};
    if (!m_session.isEmpty()) {
        command.insert(u"sessionId", m_session);
    }
    m_process.write(compact(command) + '\0');
    QJsonObject message;
    while (message.value(u"id") != m_calls) {
        message = nextMessage();
    }
    if (message.contains(u"error") || message.value(u"result").toObject().contains(u"exceptionDetails")) {
        qFatal("%s failed: %s", compact(command).constData(), compact(message).constData());
    }
    return message.value(u"result").toObject();
}

void Browser::waitForLoad() {
    while (!m_isLoaded) {
        nextMessage();
    }
}

void Browser::open(const std::string& url) {
    m_isLoaded = false;
    call("Page.navigate", {{qt("url"), qt(url)}});
    waitForLoad();
}

void Browser::reload() {
    m_isLoaded = false;
    call("Page.reload");
    waitForLoad();
}

void Browser::prepareWith(const char* script) {
    call("Page.addScriptToEvaluateOnNewDocument", {{qt("source"), qt(script)}});
}

void Browser::resize(QSize size, bool isDark) {
    const bool isPhone = size.width() <= phone.width();
    call("Emulation.setDeviceMetricsOverride", {{qt("width"), size.width()},
                                                {qt("height"), size.height()},
                                                {qt("deviceScaleFactor"), 1},
                                                {qt("mobile"), isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{qt("enabled"), isPhone}});
    const QJsonObject scheme{{qt("name"), qt("prefers-color-scheme")}, {qt("value"), qt(isDark ? "dark" : "light")}};
    call("Emulation.setEmulatedMedia", {{qt("features"), QJsonArray{scheme}}});
}

QJsonValue Browser::evaluate(const QString& expression) {
    return call("Runtime.evaluate", {{qt("expression"), expression}, {qt("returnByValue"), true}})
        .value(u"result")
        .toObject()
        .value(u"value");
}

bool Browser::waitUntil(const QString& expression) {
    for (const QDeadlineTimer limit(30'000); !limit.hasExpired(); QThread::msleep(20)) {
        if (evaluate(expression).toBool()) {
            return true;
        }
    }
    return false;
}

bool Browser::shows(const char* id) {
    return evaluate(element(id) + qt(".checkVisibility()")).toBool();
}

QString Browser::textOf(const char* id) {
    return evaluate(element(id) + qt(".textContent")).toString();
}

QString Browser::valueOf(const char* id) {
    return evaluate(element(id) + qt(".value")).toString();
}

void Browser::click(const char* id) {
    if (!shows(id)) {
        qFatal("The page does not show %s:\n%s", id, qPrintable(evaluate(qt("document.body.innerText")).toString()));
    }
    const QJsonValue box =
        evaluate(qt("%1.scrollIntoView({block: 'nearest'}), %1.getBoundingClientRect().toJSON()").arg(element(id)));
    for (const char* kind : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent", {{qt("type"), qt(kind)},
                                          {qt("x"), box[u"x"].toDouble() + (box[u"width"].toDouble() / 2)},
                                          {qt("y"), box[u"y"].toDouble() + (box[u"height"].toDouble() / 2)},
                                          {qt("button"), qt("left")},
                                          {qt("clickCount"), 1}});
    }
}

void Browser::type(const QString& text) {
    call("Input.insertText", {{qt("text"), text}});
}

void Browser::press(const char* key, const char* code) {
    for (const char* kind : {"keyDown", "keyUp"}) {
        call("Input.dispatchKeyEvent", {{qt("type"), qt(kind)}, {qt("key"), qt(key)}, {qt("code"), qt(code)}});
    }
}

void Browser::savePicture(const QString& path) {
    const QByteArray png = QByteArray::fromBase64(call("Page.captureScreenshot").value(u"data").toString().toLatin1());
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(png) != png.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

} // namespace gleaner::test
