#include "tests/support/test_server.h"

#include "core/project/project.h"
#include "core/store/database.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QStandardPaths>
#include <QThread>
#include <QUrl>

#include <netinet/in.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace gleaner::test {
namespace {

using namespace Qt::StringLiterals;

constexpr uid_t nobody = 65534; // PostgreSQL refuses to run as root.

QString programCalled(const char* name) {
    QStringList folders;
    for (const QFileInfo& version : QDir(u"/usr/lib/postgresql"_s).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders.prepend(version.filePath() + u"/bin"_s);
    }
    const QString program = QStandardPaths::findExecutable(qt(name), folders);
    if (program.isEmpty() && QStandardPaths::findExecutable(qt(name)).isEmpty()) {
        qInfo("Skipped: PostgreSQL is not installed");
        constexpr int skipped = 77;
        std::quick_exit(skipped);
    }
    return program.isEmpty() ? qt(name) : program;
}

int freePort() {
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
    socklen_t length = sizeof address;
    if (probe < 0 || bind(probe, reinterpret_cast<sockaddr*>(&address), length) != 0 ||
        getsockname(probe, reinterpret_cast<sockaddr*>(&address), &length) != 0) {
        qFatal("There is no free port");
    }
    close(probe);
    return ntohs(address.sin_port);
}

} // namespace

TestServer::TestServer(QStringList settings) : m_settings(std::move(settings)), m_port(freePort()) {
    qputenv("XDG_CACHE_HOME", QFile::encodeName(path("cache")));
    qputenv("XDG_DATA_HOME", QFile::encodeName(path("home")));
    adopt(m_folder.path());
    QProcess setup;
    launch(setup, "initdb",
           {path("data"), u"--username=admin"_s, u"--encoding=UTF8"_s, u"--no-locale"_s, u"--no-sync"_s});
    if (!setup.waitForFinished(-1) || setup.exitCode() != 0) {
        qFatal("initdb failed: %s", test::bytesOf(path("log")).constData());
    }
    QFile rules(path("data/pg_hba.conf"));
    rules.open(QIODevice::WriteOnly);
    rules.write("host all guarded all scram-sha-256\nhost all all all trust\n");
    rules.close();
    start();
    Database(administration())
        .script("CREATE ROLE lead LOGIN CREATEDB; CREATE ROLE guarded LOGIN CREATEDB PASSWORD 'p@ss/w#rd';"
                "CREATE ROLE ann LOGIN; CREATE ROLE bo LOGIN; CREATE ROLE cy LOGIN; CREATE ROLE dee LOGIN");
}

TestServer::~TestServer() {
    crash();
}

TestServer& TestServer::shared() {
    static TestServer server;
    return server;
}

QString TestServer::newAddress() {
    return u"postgresql://lead@127.0.0.1:%1/test%2"_s.arg(m_port).arg(++m_databases);
}

QString TestServer::addressAs(const QString& address, const std::string& login) const {
    const Database server(administration());
    if (server.integer("SELECT 1 FROM pg_roles WHERE rolname = ?", login) == 0) {
        server.script(server.text("SELECT format('CREATE ROLE %I LOGIN', ?)", login).c_str());
    }
    QUrl url(address);
    url.setUserName(qt(login));
    return url.toString(QUrl::FullyEncoded);
}

QByteArray TestServer::bytesOf(const QString& address) const {
    const Database database(administration(titleOfProject(address)));
    database.script("CHECKPOINT");
    QByteArray bytes;
    const QDir folder(path("data/") +
                      qt(database.text("SELECT pg_relation_filepath('pg_class')")).section(u'/', 0, -2));
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
        bytes += test::bytesOf(file.filePath());
    }
    return bytes;
}

void TestServer::adopt(const QString& file) const {
    if (getuid() == 0 && chown(QFile::encodeName(file).constData(), nobody, nobody) != 0) {
        qFatal("Cannot give %s to the server of %s", qPrintable(file), qPrintable(m_folder.path()));
    }
}

void TestServer::start(const QStringList& moreSettings) {
    QStringList arguments{u"-D"_s, path("data"), u"-p"_s, QString::number(m_port)};
    for (const QString& setting :
         QStringList{u"listen_addresses=127.0.0.1"_s, u"unix_socket_directories="_s, u"max_connections=200"_s} +
             m_settings + moreSettings) {
        arguments << u"-c"_s << setting;
    }
    launch(m_process, "postgres", arguments);
    while (!guarded([&] { Database(administration()).integer("SELECT 1"); })) {
        if (m_process.waitForFinished(20)) {
            qFatal("The server did not start: %s", test::bytesOf(path("log")).constData());
        }
    }
}

void TestServer::crash() {
    if (m_process.processId() != 0) {
        kill(static_cast<pid_t>(m_process.processId()), SIGQUIT);
        m_process.waitForFinished(-1);
    }
}

void TestServer::freeze(bool isFrozen) {
    if (isFrozen) {
        const auto server = static_cast<pid_t>(m_process.processId());
        m_frozen = {server};
        for (const QByteArray& child : test::bytesOf(u"/proc/%1/task/%1/children"_s.arg(server)).split(' ')) {
            m_frozen.push_back(child.toInt());
        }
        std::erase(m_frozen, 0); // It would mean the test's own group of processes.
    }
    for (const pid_t process : m_frozen) {
        kill(process, isFrozen ? SIGSTOP : SIGCONT);
    }
}

void TestServer::launch(QProcess& process, const char* program, const QStringList& arguments) const {
    process.setWorkingDirectory(m_folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(path("log"));
    process.setChildProcessModifier([] {
        if (getuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0)) {
            _exit(1);
        }
        prctl(PR_SET_PDEATHSIG, SIGQUIT); // It must not outlive a test that crashes.
    });
    process.start(programCalled(program), arguments);
    process.waitForStarted(-1);
}

QString TestServer::administration(const QString& database) const {
    return u"postgresql://admin@127.0.0.1:%1/%2"_s.arg(m_port).arg(database);
}

bool isOnServer() {
    return qEnvironmentVariableIsSet("GLEANER_TEST_SERVER");
}

} // namespace gleaner::test
