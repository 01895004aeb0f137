#include "core/formats/json_writer.h"
#include "core/formats/logs/mask_numbers.h"
#include "core/formats/logs/masker.h"
#include "core/formats/span_text.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QRegularExpression>

using namespace gleaner;
using namespace gleaner::test;

namespace {

QString masked(std::string_view text, const MaskRequest& request = {}, std::string_view secret = "secret") {
    Row row{.text = std::string(text)};
    Masker(request, secret).mask(row);
    return qt(row.text);
}

/// Alone under a key of the metadata.
std::string maskedUnder(std::string_view key, std::string_view json, const MaskRequest& request = {}) {
    Row row{.text = "hi", .metadata = JsonObject().raw(key, json).json()};
    Masker(request, "secret").mask(row);
    return fieldsOf(row.metadata).at(0).json;
}

QString shapeOf(QString text) {
    std::ranges::replace_if(text, [](QChar character) { return character.isDigit(); }, u'0');
    return text;
}

QString digitsOf(QString text) {
    return text.removeIf([](QChar character) { return !character.isDigit(); });
}

bool fits(const QString& text, const char* expression) {
    return QRegularExpression(QRegularExpression::anchoredPattern(qt(expression))).match(text).hasMatch();
}

} // namespace

class MaskingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase();
    void phoneNumbersKeepOnlyTheirShape();
    void ordinaryNumbersStay();
    void nationalStandInsRingNobody();
    void listsAreMaskedAsTextsAre();
    void cardsStayValid();
    void addressesMoveToExampleDomains();
    void aValueHasOneStandInHoweverItIsWritten();
    void differentValuesStayDifferent();
    void patternsKeepTheirFixedStart();
    void spansMoveWithTheirWords();
    void metadataIsMaskedAsItsKeysSuggest();
    void onlyWhatIsAskedForIsMaskedAndCounted();
    void corporaRaiseNoAlarm();
};

// Defined out here, because moc loses its way in raw strings.

void MaskingTest::initTestCase() {
    useEnglish();
}

void MaskingTest::phoneNumbersKeepOnlyTheirShape() {
    QStringList missed;
    for (const char* text : {"415-555-2671",
                             "(415) 555-2671.",
                             "1-800-555-2671",
                             "415.555.2671",
                             "it is 4155552671",
                             "415 555 2671 5 pm",
                             "555-2671",
                             "+1 (415) 555-2671",
                             "+14155552671",
                             "+44 (0)20 7946 0958",
                             "0044 20 7946 0958",
                             "07911 123456",
                             "030/12345678",
                             "+49 171 1234567",
                             "06 12 34 56 78",
                             "06.12.34.56.78",
                             "(11) 91234-5678",
                             "请打13812345678吧",
                             "090-1234-5678",
                             "98765 43210",
                             "612 34 56 78",
                             "030 123456",
                             "+375 152 45-09-11",
                             "+7 912 345-67-89",
                             "call me on 2345 6789",
                             "it is 2345 6789",
                             "70 12 34 56",
                             "560 1234",
                             "71 123 456",
                             "9123-4567",
                             "6 71 23 45 67",
                             "12 345 67 89",
                             "08-52 34 56",
                             "+682 71 234",
                             "٠٥٠١٢٣٤٥٦٧",
                             "415‑555‑2671x12",
                             "at 10:30 415-555-2671",
                             "on 01.02.2024 0171 1234567",
                             "order 12, phone 612 345 678",
                             "tel:+4930123456",
                             "415-555-2671,415-555-2672"}) {
        const QString after = masked(text);
        if (after == qt(text) || shapeOf(after) != shapeOf(qt(text)) || after.contains(u"555-267")) {
            missed << qt(text) + qt(" → ") + after;
        }
    }
    QCOMPARE(missed.join(u'\n'), QString());
    QVERIFY(fits(masked("at 10:30 415-555-2671 5 pm"), R"(at 10:30 2\d\d-[01]\d\d-\d{4} 5 pm)"));
    QVERIFY(fits(masked("+44 (0)20 7946 0958"), R"(\+(28|83|89) \(0\).*)"));
}

void MaskingTest::ordinaryNumbersStay() {
    QStringList changed;
    for (const char* text : {"2024-03-15 10:30:00",
                             "call me on 01.02.2024 10 am",
                             "03/15/2024 - 03/18/2024",
                             "call at 09.00-17.00",
                             "2024-03-15T10:30:00.123456+01:00",
                             "$1,234,567.89",
                             "2500000000 dollars",
                             "€ 4155552671",
                             "1.234.567,89",
                             "call about 2019-2024",
                             "order 12345678",
                             "order number 4155552671",
                             "#4155552671",
                             "112-1234567-1234567",
                             "500-1000 people",
                             "192.168.100.200",
                             "3.14159265358",
                             "0.0123456789",
                             "37.7749295, -122.4194155",
                             "ZIP 02134-1234",
                             "AB4155552671",
                             "550e8400-e29b-41d4-a716-446655440000",
                             "1 2 3 4 5 6 7 8 9 10",
                             "4111 1111 1111 1112",
                             "2019 2020 2021 2022",
                             "5+12345678901",
                             "+20 000 000",
                             "it is 12345678",
                             "order 2345 6789",
                             "15 03 2024",
                             "2024 03 15",
                             "open 0915-1745",
                             "1212-1248",
                             "12 500 000",
                             "1 234 567",
                             "11 17 23 42",
                             "box 123 90210",
                             "DE89 3704 1144 2532 7132 87",
                             "+100 000 000 000 000 000",
                             "@home at 5"}) {
        if (masked(text) != qt(text)) {
            changed << qt(text);
        }
    }
    QCOMPARE(changed.join(u'\n'), QString());
}

void MaskingTest::nationalStandInsRingNobody() {
    using Case = std::pair<const char*, const char*>;
    for (const auto& [number, standIn] :
         {Case("07911 123456", R"(07700 900\d{3})"), Case("020 7123 4567", R"(020 7946 0\d{3})"),
          Case("030/12345678", R"(030/23125\d{3})"), Case("0171 1234567", R"(0171 39200\d\d)"),
          Case("06.12.34.56.78", R"(06\.39\.98\.\d\d\.\d\d)"), Case("(02) 9123 4567", R"(\(02\) 5550 \d{4})"),
          Case("070-123 45 67", R"(070-174 06 9\d)"), Case("03-1234-5678", R"(00-[17]\d{3}-\d{4})"),
          Case("612 34 56 78", R"(00[17] \d\d \d\d \d\d)"), Case("13812345678", R"(12\d{9})"),
          Case("98765 43210", R"(2\d\d[01]\d \d{5})")}) {
        QVERIFY2(fits(masked(number), standIn), qPrintable(masked(number)));
    }
    // The ranges for fiction are too small to keep conversations apart.
    QVERIFY(fits(qt(maskedUnder("conversation_id", R"("07911 123456")")), R"("00[17]\d\d \d{6}")"));
}

void MaskingTest::listsAreMaskedAsTextsAre() {
    Sandbox sandbox;
    const QString bot = sandbox.write("nlu.yml", "nlu:\n- intent: call\n  examples: |\n    - ring jo@mail.test\n"
                                                 "- lookup: contact\n  examples: |\n    - jo@mail.test\n    - Rome\n"
                                                 "- lookup: phone\n  examples: |\n    - 87654321\n"
                                                 "- synonym: \"23456789\"\n  examples: |\n    - 2345 6789\n");
    must(sandbox.import({.files = {bot}, .masks = {.isOn = true}}));
    must(exportRows(sandbox.project(), {.file = sandbox.path("out.yml")}, sandbox.progress));
    const QString written = QString::fromUtf8(bytesOf(sandbox.path("out.yml")));
    QVERIFY2(!written.contains(QRegularExpression(qt("mail.test|87654321|2345 ?6789"))), qPrintable(written));
    QCOMPARE(written.count(qt(sandbox.exported(ExportPart::train).at(0).text).mid(5)), 2);
    QVERIFY(written.contains(u"Rome"));
}

void MaskingTest::cardsStayValid() {
    for (const char* card : {"4111111111111111", "4111 1111 1111 1111", "5500-0000-0000-0004", "3714 496353 98431",
                             "6011000990139424", "2223 0031 2200 3222"}) {
        const QString after = masked(card);
        QVERIFY2(after != qt(card) && passesLuhn(digitsOf(after).toStdString()), card);
        QCOMPARE(shapeOf(after), shapeOf(qt(card)));
    }
    QCOMPARE(masked("no. 7 4111 1111 1111 1111 12/25 123"),
             qt("no. 7 %1 12/25 123").arg(masked("4111 1111 1111 1111")));
}

void MaskingTest::addressesMoveToExampleDomains() {
    const QString standIn = masked("jörg.o'neil+x@mail.firma.co.uk");
    QVERIFY(fits(standIn, R"([a-z]+\.[a-z]+\d\d@example\.(com|org|net))"));
    QCOMPARE(masked("写信给<Jörg.O'Neil+x@mail.firma.co.uk>。"), qt("写信给<%1>。").arg(standIn));
    QCOMPARE(masked("发到a@b.cn吧."), qt("发到%1吧.").arg(masked("a@b.cn")));
    QVERIFY(fits(masked("4155552671@sms.net"), R"([a-z.]+\d\d@example\.\w+)"));
}

void MaskingTest::aValueHasOneStandInHoweverItIsWritten() {
    QCOMPARE(digitsOf(masked("(415) 555-2671")), masked("4155552671"));
    QCOMPARE(digitsOf(masked("+1 415.555.2671")).mid(1), masked("4155552671"));
    QCOMPARE(digitsOf(masked("0044 20 7946 0958")).mid(2), digitsOf(masked("+442079460958")));
    QCOMPARE(digitsOf(masked("4111-1111-1111-1111")), masked("4111111111111111"));
    QVERIFY(masked("4155552671", {}, "another secret") != masked("4155552671"));
}

void MaskingTest::differentValuesStayDifferent() {
    Masker masker({}, "secret");
    std::set<std::string> standIns;
    constexpr int count = 5000; // Among a million stand-ins, a dozen would meet by chance.
    for (int number = 0; number < 2 * count; ++number) {
        Row row{.text = qt("call %1").arg(5'550'000 + (number % count)).toStdString()};
        masker.mask(row);
        standIns.insert(row.text);
    }
    QCOMPARE(std::ssize(standIns), count);
}

void MaskingTest::patternsKeepTheirFixedStart() {
    const MaskRequest request{.patterns = {R"(\bCUST-\d{4}[A-Z]\b)", "Ann Müller", "z*"}};
    const QString after = masked("CUST-1234X is Ann Müller", request);
    QVERIFY2(fits(after, R"(CUST-(?!1234X)\d{4}[A-Z] is (?!Ann)[A-Z][a-z]{2} [A-Z][a-z]{5})"), qPrintable(after));
    QVERIFY(!masked("415-555-2671 Smith", {.patterns = {R"(\d{4} \w+)"}}).contains(u"Smith"));
    GLEANER_COMPARE_PART(errorOf(guarded([] { return masked("", {.patterns = {"(a"}}); })), "the pattern “(a”");
}

void MaskingTest::spansMoveWithTheirWords() {
    Row row;
    RowBuilder builder(row);
    builder.add("😀 mail ");
    builder.add("a@b.de", "address");
    builder.add(" or call ");
    builder.add("2345", "area");
    builder.add(" ");
    builder.add("6789", "line", R"({"value": "23456789"})");
    builder.add(" on ");
    builder.add("Monday", "day");
    Masker({}, "secret").mask(row);
    QStringList words;
    for (const Span& span : row.meaning.spans()) {
        words << qt(textOf(row.text, span.start, span.end));
    }
    const QString number = masked("call 23456789").mid(5);
    QCOMPARE(words, QStringList({masked("a@b.de"), number.left(4), number.mid(4), qt("Monday")}));
    QCOMPARE(fieldsOf(row.meaning.spans()[2].details).at(0).text, number.toStdString());
}

void MaskingTest::metadataIsMaskedAsItsKeysSuggest() {
    using Field = std::pair<const char*, const char*>;
    for (const auto& [key, json] :
         {Field("timestamp", "4155552671"), Field("createdAt", R"("4111111111111111")"), Field("when", "1700000000123"),
          Field("seen", R"("2024-03-15 10:30:00")"), Field("message_id", R"("4155552671")"),
          Field("id", R"("4111111111111111")"), Field("conversation_id", R"("1700000000")"),
          Field("sender_id", R"("4111111111111111")"), Field("confidence", "0.4155552671"),
          Field("session", R"("550e8400-e29b-41d4-a716-446655440000")")}) {
        QCOMPARE(maskedUnder(key, json), json);
    }
    QCOMPARE(maskedUnder("seen", R"("2024-03-15")", {.patterns = {R"(\d{4})"}}), R"("2024-03-15")");
    const std::string number = masked("+447911123456").mid(1).toStdString();
    QCOMPARE(maskedUnder("id", R"("whatsapp:+447911123456")"), jsonString(std::string("whatsapp:+").append(number)));
    QCOMPARE(maskedUnder("conversation_id", R"("447911123456")"), jsonString(number));
    QCOMPARE(maskedUnder("sender", R"({"id": 447911123456})"), JsonObject().raw("id", number).json());
    QCOMPARE(maskedUnder("turns", R"(["to\na\u0040b.de", 1.50])"),
             qt(R"(["to\n%1", 1.50])").arg(masked("a@b.de")).toStdString());
    QVERIFY(maskedUnder("Phone", R"("23456789")") != R"("23456789")");
}

void MaskingTest::onlyWhatIsAskedForIsMaskedAndCounted() {
    Masker masker({.emails = false, .cards = false}, "secret");
    Row row{.text = "a@b.de 4111 1111 1111 1111, 415-555-2671 or 415-555-2671"};
    masker.mask(row);
    QVERIFY(row.text.starts_with("a@b.de 4111 1111 1111 1111, "));
    const std::vector<MaskFinding> findings = masker.findings();
    QCOMPARE(std::ssize(findings), 1);
    QCOMPARE(findings[0].kind, MaskFinding::Kind::phone);
    QCOMPARE(findings[0].count, 2);
    QCOMPARE(std::ssize(findings[0].examples), 1);
    QVERIFY(row.text.ends_with(findings[0].examples[0].standIn));
}

void MaskingTest::corporaRaiseNoAlarm() {
    if (!QFile::exists(sharedData("snips.jsonl.gz"))) {
        QSKIP("The corpora are not beside the checkout.");
    }
    Masker masker({}, "secret");
    for (const char* name : {"snips.jsonl.gz", "massive-de.jsonl.gz", "massive-zh.jsonl.gz"}) {
        for (Row& row : rowsIn(sharedData(name))) {
            masker.mask(row);
        }
    }
    QVERIFY(masker.findings().empty());
}

QTEST_GUILESS_MAIN(MaskingTest)
#include "masking_test.moc"
