#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace gleaner::test {

/// A headless Chromium with a profile of its own, driven as a user would through its debugging pipe. It reaches
/// nothing but 127.0.0.1. Elements are named by their ids.
class Browser {
public:
    static constexpr QSize phone{375, 812};
    static constexpr QSize desktop{1100, 800};

    static bool isInstalled();

    Browser();
    ~Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    /// These two wait until the page has loaded.
    void open(const std::string& url);
    void reload();
    /// Before the script of every page from now on.
    void prepareWith(const char* script);
    /// At the size of a phone it has a touch screen.
    void resize(QSize size, bool isDark = false);

    QJsonValue evaluate(const QString& expression);
    /// False if it did not become true in half a minute.
    [[nodiscard]] bool waitUntil(const QString& expression);
    [[nodiscard]] bool shows(const char* id);
    [[nodiscard]] QString textOf(const char* id);
    [[nodiscard]] QString valueOf(const char* id);

    void click(const char* id);
    void type(const QString& text);
    /// Such as "Enter" and "Enter", or "1" and "Digit1".
    void press(const char* key, const char* code);
    void savePicture(const QString& path);

    /// Uncaught exceptions, and what the page's policy stopped.
    [[nodiscard]] const QStringList& complaints() const { return m_complaints; }

private:
    QJsonObject call(const char* method, const QJsonObject& parameters = {});
    QJsonObject nextMessage();
    void waitForLoad();

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_input;
    QString m_session;
    int m_calls = 0;
    bool m_isLoaded = false;
    QStringList m_complaints;
};

} // namespace gleaner::test
