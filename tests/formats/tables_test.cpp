#include "core/formats/json_writer.h"
#include "core/formats/marks.h"
#include "core/formats/output_bundle.h"
#include "core/formats/prediction_file.h"
#include "core/formats/tables.h"
#include "core/formats/vote_table.h"
#include "core/formats/xlsx_numbers.h"
#include "core/text/utf8.h"
#include "tests/support/reading.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"
#include "tests/support/workbook.h"

using namespace gleaner;
using namespace gleaner::test;
using namespace std::string_literals;

namespace {

using Mapping = std::map<std::string, std::string>;

Row withIntent(std::string text, std::string intent, std::string metadata = {}) {
    return {.text = std::move(text), .meaning = {.intent = std::move(intent)}, .metadata = std::move(metadata)};
}

QString faultsOf(const Reading& reading) {
    return reading.faults.join(u'\n');
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Reading read(const char* name, std::string_view bytes, const ReadOptions& options = {}) const {
        return readingOf(m_sandbox.write(name, bytes), options);
    }

    [[nodiscard]] Reading mapped(std::string_view bytes, Mapping columns) const {
        return read("mapped.csv", bytes, {.columns = std::move(columns)});
    }

    Sandbox m_sandbox;

private Q_SLOTS:
    void initTestCase();
    void readsEveryKindOfCell();
    void showsNumbersAsTheSheetDid();
    void takesTheFirstVisibleSheetWithAHeader();
    void mergedCellsHoldForAllTheirRows();
    void refusesSpreadsheetsThatItCannotRead();
    void aWorkbookRoundTrips();
    void refusesToWritePastExcelsLimits();
    void votesAndPredictionsComeFromWorkbooksToo();
    void mapsColumnsByNameOrNumber();
    void showsTheShapeOfATableThatItCannotRead();
    void passesOverWhatSpreadsheetsAdd();
    void readsNamedEncodingsAndGuessesNone();
    void tellsMarksFromOtherBrackets();
    void findsTheColumnWithMarks();
    void findsTagsAndOtherToolsSpans();
    void knowsRarerNamesAndSaysWhatItLeft();
    void readsMassive();
    void readsWhatTurkersWrote();
    void readsWhatTurkersLabelled();
    void theSamplesGiveTheirCounts();

    void spansInACellSurviveNoBreakSpaces() {
        for (const std::string cell : {"O\u00A0O\u00A0B-city", "\"[[7,\u00A011,\u00A0\"\"city\"\"]]\""}) {
            const Reading reading = read("a.csv", "text,tags\nfly to Rome," + cell);
            QCOMPARE(reading.records.at(0).meaning, (Meaning{"", "", {{span(7, 11, "city")}}}));
        }
    }
};

// Defined out here, because moc loses its way in raw strings.

void TablesTest::initTestCase() {
    useEnglish();
}

void TablesTest::readsEveryKindOfCell() {
    const std::string rows =
        rowOf({"Utterances"}) + rowOf({"text", "intent", "n"}, 3) +
        R"(<row r="4"><c r="A4" t="s"><v>1</v></c><c r="C4"><v>0.30000000000000004</v></c></row>)"
        R"(<row r="6"><c t="s"><v>0</v></c><c t="str"><f>A1</f><v>greet</v></c><c s="1"><v>45351.5</v></c>)"
        R"(<c r="E6" t="b"><v>1</v></c></row><row><c><f>1+1</f><v/></c><c s="2"/></row>)" +
        rowOf({"", "orphan"}, 40) + rowOf({"'=x", "#N/A"});
    const std::string strings = R"(<si><r><rPr><b/></rPr><t>a </t></r><r><t>b</t></r><rPh><t>hint</t></rPh></si>)"
                                "<si><t>one_x000D_\ntwo _x005F_x0041_ \\n</t></si>";
    const Reading reading = readingOf(writeWorkbook(m_sandbox.path("cells.xlsx"), {{"Data", rows}}, strings));
    QCOMPARE(reading.format(), "xlsx");
    QCOMPARE(reading.rows(),
             (std::vector{withIntent("one\r\ntwo _x0041_ \\n", "", R"({"n": "0.3"})"),
                          withIntent("a b", "greet", R"({"n": "2024-02-29T12:00:00", "column_5": "TRUE"})"),
                          withIntent("=1+1", ""), withIntent("'=x", "#N/A")}));
    QCOMPARE(reading.faults, QStringList{qt("40: the text is empty")});
    QVERIFY(reading.findings.badRows.listed.at(0).file.endsWith(u"cells.xlsx (Data)"));
    QCOMPARE(reading.lost("error_values"), 1);
}

void TablesTest::showsNumbersAsTheSheetDid() {
    const std::vector<std::array<const char*, 3>> cases{{"General", "1E-5", "0.00001"},
                                                        {"General", "4.915112345678E12", "4915112345678"},
                                                        {"@", "12345678901234567890", "12345678901234567890"},
                                                        {"00000", "1067", "01067"},
                                                        {"0.00", "-1.5", "-1.50"},
                                                        {"0.0", "0.934", "0.934"},
                                                        {"0%", "0.56999999999999995", "57%"},
                                                        {R"("$"#,##0_);[Red]\("$"#,##0\))", "5", "$5"},
                                                        {R"(0 "days")", "3", "3 days"},
                                                        {"[$-409]mmm\\ d", "59", "1900-02-28"},
                                                        {"yyyy-mm-dd hh:mm", "45292", "2024-01-01T00:00:00"},
                                                        {"h:mm AM/PM", "0.3125", "07:30:00"},
                                                        {"[h]:mm", "1.5", "36:00:00"},
                                                        {"d/m/yy", "1e300", "1e300"}};
    for (const auto& [code, stored, shown] : cases) {
        QCOMPARE(qt(NumberFormat(qt(code)).show(stored, false)), qt(shown));
    }
    QCOMPARE(NumberFormat::builtIn(14).show("1", true), "1904-01-02");
}

void TablesTest::takesTheFirstVisibleSheetWithAHeader() {
    const QString path = writeWorkbook(m_sandbox.path("sheets.xlsx"),
                                       {{"Old", rowOf({"text"}) + rowOf({"old"}), "hidden"},
                                        {"Notes", rowOf({"Read this first"})},
                                        {"Empty", ""},
                                        {"New", rowOf({"Intent", "Utterance"}) + rowOf({"greet", "hi"})}});
    QCOMPARE(readingOf(path).rows(), std::vector{withIntent("hi", "greet")});
    QCOMPARE(readingOf(path).lost("other_sheets"), 2);
    QCOMPARE(readingOf(path, {.sheet = "old"}).rows(), std::vector{withIntent("old", "")});
    GLEANER_COMPARE_PART(faultsOf(readingOf(path, {.sheet = "x"})), "Its sheets are Old, Notes, Empty, New");
    Input input(path, {});
    QCOMPARE(headerOf(input), (Texts{"Intent", "Utterance"}));
    QCOMPARE(shapeOf(input).sheets, (Texts{"Old", "Notes", "Empty", "New"}));
}

void TablesTest::mergedCellsHoldForAllTheirRows() {
    const Sheet sheet{.name = "S",
                      .rows = rowOf({"intent", "text"}) + rowOf({"greet", "hi"}) + rowOf({"", "hello"}) +
                              rowOf({"", "what"}),
                      .after = R"(<mergeCells><mergeCell ref="A2:A3"/></mergeCells>)"};
    QCOMPARE(readingOf(writeWorkbook(m_sandbox.path("merged.xlsx"), {sheet})).rows(),
             (std::vector{withIntent("hi", "greet"), withIntent("hello", "greet"), withIntent("what", "")}));
}

void TablesTest::refusesSpreadsheetsThatItCannotRead() {
    GLEANER_COMPARE_PART(faultsOf(read("old.xls", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")), "Save it as .xlsx or CSV");
    OutputBundle bundle(m_sandbox.path("open.zip"));
    bundle.add(qt("content.xml")).commit();
    bundle.commit();
    QFile::rename(m_sandbox.path("open.zip"), m_sandbox.path("open.ods"));
    GLEANER_COMPARE_PART(faultsOf(readingOf(m_sandbox.path("open.ods"))), "an OpenDocument spreadsheet");
    for (const std::string& rest :
         {"<row><c>"s, R"(<row><c t="s"><v>7</v></c></row>)"s, rowOf({"a"}, 1), rowOf({"a"}, 2'000'000)}) {
        const QString path = writeWorkbook(m_sandbox.path("bad.xlsx"), {{"S", rowOf({"text"}) + rest}});
        GLEANER_COMPARE_PART(faultsOf(readingOf(path)), "is damaged");
    }
}

void TablesTest::aWorkbookRoundTrips() {
    const std::vector<std::string_view> alphabet{"a",  " ",    "=",    "'",      "\t",     "\n",      "\r",
                                                 "\\", "\x1E", "\x01", "_x0041", "_",      "<r>",     "</r>",
                                                 "&",  "😀",   "007",  "\uFFFF", "\uFEFF", "[a : b]", "Total"};
    Random random(3);
    std::vector<Row> rows;
    while (rows.size() < 3000) {
        Row row{.text = randomText(random, alphabet, 6)};
        if (random.below(2) == 0) {
            row.meaning = {.domain = "=d", .intent = "1", .slots = {{span(0, countCodePoints(row.text), "s")}}};
            row.metadata = JsonObject().text("note", randomText(random, alphabet, 4) + 'x').json();
        }
        if (!isBlank(row.text)) {
            rows.push_back(row);
        }
    }
    rows.push_back({.text = "Total"});
    QVERIFY(rowsIn(m_sandbox.write("round.xlsx", rows)) == rows);
    const std::vector<Row> figures{{.text = "a", .metadata = R"({"x": -0.25, "y": 1.50, "z": 12345678901234567890})"}};
    QCOMPARE(rowsIn(m_sandbox.write("figures.xlsx", figures)).at(0).metadata,
             R"({"x": "-0.25", "y": "1.50", "z": "12345678901234567890"})");
}

void TablesTest::refusesToWritePastExcelsLimits() {
    QVERIFY(!guarded([&] { return writeRows(m_sandbox.path("a.xlsx.gz"), {}, [](const auto&) {}); }));
    const QString path = m_sandbox.path("large.xlsx");
    const auto refusal = [&](const Row& row, int count) {
        const RowSource rows = [&](const auto& visit) {
            for (int index = 0; index < count; ++index) {
                visit(row);
            }
        };
        return errorOf(guarded([&] { return writeRows(path, {}, rows); }));
    };
    GLEANER_COMPARE_PART(refusal({.text = "a"}, 1'048'576), "holds 1,048,575 rows");
    GLEANER_COMPARE_PART(refusal({.text = "a", .metadata = JsonObject().text("n", std::string(40'000, 'x')).json()}, 1),
                         "32,767 characters");
    QVERIFY(!QFile::exists(path));
}

void TablesTest::votesAndPredictionsComeFromWorkbooksToo() {
    const QString path = writeWorkbook(
        m_sandbox.path("both.xlsx"),
        {{"Votes", rowOf({"item", "worker", "label"}) + rowOf({"a", "w", "yes"}) + rowOf({"Total", "", "1"})},
         {"Calls", rowOf({"truth", "predicted", "confidence"}) +
                       R"(<row><c><v>1</v></c><c><v>2</v></c><c s="2"><v>0.57</v></c></row>)"}});
    QCOMPARE(readVoteTable(path, m_sandbox.progress).items, Texts{"a"});
    std::vector<PredictedRow> rows;
    readPredictions({path}, [&](PredictedRow& row) { rows.push_back(row); }, m_sandbox.progress);
    QCOMPARE(rows.size(), 1);
    QCOMPARE(rows[0].guess.intent, "2");
    QCOMPARE(rows[0].confidence, 0.57);
}

void TablesTest::mapsColumnsByNameOrNumber() {
    const std::vector expected{withIntent("hi, you", "greet"), withIntent("what", "question")};
    QCOMPARE(mapped("Report\nSaid;Tag\nhi, you;greet\nwhat;question", {{"text", "said"}, {"intent", "2"}}).rows(),
             expected);
    QCOMPARE(mapped("query,x\n\"hi, you\",greet\nwhat,question", {{"text", "1"}, {"intent", "2"}}).rows(), expected);
    const Reading bare = mapped("greet\thi, you\nquestion\twhat\n", {{"text", "2"}, {"intent", "1"}});
    QCOMPARE(bare.rows(), expected);
    QCOMPARE(bare.lost("without_header"), 1);
    QCOMPARE(mapped("what,question\n", {{"text", "1"}, {"intent", "2"}}).rows(), std::vector{expected[1]});
    QCOMPARE(mapped("text,fixed,label\nhj,hi,x\n", {{"text", "fixed"}, {"intent", ""}}).rows(),
             std::vector{withIntent("hi", "", R"({"original_text": "hj", "label": "x"})")});

    GLEANER_COMPARE_PART(faultsOf(mapped("a,b\nc,d\n", {})), "--column text=");
    GLEANER_COMPARE_PART(faultsOf(mapped("query,message\nc,d\n", {})), "--column text=1");
    GLEANER_COMPARE_PART(faultsOf(mapped("a,b\nc,d\n", {{"text", "z"}})), "one of: a, b");
    GLEANER_COMPARE_PART(faultsOf(mapped("a,b\nc,d\n", {{"text", "3"}})), "no one column is “3”");
    GLEANER_COMPARE_PART(faultsOf(mapped("text\nc\n", {{"txet", "1"}})), "knows no “txet”");
}

void TablesTest::showsTheShapeOfATableThatItCannotRead() {
    Input unknown(m_sandbox.write("a.csv", "Exported,today,\n,,\nSaid,,Tag\nhi,1,greet\n"), {});
    QCOMPARE(headerOf(unknown), (Texts{"Said", "", "Tag"}));
    QCOMPARE(shapeOf(unknown).columns, (Texts{"Said", "2", "Tag"}));
    Input unclear(m_sandbox.write("b.csv", "query,message,Label\na,b,c\n"), {});
    QCOMPARE(shapeOf(unclear).taken, (Mapping{{"text", ""}, {"domain", ""}, {"intent", "Label"}, {"slots", ""}}));
    Input lines(m_sandbox.write("c.txt", "yes, please\nno, thanks\n"), {});
    QVERIFY(shapeOf(lines).columns.empty());
}

void TablesTest::passesOverWhatSpreadsheetsAdd() {
    const std::vector expected{withIntent("Total", ""), withIntent("hi", "greet", R"({"n": "2"})")};
    for (const char* table :
         {"sep=^\ntext^intent^n\nTotal^^\nhi^greet^2\n", "Query,all tickets,\n,,\ntext,intent,n\nTotal,,\nhi,greet,2\n",
          "text;intent;n\nTotal;;\nhi;greet;2\n;;\nGrand Total:;;2,0\n;;\n"}) {
        const Reading reading = read("a.csv", table);
        QVERIFY2(reading.rows() == expected && reading.faults.isEmpty(), table);
        QCOMPARE(reading.lost("totals"), std::string_view(table).starts_with("text;") ? 1 : 0);
    }
    QCOMPARE(read("a.csv", "text,intent\nTotal,ask_sum\n").rows(), std::vector{withIntent("Total", "ask_sum")});
    QCOMPARE(read("a.csv", "text,intent,\nhi,greet,\nho,greet,odd\n").rows().at(1).metadata, R"({"column_3": "odd"})");
}

void TablesTest::readsNamedEncodingsAndGuessesNone() {
    const std::vector<std::array<const char*, 3>> cases{{"windows-1252", "\x93\xE9\x80", "“é€"},
                                                        {"cp949", "\xB0\xA1", "가"},
                                                        {"Shift_JIS", "\x95\x5C\x8E\xA6", "表示"},
                                                        {"GB18030", "\xC4\xE3\x94\x39\xFC\x36", "你😀"}};
    for (const auto& [encoding, bytes, text] : cases) {
        const std::string table = "text\r\n"s + bytes;
        QCOMPARE(read("a.csv", table, {.encoding = encoding}).rows(), std::vector{withIntent(text, "")});
        GLEANER_COMPARE_PART(faultsOf(read("a.csv", table)), "2: the bytes are not UTF-8");
    }
    for (const auto& [encoding, bytes] : {std::pair("Shift_JIS", "\x81 \nb\n"),
                                          {"GB18030", "a\xC4"},
                                          {"GB18030", "a\xC4\nb"},
                                          {"ISO-8859-1", "\x93hi\x94\n"}}) {
        GLEANER_COMPARE_PART(faultsOf(read("a.csv", "text\r\nok\r\n"s + bytes, {.encoding = encoding})),
                             "a.csv:3: the bytes are not valid");
    }
    GLEANER_COMPARE_PART(faultsOf(read("a.txt", "\xFF\xFEh\0\n\0i"s)), "a.txt:2: the bytes are not valid UTF-16");
    const QString votes = m_sandbox.write("votes.csv", "item,worker,label\ncaf\xE9,w,yes\n");
    QCOMPARE(readVoteTable(votes, m_sandbox.progress, {.encoding = "windows-1252"}).items, Texts{"café"});
}

void TablesTest::tellsMarksFromOtherBrackets() {
    QVERIFY(parseMarks("😀 [sic] [time : 7:30 [am] ]]", MarkSpelling::exact) ==
            labelled("😀 [sic] 7:30 [am]]", "", "", {span(8, 17, "time")}));
    QVERIFY(parseMarks("to [place name: Oslo]", MarkSpelling::loose) ==
            labelled("to Oslo", "", "", {span(3, 7, "place name")}));
    for (const char* text : {"[10 : 30]", "[note: a : b]", "a : b [c]", "[open : never", R"([{"a" : 1}])"}) {
        QVERIFY2(!hasMarks(text), text);
    }
    QVERIFY(!parseMarks("at [time : five", MarkSpelling::loose));
    QVERIFY(!parseMarks("at [time : ]", MarkSpelling::loose));
}

void TablesTest::findsTheColumnWithMarks() {
    const std::vector expected{labelled("at five", "", "set", {span(3, 7, "time")}), labelled("stop [now]", "", "end")};
    for (const std::string header : {"text,intent", "annot_utt,intent", "tagged,intent", "slots,intent"}) {
        QVERIFY2(read("a.csv", header + "\nat [time : five],set\nstop [now],end\n").rows() == expected, header.c_str());
    }
    QCOMPARE(read("a.csv", "text,x,intent\nat five,at [time : five],set\n").rows(), std::vector{expected[0]});
    QCOMPARE(read("a.csv", "question,answer_annotation\nWhen?,at [time : five]\n").rows().at(0).text, "at five");
    QCOMPARE(read("a.csv", "text,reply\nWhen?,at [time : five]\n").rows().at(0).text, "When?");
    const std::vector<Row> literal{{.text = "at [time : five]"}};
    QCOMPARE(mapped("text\nat [time : five]\n", {{"slots", ""}}).rows(), literal);
    QCOMPARE(rowsIn(m_sandbox.write("literal.csv", literal)), literal);
}

void TablesTest::findsTagsAndOtherToolsSpans() {
    const std::vector expected{labelled("at five", "", "set", {span(3, 7, "time")})};
    for (const char* table :
         {"text,intent,slots\nat five,set,O B-time\n", "utterance\tslot_labels\tintent\nat five\tO B-time\tset\n",
          "text,label,tags\nat five,set,\"['O', 'B-time']\"\n",
          "text,category,label\nat five,set,"
          R"("[{""start"": 3, ""end"": 7, ""text"": ""five"", ""labels"": [""time""]}]")"}) {
        QVERIFY2(read("a.csv", table).rows() == expected, table);
    }
    GLEANER_COMPARE_PART(faultsOf(read("a.csv", "text,tags\nat five pm,O B-time\n")), "words and tags differ");
}

void TablesTest::knowsRarerNamesAndSaysWhatItLeft() {
    for (const char* table : {"instruction,category,intent\nhi,CHAT,greet\n", "Utterance,IntentName\nhi,greet\n",
                              "text,label,label_text\nhi,3,greet\n", "text,label,category\nhi,3,greet\n"}) {
        const Row row = read("a.csv", table).rows().at(0);
        QCOMPARE(row.text + ' ' + row.meaning.intent, "hi greet");
    }
    QCOMPARE(read("a.csv", "UserQuery,IntentName\nhi,greet\n").rows(), std::vector{withIntent("hi", "greet")});
    QCOMPARE(read("a.csv", "text,intent\nat [five](time),set\n").lost("rasa_marks"), 1);
    QCOMPARE(read("a.csv", "text,target\nhi,greet\n").lost("unread_labels"), 1);
    QCOMPARE(read("a.txt", "hi you\tgreet\nsee you\tbye\nhello\tgreet\n").rows().at(0), withIntent("hi you", "greet"));
    GLEANER_COMPARE_PART(faultsOf(read("a.txt", "hi you\tgreet\nsee you\tbye\nhello\tchat\n")), "--column text=");
}

void TablesTest::readsMassive() {
    const Reading reading = read(
        "zh.jsonl", R"({"id": "1", "locale": "zh-CN", "partition": "dev", "scenario": "alarm", "intent": "alarm_set",)"
                    R"( "utt": "明天九点叫我", "annot_utt": "[date : 明天] [time : 九点] 叫我", "judgments": []})"
                    "\n"
                    R"({"utt": "at 5", "annot_utt": "at [time : five]"})"
                    "\n"
                    R"({"utt": "at 5", "annot_utt": "at [time : 5"})");
    QCOMPARE(reading.format(), "massive");
    std::vector expected{labelled("明天九点叫我", "alarm", "alarm_set", {span(0, 2, "date"), span(2, 4, "time")}),
                         labelled("at five", "", "", {span(3, 7, "time")})};
    QCOMPARE(read("a.txt", "at [time : five]\n", {.format = "massive"}).rows(), std::vector{expected[1]});
    expected[0].metadata = R"({"language": "zh-CN", "split": "dev", "id": "1"})";
    expected[1].metadata = R"({"utt": "at 5"})";
    QCOMPARE(reading.rows(), expected);
    QCOMPARE(reading.lost("other_wording"), 1);
    GLEANER_COMPARE_PART(faultsOf(reading), "3: the mark");
    QCOMPARE(read("own.jsonl", R"({"text": "a", "annot_utt": "b"})").format(), "jsonl");
}

void TablesTest::readsWhatTurkersWrote() {
    const Reading reading =
        read("a.csv", "HITId,Reward,WorkerId,AssignmentStatus,Input.intent,Input.p1,Input.p2,Answer.say1,Answer.say2,"
                      "Approve,Reject\nH,$1,W,Submitted,greet,one,two,{},hello\nH,$1,V,Rejected,greet,one,two,x,y\n");
    QCOMPARE(reading.format(), "mturk");
    QCOMPARE(reading.rows(),
             std::vector{withIntent("hello", "greet", R"({"hit_id": "H", "worker_id": "W", "input.p": "two"})")});
    QCOMPARE(reading.lost("rejected"), 1);
    const char* form = "HITId,WorkerId,Answer.taskAnswers\n"
                       R"(H,W,"[{""say1"": ""hi"", ""say2"": ""ho"", ""feedback"": ""fun""}]")";
    QCOMPARE(textsOf(read("a.csv", form).rows()), (Texts{"hi", "ho"}));
    const char* unclear = "HITId,WorkerId,Answer.age,Answer.say\nH,W,30,hi\n";
    GLEANER_COMPARE_PART(faultsOf(read("a.csv", unclear)), "--column");
    QCOMPARE(textsOf(mapped(unclear, {{"text", "Answer.s*"}}).rows()), Texts{"hi"});
    QCOMPARE(read("a.csv", "text,HITId,WorkerId,Answer.say\nhi,H,W,x\n").format(), "csv");
}

void TablesTest::readsWhatTurkersLabelled() {
    const Reading reading =
        read("a.csv", "HITId,WorkerId,Input.text,Answer.category.label\nH,W,hi,greet\nH,V,hi,bye\n");
    QCOMPARE(textsOf(reading.rows()), (Texts{"hi", "hi"}));
    QCOMPARE(reading.records[1].person, "V");
    QCOMPARE(reading.records[1].meaning.intent, "bye");
    QVERIFY(!reading.records[0].isFurtherAnswer && reading.records[1].isFurtherAnswer);
    for (const std::string rest : {"topic\nH,W,hi,greet", "taskAnswers\nH,W,hi,\"[{\"\"intent\"\": \"\"greet\"\"}]\"",
                                   "taskAnswers\nH,W,hi,\"[{\"\"kind\"\": {\"\"label\"\": \"\"greet\"\"}}]\""}) {
        const Record record = read("a.csv", "HITId,WorkerId,Input.text,Answer." + rest).records.at(0);
        QCOMPARE(record.person + ' ' + record.text + ' ' + record.meaning.intent, "W hi greet");
    }
}

void TablesTest::theSamplesGiveTheirCounts() {
    if (!QFile::exists(sharedSample("csv"))) {
        QSKIP("The samples are not there");
    }
    for (const auto& [name, rows, spans] : {std::tuple("csv/alarm-semicolon.csv", 175, 234),
                                            {"csv/banking-test.csv", 3080, 0},
                                            {"csv/utf16.csv", 3, 0},
                                            {"mturk/paraphrase-results.csv", 48, 0},
                                            {"mturk/paraphrase-reviewed.csv", 40, 0}}) {
        const Reading reading = readingOf(sharedSample(name));
        QCOMPARE(reading.faults, QStringList());
        QCOMPARE(std::ssize(reading.records), rows);
        std::int64_t found = 0;
        for (const Record& record : reading.records) {
            found += record.spansRead;
        }
        QCOMPARE(found, spans);
    }
}

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
