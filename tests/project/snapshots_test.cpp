#include "core/project/named_snapshots.h"
#include "core/project/purging.h"
#include "core/project/schema_edits.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

struct Bot : Sandbox {
    Bot() {
        must(import({.files = {write("nlu.yml", "nlu:\n- intent: order\n  examples: |\n    - a [large](size) pizza\n"
                                                "- intent: greet\n  examples: |\n    - hello\n    - hi there\n"
                                                "- intent: nlu_fallback\n  examples: |\n    - sing a song\n"
                                                "- synonym: large\n  examples: |\n    - huge\n")}}));
    }

    void changeMuch() {
        const NameId order{NameKind::intent, status().schema.intents.begin()->first};
        must(editSchema(project(), {.name = order, .newName = "buy"}, progress));
        must(deleteRows(project(), ids({"hello", "sing a song"}), progress));
        add(Role::train, {labelled("bye", "chat", "part")});
    }

    QByteArray bytesAs(const char* format, const char* snapshot = "") {
        must(exportRows(project(), {.file = path("out"), .format = format, .overwrite = true, .snapshot = snapshot},
                        progress));
        return bytesOf(path("out"));
    }
};

} // namespace

class SnapshotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void aSnapshotExportsAsTheTrainingDataDid() {
        Bot bot;
        const std::array formats{"jsonl", "csv", "rasa", "clu", "conll"};
        std::vector<QByteArray> then;
        std::ranges::transform(formats, std::back_inserter(then),
                               [&](const char* format) { return bot.bytesAs(format); });
        QVERIFY(then.at(2).contains("sing a song") && then.at(2).contains("huge"));
        must(saveSnapshot(bot.project(), "Release 1", bot.progress));
        bot.changeMuch();
        for (std::size_t place = 0; const char* format : formats) {
            QVERIFY(bot.bytesAs(format) != then.at(place));
            QCOMPARE(bot.bytesAs(format, "release 1"), then.at(place++));
        }
    }

    void twoAreComparedRowByRow() {
        Bot bot;
        must(saveSnapshot(bot.project(), "old", bot.progress));
        bot.changeMuch();
        must(saveSnapshot(bot.project(), "new", bot.progress));
        for (const char* later : {"new", ""}) {
            Texts changed;
            const SnapshotDifference difference = must(compareSnapshots(
                bot.project(), "old", later,
                [&](const SnapshotDifference::Change& change) { changed.push_back(change.text); }, bot.progress));
            QCOMPARE(changed, (Texts{"a large pizza", "hello", "bye"}));
            QCOMPARE((std::array{difference.added, difference.removed, difference.relabelled, difference.same}),
                     (std::array<std::int64_t, 4>{1, 1, 1, 1}));
            QCOMPARE(difference.table().size(), 5U);
        }
    }

    void aNameIsTakenOnceUntilItIsRemoved() {
        Bot bot;
        must(saveSnapshot(bot.project(), " v1 ", bot.progress));
        GLEANER_COMPARE_PART(errorOf(saveSnapshot(bot.project(), "V1", bot.progress)), "“v1” already");
        GLEANER_COMPARE_PART(errorOf(saveSnapshot(bot.project(), " ", bot.progress)), "Type a name");
        QCOMPARE(must(snapshotsOf(bot.project())).at(0).rows, 3);
        must(removeSnapshot(bot.project(), "v1"));
        GLEANER_COMPARE_PART(errorOf(removeSnapshot(bot.project(), "v1")), "no snapshot “v1”");
    }

    void aPurgeReachesItAndTheExportSaysSo() {
        Bot bot;
        must(saveSnapshot(bot.project(), "v1", bot.progress));
        must(purgeRows(bot.project(), bot.ids({"hello", "sing a song"}), bot.progress));
        const Exported exported =
            must(exportRows(bot.project(), {.file = bot.path("v1.yml"), .snapshot = "v1"}, bot.progress));
        QVERIFY(exported.rows == 2 && exported.purged == 1);
        QVERIFY(!bot.storedBytes().contains("sing a song"));
    }
};

QTEST_GUILESS_MAIN(SnapshotsTest)
#include "snapshots_test.moc"
