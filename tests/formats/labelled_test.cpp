#include "core/formats/json_tree.h"
#include "core/formats/span_text.h"
#include "core/project/batch_file.h"
#include "tests/support/reading.h"
#include "tests/support/samples.h"
#include "tests/support/team.h"

#include <QFileInfo>

using namespace gleaner;
using namespace gleaner::test;

// The bodies follow the class, since moc loses its way in raw strings of several lines.
class LabelledTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString path(const std::string& name) const { return m_folder.filePath(qt(name)); }

    [[nodiscard]] Reading read(const char* name, std::string_view bytes) const {
        return readingOf(writeFile(path(name), bytes));
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() { useEnglish(); }
    void samplesGiveTheirCounts();
    void rowsComeBackAsTheyWent();
    void ownRowsAndPlainFilesAreLeftAlone();
    void labelStudioTellsAnswersFromGuessesAndDrafts();
    void labelStudioOffsetsAreCheckedAgainstTheirQuote();
    void labelStudioMinimalExport();
    void labelStudioTablesAreRefused();
    void doccanoGetsTheSameKeysOnEveryRow();
    void doccanoInAllItsShapes();
    void doccanoHasAFileForEachPerson();
    void prodigyTakesOnlyWhatWasAccepted();
    void spacyDocumentsAndPairs();
    void spacyTwoHadParagraphsOfTokens();
    void conllCommentsSurviveNoBreakSpaces();
    void conllInAllItsLayouts();
    void conllSpansAreAlignedToTheText();
    void conllWithOtherSeparatorsAndTags();
    void sentencesOnOneLine();
    void dataSetsNameTheirKeysOtherwise();
    void toolsOldAndOddRecords();
    void seqFilesMayShareAPrefix();
    void seqFoldersCountWhatTheyCannotHold();
    void seqFoldersHaveSplitsAndParallelLines();
    void aBatchComesBackAsAnnotations();
    void labelsGoOutToBeJudged();
    void aJudgeInLabelStudioSeesAVerdict();
    void twoAnnotatorsShareATaskAndComeBackAsVotes();
};

namespace {

using Lines = QByteArrayList;

/// "person: intent label=words …" for each record. "+" marks a further answer, "?" a guess, and "…" no slots.
Lines shown(const Reading& reading) {
    Lines lines;
    for (const QString& fault : reading.faults) {
        lines << fault.toUtf8();
    }
    for (const Record& record : reading.records) {
        std::string line = std::string(record.isFurtherAnswer ? "+ " : "") + (record.isGuess ? "? " : "");
        line.append(record.person).append(record.person.empty() ? "" : ": ").append(record.meaning.intent);
        line += record.meaning.slots ? "" : " …";
        for (const Span& span : record.meaning.spans()) {
            line.append(" ").append(span.label).append("=").append(textOf(record.text, span.start, span.end));
        }
        lines << QByteArray::fromStdString(line).simplified();
    }
    return lines;
}

QString send(Team& team, const char* format, const char* name = "out.json") {
    must(sendBatch(team.project(), {.batch = team.batchId, .person = "eve", .file = team.path(name), .format = format},
                   team.progress));
    return team.path(name);
}

/// As the tool would change the file.
QString edited(const QString& file, const char* before, const char* after) {
    return writeFile(file, bytesOf(file).replace(before, after).toStdString());
}

Row detailed() {
    Row row = labelled("😀 fly  to New Yorkish\n\"#\" ", "travel", "book flight");
    row.meaning.slots = {
        {span(0, 1, "mood"), {Offset{10}, Offset{18}, "to city", R"({"id": 4, "text": "NYC"})"}, span(18, 22, "rest")}};
    row.metadata = R"({"id": "a", "label": [1, null], "answer": "reject", "meta": {}})";
    return row;
}

} // namespace

void LabelledTest::samplesGiveTheirCounts() {
    if (!QFileInfo::exists(sharedSample("SOURCES.tsv"))) {
        QSKIP("The samples are not beside the checkout.");
    }
    int samples = 0;
    for (const QByteArray& line : bytesOf(sharedSample("SOURCES.tsv")).split('\n')) {
        const QByteArrayList cells = line.split('\t');
        const QByteArray format = cells[0].split('/')[0].replace("-in-out", "");
        if (!Lines{"label-studio", "doccano", "prodigy", "conll", "seq"}.contains(format)) {
            continue;
        }
        Sandbox sandbox;
        const ImportReport report = must(sandbox.import({.files = {sharedSample(cells[0].constData())}}));
        QCOMPARE(QStringLiteral("%1 %2 %3 %4")
                     .arg(qt(report.formats.at(0)))
                     .arg(report.read)
                     .arg(report.intents)
                     .arg(report.spans),
                 QString::fromUtf8(format + ' ' + cells.mid(5, 3).join(' ')));
        ++samples;
    }
    QVERIFY(samples >= 10);
}

void LabelledTest::rowsComeBackAsTheyWent() {
    const std::vector<Row> rows{{"nobody looked", {.intent = "chat"}},
                                detailed(),
                                labelled("-DOCSTART- # = O", "", "none"),
                                {"just a text"},
                                labelled("明天北京", "", "", {span(0, 2, "day"), span(2, 4, "day")})};
    for (const char* format : {"label-studio", "doccano", "prodigy", "spacy", "conll"}) {
        for (const std::span<const Row> part : {std::span(rows), std::span(rows).subspan(3, 1)}) {
            const QString file = path("rows.txt");
            writeAs(format, file, part);
            const Reading reading = readingOf(file);
            QCOMPARE(reading.format(), format);
            QCOMPARE(reading.faults + reading.findings.losses.sentences(), QStringList());
            QVERIFY2(std::ranges::equal(reading.rows(), part), format);
        }
    }
}

void LabelledTest::ownRowsAndPlainFilesAreLeftAlone() {
    for (const char* row : {R"({"text": "a", "label": "b"})", R"({"text": "a", "answer": "Press reset."})",
                            R"({"text": "a", "intent": "i", "labels": ["b"], "cats": ["c"], "answer": "accept"})",
                            R"({"text": "a", "data": {"b": "c"}, "comments": [], "meta": {}})"}) {
        QCOMPARE(read("own.jsonl", row).format(), "jsonl");
    }
    QCOMPARE(read("plain.txt", "vitamin B-12\nflight E-7\n").format(), "lines");
    QCOMPARE(read("table.tsv", "text\tgroup\nhi\tO\nbye\tB-x\n").records.at(0).metadata, R"({"group": "O"})");
}

void LabelledTest::labelStudioTellsAnswersFromGuessesAndDrafts() {
    const Reading reading = read("tasks.json", R"([
            {"id": 7, "data": {"body": "to Oslo", "url": "/data/a/long/address"}, "annotations": [
              {"was_cancelled": true, "result": [{"value": {"choices": ["no"]}}]},
              {"completed_by": {"email": "a@example.org"}, "result": [
                {"from_name": "a_mood", "value": {"choices": ["calm"]}},
                {"from_name": "the_intent", "value": {"taxonomy": [["travel", "book"]]}},
                {"id": "r", "from_name": "role", "value": {"start": 3, "end": 7, "choices": ["to"]}},
                {"id": "r", "value": {"start": 3, "end": 7, "text": "Oslo", "labels": ["city", "place"]}},
                {"type": "relation", "from_id": "r", "to_id": "r"}]},
              {"result": [{"value": {"choices": ["go"]}}]}]},
            {"data": {"text": "hi"}, "drafts": [{}], "predictions": [{"result": [{"value": {"choices": ["greet"]}}]}]},
            {"text": "old", "completions": [{"completed_by": 3, "result": [{"value": {"choices": ["x"]}}]}]}])");
    QCOMPARE(shown(reading),
             (Lines{"a@example.org: travel/book city=Oslo", "+ annotator 2: go", "? greet", "user 3: x"}));
    QCOMPARE(reading.records[0].metadata, R"({"other_intents": ["calm"], "url": "/data/a/long/address", "id": 7})");
    QCOMPARE(reading.records[0].meaning.spans()[0].details, R"({"role": "to"})");
    QCOMPARE(
        jsonOf(reading.findings.losses),
        R"({"unfinished_annotations": 2, "relations": 1, "nested_spans": 1, "second_intents": 1, "predictions": 1})");
}

void LabelledTest::labelStudioOffsetsAreCheckedAgainstTheirQuote() {
    const auto withSpan = [&](const char* text, int start, int end) {
        const QString task = qt(R"({"data": {"text": "%1"}, "annotations": [{"result": [
                {"value": {"start": %2, "end": %3, "text": "Oslo", "labels": ["city"]}}]}]})");
        return read("offsets.json", task.arg(qt(text)).arg(start).arg(end).toStdString());
    };
    QCOMPARE(withSpan("😀😀 Oslo Oslo", 3, 7).rows().at(0).meaning.spans()[0], span(3, 7, "city"));
    QCOMPARE(withSpan("😀😀 Oslo Oslo", 5, 9).rows().at(0).meaning.spans()[0], span(3, 7, "city"));
    const Reading moved = withSpan(R"(a\r\nOslo)", 2, 6);
    QCOMPARE(shown(moved), Lines{"city=Oslo"});
    QCOMPARE(moved.lost("moved_spans"), 1);
    QCOMPARE(shown(withSpan("to Bergen", 3, 7)),
             Lines{"1: the span 3–7 covers “Berg”, but the file says that it is “Oslo”"});
}

void LabelledTest::labelStudioMinimalExport() {
    const Reading reading = read("min.json", R"([
            {"text": "to Oslo", "label_hint": "x", "id": 1, "intent": "book", "note": "sure",
             "ner": [{"start": 3, "end": 7, "text": "Oslo", "labels": ["city"]}], "annotator": 1, "annotation_id": 1},
            {"text": "to Oslo", "id": 1, "intent": {"choices": ["go", "fly"]}, "annotator": 2, "annotation_id": 2},
            {"text": "hi", "id": 2, "annotator": null, "annotation_id": null}])");
    QCOMPARE(shown(reading), (Lines{"user 1: book city=Oslo", "+ user 2: go", "…"}));
    QCOMPARE(reading.records[0].metadata, R"({"label_hint": "x", "id": 1, "note": "sure"})");
    QCOMPARE(reading.lost("unclear_answers"), 1);
}

void LabelledTest::labelStudioTablesAreRefused() {
    for (const char* text : {"text", "said"}) {
        const QString table = qt("annotation_id,annotator,created_at,id,intent,lead_time,%1,updated_at\n"
                                 "1,1,2024-01-02T09:12:27.480432Z,7,greet,1.5,hi there,2024-01-02T09:12:27.480432Z\n"
                                 "2,2,2024-01-02T09:13:27.480432Z,7,chat,2.5,hi there,2024-01-02T09:13:27.480432Z\n");
        const Reading reading = read("project-1.csv", table.arg(qt(text)).toStdString());
        QVERIFY(reading.records.empty());
        GLEANER_COMPARE_PART(reading.faults.value(0), "export the project as JSON");
        QCOMPARE(readingOf(path("project-1.csv"), {.format = "csv", .columns = {{"text", text}}}).records.size(), 2);
    }
}

void LabelledTest::doccanoGetsTheSameKeysOnEveryRow() {
    writeAs("doccano", path("even.jsonl"), std::vector{detailed(), Row{.text = "bare"}});
    const Lines lines = bytesOf(path("even.jsonl")).trimmed().split('\n');
    QCOMPARE(lines.size(), 2);
    for (const QByteArray& line : lines) {
        Lines keys;
        for (const JsonField& field : fieldsOf(line.toStdString())) {
            keys << QByteArray::fromStdString(field.name);
        }
        QCOMPARE(keys, (Lines{"text", "cats", "entities", "offset_unit", "meta"}));
    }
}

void LabelledTest::doccanoInAllItsShapes() {
    const Reading reading = read("all.jsonl", R"({"id": 1, "data": "to Oslo", "label": [[3, 7, "city"]]}
{"text": "hi", "label": ["greet", "chat"], "Comments": []}
{"text": "to Oslo", "entities": [{"id": 1, "start_offset": 3, "end_offset": 7, "label": "city"}], "relations": [{}]}
{"text": "hi", "annotations": [{"label": 4, "user": 1}, {"label": 5, "user": 2}], "annotation_approver": null}
{"text": "😀 to Oslo now", "labels": [[6, 10, "city"]]}
{"text": "😀 to Oslo now", "labels": [[5, 9, "city"]]}
{"text": "short", "label": [[3, "x", "city"]]})");
    QCOMPARE(shown(reading), (Lines{"7: a span needs whole numbers as its start and end", "city=Oslo", "greet …",
                                    "city=Oslo", "user 1: 4 …", "+ user 2: 5 …", "city=Oslo", "city=Oslo"}));
    QCOMPARE(jsonOf(reading.findings.losses), R"({"second_intents": 1, "relations": 1, "offset_unit": 1})");
    writeAs("doccano", path("wide.jsonl"), std::vector{labelled("😀 Oslo", "", "", {span(2, 6, "city")})});
    QVERIFY(bytesOf(path("wide.jsonl")).contains(R"([[3, 7, "city"]])"));
}

void LabelledTest::doccanoHasAFileForEachPerson() {
    const auto folderOf = [&](const std::string& first, const std::string& second) {
        writeFile(path(first + '/' + first + ".jsonl"), R"({"id": 1, "text": "hi", "label": ["greet"]}
{"id": 2, "text": "bye", "label": []})");
        writeFile(path(first + '/' + second + ".jsonl"), R"({"id": 1, "text": "hi", "label": ["chat"]}
{"id": 2, "text": "bye", "label": ["leave"]})");
        return shown(readingOf(path(first)));
    };
    QCOMPARE(folderOf("ann", "bo"), (Lines{"ann: greet …", "+ bo: chat …", "bo: leave …"}));
    QCOMPARE(folderOf("dev", "train"), (Lines{"greet …", "…", "chat …", "leave …"}));
}

void LabelledTest::prodigyTakesOnlyWhatWasAccepted() {
    const Reading reading = read("db.jsonl", R"({"text": "a", "label": "x", "answer": "reject"}
{"text": "b", "label": "x", "_input_hash": 1}
{"text": "c", "options": [{"id": 1, "text": "greet"}], "accept": [1], "answer": "accept", "_annotator_id": "set-ann"}
{"text": "d", "answer": "accept", "_view_id": "ner_manual", "_session_id": "2024-01-31_10-00-00"}
{"text": "to Oslo", "answer": "accept", "tokens": [{"start": 0, "end": 2}, {"start": 3, "end": 7}], "spans": [
  {"token_start": 1, "token_end": 1, "label": "city"}, {"start": 0, "end": 2, "label": "x", "answer": "reject"}]})");
    QCOMPARE(shown(reading), (Lines{"? x …", "set-ann: greet …", "", "city=Oslo"}));
    QCOMPARE(jsonOf(reading.findings.losses), R"({"rejected": 1, "predictions": 2})");
    QVERIFY(std::ranges::all_of(reading.records, [](const Record& record) { return record.metadata.empty(); }));
}

void LabelledTest::spacyDocumentsAndPairs() {
    QCOMPARE(shown(read("docs.jsonl", R"({"text": "😀 Oslo", "entities": [[2, 6, "city"]], "cats": {"a": 0, "b": true}}
{"text": "Oslo", "spans": {"sc": [{"start": 0, "end": 4, "label": "city", "kb_id": ""}]}}
{"text": "hi", "cats": {"a": 0.3, "b": 0.7}})")),
             (Lines{"b city=Oslo", "city=Oslo", "? b …"}));
    QCOMPARE(shown(read("scores.jsonl", R"({"text": "hi", "cats": {"a": null, "b": "1", "c": false, "d": ""}}
{"text": "hi", "cats": {"a": "n/a"}}
{"text": "hi", "cats": {"a": 85}})")),
             (Lines{R"(2: the category “a” has "n/a"; expected true, false or a score from 0 to 1)",
                    "3: the category “a” has 85; expected true, false or a score from 0 to 1", "b …"}));
    writeAs("spacy", path("edges.jsonl"), std::vector{labelled("to Oslo", "", "", {span(2, 7, "city")})});
    QVERIFY(bytesOf(path("edges.jsonl")).contains(R"("ents": [{"start": 3, "end": 7,)"));
    const std::string pair = R"(["Oslo", {"entities": [[0, 4, "city"]]}])";
    for (const std::string& file : {pair, '[' + pair + ']', R"({"classes": [], "annotations": [)" + pair + "]}"}) {
        QCOMPARE(shown(read("pairs.json", file)), Lines{"city=Oslo"});
    }
}

void LabelledTest::spacyTwoHadParagraphsOfTokens() {
    const Reading reading = read("train.json", R"([{"id": 0, "paragraphs": [
{"raw": "😀 New  York!", "cats": [{"label": "a", "value": 0.0}, {"label": "b", "value": 1.0}], "sentences": [{"tokens": [
  {"orth": "😀", "ner": "O"}, {"orth": "New", "ner": "B-city"}, {"orth": " ", "ner": "I-city"},
  {"orth": "York", "ner": "L-city"}]}, {"tokens": [{"orth": "!", "ner": "O"}]}]},
{"raw": null, "sentences": [{"tokens": [{"orth": "to", "ner": "O"}, {"orth": "Oslo", "ner": "U-city"}]},
  {"tokens": [{"orth": "hi", "ner": "-"}]}]},
{"raw": "Romeward", "entities": [[0, 4, "city"]], "sentences": [{"tokens": [{"orth": "Romeward", "ner": "-"}]}]},
{"raw": "one", "sentences": [{"tokens": [{"orth": "two"}]}]}]}])");
    QCOMPARE(shown(reading),
             (Lines{"8: the tokens do not spell the text in “raw”", "b city=New York", "city=Oslo", "…", "city=Rome"}));
    QCOMPARE(reading.records.at(0).text, "😀 New  York!");
    QCOMPARE(reading.records.at(1).text, "to Oslo");
}

void LabelledTest::conllCommentsSurviveNoBreakSpaces() {
    const Reading reading = read("a.conll", "#\u00A0text\u00A0=\u00A0Oslo!\n# intent = go\nOslo\tB-city\n!\tO\n");
    QCOMPARE(reading.rows(), std::vector{labelled("Oslo!", "", "go", {span(0, 4, "city")})});
}

void LabelledTest::conllInAllItsLayouts() {
    for (const char* file :
         {"to O\nNew B-city\nYork I-city\nOslo B-city\n",
          "-DOCSTART- -X- -X- O\n\nto TO B-PP O\nNew NNP B-NP I-city\nYork NNP I-NP I-city\nOslo NNP I-NP B-city",
          "word\ttag\r\n#\tO\r\nNew\tB-city\r\nYork\tL-city\r\nOslo\tU-city\r\n",
          "O\tto\nB-city\tNew\nE-city\tYork\nS-city\tOslo\n",
          "#\tsource\n1\tto\tO\tO\n2\tNew\tB-city\tO\n3\tYork\tI-city\tO\n4\tOslo\tB-city\tO\n"}) {
        QCOMPARE(shown(read("tags.txt", file)), Lines{"city=New York city=Oslo"});
    }
    QCOMPARE(shown(read("last.txt", "to O\nOslo B-city\nbook\n\nhi O\ngreet\n")), (Lines{"book city=Oslo", "greet"}));
    std::string numbered;
    for (int sentence = 0; sentence < 20; ++sentence) {
        numbered += "1 to O\n2 Oslo B-city\n\n";
    }
    const Reading strayed = read("strayed.txt", numbered + "n/a hi O\n\n2 Oslo B-city\n");
    QCOMPARE(strayed.records.at(0).text, "to Oslo");
    QCOMPARE(shown(strayed).at(0), "63: a blank line stands inside the sentence");
    const Lines bad = shown(read("bad.conll", "a O\nb B-x\n\nc O O\n\nd city\n\ne O\n"));
    GLEANER_COMPARE_PART(QString::fromUtf8(bad.at(0)), "4: the line has 3");
    QCOMPARE(bad.mid(1), (Lines{"6: “city” is no tag such as O, B-city or I-city", "x=b", ""}));
}

void LabelledTest::conllSpansAreAlignedToTheText() {
    const Reading reading = read("x.conll", "# id = 1\n# text = 😀 Oslo?\n# slots: 2:6:city\n"
                                            "1\t😀\task\tO\n2\tOs\task\tB-city\n3\tlo\task\tI-city\n4\t?\task\tO\n\n"
                                            "# text = Bergen\n# intent: go\n1\tOslo\tgo\tB-city\n\n"
                                            "# text = Oslo\n# spans = []\n1\tOslo\tgo\tB-city\n");
    QCOMPARE(shown(reading), (Lines{"ask city=Oslo", "go city=Oslo", "go city=Oslo"}));
    QCOMPARE(reading.records[0].text, "😀 Oslo?");
    QCOMPARE(reading.records[0].metadata, R"({"id": "1"})");
    QCOMPARE(jsonOf(reading.findings.losses), R"({"unaligned_texts": 1, "stale_spans": 1})");
}

void LabelledTest::conllWithOtherSeparatorsAndTags() {
    for (const char* file :
         {"to,O\nNew,B-city\nYork,I-city\n,,O\n\nhi,O\n", "to;O\nNew;B-city\nYork;I-city\n,;O\n;\nhi;O\n",
          "Sentence #,Word,POS,Tag\n1,to,TO,O\n,,,\n,New,N,B-city\n,York,N,I-city\n,\",\",P,O\n2,hi,U,O\n",
          "sentence_id\twords\tlabels\n0\tto\tO\n0\tNew\tB-city\n0\tYork\tI-city\n0\t,\tO\n1\thi\tO\n",
          "to\tO\nNew\tcity\nYork\tcity\n,\tO\n\nhi\tO\n", "to O\nNew city-B\nYork city-I\n, O\n\nhi O\n",
          "to NoLabel\nNew B-city\nYork I-city\n, NoLabel\n\nhi NoLabel\n"}) {
        const Reading reading = read("tokens.txt", file);
        QCOMPARE(shown(reading), (Lines{"city=New York", ""}));
        QCOMPARE(reading.records[0].text, "to New York ,");
    }
}

void LabelledTest::sentencesOnOneLine() {
    for (const char* file : {"BOS wake at 7:30 EOS\tO O O B-time alarm\n", "wake at 7:30\tO O B-time\talarm\n",
                             "wake:O at:O 7:30:B-time <=> alarm\n"}) {
        const Reading reading = read("lines.txt", file);
        QCOMPARE(shown(reading), Lines{"alarm time=7:30"});
        QCOMPARE(reading.records[0].text, "wake at 7:30");
    }
    QCOMPARE(shown(read("a.iob", "BOS to Oslo EOS\tO O B-city O\nBOS to Oslo EOS\tO O\n")),
             (Lines{"2: the line lacks its label, or has not one tag for each word", "city=Oslo"}));
    QCOMPARE(shown(read("a.iob", "to|TO|O Oslo|NNP|B-city\n")), Lines{"city=Oslo"});
    QCOMPARE(shown(read("a.txt", "__label__greet __label__chat hi there\n")), Lines{"greet …"});
    QCOMPARE(read("a.txt", "plan A/B\nthe I/O\n").format(), "lines");
}

void LabelledTest::dataSetsNameTheirKeysOtherwise() {
    for (const char* row : {R"({"text": "hi", "label": "greet"})", R"({"utterance": "hi", "intent": "greet"})",
                            R"({"text": "hi", "label": 4, "label_text": "greet"})"}) {
        QCOMPARE(shown(read("set.jsonl", row)), Lines{"greet …"});
    }
    for (const char* spans :
         {R"("entities": [[5, 9, "city"]])", R"("slots": "O O B-city")", R"("labels": ["O", "O", "B-city"])",
          R"("entities": [{"start": 6, "end": 10, "type": "city"}])"}) {
        const std::string row = std::string(R"({"text": "😀 to Oslo", "intent": "go", )").append(spans).append("}");
        QCOMPARE(shown(read("set.jsonl", row)), Lines{"go city=Oslo"});
    }
    QCOMPARE(shown(read("set.jsonl", R"({"tokens": ["to", "Oslo"], "ner_tags": ["O", "B-city"]})")),
             Lines{"city=Oslo"});
    QCOMPARE(shown(read("set.jsonl", R"({"text": "to Oslo", "intent": "go",)"
                                     R"( "entities": [{"type": "city", "start": 3, "end": 6, "value": "Oslo"}]})")),
             Lines{"go city=Oslo"});
    QCOMPARE(read("set.jsonl", R"({"text": "hi", "label": "greet"})").lost("label_as_intent"), 1);
    QCOMPARE(shown(readingOf(path("set.jsonl"), {.format = "jsonl"})), Lines{"…"});
    QCOMPARE(shown(read("own.jsonl", R"({"text": "hi", "intent": "greet", "label": "new"})")), Lines{"greet …"});
    QCOMPARE(read("set.jsonl", R"({"text": "hi", "topic": "chat"})").lost("unread_labels"), 1);
    ReadOptions options;
    options.columns["intent"] = "topic";
    QCOMPARE(shown(readingOf(path("set.jsonl"), options)), Lines{"chat …"});
}

void LabelledTest::toolsOldAndOddRecords() {
    QCOMPARE(shown(read("doccano.jsonl", R"({"text": "Oslo", "annotations": [{"label": 2, "label_name": "city",)"
                                         R"( "start_offset": 0, "end_offset": 4, "user": 1, "user_name": "dee"}]})")),
             Lines{"dee: city=Oslo"});
    for (const char* task :
         {R"({"text": "hi", "label": "greet", "accept": [], "answer": "accept"})",
          R"({"text": "hi", "cats": {"bye": 0, "greet": 1}, "answer": "accept", "_task_hash": 1})"}) {
        QCOMPARE(shown(read("prodigy.jsonl", task)), Lines{"greet …"});
    }
    const Reading upload = read("tasks.json", R"([{"data": {"text": "/data/upload/1/a.txt"}, "annotations": []}])");
    GLEANER_COMPARE_PART(upload.faults.join(u' '), "only the address");
}

void LabelledTest::seqFilesMayShareAPrefix() {
    writeFile(path("prefixed/dev.seq.in"), "to Oslo\n");
    writeFile(path("prefixed/dev.seq.out"), "O B-city\n");
    writeFile(path("prefixed/dev.label.txt"), "book#fare\n");
    const Reading reading = readingOf(path("prefixed"));
    QCOMPARE(shown(reading), Lines{"book#fare city=Oslo"});
    QCOMPARE(reading.lost("joined_intents"), 1);
    QCOMPARE(reading.records[0].metadata, R"({"split": "dev"})");
    QCOMPARE(reading.lost("files_beside"), 0);
    QCOMPARE(shown(readingOf(path("prefixed/dev.seq.in"))), shown(reading));
}

void LabelledTest::seqFoldersCountWhatTheyCannotHold() {
    const QString archive = path("seq.zip");
    const Losses losses = writeAs("seq", archive, std::vector{detailed(), labelled("hi", "", "")});
    QCOMPARE(jsonOf(losses), R"({"domains": 1, "metadata": 1, "span_details": 1, "split_tokens": 2, "spacing": 1, )"
                             R"("trimmed_spans": 1, "renamed": 1})");
    QCOMPARE(shown(readingOf(archive)), (Lines{"book flight mood=😀 to_city=New York rest=ish", ""}));
}

void LabelledTest::seqFoldersHaveSplitsAndParallelLines() {
    writeFile(path("corpus/test/seq.in"), "to  Oslo \nhi there\n\n");
    writeFile(path("corpus/test/seq.out"), "O B-city\nO\n");
    writeFile(path("corpus/test/label"), "book\ngreet");
    const Reading reading = readingOf(path("corpus"));
    QCOMPARE(shown(reading),
             (Lines{"2: the numbers of tokens and tags differ: 2 here, and 1 in seq.out", "book city=Oslo"}));
    QCOMPARE(reading.records.at(0).metadata, R"({"split": "test"})");
    QCOMPARE(shown(readingOf(path("corpus/test/seq.in"))), shown(reading));
    writeFile(path("corpus/test/label"), "greet\n");
    GLEANER_COMPARE_PART(readingOf(path("corpus")).faults.join(u' '), "seq.in:2: “label” has fewer lines");
}

void LabelledTest::aBatchComesBackAsAnnotations() {
    const std::vector<std::array<const char*, 3>> edits{
        {"label-studio", R"("annotations": [])", R"("id": 1, "annotations": [{"completed_by": 1, "result": [
                {"value": {"choices": ["set"]}}, {"value": {"start": 11, "end": 19, "labels": ["time"]}}]}])"},
        {"doccano", R"("cats": [], "entities": null)", R"("cats": ["set"], "entities": [[11, 19, "time"]])"},
        {"prodigy", R"("_view_id": "text")",
         R"("accept": ["set"], "spans": [{"start": 11, "end": 19, "label": "time"}], "answer": "accept")"}};
    for (const auto& [format, before, after] : edits) {
        Team team({}, {"wake me at seven am"}, {labelled("alarm at six", "alarm", "set", {span(9, 12, "time")})});
        const QString file = send(team, format);
        QCOMPARE(readingOf(file).records.at(0).metadata, R"({"to_do": "annotate", "annotator": "eve", "batch": 1})");
        GLEANER_COMPARE_PART(errorOf(team.import({.files = {file}})), "No row has an answer");
        QCOMPARE(must(team.import({.files = {edited(file, before, after)}})).added, 1);
        QCOMPARE(team.accepted(), labelled("", "alarm", "set", {span(11, 19, "time")}).meaning);
        QVERIFY(team.exported(ExportPart::annotations).at(0).metadata.find(R"("annotator": "eve")") !=
                std::string::npos);
    }
}

void LabelledTest::labelsGoOutToBeJudged() {
    const std::vector<std::array<const char*, 3>> edits{
        {"label-studio", R"("predictions": [{"result": [)",
         R"("annotations": [{"result": [{"from_name": "gleaner_vote", "value": {"choices": ["no"]}}, )"},
        {"prodigy", R"("_view_id": "text")", R"("answer": "reject")"}};
    for (const auto& [format, before, after] : edits) {
        Team team({.judgments = 1});
        team.annotate("ann", alarmAt());
        for (const char* unfit : {"doccano", "conll"}) {
            QVERIFY(!sendBatch(team.project(),
                               {.batch = team.batchId, .person = "eve", .file = team.path("no"), .format = unfit},
                               team.progress));
        }
        const QString file = send(team, format);
        GLEANER_COMPARE_PART(errorOf(team.import({.files = {file}})), "No row has an answer");
        QCOMPARE(must(team.import({.files = {edited(file, before, after)}})).added, 1);
        QVERIFY(team.exported(ExportPart::judgments).at(0).metadata.find(R"("vote": "no")") != std::string::npos);
    }
}

void LabelledTest::aJudgeInLabelStudioSeesAVerdict() {
    Team team({.judgments = 1});
    team.annotate("ann", Annotation{.verdict = Verdict::junk});
    const QString file = send(team, "label-studio");
    const Tree tasks = parseJsonTree(bytesOf(file).toStdString()).value();
    const TreeValue offered = tasks.root().at(0)["predictions"].at(0)["result"].at(0);
    QCOMPARE(offered["from_name"].string(), "gleaner_verdict");
    QCOMPARE(offered["value"]["choices"].at(0).string(), "junk");
    GLEANER_COMPARE_PART(errorOf(team.import({.files = {file}})), "No row has an answer");
    edited(file, R"("predictions": [{"result": [)",
           R"("annotations": [{"result": [{"from_name": "gleaner_vote", "value": {"choices": ["yes"]}}, )");
    QCOMPARE(must(team.import({.files = {file}})).added, 1);
    GLEANER_COMPARE_PART(qt(team.exported(ExportPart::judgments).at(0).metadata), R"("verdict": "junk")");
}

void LabelledTest::twoAnnotatorsShareATaskAndComeBackAsVotes() {
    Team team({.annotations = 2});
    team.annotate("ann", alarmAt());
    team.annotate("bo", timerAt());
    const QString file = team.path("work.json");
    must(exportRows(team.project(), {.file = file, .part = ExportPart::annotations, .format = "label-studio"},
                    team.progress));
    const Tree tasks = parseJsonTree(bytesOf(file).toStdString()).value();
    QCOMPARE(tasks.root().size(), 1);
    QCOMPARE(readingOf(file).rows(), team.exported(ExportPart::annotations));

    Sandbox other;
    const ImportReport report = must(other.import({.files = {file}}));
    QCOMPARE(report.read, 1);
    QCOMPARE(report.annotations, 2);
    QCOMPARE(other.status().undecided.disputed, 1);
}

QTEST_GUILESS_MAIN(LabelledTest)
#include "labelled_test.moc"
