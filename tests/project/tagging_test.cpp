#include "core/project/tagging.h"
#include "core/store/database.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

class TaggingTest : public QObject {
    Q_OBJECT

    /// A batch of the one utterance "wake me at 7".
    struct Desk : Sandbox {
        BatchContents contents;

        Desk() {
            add(Role::pool,
                {{.text = "wake me at 7", .meaning = {.intent = "a bot's guess"}, .metadata = R"({"id": 1})"}});
            contents = batch({}, 1);
        }
        Result<Revision> save(const Annotation& annotation, const std::string& id = newAnnotationId()) {
            return annotate(project(), {.id = id,
                                        .utterance = contents.items[0].utterance,
                                        .annotation = annotation,
                                        .next = {contents.batch.id, 0}});
        }
        [[nodiscard]] std::int64_t ask(const char* sql) const { return project().database().integer(sql); }
    };

    const Row m_answer{
        .text = "wake me at 7", .meaning = {"alarm", "set", {{span(11, 12, "time")}}}, .metadata = R"({"id": 1})"};

private Q_SLOTS:
    void aLoneAnnotatorsLabelIsAcceptedAtOnce() {
        Desk desk;
        must(desk.save({.meaning = m_answer.meaning}));
        QCOMPARE(desk.exported(ExportPart::train), std::vector{m_answer});
        QCOMPARE(desk.status().batches.at(0).done, 1);
        const Project reopened = must(Project::open(desk.project().path()));
        QCOMPARE(must(must(openBatch(reopened, 1)).items[0].annotation).meaning, m_answer.meaning);
        QCOMPARE(must(bookmarkOf(reopened)).batch, 1);
    }

    void aCorrectionAppendsAndReplacesTheAcceptedLabel() {
        Desk desk;
        must(desk.save({.meaning = m_answer.meaning}));
        must(desk.save({.verdict = Verdict::unsupported}));
        QVERIFY(desk.exported(ExportPart::train).empty());
        QCOMPARE(desk.exported(ExportPart::negatives),
                 (std::vector<Row>{{.text = m_answer.text, .metadata = m_answer.metadata}}));
        QCOMPARE(desk.ask("SELECT count(*) FROM annotation"), 2);
        QCOMPARE(desk.ask("SELECT max(replaces) - min(id) + 1 FROM annotation"), 1);
        QVERIFY(desk.exported(ExportPart::annotations).at(0).metadata.starts_with(R"({"verdict": "unsupported")"));
    }

    void aSkipIsNeverANegative() {
        Desk desk;
        must(desk.save({.verdict = Verdict::junk}));
        must(desk.save({.verdict = Verdict::skipped}));
        const Status status = desk.status();
        QCOMPARE(status.negatives + status.total.train + status.pool, 0);
        QCOMPARE(status.batches.at(0).done, 1);
    }

    void savingTheSameRevisionAgainChangesNothing() {
        Desk desk;
        must(desk.save({.meaning = m_answer.meaning}, "first"));
        must(desk.save({.verdict = Verdict::junk}, "second"));
        const std::int64_t history = desk.ask("SELECT count(*) FROM history");
        must(desk.save({.meaning = m_answer.meaning}, "first"));
        QCOMPARE(desk.ask("SELECT count(*) FROM history"), history);
        QCOMPARE(desk.status().negatives, 1);
    }

    void aBadAnnotationIsRefusedWhole() {
        Desk desk;
        GLEANER_COMPARE_PART(errorOf(desk.save({.meaning = {"alarm", "set", {{span(0, 99, "time")}}}})),
                             "out of range");
        GLEANER_COMPARE_PART(errorOf(desk.save({})), "A label needs");
        QVERIFY(desk.status().schema.intents.empty());
    }

    void anImportedTwinSettlesAWaitingUtterance() {
        Desk desk;
        QVERIFY(!must(openBatch(desk.project(), 1)).items[0].isDone());
        desk.add(Role::train, {labelled("WAKE me at 7", "alarm", "set")});
        QVERIFY(must(openBatch(desk.project(), 1)).items[0].isDone());
        QCOMPARE(desk.status().batches.at(0).done, 1);
    }
};

QTEST_GUILESS_MAIN(TaggingTest)
#include "tagging_test.moc"
