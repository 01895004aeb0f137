#include "tests/support/samples.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_server.h"
#include "tests/support/workbook.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

using namespace gleaner;
using namespace gleaner::test;

namespace {

constexpr QLatin1String serverInTheManual("postgresql://lea@labels.example.com/bot");

QStringList pages() {
    QStringList all{testData("../README.md")};
    for (const QFileInfo& page : QDir(testData("../docs")).entryInfoList({qt("*.md")})) {
        all << page.filePath();
    }
    return all;
}

QStringList matchesIn(const QString& text, const char* pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(qt(pattern), QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(match.lastCapturedIndex());
    }
    return found;
}

QString textOf(const QString& page) {
    return QString::fromUtf8(bytesOf(page));
}

/// With the indented lines that continue them.
QStringList commandsOn(const QString& page) {
    return matchesIn(textOf(page), R"(^(?:build/)?gleaner-cli .*(?:\n {4,}\S.*)*)");
}

/// It has words in capitals, which stand for any value.
bool isSynopsis(const QString& command) {
    return !matchesIn(command.section(u'#', 0, 0), R"(\b[A-Z]{4,}\b)").isEmpty();
}

QStringList optionsIn(const QString& text) {
    return matchesIn(text, R"((?<![\w-])--[a-z][a-z-]*)");
}

/// A reader's home folder, with the files that the manual speaks of.
class Home {
public:
    Home() { QFile::link(QCoreApplication::applicationDirPath() + qt("/.."), m_sandbox.path("build")); }

    void furnish() {
        std::vector<Row> corpus = syntheticTraffic(700, 3);
        for (Row& row : corpus) {
            row.meaning.domain = row.meaning.domain == "cinema" ? "event" : row.meaning.domain;
        }
        m_sandbox.write("corpus.jsonl", corpus);
        m_sandbox.write("labels.jsonl", syntheticTraffic(40));
        std::string traffic;
        for (const Row& row : syntheticTraffic(300, 2)) {
            traffic.append(row.text).push_back('\n');
        }
        m_sandbox.write("traffic.txt", traffic);
        m_sandbox.write("cities15000.txt", "Tromsø\nValparaíso\nUlan Bator\n");
        m_sandbox.write(
            "events.jsonl",
            QStringLiteral(
                R"({"sender_id": "a", "event": "user", "timestamp": %1, "text": "play blorp", )"
                R"("input_channel": "web", "parse_data": {"intent": {"name": "nlu_fallback", "confidence": 0.4}}})")
                .arg(QDateTime::currentSecsSinceEpoch())
                .toStdString());
        m_sandbox.write(
            "exported-by-the-tool.json",
            R"([{"data": {"text": "play it"}, "annotations": [{"completed_by": 1, "result": [{"from_name": "intent", )"
            R"("to_name": "text", "type": "choices", "value": {"choices": ["play_music"]}}]}]}])");
        writeWorkbook(m_sandbox.path("tickets.xlsx"), {{"March", rowOf({"No", "Said", "By", "Kind"}) +
                                                                     rowOf({"1", "it is broken", "web", "complain"})}});
        for (const char* command :
             {"gzip traffic.txt events.jsonl", "gleaner-cli new first.gleaner",
              "gleaner-cli import first.gleaner traffic.txt.gz", "gleaner-cli import first.gleaner labels.jsonl",
              "gleaner-cli select first.gleaner --domain alarm,cinema,music --size 5",
              "gleaner-cli export first.gleaner first-labels.csv",
              "gleaner-cli export first.gleaner agent.zip --format dialogflow",
              "mkdir shop-bot; gleaner-cli export first.gleaner shop-bot/nlu.yml", "gleaner-cli new shop.gleaner"}) {
            QCOMPARE(faultOf(qt(command)), QString());
        }
    }

    /// Each page starts anew, and with a project unless it makes its own.
    void turnTo(const QStringList& commands) {
        const bool makesOwn = commands.join(u' ').contains(u" new bot.gleaner");
        QCOMPARE(faultOf(qt(makesOwn ? "rm -rf bot.gleaner*" : "rm -rf bot.gleaner*; cp first.gleaner bot.gleaner")),
                 QString());
    }

    /// Empty if it succeeded. A server is stopped once it serves.
    QString faultOf(const QString& command) {
        QProcess shell;
        shell.setWorkingDirectory(m_sandbox.path(""));
        shell.setEnvironment({qt("LC_ALL=C"), qt("HOME=") + m_sandbox.path(""),
                              qt("PATH=%1:%2").arg(m_sandbox.path("build"), qEnvironmentVariable("PATH"))});
        shell.setProcessChannelMode(QProcess::MergedChannels);
        const bool serves = command.contains(u" serve ") && !command.contains(u"--help");
        shell.start(qt("sh"), {qt("-c"), serves ? qt("exec ") + command : command});
        output.clear();
        while (shell.waitForReadyRead(-1)) {
            output += QString::fromUtf8(shell.readAll());
            if (serves && output.contains(u"Serving at")) {
                shell.terminate();
            }
        }
        shell.waitForFinished(-1);
        const bool isPortTaken = serves && output.contains(u"Port 8080 is in use"); // By any program on this machine.
        return (shell.exitStatus() == QProcess::NormalExit && shell.exitCode() == 0) || isPortTaken
                   ? QString()
                   : command + u'\n' + output;
    }

    QString output;

private:
    Sandbox m_sandbox{QString()};
};

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCommandsThatItShowsSucceed() {
        Home home;
        home.furnish();
        const QString server = isOnServer() ? TestServer::shared().newAddress() : QString();
        int count = 0;
        for (const QString& page : pages()) {
            QStringList commands = commandsOn(page);
            commands.removeIf(isSynopsis);
            if (commands.isEmpty() || commands.join(u' ').contains(serverInTheManual) != isOnServer()) {
                continue; // The test's other run has it.
            }
            home.turnTo(commands);
            for (QString& command : commands) {
                if (command.contains(u"--add ann") && isOnServer()) {
                    std::ignore = TestServer::shared().addressAs(server, "ann"); // The page has made her login.
                }
                const QString fault = home.faultOf(command.replace(serverInTheManual, server));
                QVERIFY2(fault.isEmpty(), qPrintable(fault));
                ++count;
            }
        }
        QCOMPARE_GE(count, isOnServer() ? 2 : 20);
    }

    void itHasEveryCommandAndOptionAndNoOthers() {
        Home home;
        QCOMPARE(home.faultOf(qt("gleaner-cli --help")), QString());
        std::map<QString, QStringList> taken;
        for (const QString& command : matchesIn(home.output.section(qt("Commands:"), 1), R"(^  ([a-z-]+) )")) {
            QCOMPARE(home.faultOf(qt("gleaner-cli %1 --help").arg(command)), QString());
            GLEANER_COMPARE_PART(home.output.section(qt("Examples:"), 1), "gleaner-cli " + command.toStdString());
            taken[command] = optionsIn(matchesIn(home.output, R"(^  (-\S+))").join(u' '));
        }
        QCOMPARE_GT(taken.size(), 40U);
        QStringList faults;
        QString everything;
        for (const QString& page : pages()) {
            everything += textOf(page);
            for (const QString& shown : commandsOn(page)) {
                const QString command = shown.section(u' ', 1, 1);
                for (const QString& option :
                     command.startsWith(u'-') ? QStringList() : optionsIn(shown.section(u'#', 0, 0))) {
                    faults << (taken.at(command).contains(option) ? QString()
                                                                  : qt("There is no %1 %2").arg(command, option));
                }
            }
        }
        const QString reference = textOf(testData("../docs/command-line.md"));
        const QStringList explained = optionsIn(everything);
        for (const auto& [command, options] : taken) {
            faults << (reference.contains(qt("gleaner-cli ") + command) ? QString() : command + qt(" is missing"));
            for (const QString& option : options) {
                faults << (explained.contains(option) ? QString() : qt("%1 %2 is missing").arg(command, option));
            }
        }
        faults.removeAll(QString());
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void itsLinksLeadSomewhere() {
        QStringList broken;
        for (const QString& page : pages()) {
            for (const QString& link :
                 matchesIn(textOf(page).remove(QRegularExpression(qt("`[^`]*`"))), R"(\]\((?!https?:)([^)\s]+)\))")) {
                const QString file =
                    link.startsWith(u'#') ? page : QFileInfo(page).dir().filePath(link.section(u'#', 0, 0));
                QStringList anchors{QString()};
                for (const QString& heading :
                     file.endsWith(u".md") ? matchesIn(textOf(file), "^#+ (.*)") : QStringList()) {
                    anchors << heading.toLower().remove(QRegularExpression(qt(R"([^\w -])"))).replace(u' ', u'-');
                }
                if (!QFile::exists(file) || !anchors.contains(link.section(u'#', 1))) {
                    broken << QFileInfo(page).fileName() + qt(": ") + link;
                }
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    }

    void bashCompletesCommandsOptionsAndChoices() {
        Home home;
        const auto completed = [&](const char* line, int place, const char* arguments) {
            home.faultOf(
                qt("gleaner-cli --describe bash > done.sh; bash -c '. ./done.sh; COMP_WORDS=(%1) COMP_CWORD=%2; "
                   "_gleaner_cli x %3; echo ${COMPREPLY[*]}'")
                    .arg(qt(line), QString::number(place), qt(arguments)));
            return home.output.trimmed();
        };
        QCOMPARE(completed("g sel", 1, "sel g"), u"select");
        QCOMPARE(completed("g select p --st", 3, "--st p"), u"--strategy");
        QCOMPARE(completed("g export p f --format c", 5, "c --format"), u"clu conll csv");
        QCOMPARE(completed("g export p", 2, "p export"), u""); // So bash offers files.
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
