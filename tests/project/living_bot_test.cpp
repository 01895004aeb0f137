#include "core/enrich/mark.h"
#include "core/formats/bundle_update.h"
#include "core/formats/output_bundle.h"
#include "core/project/bots.h"
#include "core/project/enriching.h"
#include "core/project/purging.h"
#include "core/project/schema_edits.h"
#include "core/project/tagging.h"
#include "core/project/write_back.h"
#include "core/text/schema_names.h"
#include "core/text/unified_diff.h"
#include "tests/support/reading.h"
#include "tests/support/samples.h"
#include "tests/support/team.h"

#include <QDir>

using namespace gleaner;
using namespace gleaner::test;

namespace {

const char* const nlu = R"(version: "3.1"
nlu:
# Keep these short.
- intent: greet
  examples: |
    - hello
    - good morning
    - see you
- intent: book
  examples: |
    - a table in [Paris](city)
    - book a table
    - goodbye then
- intent: out_of_scope
  examples: |
    - sing a song
)";

const char* const more = R"(version: "3.1"
nlu:
- intent: bye
  examples: |
    - bye
    - so long
)";

QByteArray replaced(const char* text, std::initializer_list<std::pair<const char*, const char*>> parts) {
    QByteArray bytes(text);
    for (const auto& [before, after] : parts) {
        bytes.replace(before, after);
    }
    return bytes;
}

/// "+text", "~text" or "-text" for each, and "!" after those that are overruled.
Texts briefly(std::span<const BotChange> changes) {
    Texts lines(changes.size());
    std::ranges::transform(changes, lines.begin(), [](const BotChange& change) {
        return std::string_view("+~-").at(static_cast<std::size_t>(change.kind)) + change.text +
               (change.isOverruled ? "!" : "");
    });
    std::ranges::sort(lines);
    return lines;
}

Texts briefly(const ImportReport& report) {
    return briefly(report.bots.at(0).changes);
}

struct Living : Sandbox {
    QString bot = path("bot");
    QString file = path("bot/data/nlu.yml");

    explicit Living(bool isImported = true) {
        writeFile(file, nlu);
        writeFile(path("bot/data/more.yml"), more);
        writeFile(path("bot/domain.yml"), "responses:\n  utter_hi:\n  - text: Hi\n");
        if (isImported) {
            again();
        }
    }

    ImportReport again() { return must(import({.files = {bot}})); }
    void editBot(std::initializer_list<std::pair<const char*, const char*>> parts) const {
        writeFile(file, replaced(bytesOf(file).constData(), parts).toStdString());
    }

    void relabel(std::string_view text, const char* intent) {
        must(relabelRows(project(), ids({text}), {.domain = defaultDomain, .intent = intent}, progress));
    }
    void remove(std::string_view text) { must(deleteRows(project(), ids({text}), progress)); }
    NameId intent(const char* name) {
        const SchemaNames names(status().schema);
        return {NameKind::intent, names.intent(names.domain(defaultDomain), name)};
    }
    Revision edit(const SchemaEdit& change) { return must(editSchema(project(), change, progress)).revision; }

    /// The intents of the training rows with that text, between commas.
    std::string intentOf(std::string_view text) {
        std::string intents;
        for (const Row& row : exported(ExportPart::train)) {
            intents += row.text == text ? (intents.empty() ? "" : ",") + row.meaning.intent : "";
        }
        return intents;
    }

    WriteBackPlan plan(const WriteBackRequest& request = {}) {
        return must(planWriteBack(project(), request, progress));
    }
    WriteBackPlan writeBack(const WriteBackRequest& request = {}) {
        WriteBackPlan planned = plan(request);
        must(applyWriteBack(project(), planned, progress));
        return planned;
    }
    /// Neither side has anything for the other.
    bool isSettled() {
        const WriteBackPlan next = plan();
        const ImportReport report = again();
        return next.files.empty() && next.changedInBot.empty() && report.revision == 0 && briefly(report).empty();
    }
};

std::multiset<std::string> examplesIn(const QString& path) {
    std::multiset<std::string> examples;
    for (const Record& record : readingOf(path).records) {
        examples.insert(record.meaning.intent + ": " + record.text);
    }
    return examples;
}

} // namespace

class LivingBotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void anUnchangedBotChangesNothing() {
        Living living;
        const KnownBot bot = must(knownBots(living.project())).at(0);
        QCOMPARE(bot.examples, 9);
        QVERIFY(bot.canWriteBack);
        QVERIFY(living.isSettled());
    }

    void followsTheBotInOneRevision() {
        Living living;
        const std::vector<Row> before = living.exported(ExportPart::train);
        living.editBot({{"    - see you\n", "    - hi there\n    - sing a song\n"},
                        {"    - goodbye then\n", ""},
                        {"[Paris](city)", "Paris"},
                        {"|\n    - sing a song\n", "|\n    - goodbye then\n"}});
        const ImportReport report = living.again();
        QCOMPARE(briefly(report),
                 (Texts{"+hi there", "-see you", "~a table in Paris", "~goodbye then", "~sing a song"}));
        QCOMPARE(report.conflicts.count, 0);
        QCOMPARE(living.intentOf("sing a song"), "greet");
        QCOMPARE(living.intentOf("see you"), "");
        QCOMPARE(textsOf(living.exported(ExportPart::negatives)), Texts{"goodbye then"});
        QVERIFY(living.isSettled());

        living.undo(report.revision);
        QCOMPARE(living.exported(ExportPart::train), before);
        QCOMPARE(briefly(living.again()), briefly(report));
    }

    void anExampleCanComeBack() {
        Living living;
        living.editBot({{"    - see you\n", ""}});
        living.again();
        writeFile(living.file, nlu);
        QCOMPARE(briefly(living.again()), Texts{"+see you"});
        QCOMPARE(living.intentOf("see you"), "greet");
    }

    void undoingTheFirstImportForgetsTheBot() {
        Living living(false);
        const Revision first = living.again().revision;
        living.undo(first);
        QVERIFY(must(knownBots(living.project())).empty());
        QCOMPARE(living.again().added, 9);
    }

    void neverUndoesAFix() {
        Living living;
        living.relabel("see you", "bye");
        living.relabel("goodbye then", "bye");
        living.remove("hello");
        QCOMPARE(living.again().revision, 0);
        living.editBot({{"    - see you\n", ""}, {"    - hello\n", ""}, {"- goodbye then", "- see you\n    - hello"}});
        QCOMPARE(briefly(living.again()), (Texts{"-goodbye then!", "~hello!", "~see you!"}));
        QCOMPARE(living.intentOf("see you"), "bye");
        QCOMPARE(living.intentOf("goodbye then"), "bye");
        QCOMPARE(living.intentOf("hello"), "");
    }

    void anOlderCopyUndoesNoWriteBack() {
        Living living;
        living.relabel("see you", "book");
        living.remove("hello");
        living.add(Role::train, {labelled("howdy", defaultDomain, "greet")});
        living.writeBack();
        const QByteArray written = bytesOf(living.file);
        writeFile(living.file, nlu);
        QCOMPARE(briefly(living.again()), (Texts{"+hello!", "-howdy!", "~see you!"}));
        living.writeBack();
        QCOMPARE(bytesOf(living.file), written);
    }

    void newExamplesFollowTheSchema() {
        Living living;
        living.edit({.name = living.intent("greet"), .newName = "welcome"});
        living.edit({.kind = SchemaEdit::remove, .name = living.intent("book")});
        QCOMPARE(living.again().revision, 0);
        living.editBot({{"- hello", "- hello\n    - hey"}, {"- book a table", "- book a table\n    - a seat"}});
        QCOMPARE(briefly(living.again()), (Texts{"+a seat!", "+hey"}));
        QCOMPARE(living.intentOf("hey"), "welcome");
        QCOMPARE(living.status().schema.intents.size(), 2);

        living.editBot({{"intent: greet", "intent: salute"}});
        QCOMPARE(briefly(living.again()).back(), "~see you!");
        QCOMPARE(living.intentOf("hey"), "welcome");
    }

    void aPlainImportFollowsNamesOfItsOwnDomain() {
        Living living;
        living.undo(living.edit({.name = living.intent("book"), .newName = "reserve"}));
        living.edit({.kind = SchemaEdit::merge, .name = living.intent("greet"), .target = living.intent("bye").id});
        living.add(Role::train, {labelled("one", "", "greet")});
        living.add(Role::train, {labelled("two", defaultDomain, "greet"), labelled("three", "hotel", "greet"),
                                 labelled("four", "", "reserve")});
        QCOMPARE(
            (Texts{living.intentOf("one"), living.intentOf("two"), living.intentOf("three"), living.intentOf("four")}),
            (Texts{"bye", "bye", "greet", "reserve"}));
    }

    void partsAndWholesAreOneBot() {
        Living living(false);
        must(living.import({.files = {living.file, living.path("bot/data/more.yml")}}));
        QCOMPARE(must(knownBots(living.project())).size(), 2);
        QCOMPARE(briefly(must(living.import({.files = {living.file, living.bot}}))), Texts());
        QCOMPARE(must(knownBots(living.project())).size(), 1);
        living.editBot({{"    - hello\n", ""}});
        QCOMPARE(briefly(must(living.import({.files = {living.file}}))), Texts{"-hello"});
        QCOMPARE(living.exported(ExportPart::train).size(), 7);
        QVERIFY(living.isSettled());
    }

    void aBotCanMove() {
        Living living;
        living.editBot({{"    - hello\n", ""}});
        QVERIFY(QDir().rename(living.bot, living.path("moved")));
        GLEANER_COMPARE_PART(errorOf(planWriteBack(living.project(), {}, living.progress)), "no longer there");
        living.bot = living.path("moved");
        GLEANER_COMPARE_PART(errorOf(living.import({.files = {living.bot}, .bot = 7})), "no bot 7");
        QCOMPARE(briefly(must(living.import({.files = {living.bot}, .bot = 1}))), Texts{"-hello"});
        QVERIFY(living.isSettled());
    }

    void aStrangerAtThePathRemovesNothing() {
        Living living(false);
        living.bot = living.file;
        living.again();
        writeFile(living.file, replaced(more, {{"- bye", "- bye\n    - ciao\n    - hello"}}).toStdString());
        GLEANER_COMPARE_PART(errorOf(planWriteBack(living.project(), {}, living.progress)), "almost nothing");
        QVERIFY(living.again().bots.empty());
        QCOMPARE(living.intentOf("see you"), "greet");
        QVERIFY(!must(knownBots(living.project())).at(0).canWriteBack);
        QVERIFY(living.isSettled());
    }

    void aRowOfTwoBotsStaysForTheOther() {
        Living living;
        must(living.import({.files = {living.write("copy.yml", nlu)}}));
        QCOMPARE(living.exported(ExportPart::train).size(), 8);
        living.editBot(
            {{"    - hello\n", ""}, {"    - see you\n", ""}, {"- book a table", "- book a table\n    - see you"}});
        living.again();
        QCOMPARE(living.intentOf("hello"), "greet");
        QCOMPARE(living.intentOf("see you"), "greet,book");
        QVERIFY(living.plan({.bot = 1}).files.empty());
        QVERIFY(living.plan({.bot = 2}).files.empty());
    }

    void whatWasNotReadIsNotRemoved() {
        Living living;
        const std::string tooLong = "- " + std::string(10'001, 'a');
        living.editBot({{"- hello", tooLong.c_str()}});
        QCOMPARE(briefly(must(living.import({.files = {living.bot}, .skipBad = true}))), Texts());

        Row french = labelled("salut", "", "hi");
        french.metadata = R"({"language":"fr"})";
        writeAs("dialogflow", living.path("agent"), std::vector{labelled("hi you", "", "hi"), french});
        must(living.import({.files = {living.path("agent")}}));
        QCOMPARE(briefly(must(living.import({.files = {living.path("agent")}, .language = "fr"}))), Texts());
        QCOMPARE(living.intentOf("hi you"), "hi");
    }

    void aPurgedRowBreaksNothing() {
        Living living;
        living.relabel("good morning", "book");
        const WriteBackPlan stale = living.plan();
        must(purgeRows(living.project(), living.ids({"good morning"}), living.progress));
        GLEANER_COMPARE_PART(errorOf(applyWriteBack(living.project(), stale, living.progress)), "has changed");
        QVERIFY(!living.storedBytes().contains("good morning"));
        QVERIFY(living.isSettled());
    }

    void aPurgeReachesTheLists() {
        Living living;
        living.editBot({{"- intent: book", "- lookup: name\n  examples: |\n    - Jane Doe\n    - Bo\n- intent: book"}});
        living.again();
        QVERIFY(living.storedBytes().contains("Jane Doe"));
        must(purgeFile(living.project(), living.write("purge.txt", "jane doe\n"), {}, living.progress));
        QVERIFY(!living.storedBytes().contains("Jane Doe"));
    }

    void writesOnlyWhatChanged() {
        Living living;
        living.relabel("see you", "bye");
        living.remove("good morning");
        must(moveRows(living.project(), living.ids({"goodbye then"}), Role::negatives, living.progress));
        Row rome = labelled("a table in Rome", defaultDomain, "book", {span(11, 15, "city")});
        rome.metadata = R"({"customer":"c-17"})";
        living.add(Role::train, {rome});
        const WriteBackPlan plan = living.plan();
        QCOMPARE(std::tuple(plan.added, plan.relabelled, plan.removed), std::tuple(1, 2, 1));
        GLEANER_COMPARE_PART(qt(plan.diff), "+++ b/data/more.yml\n");
        QCOMPARE(bytesOf(living.file), nlu);

        must(applyWriteBack(living.project(), plan, living.progress));
        QCOMPARE(bytesOf(living.file), replaced(nlu, {{"    - good morning\n    - see you\n", ""},
                                                      {"- goodbye then", "- a table in [Rome](city)"},
                                                      {"- sing a song", "- sing a song\n    - goodbye then"}}));
        QCOMPARE(bytesOf(living.path("bot/data/more.yml")), QByteArray(more) + "    - see you\n");
        QCOMPARE(QDir(living.path("bot/data")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
                 2);
        QVERIFY(living.isSettled());
    }

    void writesNewNames() {
        Living living;
        living.edit({.name = living.intent("greet"), .newName = "welcome"});
        living.edit({.name = {NameKind::slot, SchemaNames(living.status().schema).slot("city")}, .newName = "town"});
        const WriteBackPlan plan = living.writeBack();
        QCOMPARE(plan.newIntents, Texts{"welcome"});
        QCOMPARE(plan.emptiedIntents, Texts{"greet"});
        QVERIFY(examplesIn(living.bot).contains("welcome: hello"));
        QVERIFY(bytesOf(living.file).contains("[Paris](town)"));
        QVERIFY(living.isSettled());
    }

    void keepsWhatChangedInTheBotMeanwhile() {
        Living living;
        living.relabel("see you", "bye");
        living.remove("book a table");
        living.editBot({{"    - see you\n", "    - hey\n"}, {"    - hello\n", ""}, {"- goodbye then", "- see you"}});
        const WriteBackPlan plan = living.writeBack();
        const Texts there{"+hey", "-goodbye then", "-hello", "~see you!"};
        QCOMPARE(briefly(plan.changedInBot), there);
        QCOMPARE(std::tuple(plan.added, plan.relabelled, plan.removed), std::tuple(0, 0, 1));
        QVERIFY(examplesIn(living.bot).contains("book: see you"));
        QCOMPARE(briefly(living.again()), there);
    }

    void refusesFilesThatChangedAfterThePlan() {
        Living living;
        living.relabel("see you", "bye");
        const WriteBackPlan plan = living.plan();
        living.editBot({{"short", "brief"}});
        GLEANER_COMPARE_PART(errorOf(applyWriteBack(living.project(), plan, living.progress)), "nlu.yml has changed");
        QCOMPARE(bytesOf(living.path("bot/data/more.yml")), more);
        QCOMPARE(living.writeBack().relabelled, 1);
    }

    void addsOnlyRowsThatBelong() {
        Living living;
        must(living.import(
            {.files = {living.write("hotel.yml",
                                    replaced(more, {{"bye", "leave"}, {"so long", "check out"}}).toStdString())},
             .domain = "hotel"}));
        Row german = labelled("hallo du", defaultDomain, "greet");
        german.metadata = R"({"language":"de"})";
        living.add(Role::train,
                   {labelled("hey", defaultDomain, "greet"), labelled("HEY", defaultDomain, "greet"),
                    labelled("held out", defaultDomain, "greet"), labelled("my key", "hotel", "key"),
                    labelled("a film", "cinema", "find"), labelled("two seats", "cinema", "book"),
                    labelled("torn", defaultDomain, "greet"), labelled("torn", defaultDomain, "bye"), german});
        living.add(Role::test,
                   {labelled("held out", defaultDomain, "greet"), labelled("test", defaultDomain, "greet")});
        GLEANER_COMPARE_PART(errorOf(planWriteBack(living.project(), {}, living.progress)), "several bots");
        const WriteBackPlan plan = living.plan({.bot = 1});
        const WriteBackPlan::LeftOut& out = plan.leftOut;
        QCOMPARE(std::tuple(plan.added, out.tested, out.otherBots, out.otherLanguages, out.undecided),
                 std::tuple(1, 1, 3, 1, 1));
        QCOMPARE(out.otherDomains.at("cinema"), 2);
        const WriteBackPlan wider = living.plan({.bot = 1, .domains = {"Cinema"}});
        QCOMPARE(std::tuple(wider.added, wider.leftOut.clashing), std::tuple(2, 1));
        QCOMPARE(living.plan({.bot = 2}).added, 1);
        QCOMPARE(living.again().revision, 0); // Though two domains have "book" by now.
    }

    void aRowThatTheBotHasUnderAnotherIntentIsCountedAsLeftOut() {
        Living living;
        living.add(Role::train, {labelled("Hello", "default", "book"), labelled("See you", "default", "greet")});
        const WriteBackPlan plan = living.plan({});
        QCOMPARE(std::tuple(plan.added, plan.leftOut.undecided), std::tuple(0, 1));
    }

    void generatedRowsStayOutUnlessAskedFor() {
        Living living;
        const EnrichRequest request{.settings = {.variations = variationsNamed(Texts{"values"})},
                                    .values = {{.path = living.write("city.txt", "Rome\n")}}};
        must(keepEnrichment(living.project(), must(previewEnrichment(living.project(), request, living.progress)),
                            living.progress));
        QCOMPARE(living.intentOf("a table in Rome"), "book");
        Row imported = labelled("hey hello", defaultDomain, "greet");
        imported.metadata = markOfGenerated("openings");
        living.add(Role::train, {imported});
        QCOMPARE(living.writeBack().leftOut.generated, 2);
        QCOMPARE(bytesOf(living.file), nlu);
        QCOMPARE(living.writeBack({.withGenerated = true}).added, 2);
    }

    void maskedExamplesAreRelabelledInTheirOwnWords() {
        Living living(false);
        const char* const mail = R"(mail [jo@mail.test]{"entity": "to", "value": "Jo@mail.test"} in Rome)";
        living.editBot({{"see you", mail}, {"book a table", "call 415-555-2671"}});
        const ImportRequest request{.files = {living.bot}, .masks = {.isOn = true}};
        must(living.import(request));
        const auto answer = [&](const ListedRow& listed) {
            must(annotate(living.project(), {.id = newAnnotationId(),
                                             .utterance = listed.utterance,
                                             .annotation = {.meaning = listed.row.meaning}}));
        };
        ListedRow listed = living.listed({.query = "mail"}).at(0);
        std::vector<Span> spans(listed.row.meaning.spans().begin(), listed.row.meaning.spans().end());
        const auto length = static_cast<int>(listed.row.text.size());
        spans.push_back(span(length - 4, length, "city"));
        listed.row.meaning = {.domain = defaultDomain, .intent = "book", .slots = spans};
        answer(listed);
        living.relabel(living.listed({.query = "call"}).at(0).row.text, "greet");
        const WriteBackPlan plan = living.writeBack();
        QCOMPARE(std::tuple(plan.relabelled, plan.added, std::ssize(plan.changedInBot)), std::tuple(2, 0, 0));
        QVERIFY(examplesIn(living.bot).contains("greet: call 415-555-2671"));
        QVERIFY(examplesIn(living.bot).contains("book: mail jo@mail.test in Rome"));
        GLEANER_COMPARE_PART(QString::fromUtf8(bytesOf(living.file)), "in [Rome](city)");
        QVERIFY(bytesOf(living.file).contains("Jo@mail.test") && !bytesOf(living.file).contains("@example"));
        QCOMPARE(must(living.import(request)).revision, 0);

        spans[0].start = Offset{0}; // Its value is a stand-in.
        listed.row.meaning.slots = spans;
        answer(listed);
        QCOMPARE(living.plan().maskedLeft, Texts{"mail jo@mail.test in Rome"});
        QVERIFY(living.plan().files.empty());
    }

    void examplesThatAPatternMaskedAreListed() {
        Living living(false);
        living.editBot({{"see you", "I am CUST-1234"}});
        must(living.import({.files = {living.bot}, .masks = {.patterns = {"CUST-[0-9]+"}}}));
        living.relabel(living.listed({.query = "cust"}).at(0).row.text, "book");
        QVERIFY(living.plan().files.empty());
        GLEANER_COMPARE_PART(living.plan().remarks().join(u' '), "a pattern masked");
    }

    void waitsForVotes() {
        Team team({.annotations = 2});
        const QString bot = team.write("nlu.yml", more);
        must(team.import({.files = {bot}, .domain = alarmAt().domain}));
        team.annotate("ann", alarmAt());
        const WriteBackPlan early = must(planWriteBack(team.project(), {}, team.progress));
        QCOMPARE(std::tuple(early.added, early.leftOut.undecided), std::tuple(0, 1));
        team.annotate("bo", alarmAt());
        QCOMPARE(must(planWriteBack(team.project(), {}, team.progress)).added, 1);
    }

    void writesIntoAgents() {
        for (const char* format : {"dialogflow", "dialogflow-cx"}) {
            for (const char* name : {"agent", "agent.zip"}) {
                Living living(false);
                living.bot = living.path(name);
                writeAs(format, living.bot,
                        std::vector{labelled("hello", "", "greet"), labelled("see you", "", "greet"),
                                    labelled("blah", "", "greet"),
                                    labelled("to Paris", "", "go", {span(3, 8, "city")})});
                living.again();
                living.relabel("see you", "bye");
                must(moveRows(living.project(), living.ids({"blah"}), Role::negatives, living.progress));
                living.add(Role::train, {labelled("to Rome", defaultDomain, "go", {span(3, 7, "city")})});
                const WriteBackPlan plan = living.writeBack();
                QCOMPARE(std::tuple(plan.added, plan.relabelled, plan.removed), std::tuple(1, 2, 0));
                QVERIFY(examplesIn(living.bot).contains("bye: see you"));
                QVERIFY(living.isSettled());
            }
        }
    }

    void keepsEncodingsAndPermissions() {
        const std::vector<std::tuple<const char*, bool, std::string>> ways{
            {"UTF-8", true, ""}, {"UTF-16BE", true, ""}, {"ISO-8859-1", false, "ISO-8859-1"}};
        for (const auto& [name, isMarked, encoding] : ways) {
            const auto encoded = [&](const QByteArray& text) {
                QStringEncoder encoder(name,
                                       isMarked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
                return QByteArray(encoder.encode(QString::fromUtf8(text).replace(u'\n', qt("\r\n"))));
            };
            Living living(false);
            writeFile(living.file, encoded(nlu).toStdString());
            QFile::setPermissions(living.file, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
            const auto permissions = QFile::permissions(living.file);
            must(living.import({.files = {living.file}, .reading = {.encoding = encoding}}));
            living.add(Role::train, {labelled("grüß dich", defaultDomain, "greet")});
            living.writeBack();
            QCOMPARE(bytesOf(living.file), encoded(replaced(nlu, {{"- see you", "- see you\n    - grüß dich"}})));
            QCOMPARE(QFile::permissions(living.file), permissions);
            living.add(Role::train, {labelled("你好", defaultDomain, "greet")});
            QCOMPARE(planWriteBack(living.project(), {}, living.progress).has_value(), isMarked);
        }
    }

    void putsFilesBackOnFailure() {
        const Living living(false);
        const std::vector<FileChange> changes{{.name = qt("data/nlu.yml"), .before = nlu, .after = more},
                                              {.name = qt("new/deep/file.yml"), .after = more}};
        const Result<void> result =
            guarded([&] { BundleUpdate(living.bot, {}, changes).apply([] { fail(qt("full")); }); });
        QCOMPARE(errorOf(result), qt("full"));
        QCOMPARE(bytesOf(living.file), nlu);
        QVERIFY(!QFileInfo::exists(living.path("bot/new")));
        const std::vector<FileChange> outside{{.name = qt("../file.yml"), .after = more}};
        GLEANER_COMPARE_PART(errorOf(guarded([&] { BundleUpdate(living.bot, {}, outside).apply([] {}); })),
                             "cannot be the name");
    }

    void keepsAnArchivesOtherEntries() {
        const Sandbox sandbox;
        OutputBundle archive(sandbox.path("bot.zip"));
        for (const char* name : {"a.txt", "b.txt"}) {
            OutputFile file = archive.add(qt(name));
            file.write(name);
            file.commit();
        }
        archive.commit();
        const std::vector<FileChange> changes{{.name = qt("b.txt"), .before = "b.txt", .after = "new"},
                                              {.name = qt("c/d.txt"), .after = "more"}};
        BundleUpdate(sandbox.path("bot.zip"), {}, changes).apply([] {});
        const Bundle bundle(sandbox.path("bot.zip"));
        Texts contents;
        std::ranges::transform(bundle.names(), std::back_inserter(contents),
                               [&](const QString& name) { return bundle.open(name).rest(); });
        QCOMPARE(contents, (Texts{"a.txt", "new", "more"}));
    }

    void wordsADiffAsPatchReadsIt() {
        QCOMPARE(unifiedDiff("f", "a\n", "a\n"), "");
        QCOMPARE(unifiedDiff("f", "", "a\n"), "--- /dev/null\n+++ b/f\n@@ -0,0 +1,1 @@\n+a\n");
        QCOMPARE(unifiedDiff("f", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10", "2\n3\n4\n5\n6\n7\n8\n9\n1\n"),
                 "--- a/f\n+++ b/f\n@@ -1,4 +1,3 @@\n-1\n 2\n 3\n 4\n"
                 "@@ -7,4 +6,4 @@\n 7\n 8\n 9\n-10\n\\ No newline at end of file\n+1\n");
    }

    void aDiffOfManyMovesLeadsFromOneTextToTheOther() {
        Random random(1);
        std::array<std::string, 2> texts;
        for (std::size_t line = 0; line < 30'000; ++line) {
            texts.at(random.below(5) % 2) += std::to_string(random.below(3000)) + '\n';
        }
        const QStringList before = qt(texts[0]).split(u'\n');
        QStringList patched;
        qsizetype next = 0;
        for (const QString& line : qt(unifiedDiff("f", texts[0], texts[1])).split(u'\n', Qt::SkipEmptyParts).mid(2)) {
            if (line.startsWith(u'@')) {
                const qsizetype start = line.mid(4).section(u',', 0, 0).toInt() - 1;
                patched += before.mid(next, start - next);
                next = start;
                continue;
            }
            QVERIFY(line.startsWith(u'+') || before.at(next++) == line.mid(1));
            patched += line.startsWith(u'-') ? QStringList() : QStringList{line.mid(1)};
        }
        QVERIFY((patched + before.mid(next)).join(u'\n') == qt(texts[1]));
    }

    void realBotsSettleAfterRandomEdits() {
        if (!QFileInfo::exists(sharedSample("rasa-yaml"))) {
            QSKIP("The samples are not beside the checkout.");
        }
        for (const char* name :
             {"rasa-yaml/financial-demo.yml", "rasa-yaml/chinese-chat.yml", "rasa-markdown/pokedex.md",
              "rasa-json/chinese-medical.json", "dialogflow/bike-shop.zip", "dialogflow/two-locales.zip"}) {
            Living living(false);
            living.bot =
                living.write(qPrintable(QFileInfo(qt(name)).fileName()), bytesOf(sharedSample(name)).toStdString());
            living.again();
            QVERIFY2(living.isSettled(), name);
            const std::vector<Row> rows = living.exported(ExportPart::train);
            Random random(1);
            for (std::size_t step = 0; step < std::min<std::size_t>(20, rows.size() - 1); ++step) {
                const Row& row = rows[random.below(rows.size())];
                step % 4 == 3
                    ? living.remove(row.text)
                    : living.relabel(row.text,
                                     step == 0 ? "brand_new" : rows[random.below(rows.size())].meaning.intent.c_str());
            }
            QVERIFY2(living.writeBack().relabelled > 0, name);
            QVERIFY2(living.isSettled(), name);
            std::multiset<std::string> wanted;
            for (const ExportPart part : {ExportPart::train, ExportPart::negatives}) {
                for (const Row& row : living.exported(part)) {
                    wanted.insert(row.meaning.intent + ": " + row.text);
                }
            }
            QVERIFY2(examplesIn(living.bot) == wanted, name);
        }
    }
};

QTEST_GUILESS_MAIN(LivingBotTest)
#include "living_bot_test.moc"
