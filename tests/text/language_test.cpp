#include "core/text/comma_list.h"
#include "core/text/language.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

QString withoutValues(const Row& row) {
    std::u32string text = qt(row.text).toStdU32String();
    for (const Span& span : row.meaning.spans()) {
        std::fill(text.begin() + codePoints(span.start), text.begin() + codePoints(span.end), U' ');
    }
    return QString::fromStdU32String(text).simplified();
}

/// Of the texts with at least so many words.
double percentRejected(const std::vector<Row>& rows, bool hasValues, std::string_view language, int words = 4) {
    int all = 0;
    int rejected = 0;
    for (const Row& row : rows) {
        if (const QString text = hasValues ? qt(row.text) : withoutValues(row); text.count(u' ') + 1 >= words) {
            ++all;
            rejected += isForeign(text.toStdString(), language) ? 1 : 0;
        }
    }
    return 100.0 * rejected / all;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aListIsSplitAtTheCommasOfAnyKeyboard() {
        QCOMPARE(itemsOfCommaList(qt(" web chat ,, 电话，短信、\u3000邮件 ،هاتف,")),
                 (Texts{"web chat", "电话", "短信", "邮件", "هاتف"}));
    }

    void eachLanguageTakesItsOwnRequestsAndNoOthers() {
        const std::vector<std::pair<std::vector<const char*>, const char*>> requests{
            {{"en", "en-GB", "EN_us"}, "could you find me a train that leaves early in the morning"},
            {{"de", "de-CH"}, "kannst du mir einen zug suchen der früh am morgen fährt"},
            {{"fr"}, "est-ce que tu peux me trouver un train qui part tôt le matin"},
            {{"pt", "pt-br"}, "você pode encontrar um trem que saia amanhã de manhã cedo"},
            {{"nb", "no"}, "kan du finne et tog som går tidlig om morgenen til meg"},
            {{"fil", "tl"}, "maaari mo ba akong ihanap ng tren na aalis nang maaga"},
            {{"he", "iw"}, "תמצא לי רכבת שיוצאת מוקדם בבוקר"},
            {{"ar"}, "ابحث لي عن قطار يغادر في الصباح الباكر"},
            {{"ru"}, "найди мне поезд который отправляется рано утром"},
            {{"el"}, "βρες μου ένα τρένο που φεύγει νωρίς το πρωί"},
            {{"hi"}, "मेरे लिए सुबह जल्दी जाने वाली ट्रेन ढूंढो"},
            {{"th"}, "ช่วยหารถไฟที่ออกตอนเช้าให้หน่อย"},
            {{"ko"}, "아침 일찍 출발하는 기차를 찾아 줘"},
            {{"zh", "zh-cn", "zh-TW", "zh-Hant"}, "帮我找一趟明天早上出发的火车"}};
        for (const auto& [codes, own] : requests) {
            for (const char* code : codes) {
                for (const auto& [others, text] : requests) {
                    QVERIFY2(isForeign(text, code) == (text != own), (std::string(code) + ": " + text).c_str());
                }
            }
        }
    }

    void shortRequestsAndNamesPass() {
        const auto add = [](const char* language, std::initializer_list<const char*> texts) {
            for (const char* text : texts) {
                QVERIFY2(!isForeign(text, language), text);
            }
        };
        add("en", {"", "?!", "12:30", "🙂", "stop", "taxi please", "ok cancel it", "to Garmisch-Partenkirchen",
                   "bus to Alphen aan den Rijn", "fly me to Rio de Janeiro", "weather in Aix-en-Provence",
                   "trains from Mönchengladbach to Bad Neuenahr-Ahrweiler", "hotels near schwäbisch gmünd",
                   "take me to 東京", "a flight to Санкт-Петербург"});
        add("de",
            {"ja", "Licht aus", "Flug nach New York City", "spiel Dancing in the Dark", "Wetter in Salt Lake City"});
        add("zh-cn", {"好", "ok", "播放 the dark side of the moon", "幫我訂一張明天去臺北的車票"});
        add("ja", {"東京駅", "明日の朝のフライトを予約してください"});
        add("sr", {"пронађи ми воз који полази рано ујутру", "pronađi mi voz koji polazi rano ujutru"});
        add("hi-Latn", {"mere liye subah ki train dhoondo"});
    }

    void aNameDoesNotHideAnotherScript() {
        QVERIFY(isForeign("你能帮我打开pandora吗", "en"));
        QVERIFY(isForeign("привет", "de"));
        QVERIFY(isForeign("あしたのてんきをおしえてください", "zh"));
    }

    void aLanguageThatIsNotKnownRejectsNothing() {
        for (const char* code : {"", "und", "xx", "nds", "not a code at all"}) {
            QVERIFY2(!isForeign("kannst du mir einen zug suchen der früh am morgen fährt", code), code);
        }
        // CLD2 has a name for Esperanto, but no table.
        QVERIFY(!isForeign("bonvolu trovi por mi trajnon kiu foriras frue matene", "eo"));
    }

    void publicCorporaMeetTheTargets() {
        if (!QFile::exists(sharedData("massive-en.jsonl.gz"))) {
            QSKIP("The public corpora are not in ../shared/data.");
        }
        const std::vector<Row> english = rowsIn(sharedData("massive-en.jsonl.gz"));
        const std::vector<Row> german = rowsIn(sharedData("massive-de.jsonl.gz"));
        for (const bool hasValues : {true, false}) {
            QCOMPARE_LE(percentRejected(english, hasValues, "en"), 0.5);
            QCOMPARE_LE(percentRejected(german, hasValues, "de"), 0.5);
            QCOMPARE_GE(percentRejected(english, hasValues, "de"), 90);
            QCOMPARE_GE(percentRejected(german, hasValues, "en"), 90);
        }
        QCOMPARE_LE(percentRejected(german, true, "de", 1), 0.5);
        const std::vector<Row> chinese = rowsIn(sharedData("massive-zh.jsonl.gz"));
        QCOMPARE_LE(percentRejected(chinese, true, "zh-cn", 1), 0.5);
        QCOMPARE_GE(percentRejected(chinese, true, "en", 1), 90);
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
