#include "core/store/database.h"
#include "core/store/drivers/server_address.h"
#include "core/store/drivers/sql_text.h"
#include "tests/support/sandbox.h"

#include <QStandardPaths>

using namespace gleaner;
using namespace gleaner::test;

class ConnectingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void aPasswordIsTakenOutOfEveryAddress() {
        for (const auto& [typed, shown] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"postgresql://lea:s3cret@db/bot", "postgresql://lea@db/bot"},
                 {" Postgres://lea:s3@cret@db:5433/bot/ ", "postgresql://lea@db:5433/bot"},
                 {"postgresql://lea@corp:s3cret@[::1]/bot", "postgresql://lea%40corp@[::1]/bot"},
                 {"postgresql://db/bot?user=lea&password=s3cret&sslmode=require",
                  "postgresql://db/bot?user=lea&sslmode=require"},
                 {"postgresql://lea:s3/cret@db/bot", "postgresql://"},
                 {"postgresql://lea:s3cret?x@db/bot", "postgresql://"},
                 {"postgresql://lea:s3cret#@db/bot", "postgresql://"},
                 {"postgresql://lea:s3cret/bot", "postgresql://"},
                 {"postgresql://db/bot?pasword=s3cret", "postgresql://"},
                 {"postgresql://db/bot?password=s3&cret", "postgresql://"},
                 {"bot.gleaner", "bot.gleaner"}}) {
            QCOMPARE(withoutPassword(qt(typed)), qt(shown));
        }
        GLEANER_COMPARE_PART(errorOf(Project::open(qt("postgresql://lea:s3/cret@db/bot"))), "no address of a project");
    }

    void aPasswordOpensTheProjectAndIsNeverRepeated() {
        const auto address = [](const char* password) {
            return qt("postgresql://guarded:%1@127.0.0.1:%2/locked")
                .arg(qt(password), QString::number(TestServer::shared().port()));
        };
        GLEANER_COMPARE_PART(errorOf(Project::open(address(""))), "/locked needs your password.");
        const Result<Project> refused = Project::create(address("s3cret"), qt("en"));
        GLEANER_COMPARE_PART(errorOf(refused), "password authentication failed");
        QVERIFY(refused.error().kind == Error::Kind::needsLogin && !refused.error().message.contains(u"s3cret"));
        const Project project = must(Project::create(address("p@ss%2Fw%23rd"), qt("en")));
        QVERIFY(!project.path().contains(u"ss"));
        QCOMPARE(must(project.again()).revision(), 0);
    }

    void onlyAnotherMachineMustProveItsName() {
        for (const char* here : {"postgresql:///bot", "postgresql://localhost/bot", "postgresql://127.0.0.1/bot",
                                 "postgresql://[::1]/bot", "postgresql://%2Frun%2Fpostgresql/bot"}) {
            QVERIFY2(!ServerAddress(qt(here)).options.contains(qt("sslmode")), here);
        }
        for (const char* away : {"postgresql://db/bot", "postgresql://127.0.0.1.example.org/bot",
                                 "postgresql://localhost,db/bot", "postgresql://localhost/bot?host=db",
                                 "postgresql://localhost/bot?hostaddr=192.0.2.1", "postgresql:///bot?service=team"}) {
            QCOMPARE(ServerAddress(qt(away)).options.at(qt("sslmode")), u"verify-full");
        }
        QCOMPARE(ServerAddress(qt("postgresql://db/bot?sslmode=disable")).options.at(qt("sslmode")), u"disable");
    }

    // "other.test" stands for another machine. Its address is given, so that no name is looked up.
    void anotherMachineNeedsACertificateForItsName() {
        if (QStandardPaths::findExecutable(qt("openssl")).isEmpty()) {
            QSKIP("openssl is not installed");
        }
        TestServer server;
        const auto open = [&](const char* host, const QString& more) {
            return Project::create(
                qt("postgresql://lead@%1:%2/bot?hostaddr=127.0.0.1").arg(qt(host), QString::number(server.port())) +
                    more,
                qt("en"));
        };
        GLEANER_COMPARE_PART(errorOf(open("other.test", {})), "server does not support SSL");
        QProcess openssl;
        openssl.setWorkingDirectory(server.path("data"));
        openssl.startCommand(
            qt("openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=other.test -keyout server.key -out server.crt"));
        QVERIFY(openssl.waitForFinished(-1) && openssl.exitCode() == 0);
        server.adopt(server.path("data/server.key"));
        server.crash();
        server.start({qt("ssl=on")});
        const QString trusted = qt("&sslrootcert=") + server.path("data/server.crt");
        GLEANER_COMPARE_PART(errorOf(open("other.test", {})), "sslrootcert=FILE");
        GLEANER_COMPARE_PART(errorOf(open("third.test", trusted)), "does not match host name");
        QCOMPARE(must(open("other.test", trusted))
                     .database()
                     .integer("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"),
                 1);
    }

    void whatIsMissingIsNamed() {
        TestServer& server = TestServer::shared();
        const QString address = server.newAddress();
        GLEANER_COMPARE_PART(errorOf(Project::open(address)), "does not exist");
        GLEANER_COMPARE_PART(errorOf(Project::create(server.addressAs(address, "ann"), qt("en"))), "does not exist");
        GLEANER_COMPARE_PART(errorOf(Project::open(address.section(u'/', 0, -2) + qt("/postgres"))),
                             "holds no project");
        const Sandbox sandbox(address);
        GLEANER_COMPARE_PART(errorOf(Project::create(address, qt("en"))), "already holds a project");
        sandbox.project().database().run("UPDATE format SET version = version + 1");
        GLEANER_COMPARE_PART(errorOf(Project::open(address)), "newer Gleaner");
    }

    void aFullDiskAndAReadOnlyServerSaySoAndChangeNothing() {
        Sandbox sandbox(TestServer::shared().newAddress());
        const ImportRequest request{.files = {sandbox.write("rows.txt", "one\ntwo\n")}};
        for (const auto& [condition, message] :
             {std::pair("disk_full", "is full"), {"read_only_sql_transaction", "is read-only"}}) {
            sandbox.project().database().script(
                qPrintable(qt("CREATE FUNCTION stop() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE %1; END $$;"
                              "CREATE TRIGGER stop BEFORE INSERT ON history EXECUTE FUNCTION stop()")
                               .arg(qt(condition))));
            GLEANER_COMPARE_PART(errorOf(sandbox.import(request)), message);
            QCOMPARE(sandbox.project().database().integer("SELECT count(*) FROM utterance"), 0);
            sandbox.project().database().script("DROP FUNCTION stop CASCADE");
        }
        QCOMPARE(must(sandbox.import(request)).added, 2);
    }

    void everyTextComesBackAsItWent() {
        const Database database(TestServer::shared().newAddress().section(u'/', 0, -2) + qt("/postgres"));
        using namespace std::string_literals;
        for (const std::string& text : {"a\0b"s, "\1"s, "\0010\0\1\1"s, R"('; -- $1 ? \)"s, ""s}) {
            QCOMPARE(database.text("SELECT ?", text), text);
        }
        QCOMPARE(spelledForServer("? '?''CROSS ' ?3 a CROSS JOIN ? ?1"), "$1 '?''CROSS ' $3 a JOIN $4 $1");
    }
};

QTEST_GUILESS_MAIN(ConnectingTest)
#include "connecting_test.moc"
