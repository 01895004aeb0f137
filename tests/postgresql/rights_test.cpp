#include "core/project/adviser.h"
#include "core/project/people.h"
#include "core/project/places.h"
#include "core/project/purging.h"
#include "core/project/undoing.h"
#include "core/store/change.h"
#include "core/store/layout.h"
#include "core/text/schema_names.h"
#include "tests/support/samples.h"
#include "tests/support/table_dump.h"
#include "tests/support/team.h"

#include <QDir>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// Ann has answered the one row.
struct Voted : Team {
    Voted() : Team({}, {"wake me at seven am"}, syntheticTraffic(3)), vote(annotate("ann", alarmAt())) {}

    Revision vote;
};

bool isRefused(const Project& project, const std::string& sql) {
    const QString message = errorOf(guarded([&] { project.database().script(sql.c_str()); }));
    return message.contains(u"Only a lead") || message.contains(u"may not do that");
}

} // namespace

class RightsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void anAnnotatorCannotEmptyOrAlterAnyTable() {
        const Voted team;
        const QStringList before = dumpOf(team.project());
        const Project bo = team.as("bo");
        for (const store::Layout::Table& table : store::currentLayout().tables) {
            const std::string& column = table.columns.front().name;
            const bool hasRows = team.project().database().integer("SELECT count(*) FROM " + table.name) > 0;
            for (const char* pattern : {"DELETE FROM %1", "TRUNCATE %1 CASCADE", "DROP TABLE %1 CASCADE",
                                        "UPDATE %1 SET %2 = %2", "ALTER TABLE %1 DISABLE TRIGGER USER"}) {
                const std::string sql = qt(pattern).replace(qt("%2"), qt(column)).arg(qt(table.name)).toStdString();
                QVERIFY2(isRefused(bo, sql) || !hasRows, sql.c_str());
            }
        }
        QCOMPARE(dumpOf(team.project()), before);
        QCOMPARE(bo.database().integer("SELECT count(*) FROM masking"), 0);
    }

    void norUseAChangeOfTheirOwnToTouchAnothersWork() {
        Voted team;
        must(markGold(team.project(), team.project().database().integers("SELECT utterance FROM imported_label"), true,
                      team.progress));
        const QStringList before = dumpOf(team.project());
        const Project bo = team.as("bo");
        const auto refusalOf = [&](const char* action, Revision subject, const std::string& sql) {
            return errorOf(guarded([&] {
                store::Change change(bo.database(), "bo", action, subject);
                bo.database().run(sql);
                change.commit();
            }));
        };
        const std::string vote =
            "INSERT INTO annotation (uuid, revision, at, person, utterance, batch, verdict, kind) SELECT 'x', "
            "(SELECT max(id) FROM history), 0, ";
        const std::string self = std::to_string(team.idOf("bo"));
        for (const std::string& sql : std::initializer_list<std::string>{
                 vote + "person, utterance, batch, 2, 0 FROM annotation",
                 vote + self + ", utterance, batch, 2, 1 FROM annotation",
                 vote + self + ", utterance, batch, 5, 0 FROM annotation",
                 vote + self + ", utterance, 1, 2, 0 FROM imported_label LIMIT 1",
                 "INSERT INTO undone SELECT revision FROM annotation",
                 "INSERT INTO set_aside SELECT utterance, 0, 1, 1 FROM annotation", "DELETE FROM projected_label",
                 "UPDATE live_annotation SET verdict = 2", "UPDATE intent SET removed = 1",
                 "UPDATE batch SET discarded = 1", "UPDATE bookmark SET at = NULL WHERE person <> " + self,
                 "UPDATE person SET is_lead = 1 WHERE id = " + self, "UPDATE person SET inbox_read = 99",
                 "INSERT INTO flag (revision, utterance) SELECT max(h.id), max(utterance) FROM history h, annotation",
                 "INSERT INTO published_model VALUES ('x', 0, 1, '')"}) {
            QVERIFY2(refusalOf("annotate", 0, sql).contains(u"Only a lead"), sql.c_str());
        }
        GLEANER_COMPARE_PART(refusalOf("undo", team.vote, "SELECT 1"), "Only a lead");
        GLEANER_COMPARE_PART(refusalOf("purge", 0, "SELECT 1"), "Only a lead");
        QCOMPARE(dumpOf(team.project()), before);
    }

    void anAnnotatorSavesAndUndoesTheirOwnWorkWithItsNewNames() {
        Voted team;
        const Project ann = team.as("ann");
        must(undo(ann, team.vote, team.progress));
        QVERIFY(!team.accepted() && SchemaNames(team.status().schema).domain("clock") == noId);
        must(redo(ann, team.vote, team.progress));
        QCOMPARE(team.accepted(), alarmAt());
        GLEANER_COMPARE_PART(errorOf(undo(team.as("bo"), team.vote, team.progress)), "“bo” is an annotator");
    }

    void theLoginSaysWhoIsWorking() {
        const Voted team;
        QCOMPARE(must(Project::open(team.placeFor("bo"), "lead")).person(), "bo");
        GLEANER_COMPARE_PART(
            errorOf(guarded([&] { store::Change(team.project().database(), "ann", "setting").commit(); })),
            "own login");
        must(editPerson(team.project(), team.idOf("ann"), {.name = "Ann B."}));
        QCOMPARE(team.as("ann").person(), "Ann B.");
    }

    void onlyMembersGetIn() {
        const Voted team;
        const QString zoe = team.placeFor("zoe");
        GLEANER_COMPARE_PART(errorOf(Project::open(zoe)), "“zoe” is not in the team");
        QVERIFY(!guarded([&] { Database(zoe).integer("SELECT count(*) FROM gleaner.utterance"); }));
        must(addPerson(team.project(), "zoe", true));
        const Project second = must(Project::open(zoe));
        Progress progress;
        QCOMPARE(
            must(importFiles(second, {.files = {team.write("more.jsonl", syntheticTraffic(20, 5))}}, progress)).read,
            120);

        const Project ann = team.as("ann");
        const PersonId id = team.idOf("ann");
        GLEANER_COMPARE_PART(errorOf(editPerson(second, id, {.login = "nobody"})), "no login “nobody”");
        must(editPerson(second, id, {.login = ""}));
        must(editPerson(team.project(), id, {.name = "Ann B."}));
        QCOMPARE(ann.revision(), -1);
    }

    void anAnnotatorGetsThePublishedModelAndNotThePool() {
        Team team({}, {"wake me at seven am"}, syntheticTraffic(30));
        const Project ann = team.as("ann");
        QVERIFY(must(Adviser::fetch(ann, nullptr)) == nullptr);
        GLEANER_COMPARE_PART(errorOf(publishAdviser(ann, Publish::ifNone, team.progress)), "Only a lead");
        QVERIFY(must(publishAdviser(team.project(), Publish::ifNone, team.progress)));
        QVERIFY(!must(publishAdviser(team.project(), Publish::ifOutdated, team.progress)));

        const auto fetched = must(Adviser::fetch(ann, nullptr));
        const auto trained = must(Adviser::train(team.project(), team.progress));
        for (const Row& row : syntheticTraffic(20, 3)) {
            const auto parts = [](const Hypothesis& one) {
                return std::tuple(one.guess, one.confidence, one.slotConfidence);
            };
            QVERIFY(std::ranges::equal(fetched->readingsOf(row.text, 3), trained->readingsOf(row.text, 3), {}, parts,
                                       parts));
            QVERIFY(std::ranges::equal(fetched->similarTo(row.text, 3), trained->similarTo(row.text, 3), {},
                                       &Example::text, &Example::text));
        }
        QCOMPARE(must(Adviser::fetch(ann, fetched)), fetched);
        QCOMPARE(must(statusOf(ann, team.progress)).pool, -1);
        GLEANER_COMPARE_PART(errorOf(selectBatches(ann, {.targets = {{"music"}}, .size = 1}, team.progress)),
                             "Only a lead");
        QVERIFY(QDir(cacheOf(ann).prepare({})).isEmpty());

        must(purgeRows(team.project(), std::array{team.listed().front().utterance}, team.progress));
        QVERIFY(must(Adviser::fetch(ann, fetched)) == nullptr);
    }
};

QTEST_GUILESS_MAIN(RightsTest)
#include "rights_test.moc"
