#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace gleaner::test {

/// A throwaway PostgreSQL server on loopback. It trusts every login but "guarded", whose password is "p@ss/w#rd". The
/// login "lead" may create databases.
class TestServer {
public:
    /// Ends the program as skipped where PostgreSQL is not installed. Each setting is NAME=VALUE.
    explicit TestServer(QStringList settings = {QStringLiteral("fsync=off")});
    ~TestServer();
    TestServer(const TestServer&) = delete;
    TestServer& operator=(const TestServer&) = delete;

    /// The one for all sandboxes of this program.
    static TestServer& shared();

    /// Of a database that does not exist yet, for "lead".
    QString newAddress();
    /// The same project for another login, which is made if need be.
    [[nodiscard]] QString addressAs(const QString& address, const std::string& login) const;
    /// All that the database's files hold.
    [[nodiscard]] QByteArray bytesOf(const QString& address) const;
    [[nodiscard]] int port() const { return m_port; }
    /// Its folder, which it can read.
    [[nodiscard]] QString path(const char* name) const { return m_folder.filePath(QString::fromUtf8(name)); }
    void adopt(const QString& file) const;

    void start(const QStringList& moreSettings = {});
    /// As a power cut would, so the next start has to recover.
    void crash();
    /// As a pulled cable would: connections stay open, and nothing answers.
    void freeze(bool isFrozen);

private:
    void launch(QProcess& process, const char* program, const QStringList& arguments) const;
    [[nodiscard]] QString administration(const QString& database = QStringLiteral("postgres")) const;

    QTemporaryDir m_folder;
    QStringList m_settings;
    int m_port = 0;
    int m_databases = 0;
    QProcess m_process;
    std::vector<pid_t> m_frozen;
};

/// Whether this run's sandboxes are on a server. GLEANER_TEST_SERVER asks for that.
bool isOnServer();

} // namespace gleaner::test

#define GLEANER_ONLY_IN_FILES                                                                                          \
    if (gleaner::test::isOnServer())                                                                                   \
    QSKIP("This is about project files")
