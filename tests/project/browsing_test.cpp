#include "core/formats/json_writer.h"
#include "core/project/adviser.h"
#include "core/project/backups.h"
#include "core/project/conversations.h"
#include "core/project/pacing.h"
#include "core/project/places.h"
#include "core/project/purging.h"
#include "core/project/schema_edits.h"
#include "core/project/tagging.h"
#include "core/store/purge_store.h"
#include "core/text/tokenizer.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace gleaner;
using namespace gleaner::test;

namespace {

std::vector<Row> rowsOf(const Texts& texts) {
    std::vector<Row> rows(texts.size());
    std::ranges::transform(texts, rows.begin(), [](const std::string& text) { return Row{.text = text}; });
    return rows;
}

/// The project's files, its log and its cache included, that hold the word in any case.
QStringList filesWith(const Sandbox& sandbox, const char* word) {
    QStringList files;
    if (sandbox.storedBytes().toLower().contains(word)) {
        files << sandbox.project().path();
    }
    for (const QString& folder : {cacheFolderOf(sandbox.project().path()), backupFolderOf(sandbox.project().path())}) {
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            if (bytesOf(file.next()).toLower().contains(word)) {
                files << file.fileName();
            }
        }
    }
    return files;
}

} // namespace

class BrowsingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void searchFindsWordsPartsAndPhrasesInAnyScript() {
        Sandbox sandbox;
        sandbox.add(Role::pool,
                    rowsOf({"Tickets for New York", "york is new to me", "what’s on at 7:30pm?", "播放周杰伦的歌",
                            "الطقس بالرياض", "मौसम कैसा है", "เปิดเพลงหน่อย", "Cafe\u0301 👍🏽 now"}));
        sandbox.add(Role::train, {labelled("a ticket to newcastle", "rail", "buy")});
        const std::vector<std::pair<std::string, Texts>> cases{
            {"TICKET", {"Tickets for New York", "a ticket to newcastle"}},
            {"york new", {"Tickets for New York", "york is new to me"}},
            {"\"new  york\"", {"Tickets for New York"}},
            {"“ticket” castle", {"a ticket to newcastle"}},
            {"\"york is", {"york is new to me"}},
            {"what's 7:3", {"what’s on at 7:30pm?"}},
            {"周杰伦", {"播放周杰伦的歌"}},
            {"杰周", {}},
            {"رياض", {"الطقس بالرياض"}},
            {"मौसम", {"मौसम कैसा है"}},
            {"เพลง", {"เปิดเพลงหน่อย"}},
            {"café 👍", {"Cafe\u0301 👍🏽 now"}},
            {"\"cafe\"", {"Cafe\u0301 👍🏽 now"}},
            {"néw", {}},
            {"% _ ' OR 1", {}}};
        for (const auto& [query, expected] : cases) {
            QVERIFY2(textsOf(sandbox.listed({.query = query})) == expected, query.c_str());
        }
        QCOMPARE(sandbox.listed({.query = " \"\" "}).size(), 9);
    }

    void searchAgreesWithReadingEveryText() {
        Sandbox sandbox;
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(300)));
        sandbox.add(Role::train, syntheticTraffic(30, 2));
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(300, 3)));
        const Texts all = textsOf(sandbox.listed());
        Random random(1);
        for (int trial = 0; trial < 40; ++trial) {
            const QStringList words = qt(all[random.below(all.size())]).split(u' ');
            const QString& word = words.at(random.below(words.size()));
            const QString part = word.mid(random.below(word.size()), 1 + random.below(6));
            Texts expected = all;
            std::erase_if(expected, [&](const std::string& text) {
                return !qt(text).contains(part, Qt::CaseInsensitive) && !qt(text)
                                                                             .normalized(QString::NormalizationForm_D)
                                                                             .remove(QRegularExpression(qt("\\p{M}")))
                                                                             .contains(part, Qt::CaseInsensitive);
            });
            QVERIFY2(textsOf(sandbox.listed({.query = part.toStdString()})) == expected, qPrintable(part));
        }
    }

    void aShortWholeWordIsFoundInEverySpellingAndPlace() {
        Sandbox sandbox;
        Texts texts(100);
        std::ranges::generate(texts, [number = 0]() mutable { return qt("scan as %1").arg(number++).toStdString(); });
        const Texts wanted{"ca as", "as ça", "as ca va", "ÇA as is"};
        for (std::size_t at = 0; const std::size_t place : {0, 15, 16, 99}) {
            texts[place] = wanted[at++];
        }
        sandbox.add(Role::pool, rowsOf(texts));
        QCOMPARE(textsOf(sandbox.listed({.query = "\"ca\""})), wanted);
        QCOMPARE(textsOf(sandbox.listed({.query = "\"as ca\""})), (Texts{"as ça", "as ca va"}));
    }

    void aGlanceAtALargePoolGivesTheStartOfTheMatches() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("row 7 has a label", "chat", "count")});
        Texts texts(110'000);
        std::ranges::generate(texts, [number = 0]() mutable { return qt("row %1").arg(number++).toStdString(); });
        sandbox.add(Role::pool, rowsOf(texts));
        sandbox.add(Role::test, {labelled("row 77 is late", "chat", "count")});
        const auto catalogue = must(Catalogue::load(sandbox.project(), sandbox.progress));
        const auto first = must(catalogue->find({.query = "7"}, sandbox.progress, 100));
        const auto all = must(catalogue->find({.query = "7"}, sandbox.progress));
        QVERIFY(!first.isComplete && all.isComplete);
        QCOMPARE(all.rows.size(),
                 2 + std::ranges::count_if(texts, [](const auto& text) { return qt(text).contains(u'7'); }));
        QVERIFY(first.rows.size() > 100 && first.rows.size() < all.rows.size() / 2);
        QVERIFY(std::ranges::equal(first.rows, std::span(all.rows).first(first.rows.size())));
        const auto late = must(catalogue->find({.query = "109999 ro"}, sandbox.progress, 100));
        QVERIFY(late.isComplete);
        QCOMPARE(textsOf(must(listRows(sandbox.project(), late.rows))), Texts{"row 109999"});
    }

    void filtersNarrowByStatusLabelBatchAndAnnotator() {
        Sandbox sandbox;
        sandbox.add(Role::pool, rowsOf({"a", "b", "c", "d", "e", "E"}));
        sandbox.add(Role::test, {labelled("t", "chat", "greet", {span(0, 1, "name")})});
        const auto rows = sandbox.ids({"a", "b", "c", "d"});
        const BatchId batch = must(sendToBatch(sandbox.project(), rows, {}, sandbox.progress)).batch;
        const std::vector<Annotation> answers{{.meaning = {"chat", "greet"}},
                                              {.verdict = Verdict::junk},
                                              {.verdict = Verdict::skipped, .reason = SkipReason::otherLanguage}};
        for (std::size_t row = 0; row < answers.size(); ++row) {
            must(annotate(sandbox.project(), {newAnnotationId(), rows[row], answers[row], {batch, 0}}));
        }
        must(flagRows(sandbox.project(), sandbox.ids({"e"}), "odd"));
        using enum RowStatus;
        const std::vector<std::pair<RowFilter, Texts>> cases{
            {{}, {"a", "b", "c", "d", "e", "t"}},
            {{.statuses = {open}}, {"e"}},
            {{.statuses = {waiting, test}}, {"d", "t"}},
            {{.statuses = {junk, skipped}}, {"b", "c"}},
            {{.onlyFlagged = true}, {"e"}},
            {{.label = NameId{NameKind::intent, 1}}, {"a", "t"}},
            {{.label = NameId{NameKind::slot, 1}}, {"t"}},
            {{.batch = batch}, {"a", "b", "c", "d"}},
            {{.query = "b", .annotator = sandbox.project().person()}, {"b"}}};
        for (const auto& [filter, expected] : cases) {
            QCOMPARE(textsOf(sandbox.listed(filter)), expected);
        }
        QCOMPARE(sandbox.listed({.query = "c"}).at(0).reason, SkipReason::otherLanguage);
        must(discardBatch(sandbox.project(), batch));
        QCOMPARE(textsOf(sandbox.listed({.statuses = {open}, .batch = batch})), (Texts{"c", "d"}));
    }

    void aPurgedTextIsGoneFromEveryByteAndStaysAway() {
        Sandbox sandbox;
        std::vector<Row> log = unlabelled(syntheticTraffic(600));
        log.insert(log.begin() + 900,
                   {.text = "I am Quilliam", .metadata = JsonObject().text("phone", "zx555").json()});
        sandbox.add(Role::pool, log);
        sandbox.add(Role::pool, rowsOf({"i am  QUILLIAM", "after it"}));
        const auto rows = sandbox.ids({"I am Quilliam"});
        const BatchId batch = must(sendToBatch(sandbox.project(), rows, {}, sandbox.progress)).batch;
        sandbox.undo(
            must(annotate(sandbox.project(), {newAnnotationId(), rows[0], {.verdict = Verdict::junk}, {batch, 0}})));
        must(flagRows(sandbox.project(), rows, "Quilliam is a name"));
        sandbox.add(Role::train, {labelled("I AM QUILLIAM", "chat", "introduce", {span(5, 13, "name")})});
        must(moveRows(sandbox.project(), sandbox.ids({"I AM QUILLIAM"}), Role::pool, sandbox.progress));
        const std::int64_t open = sandbox.status().pool;
        must(backUp(sandbox.project(), sandbox.progress));
        QCOMPARE_GE(filesWith(sandbox, "quilliam").size(), 3);

        QCOMPARE(must(purgeRows(sandbox.project(), rows, sandbox.progress)).occurrences, 3);
        QCOMPARE(filesWith(sandbox, "quilliam") + filesWith(sandbox, "zx555"), QStringList());
        QCOMPARE(sandbox.add(Role::pool, rowsOf({"I am quilliam", "tomorrow"})).purged, 1);
        QCOMPARE(sandbox.add(Role::train, {labelled("I am Quilliam", "chat", "introduce")}).purged, 1);
        QCOMPARE(sandbox.status().pool, open + 1);
        QVERIFY(sandbox.listed({.query = "quill"}).empty());
        QCOMPARE(filesWith(sandbox, "quilliam"), QStringList());
    }

    void aPurgeReachesQuotesOfTheTextButNoShortValue() {
        Sandbox sandbox;
        const auto turnAfter = [](const char* before) {
            const std::string said = std::string("user: ").append(before).append("\nbot: ok");
            const std::string history = jsonArray(std::array{JsonObject().text("said", said).json()});
            return Row{.text = "thanks", .metadata = JsonObject().raw("history", history).text("solved", "yes").json()};
        };
        sandbox.add(Role::pool,
                    {{.text = "call \"Quilliam\" now"}, {.text = "yes"}, turnAfter("Call \"Quilliam\" now")});
        Row card = labelled("pay", "phone", "pay", {span(0, 3, "verb")});
        card.meaning.slots = {{{Offset{0}, Offset{3}, "verb", JsonObject().count("card", 4111111111111111).json()}}};
        sandbox.add(Role::train, {card});
        sandbox.add(Role::negatives, {card, {.text = "4111111111111111"}});
        must(purgeRows(sandbox.project(), sandbox.ids({"4111111111111111"}), sandbox.progress));
        QCOMPARE(sandbox.add(Role::train, {card}).added, 0);
        QCOMPARE(filesWith(sandbox, "41111111"), QStringList());
        sandbox.batch({.domain = "phone", .keywords = {"call \"quilliam\" now"}}, 1);
        must(setNotes(sandbox.project(), {NameKind::domain, 1}, {.guideline = "Like “call \"Quilliam\"  now”, yes."}));
        must(setNotes(sandbox.project(), {NameKind::domain, 1}, {.guideline = "é: CALL \"Quilliam\" now, yes."}));
        must(flagRows(sandbox.project(), sandbox.ids({"thanks"}), "follows call \"Quilliam\" now"));
        must(purgeRows(sandbox.project(), sandbox.ids({"call \"Quilliam\" now", "yes"}), sandbox.progress));
        sandbox.add(Role::pool, {turnAfter("call \"quilliam\" now")});
        QCOMPARE(filesWith(sandbox, "quilliam"), QStringList());
        QCOMPARE(sandbox.exported(ExportPart::pool), std::vector(2, turnAfter("[purged]")));
        QCOMPARE(sandbox.status().schema.domains.at(1).notes.guideline, "é: [purged], yes.");
    }

    void aPurgeKeepsTheCacheOfEarlierImports() {
        Sandbox sandbox;
        for (const char* text : {"earlier", "quilliam", "later"}) {
            sandbox.add(Role::pool, rowsOf({text}));
        }
        must(purgeRows(sandbox.project(), sandbox.ids({"quilliam"}), sandbox.progress));
        QCOMPARE(QDir(cacheFolderOf(sandbox.project().path())).entryList({qt("*.segment")}), {qt("1.segment")});
        QCOMPARE(textsOf(sandbox.listed()), (Texts{"earlier", "later"}));
    }

    void aPurgeThatWasCutShortIsFinishedLater() {
        Sandbox sandbox;
        sandbox.add(Role::pool, rowsOf({"quilliam", "other"}));
        const auto rows = sandbox.ids({"quilliam"});
        store::Change change(sandbox.project().database(), sandbox.project().person(), "purge");
        store::erase(change, rows, std::array{store::PurgedKey{.twin = twinKeyOf("quilliam"), .length = 8}});
        change.commit();
        QVERIFY(hasUnfinishedPurge(sandbox.project()) && !filesWith(sandbox, "quilliam").isEmpty());
        must(finishPurge(sandbox.project(), sandbox.progress));
        QVERIFY(!hasUnfinishedPurge(sandbox.project()) && filesWith(sandbox, "quilliam").isEmpty());
    }

    void theTurnsBeforeARowAreThoseOfItsConversation() {
        Sandbox sandbox;
        const auto turn = [](const char* text, const char* conversation, const char* time) {
            return Row{
                .text = text,
                .metadata =
                    JsonObject().text("Session ID", conversation).text("time", time).text("role", "user").json()};
        };
        sandbox.add(Role::pool, {turn("elsewhere", "a,1", "2026-01-01T08:00:00Z")});
        sandbox.add(Role::pool,
                    {turn("third", "a,1", "2026-01-01T10:00:30Z"), turn("other", "a,2", "2026-01-01T09:00:00Z"),
                     turn("first", "a,1", "2026-01-01T11:00:00+02:00"), turn("second", "a,1", "2026-01-01T10:00:00Z"),
                     turn("fourth", "a,1", "2026-01-01T10:01:00Z")});
        const ListedRow third = sandbox.listed({.query = "third"}).at(0);
        const auto turns =
            must(turnsBefore(sandbox.project(), {{third.utterance, third.row.metadata}}, sandbox.progress));
        const std::vector<EarlierTurn>& before = turns.at(third.utterance);
        QCOMPARE(before.size(), 2);
        QCOMPARE(before[0].speaker + before[0].text + before[1].text, "userfirstsecond");
    }

    void theAdviserReadsLikeTheModelAndKeepsTestRowsToItself() {
        Sandbox sandbox;
        sandbox.add(Role::train, syntheticTraffic(150));
        sandbox.add(Role::train,
                    {labelled("feed the purple llama", "farm", "feed"), labelled("feed my llama", "farm", "feed")});
        sandbox.add(Role::test, {labelled("feed the purple llama", "farm", "feed")});
        const auto adviser = must(Adviser::train(sandbox.project(), sandbox.progress));
        QCOMPARE(adviser->similarTo("feed the purple llama now", 3).at(0).text, "feed my llama");
        QVERIFY(std::ranges::count(adviser->similarTo("Feed my llama", 3), "feed my llama", &Example::text) == 0);

        const Row row = synthetic("alarm", 1, 99).front();
        const std::vector<Hypothesis> readings = adviser->readingsOf(row.text, 9);
        QCOMPARE(readings.size(), 9);
        QCOMPARE(sandbox.status().schema.named(readings.front().guess), row.meaning);
        QVERIFY(std::ranges::adjacent_find(readings, {}, &Hypothesis::guess) == readings.end());
    }

    void veryManyLabelsGiveARoughAdviserFirstThatKnowsEveryIntent() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("feed my llama", "farm", "feed"), labelled("feed a goat", "farm", "feed")});
        QVERIFY(!must(Adviser::train(sandbox.project(), sandbox.progress, Adviser::Haste::great))->isRough());
        std::vector<Row> rows{labelled("count the oldest sheep", "farm", "count")};
        while (rows.size() < 30'000) {
            rows.push_back(labelled("count to " + std::to_string(rows.size()), "farm", "count"));
        }
        sandbox.add(Role::train, rows);
        const auto rough = must(Adviser::train(sandbox.project(), sandbox.progress, Adviser::Haste::great));
        QVERIFY(rough->isRough());
        QCOMPARE(sandbox.status().schema.named(rough->readingsOf("feed my goat", 1).at(0).guess).intent, "feed");
        QVERIFY(rough->similarTo("oldest sheep", 1).empty());
        const auto full = must(Adviser::train(sandbox.project(), sandbox.progress));
        QVERIFY(!full->isRough());
        QCOMPARE(full->similarTo("oldest sheep", 1).at(0).text, "count the oldest sheep");
    }

    void theNextSelectionIsDueWhenFewItemsRemainAndNoBatchWaits() {
        BatchContents contents{.batch = {.id = 1,
                                         .domain = "music",
                                         .keywords = {"song"},
                                         .strategy = "qbc-as",
                                         .requested = 50,
                                         .size = 50,
                                         .done = 41}};
        QVERIFY(!selectionAhead(contents, {}));
        contents.batch.done = 42;
        QCOMPARE(must(selectionAhead(contents, {})).targets.at(0).keywords, Texts{"song"});
        contents.items.push_back({.annotation = Annotation{.meaning = {"music", "play"}}});
        QVERIFY(must(selectionAhead(contents, {})).targets.at(0).keywords.empty());
        QVERIFY(!selectionAhead(contents, std::array{Batch{.id = 2, .size = 1}}));
    }
};

QTEST_GUILESS_MAIN(BrowsingTest)
#include "browsing_test.moc"
