#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// What it printed as JSON, or nothing if it failed.
std::optional<QJsonDocument> enrich(const Sandbox& sandbox, const char* options) {
    QProcess process;
    process.setWorkingDirectory(sandbox.path(""));
    process.start(QCoreApplication::applicationDirPath() + qt("/../gleaner-cli"),
                  QStringList{qt("enrich"), sandbox.project().path(), qt("--json")} + qt(options).split(u' '));
    process.waitForFinished(-1);
    return process.exitCode() == 0 ? std::optional(QJsonDocument::fromJson(process.readAllStandardOutput()))
                                   : std::nullopt;
}

} // namespace

class EnrichCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPreviewIsKeptListedAndRemoved() {
        Sandbox sandbox;
        sandbox.add(Role::train, syntheticTraffic(10));
        const std::size_t real = sandbox.exported(ExportPart::train).size();
        sandbox.write("towns.txt", "Zwolle\n");
        const QJsonDocument preview = must(enrich(sandbox, "--count 400 --seed 3 --values city=towns.txt"));
        QVERIFY(preview[u"effect"][u"ser_before"].toDouble() > 0 && preview[u"id"].isNull());
        QVERIFY(!enrich(sandbox, "--keep --with rhymes"));
        QCOMPARE(sandbox.exported(ExportPart::train).size(), real);

        const QJsonDocument kept = must(enrich(sandbox, "--count 400 --seed 3 --values city=towns.txt --keep"));
        QCOMPARE(kept[u"rows"], preview[u"rows"]);
        QVERIFY(!sandbox.listed({.query = "zwolle"}).empty());
        const QJsonDocument listed = must(enrich(sandbox, "--list"));
        QCOMPARE(listed[0][u"rows"].toInt(), 400);
        QCOMPARE(listed[0][u"id"], kept[u"id"]);

        QVERIFY(must(enrich(sandbox, "--remove 2 --list")).array().isEmpty());
        QCOMPARE(sandbox.exported(ExportPart::train).size(), real);
    }
};

QTEST_GUILESS_MAIN(EnrichCommandTest)
#include "enrich_command_test.moc"
