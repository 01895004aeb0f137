#include "core/formats/json_writer.h"
#include "core/project/schema_edits.h"
#include "core/project/tagging.h"
#include "core/project/undoing.h"
#include "core/store/database.h"
#include "core/text/schema_names.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

struct Bot : Sandbox {
    std::vector<Row> labels{labelled("wake me at 7", "alarm", "set", {span(11, 12, "time")}),
                            labelled("alarm for monday", "alarm", "create", {span(10, 16, "day")}),
                            labelled("stop it", "alarm", "stop"), labelled("stop the song", "music", "stop")};

    Bot() {
        add(Role::pool, {{.text = "one"}, {.text = "two"}, {.text = "TWO"}, {.text = "three"}});
        add(Role::train, labels);
        add(Role::test, {labelled("wake me at 9", "alarm", "set", {span(11, 12, "time")})});
    }

    NameId domain(const char* name) { return {NameKind::domain, SchemaNames(status().schema).domain(name)}; }
    NameId slot(const char* name) { return {NameKind::slot, SchemaNames(status().schema).slot(name)}; }
    NameId intent(const char* in, const char* name) {
        return {NameKind::intent, SchemaNames(status().schema).intent(domain(in).id, name)};
    }
    Revision edit(const SchemaEdit& change) { return must(editSchema(project(), change, progress)).revision; }
    Edited move(std::initializer_list<std::string_view> texts, Role role) {
        return must(moveRows(project(), ids(texts), role, progress));
    }
    Revision answer(std::string_view text, const Annotation& annotation, BatchId batch = 0) {
        return must(annotate(
            project(),
            {.id = newAnnotationId(), .utterance = ids({text}).at(0), .annotation = annotation, .next = {batch, 0}}));
    }
    Meaning meaningOf(std::string_view text) { return must(listRows(project(), ids({text}))).at(0).row.meaning; }

    /// All that a user can see of the project.
    auto everything() {
        std::vector<std::vector<Row>> parts;
        for (const auto part :
             {ExportPart::train, ExportPart::test, ExportPart::negatives, ExportPart::pool, ExportPart::annotations}) {
            parts.push_back(exported(part));
        }
        Status now = status();
        for (auto& [id, entry] : now.schema.domains) {
            entry.slots.clear(); // A domain remembers every slot that it has met.
        }
        return std::tuple(parts, now.pool, now.batches.size(), now.schema);
    }

    Result<Edited> editAtRandom(Random& random) {
        const Schema schema = status().schema;
        const auto anyOf = [&](NameKind kind) {
            const Schema::Entries& entries = schema.entries(kind);
            return NameId{kind,
                          entries.empty() ? noId : std::next(entries.begin(), random.below(entries.size()))->first};
        };
        std::vector<UtteranceId> rows =
            ids({"one", "two", "wake me at 7", "alarm for monday", "stop it", "wake me at 9"});
        random.shuffle(rows);
        rows.resize(std::min<std::size_t>(rows.size(), 1 + random.below(3)));
        const NameId name = anyOf(allNameKinds.at(random.below(3)));
        const std::string fresh = "name" + std::to_string(random.below(4));
        switch (random.below(9)) {
        case 0:
            return relabelRows(project(), rows, {random.below(2) == 0 ? "alarm" : fresh, fresh}, progress);
        case 1:
        case 2:
            return moveRows(project(), rows, static_cast<Role>(random.below(4)), progress);
        case 3:
            return (random.below(2) == 0 ? deleteRows : restoreRows)(project(), rows, progress, 0);
        case 4:
            return sendToBatch(project(), rows, {}, progress);
        case 5:
            return splitIntent(project(), anyOf(NameKind::intent).id, {fresh}, progress);
        default: {
            const auto kind = static_cast<SchemaEdit::Kind>(random.below(4));
            const NameId target = anyOf(kind == SchemaEdit::move ? NameKind::domain : name.kind);
            return editSchema(project(), {.kind = kind, .name = name, .newName = fresh, .target = target.id}, progress);
        }
        }
    }
};

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void relabellingKeepsSpansAndRoles() {
        Bot bot;
        const auto rows = bot.ids({"wake me at 7", "wake me at 9", "one", "stop the song"});
        QCOMPARE(must(relabelRows(bot.project(), rows, {"music", "stop"}, bot.progress)).rows, 3);
        QCOMPARE(bot.meaningOf("wake me at 7"), (Meaning{"music", "stop", {{span(11, 12, "time")}}}));
        QCOMPARE(bot.exported(ExportPart::test).at(0).meaning.domain, "music");
        QCOMPARE(bot.meaningOf("one"), (Meaning{"music", "stop"})); // Nobody has looked for its slots.
    }

    void rowsMoveBetweenRolesButNeedALabelToTrain() {
        Bot bot;
        QCOMPARE(bot.move({"stop it", "one"}, Role::test).rows, 1);
        QCOMPARE(textsOf(bot.exported(ExportPart::test)), (Texts{"stop it", "wake me at 9"}));
        bot.move({"one", "stop the song"}, Role::negatives);
        QCOMPARE(textsOf(bot.exported(ExportPart::negatives)), (Texts{"one", "stop the song"}));
        QCOMPARE(bot.move({"one"}, Role::train).revision, 0);
    }

    void aTestRowStaysOneWhenItIsCorrected() {
        Bot bot;
        bot.answer("wake me at 9", {.verdict = Verdict::junk});
        bot.answer("wake me at 9", {.meaning = {"alarm", "create"}});
        QCOMPARE(textsOf(bot.exported(ExportPart::test)), Texts{"wake me at 9"});
    }

    void aRowMovedToThePoolCanBeSelectedAgain() {
        Bot bot;
        const BatchContents first = bot.batch({"alarm"}, 10);
        bot.answer("one", {.meaning = {"alarm", "set"}}, first.batch.id);
        bot.move({"one", "stop it"}, Role::pool);
        QCOMPARE(textsOf(bot.exported(ExportPart::pool)), (Texts{"one", "stop it"}));
        QCOMPARE(bot.status().pool, 2);
        const BatchContents second = bot.batch({"alarm"}, 10);
        QCOMPARE(second.batch.size, 2);
        QCOMPARE(bot.status().pool, 0);
        QVERIFY(!must(openBatch(bot.project(), second.batch.id)).items.at(0).isDone());
        bot.answer("stop it", {.meaning = {"music", "stop"}}, second.batch.id);
        QCOMPARE(bot.meaningOf("stop it").domain, "music");
    }

    void deletedRowsLeaveEverythingAndCanBeRestored() {
        Bot bot;
        bot.answer("stop it", {.meaning = {"music", "stop"}});
        const auto before = bot.everything();
        const auto rows = bot.ids({"two", "stop it"});
        must(deleteRows(bot.project(), rows, bot.progress));
        bot.add(Role::pool, {{.text = "Two"}});
        QCOMPARE(bot.move({"two", "stop it"}, Role::negatives).rows, 0);
        QCOMPARE(textsOf(bot.exported(ExportPart::pool)), (Texts{"one", "three"}));
        QVERIFY(bot.exported(ExportPart::annotations).empty());
        QCOMPARE(bot.status().total.train, 3);
        must(restoreRows(bot.project(), rows, bot.progress));
        QCOMPARE(bot.exported(ExportPart::train), std::get<0>(before).front());
        QCOMPARE(bot.status().pool, 3);
    }

    void importingAFileAgainUndoesNoCorrection() {
        Bot bot;
        bot.answer("stop it", {.meaning = {"music", "stop"}});
        must(deleteRows(bot.project(), bot.ids({"wake me at 7"}), bot.progress));
        bot.edit({.name = bot.domain("alarm"), .newName = "clock"});
        bot.edit({.kind = SchemaEdit::merge, .name = bot.slot("day"), .target = bot.slot("time").id});
        bot.edit({.kind = SchemaEdit::remove, .name = bot.intent("music", "stop")});
        const std::vector<Row> corrected = bot.exported(ExportPart::train);
        const ImportReport report = bot.add(Role::train, bot.labels);
        QCOMPARE(report.added + report.conflicts.count, 0);
        QCOMPARE(bot.exported(ExportPart::train), corrected);
    }

    void aFileWithoutDomainsAndWithCountlessTwinsIsStoredOnce() {
        Bot bot;
        std::vector<Row> rows(150, {.text = "yes", .meaning = {.intent = "set"}});
        for (int id = 0; Row & row : rows) {
            row.metadata = JsonObject().count("id", id++).json();
        }
        bot.add(Role::train, rows);
        bot.edit({.name = bot.intent("alarm", "set"), .newName = "wake"});
        bot.add(Role::train, rows);
        QCOMPARE(bot.status().total.train, 154);
        QCOMPARE(bot.status().schema.domains.size(), 2);
    }

    void aMergeKeepsTheNotesOfBoth() {
        Bot bot;
        must(setNotes(bot.project(), bot.slot("day"), {"Days.", "#111111", "Alt+D"}));
        must(setNotes(bot.project(), bot.slot("time"), {"Hours.", "#222222"}));
        bot.edit({.kind = SchemaEdit::merge, .name = bot.slot("day"), .target = bot.slot("time").id});
        QCOMPARE(bot.status().schema.slots.begin()->second.notes, (NameNotes{"Hours.\n\nDays.", "#222222", "Alt+D"}));
    }

    void aRowInASecondBatchKeepsItsLabelUntilItIsAnswered() {
        Bot bot;
        bot.add(Role::train, {labelled("STOP it", "alarm", "stop")});
        const BatchId batch =
            must(sendToBatch(bot.project(), bot.ids({"stop it", "STOP it", "one"}), {.role = Role::test}, bot.progress))
                .batch;
        QCOMPARE(must(sendToBatch(bot.project(), bot.ids({"one", "stop it"}), {}, bot.progress)).rows, 0);
        QCOMPARE(bot.listed({.statuses = {RowStatus::waiting}}).size(), 3);
        bot.answer("stop it", {.verdict = Verdict::skipped}, batch);
        QCOMPARE(bot.status().total.train, 5);
        bot.answer("stop it", {.meaning = {"music", "stop"}}, batch);
        QCOMPARE(bot.status().total.test, 2);
        QCOMPARE(bot.status().batches.at(0).done, 1); // Its twin has a label of its own to look at.
        must(relabelRows(bot.project(), bot.ids({"one"}), {"alarm", "set"}, bot.progress));
        QCOMPARE(bot.status().total.test, 3);
    }

    void namesAreRenamedMergedAndMovedInEveryRow() {
        Bot bot;
        bot.edit({.kind = SchemaEdit::rename, .name = bot.slot("time"), .newName = " Hour "});
        bot.edit({.kind = SchemaEdit::merge, .name = bot.slot("day"), .target = bot.slot("hour").id});
        bot.edit({.kind = SchemaEdit::merge,
                  .name = bot.intent("alarm", "create"),
                  .target = bot.intent("alarm", "set").id});
        bot.edit({.kind = SchemaEdit::move, .name = bot.intent("alarm", "set"), .target = bot.domain("music").id});
        QCOMPARE(bot.meaningOf("alarm for monday"), (Meaning{"music", "set", {{span(10, 16, "Hour")}}}));
        QVERIFY(bot.status().schema.domains.at(bot.domain("music").id).slots.contains(bot.slot("hour").id));
        const auto usage = must(usageOf(bot.project(), bot.progress));
        QCOMPARE(usage.at(bot.slot("hour")).train, 2);
        QCOMPARE(usage.at(bot.domain("music")).test, 1);
        bot.answer("one", {.meaning = {"alarm", "create"}}); // A merged name is free again.
        QCOMPARE(bot.meaningOf("one").intent, "create");
    }

    void mergingDomainsMergesIntentsOfTheSameName() {
        Bot bot;
        bot.batch({"alarm"}, 1);
        bot.edit({.kind = SchemaEdit::merge, .name = bot.domain("alarm"), .target = bot.domain("music").id});
        const Status status = bot.status();
        QCOMPARE(status.schema.intents.size(), 3);
        QCOMPARE(status.intents.at(bot.intent("music", "stop").id).train, 2);
        QCOMPARE(status.batches.at(0).domain, "music");
    }

    void deletingANameDoesWhatItsPreviewSays() {
        Bot bot;
        const SchemaEdit slot{.kind = SchemaEdit::remove, .name = bot.slot("time")};
        const Impact ofSlot = must(impactOf(bot.project(), slot, bot.progress));
        QCOMPARE((std::array{ofSlot.rows.train, ofSlot.rows.test, ofSlot.spans, ofSlot.losingLabel}),
                 (std::array<std::int64_t, 4>{1, 1, 2, 0}));
        bot.edit(slot);
        QCOMPARE(bot.exported(ExportPart::train).at(0), labelled("wake me at 7", "alarm", "set"));

        const SchemaEdit domain{.kind = SchemaEdit::remove, .name = bot.domain("alarm")};
        const Impact ofDomain = must(impactOf(bot.project(), domain, bot.progress));
        QCOMPARE(ofDomain.intents, 3);
        bot.edit(domain);
        QCOMPARE(bot.status().pool, 3 + ofDomain.losingLabel);
        QCOMPARE(textsOf(bot.exported(ExportPart::train)), Texts{"stop the song"});
    }

    void anEditThatWouldClashIsRefusedWhole() {
        Bot bot;
        const auto before = bot.everything();
        const auto refusal = [&](const SchemaEdit& edit) {
            return errorOf(editSchema(bot.project(), edit, bot.progress));
        };
        GLEANER_COMPARE_PART(refusal({.name = bot.slot("day"), .newName = "TIME"}), "merge them");
        GLEANER_COMPARE_PART(refusal({.name = bot.slot("day"), .newName = " "}), "Type a name");
        GLEANER_COMPARE_PART(refusal({SchemaEdit::move, bot.intent("alarm", "stop"), {}, bot.domain("music").id}),
                             "taken");
        GLEANER_COMPARE_PART(refusal({SchemaEdit::merge, bot.slot("day"), {}, bot.slot("day").id}), "Choose where");
        GLEANER_COMPARE_PART(errorOf(addName(bot.project(), NameKind::domain, "Music", noId)), "taken");
        QVERIFY(bot.everything() == before);
    }

    void splittingAnIntentSendsItsRowsBackWithTheirLabels() {
        Bot bot;
        const Edited split =
            must(splitIntent(bot.project(), bot.intent("alarm", "set").id, {"set_daily"}, bot.progress));
        const BatchContents contents = must(openBatch(bot.project(), split.batch));
        QCOMPARE(contents.batch.intents, (Texts{"set", "set_daily"}));
        QCOMPARE(contents.batch.size - contents.batch.done, 2);
        QCOMPARE(contents.items.at(0).accepted, bot.labels.at(0).meaning);
    }

    void undoTakesAwayANewNameUnlessOthersUseIt() {
        Bot bot;
        bot.undo(bot.answer("one", {.meaning = {"shop", "buy", {{span(0, 3, "count")}}}}));
        QCOMPARE(bot.domain("shop").id + bot.slot("count").id, noId);
        const Revision again = bot.answer("one", {.meaning = {"shop", "buy"}});
        bot.add(Role::train, {labelled("a hat", "shop", "buy")});
        bot.undo(again);
        QCOMPARE(bot.meaningOf("a hat").intent, "buy");
        QCOMPARE(bot.project().database().integer("SELECT count(*) FROM annotation"), 2); // Nothing is erased.
    }

    void undoLeavesLaterWorkStanding() {
        Bot bot;
        const Revision first = bot.answer("one", {.verdict = Verdict::junk});
        bot.answer("one", {.meaning = {"alarm", "set"}});
        bot.undo(first);
        QCOMPARE(bot.meaningOf("one").intent, "set");
        const Revision rename = bot.edit({.name = bot.slot("day"), .newName = "date"});
        bot.edit({.name = bot.slot("time"), .newName = "day"});
        GLEANER_COMPARE_PART(errorOf(undo(bot.project(), rename, bot.progress)), "is taken");
        bot.edit({.name = bot.slot("date"), .newName = "when"});
        GLEANER_COMPARE_PART(errorOf(undo(bot.project(), rename, bot.progress)), "edited elsewhere");
    }

    void twoWindowsCannotRedoMergesIntoARing() {
        Bot bot;
        const NameId day = bot.slot("day");
        const NameId time = bot.slot("time");
        const Revision first = bot.edit({.kind = SchemaEdit::merge, .name = day, .target = time.id});
        bot.undo(first);
        const Revision second = bot.edit({.kind = SchemaEdit::merge, .name = time, .target = day.id});
        bot.undo(second);
        bot.redo(first);
        GLEANER_COMPARE_PART(errorOf(redo(bot.project(), second, bot.progress)), "into itself");
    }

    void anyRunOfEditsUndoesAndRedoesStepByStep() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Bot bot;
            Random random(seed);
            std::vector states{bot.everything()};
            std::vector<Revision> revisions;
            for (int step = 0; step < 16; ++step) {
                if (const Revision made = bot.editAtRandom(random).value_or(Edited()).revision) {
                    revisions.push_back(made);
                    states.push_back(bot.everything());
                }
            }
            QCOMPARE_GT(revisions.size(), 3);
            for (std::size_t step = revisions.size(); step-- > 0;) {
                bot.undo(revisions[step]);
                QVERIFY2(bot.everything() == states[step], qPrintable(qt("seed %1, step %2").arg(seed).arg(step)));
            }
            for (std::size_t step = 0; step < revisions.size(); ++step) {
                bot.redo(revisions[step]);
                QVERIFY2(bot.everything() == states[step + 1], qPrintable(qt("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "editing_test.moc"
