#include "tests/support/reading.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

// The bodies follow the class, since moc loses its way in raw strings.
class DataSetsTest : public QObject {
    Q_OBJECT

    /// "intent: text{metadata}" for each row, and then the faults, with bars between.
    [[nodiscard]] QString shown(const char* name, std::string_view bytes, const ReadOptions& options = {}) const {
        const Reading reading = readingOf(m_sandbox.write(name, bytes), options);
        QStringList lines;
        for (const Row& row : reading.records) {
            lines << qt(row.meaning.intent) + qt(": ") + qt(row.text) + qt(row.metadata);
        }
        return (lines + reading.faults).join(u'|');
    }

    Sandbox m_sandbox;

private Q_SLOTS:
    void initTestCase() { useEnglish(); }
    void pairsStandUnderTheirParts();
    void listsHoldTextsPairsOrRows();
    void otherDocumentsAreRefusedWithAWayOut();
    void twoColumnsMayDoWithoutAHeader();
    void twoUnclearColumnsAreRefused();
};

void DataSetsTest::pairsStandUnderTheirParts() {
    const std::string_view parts = R"({"val": [["hi", "greet"]], "extra_train": [["hm", "oos"]], "version": 2})";
    QCOMPARE(shown("a.json", parts), qt(R"(greet: hi{"split": "val"}|oos: hm{"split": "train"})"));
    const QTemporaryDir folder;
    writeFile(folder.filePath(qt("a.json")), parts);
    writeFile(folder.filePath(qt("labels.json")), R"(["greet", "oos"])");
    const Reading reading = readingOf(folder.path());
    QCOMPARE(reading.records.size(), 2);
    QCOMPARE(reading.lost("other_keys"), 1);
    QCOMPARE(reading.lost("other_files"), 1);
}

void DataSetsTest::listsHoldTextsPairsOrRows() {
    QCOMPARE(shown("a.json", "[\n\"hi\",\n\"bye\", 3]"),
             qt(": hi|: bye|3: expected a text in quotes, like the first in the list"));
    QCOMPARE(shown("a.json", R"([["hi", "greet"], ["bye", 2], ["a"]])"),
             qt("greet: hi|2: bye|1: expected a text and its intent, in [ ]"));
    QCOMPARE(shown("a.json", R"([["greet", "hi you"], ["greet", "good day"]])"), qt("greet: hi you|greet: good day"));
    QCOMPARE(shown("a.json", R"({"data": [{"utterance": "hi", "label": "greet", "id": 1}]})"),
             qt(R"(greet: hi{"id": 1})"));
    QCOMPARE(shown("a.json", R"({"data": [{"said": "hi"}]})", {.columns = {{"text", "said"}}}), qt(": hi"));
}

void DataSetsTest::otherDocumentsAreRefusedWithAWayOut() {
    GLEANER_COMPARE_PART(shown("a.json", R"({"greet": ["hi"], "turns": [{"text": "a"}]})"),
                         "a.json:1: this JSON is in no format that Gleaner knows: it has the keys “greet”, “turns”");
    GLEANER_COMPARE_PART(shown("a.json", "[[1, 2, 3]]"), "this list is in no format");
    GLEANER_COMPARE_PART(shown("a.json", R"([{"said": "hi"}])"),
                         "one of “said” has the utterance, name it with --column");
    GLEANER_COMPARE_PART(shown("a.json", "\n// mine\n[\n{\"text\": \"hi\"}]"), "a.json:2: JSON cannot have a comment");
}

void DataSetsTest::twoColumnsMayDoWithoutAHeader() {
    const QString expected = qt("question: what is it|bye: see you|question: who, me");
    const std::string_view table = "what is it,question\nsee you,bye\n\"who, me\",question\n";
    QCOMPARE(shown("a.csv", table), expected);
    QCOMPARE(shown("a.csv", "what is it,question,\nsee you,bye,\n\"who, me\",question,\n"), expected);
    QCOMPARE(shown("a.tsv", "question\twhat is it\r\nbye\tsee you\r\nquestion\twho, me\r\n"), expected);
    QCOMPARE(shown("a.csv", "你好;问候\n早上好;问候\n"), qt("问候: 你好|问候: 早上好"));
    QCOMPARE(readingOf(m_sandbox.write("a.csv", table)).lost("without_header"), 1);
    GLEANER_COMPARE_PART(shown("a.csv", table, {.columns = {{"intent", ""}}}), R"(: see you{"column_2": "bye"})");
}

void DataSetsTest::twoUnclearColumnsAreRefused() {
    for (const char* table : {"Der Satz,Absicht\nhi you,greet\ngood day,greet\nhey there,greet\n",
                              "user,hi you\nbot,good day\nuser,see you\n", "c1,hi you\nc1,good day\nc1,see you\n",
                              "hi you,Hello to you.\ngood day,Hello to you.\n", "well, who knows\nyes, of course\n"}) {
        GLEANER_COMPARE_PART(shown("a.csv", table), "--column text=1 --column intent=2");
    }
}

QTEST_GUILESS_MAIN(DataSetsTest)
#include "data_sets_test.moc"
