#include "core/formats/output_file.h"
#include "core/formats/prediction_file.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

std::string rasaItem(const std::string& truth, const std::string& guess, const std::string& confidence) {
    return "  {\n    \"text\": \"a \\\" } {\",\n    \"intent\": \"" + truth +
           "\",\n    \"intent_prediction\": {\n      \"name\": \"" + guess +
           "\",\n      \"confidence\": " + confidence + "\n    }\n  }";
}

std::string rasaList(const std::string& items) {
    return "[\n" + items + "\n]";
}

} // namespace

class PredictionsTest : public QObject {
    Q_OBJECT

    struct Read {
        std::vector<PredictedRow> rows;
        QString brief; ///< "truth>guess@confidence" for each row, with "?" for no truth.
        QString notes;
        QString faults; ///< "line: cause" for each bad row, or the message that refused the file.
    };

    static Read read(const QStringList& paths) {
        Read result;
        Progress progress;
        const auto keep = [&](const PredictedRow& row) {
            result.rows.push_back(row);
            result.brief += qt((row.truth ? row.truth->intent : "?") + '>' + row.guess.intent + '@') +
                            QString::number(row.confidence) + u' ';
        };
        const Result<QStringList> outcome = guarded([&] { return readPredictions(paths, keep, progress); });
        result.brief = result.brief.trimmed();
        if (outcome) {
            result.notes = outcome->join(u'\n');
            return result;
        }
        for (const BadRow& row : outcome.error().badRows.listed) {
            result.faults += QStringLiteral("%1: %2\n").arg(row.line).arg(row.cause);
        }
        result.faults += outcome.error().message;
        return result;
    }

    [[nodiscard]] Read readText(std::string_view bytes) const { return read({m_sandbox.write("predictions", bytes)}); }

    Sandbox m_sandbox;

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void columnsGoByTheNamesThatPeopleUse() {
        for (const std::string header :
             {"truth,predicted,confidence", "y_true,y_pred,score", "Gold Label,Prediction,Probability",
              "trueIntent,predictedIntent,intentConfidence", "intent,predicted_intent,conf", "label,pred,proba",
              "truth,intent,confidence", "actual,predicted,confidence", "Expected Intent,Actual Intent,Score"}) {
            QCOMPARE(readText(header + "\na,b,0.5\n").brief, u"a>b@0.5");
        }
        QCOMPARE(readText("text,intent,confidence\nhi,b,0.5\n").brief, u"?>b@0.5");
    }

    void tablesMayBeSavedInAnyUsualWay() {
        for (const char* table : {",truth,predicted,confidence\n0,a,b,0.5\n",
                                  "[draft] Results\n\ntruth;predicted;confidence\r\na;b;0,5\r\n",
                                  "\nconfidence\tpredicted\ttruth\n50 %\t b\ta \n"}) {
            QCOMPARE(readText(table).brief, u"a>b@0.5");
        }
        OutputFile file(m_sandbox.path("packed.csv.gz"));
        file.write("truth,predicted,confidence\na,b,0.5\n");
        file.commit();
        QCOMPARE(read({m_sandbox.path("packed.csv.gz")}).brief, u"a>b@0.5");
    }

    void eitherSideMayHaveADomainAndSlots() {
        const Read result = readText("text|domain|intent|slots|predicted_domain|predicted|confidence\n"
                                     R"(at 7|alarm|set|[{"start":3,"end":4,"label":"time"}]|timer|start|1)");
        QCOMPARE(result.rows.at(0).text, "at 7");
        QVERIFY(result.rows[0].truth == labelled("", "alarm", "set", {span(3, 4, "time")}).meaning);
        QVERIFY((result.rows[0].guess == Meaning{.domain = "timer", .intent = "start"}));
    }

    void emptyLabelsAreOutOfScope() {
        QCOMPARE(readText("truth,predicted,confidence\n,b,0.5\na,,\noos,,0.25\n").brief, u">b@0.5 a>@0 oos>@0.25");
    }

    void aConfidenceIsTheNearestDouble() {
        for (const auto& [cell, value] : {std::pair<std::string, double>("0.85", 0.85),
                                          {"\"0,85\"", 0.85},
                                          {"8.5e-1", 0.85},
                                          {"1.1%", 0.011},
                                          {"\"99,9 %\"", 0.999},
                                          {".1000000000000000055", 0.1},
                                          {"1.0000001192", 1}}) {
            QVERIFY2(readText("truth,predicted,confidence\na,b," + cell).rows.at(0).confidence == value, cell.c_str());
        }
    }

    void everyBadRowIsListed() {
        const Read result =
            readText("truth,predicted,confidence\na,b,85\na,b,NaN\na,b,1\na,b,-0.1\na,b,high\na,b,\na,b,0,5\n");
        for (const char* part :
             {"2: the confidence “85” is more than 1", "3: the confidence “NaN” is not", "5: the confidence “-0.1”",
              "6: the confidence “high”", "7: the prediction has no confidence", "8: the row has 4 cells"}) {
            GLEANER_COMPARE_PART(result.faults, part);
        }
    }

    void aFileThatSaysTooLittleIsRefused() {
        for (const auto& [bytes, part] : {std::pair("", "no predictions in"),
                                          {"truth,predicted,confidence\n", "no predictions in"},
                                          {"[]", "no predictions in"},
                                          {"a,b,0.5\n", "found no header"},
                                          {"truth,predicted\na,b\n", "no column “confidence”"},
                                          {"truth,confidence\na,1\n", "no column “predicted”"},
                                          {"intent,label,score\na,b,1\n", "could be the truth"},
                                          {R"({"text": "hi"})", "1: the row has neither"}}) {
            GLEANER_COMPARE_PART(readText(bytes).faults, part);
        }
    }

    void intentsAreLimited() {
        std::string table = "truth,predicted,confidence\n";
        for (int row = 0; row <= 5000; ++row) {
            table += std::to_string(row) + ",0,1\n";
        }
        GLEANER_COMPARE_PART(readText(table).faults, ":5002: there are more than 5,000 intents");
    }

    void rowsMayHaveATruthOrNot() {
        const Read result = readText(R"({"text":"at 7","domain":"alarm","intent":"set","slots":[],"confidence":0.5}
{"text":"hm","slots":[],"confidence":0.75,"truth":null}
{"text":"at 7","intent":"set","confidence":1,"truth":{"domain":"timer","intent":"start","slots":[]}}
{"intent":"b","confidence":"25%","truth":"a"})");
        QCOMPARE(result.brief, u"?>set@0.5 >@0.75 start>set@1 a>b@0.25");
        QVERIFY(result.rows[0].guess == labelled("", "alarm", "set").meaning);
        QVERIFY(result.rows[2].truth == labelled("", "timer", "start").meaning);
        QVERIFY(!result.rows[2].guess.slots);
    }

    void aRowThatLeavesOutItsPredictionKeepsItsTruth() {
        QCOMPARE(readText(R"({"intent":"a","predicted":"b","confidence":1}
{"intent":"a","confidence":0.5})")
                     .brief,
                 u"a>b@1 a>@0.5");
    }

    void rasaParseOutputHasEntitiesAsSlots() {
        const Read result = readText(
            R"({"text":"at 7 am","intent":{"id":1,"name":"set","confidence":0.5},"intent_ranking":[],"entities":[)"
            R"({"start":3,"end":7,"entity":"time","extractor":"a"},{"start":3,"end":7,"entity":"time"},)"
            R"({"start":3,"end":4,"entity":"number"}]})"
            "\n"
            R"({"text":"","intent":{"name":null,"confidence":0.0},"entities":[]})");
        QCOMPARE(result.brief, u"?>set@0.5 ?>@0");
        QVERIFY(result.rows[0].guess.slots == std::vector{span(3, 7, "time")});
        GLEANER_COMPARE_PART(result.notes, "left out: 1 in all");
    }

    void badItemsOfAListAreFoundByLineOrNumber() {
        GLEANER_COMPARE_PART(readText(rasaList(rasaItem("a", "a", "1") + ",\n" + rasaItem("a", "b", "7"))).faults,
                             "10: the confidence “7”");
        GLEANER_COMPARE_PART(readText(R"([{"pred":"a","score":1},{"pred":["a"],"score":1}])").faults,
                             "1: item 2: “pred” must be");
        GLEANER_COMPARE_PART(readText("[\n" + rasaItem("a", "a", "1") + ",\n").faults, "cut short");
    }

    void aBrokenLineIsFoundWhateverEndsTheLines() {
        for (const char* ending : {"\n", "\r\n", "\r"}) {
            const std::string good = std::string(R"({"pred":"a","score":1})").append(ending);
            std::string text = good + good;
            text.append(R"({"pred":"a",,"score":1})").append(ending).append(good);
            GLEANER_COMPARE_PART(readText(text).faults, "3: broken JSON");
        }
    }

    void rasaResultsAreReadWholeAndOnce() {
        const Sandbox folder;
        const QString errors = folder.write("intent_errors.json", rasaList(rasaItem("a", "b", "0.25")));
        GLEANER_COMPARE_PART(read({errors}).faults, "rasa test nlu --successes");
        GLEANER_COMPARE_PART(read({folder.path(".")}).faults, "rasa test nlu --successes");

        const QString successes = folder.write("intent_successes.json", rasaList(rasaItem("a", "a", "0.5")));
        for (const QStringList& paths :
             {QStringList{errors, successes}, {folder.path(".")}, {errors, folder.path(".")}}) {
            QCOMPARE(read(paths).brief, u"a>b@0.25 a>a@0.5");
            QCOMPARE(read(paths).notes, u"");
        }
        QCOMPARE(read({successes}).brief, u"a>a@0.5 a>b@0.25");
        GLEANER_COMPARE_PART(read({errors}).notes, "intent_successes.json, the other half");

        folder.write("intent_report.json", R"({"accuracy": 0.5, "weighted avg": {"support": 3}})");
        GLEANER_COMPARE_PART(read({errors}).notes, "counts 3 rows, but the predictions there have 2");
    }

    void rasaWritesNoErrorsForAPerfectModel() {
        const Sandbox folder;
        GLEANER_COMPARE_PART(read({folder.path(".")}).faults, "has neither");
        folder.write("successes.json", rasaList(rasaItem("a", "a", "0.5")));
        GLEANER_COMPARE_PART(read({folder.path(".")}).notes, "no wrong prediction");
        folder.write("intent_report.json", R"({"weighted avg": {"support": 1.0}})");
        QCOMPARE(read({folder.path(".")}).notes, u"");
    }

    void anotherFileOfOnlyErrorsGetsAWarning() {
        std::string table = "truth,predicted,confidence\n";
        for (int row = 0; row < 10; ++row) {
            QCOMPARE(readText(table).notes, u"");
            table += "a,b,1\n";
        }
        GLEANER_COMPARE_PART(readText(table).notes, "Every prediction");
        QCOMPARE(readText(table + "A,a,1\n").notes, u"");
    }
};

QTEST_GUILESS_MAIN(PredictionsTest)
#include "predictions_test.moc"
