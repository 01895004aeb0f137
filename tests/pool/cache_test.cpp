#include "core/project/snapshot.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QDir>

using namespace gleaner;
using namespace gleaner::test;

class CacheTest : public QObject {
    Q_OBJECT

    static Pool poolOf(Sandbox& sandbox) {
        return loadPool(sandbox.project(), poolPartsOf(sandbox.project()), sandbox.progress);
    }

private Q_SLOTS:
    void twinsAreOneRowWithTheirCountAcrossImports() {
        Sandbox sandbox;
        sandbox.add(Role::pool, {{.text = "Play jazz"}, {.text = "stop"}, {.text = "play  JAZZ"}});
        sandbox.add(Role::pool, {{.text = "STOP"}});
        sandbox.add(Role::pool, {{.text = "play jazz"}, {.text = "Grüße"}});
        const Pool pool = poolOf(sandbox);
        QCOMPARE(pool.counts(), (std::vector<std::uint32_t>{3, 2, 1}));
        QCOMPARE(store::textOf(sandbox.project().database(), pool.utterance(pool.find(twinKeyOf("PLAY JAZZ")))),
                 "Play jazz");
        QCOMPARE(pool.utterance(2), utteranceId(3, 1));
        QCOMPARE(pool.sentence(2).lexicon->spelling(pool.sentence(2).words.front()), "grüsse");
        QCOMPARE(pool.find(twinKeyOf("absent")), notFound);
    }

    void holdsTheTokensOfEveryRowOfALargeImport() {
        Sandbox sandbox;
        std::vector<Row> rows;
        rows.reserve(80'000);
        for (int row = 0; row < 80'000; ++row) {
            rows.push_back({.text = "row " + std::to_string(row % 7 == 0 ? row / 7 : row)});
        }
        sandbox.add(Role::pool, rows);
        const Pool pool = poolOf(sandbox);
        Tokenizer tokenizer;
        for (const Row& row : rows) {
            QVERIFY(std::ranges::equal(tokenizer.split(row.text), pool.sentence(pool.find(twinKeyOf(row.text))).words,
                                       {}, &Token::word));
        }
    }

    void aMissingDamagedOrStaleCacheIsRebuilt() {
        Sandbox sandbox;
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(100)));
        const char* name = "test.gleaner-cache/1.segment";
        const std::string intact = bytesOf(sandbox.path(name)).toStdString();
        Sandbox other;
        other.add(Role::pool, {{.text = "another project's"}});
        std::string flipped = intact;
        flipped[100] ^= 1;
        for (const std::string& bytes :
             {flipped, intact.substr(0, intact.size() / 2), std::string(), bytesOf(other.path(name)).toStdString()}) {
            sandbox.write(name, bytes);
            QCOMPARE(sandbox.status().pool, 600);
            QCOMPARE(bytesOf(sandbox.path(name)).toStdString(), intact);
        }
        QVERIFY(QDir(sandbox.path("test.gleaner-cache")).removeRecursively());
        QCOMPARE(sandbox.status().pool, 600);
    }

    void isAsPrivateAsTheProject() {
        Sandbox sandbox;
        QFile::setPermissions(sandbox.project().path(), QFile::ReadOwner | QFile::WriteOwner);
        sandbox.add(Role::pool, {{.text = "my card is 1234"}});
        for (const char* name : {"test.gleaner-cache", "test.gleaner-cache/1.segment"}) {
            QVERIFY(QFile::exists(sandbox.path(name)));
            QVERIFY(!QFile::permissions(sandbox.path(name)).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        }
    }
};

QTEST_GUILESS_MAIN(CacheTest)
#include "cache_test.moc"
