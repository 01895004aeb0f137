#include "core/text/edit_distance.h"
#include "core/text/fuzzy_match.h"
#include "core/text/letter_case.h"
#include "core/text/offset_map.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// The tokens as they stand in the text, between bars.
QString cut(std::string_view text) {
    const QString original = qt(text);
    const OffsetMap offsets(original);
    Tokenizer tokenizer;
    QStringList pieces;
    for (const Token& token : tokenizer.split(text)) {
        pieces << original.mid(offsets.position(token.start),
                               offsets.position(token.end) - offsets.position(token.start));
    }
    return pieces.join(u'|');
}

} // namespace

class TokenizerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cutsAnyScript() {
        QCOMPARE(cut("  Wake me at 7:30am, OK?"), u"Wake|me|at|7|:|30|am|,|OK|?");
        QCOMPARE(cut("明天7点叫我iPhone"), u"明|天|7|点|叫|我|iPhone");
        QCOMPARE(cut("ปลุกฉันที่"), u"ป|ลุ|ก|ฉั|น|ที่");
        QCOMPARE(cut("ラーメンを食べる"), u"ラ|ー|メ|ン|を|食|べ|る");
        QCOMPARE(cut("내일 날씨"), u"내일|날씨");
        QCOMPARE(cut("मुझे सुबह जगाओ"), u"मुझे|सुबह|जगाओ");
        QCOMPARE(cut("شغّل أغنية ٣"), u"شغّل|أغنية|٣");
        QCOMPARE(cut("play👨‍👩‍👧🇳🇱 cafe\u0301"), u"play|👨‍👩‍👧|🇳🇱|cafe\u0301");
        QCOMPARE(cut("co\u00ADoperate"), u"co\u00ADoperate");
    }

    void twinsDifferOnlyInFormCaseAndSpacing() {
        QCOMPARE(twinKeyOf(" Wake\tME\u00A0 up\n"), twinKeyOf("wake me up"));
        QCOMPARE(twinKeyOf("Cafe\u0301 STRASSE"), twinKeyOf("café straße"));
        QCOMPARE(twinKeyOf("ｐｌａｙ\u200B ７"), twinKeyOf("play 7"));
        QVERIFY(twinKeyOf("wake me up") != twinKeyOf("wake me up?"));
        QVERIFY(twinKeyOf("wake me up") != twinKeyOf("wakeme up"));
        QVERIFY(twinKeyOf("cafe") != twinKeyOf("café"));
    }

    // Projects store these keys. A change to them needs a migration, or labelled texts would return to the pool.
    void twinKeysNeverChange() { QCOMPARE(twinKeyOf("Wake  ME at ７, Straße"), 14'592'007'000'529'126'634ULL); }

    void curlyMarksAreTheSameWordsAsPlainOnes() {
        Tokenizer tokenizer;
        const WordId plain = tokenizer.split("what's")[1].word;
        QCOMPARE(tokenizer.split("what’s")[1].word, plain);
    }

    void shortCutsAgreeWithGraphemeBoundaries() {
        std::string ascii(127, '\0');
        std::iota(ascii.begin(), ascii.end(), '\1');
        std::vector<std::string_view> alphabet{" ", " ", "a", "B", "7", "\r\n"};
        for (std::size_t at = 0; at < ascii.size(); ++at) {
            alphabet.push_back(std::string_view(ascii).substr(at, 1));
        }
        const std::vector<std::string_view> world{" ",      "a",      "É",      "ß",  "1",  "天",     "ก", "ี",   "한",
                                                  "\u0301", "\u200D", "\u200B", "😀", "㎡", "\u00A0", "ﷺ", "Ａ", "\n"};
        Random random(1);
        Tokenizer quick;
        Tokenizer plain;
        for (int trial = 0; trial < 20'000; ++trial) {
            const std::string text = randomText(random, trial % 2 == 0 ? alphabet : world, 12);
            QVERIFY2(std::ranges::equal(quick.split(text), plain.splitByGraphemes(text)), text.c_str());
            QCOMPARE(quick.folded(), plain.folded());
        }
    }

    void offsetsCountCodePointsWhereQtCountsUnits() {
        const OffsetMap offsets(qt("\uFEFFa😀b"));
        QCOMPARE(offsets.position(Offset{3}), 4);
        QCOMPARE(offsets.offset(4), Offset{3});
        QCOMPARE(offsets.offset(5), Offset{4});
    }

    void letterCaseCountsOnlyWhereItVaries() {
        Tokenizer tokenizer;
        const auto cases = [&](std::string_view text) { return letterCasesOf(text, tokenizer.split(text)); };
        using enum LetterCase;
        QCOMPARE(cases("play Élan by REM 2"), (std::vector{lower, capitalised, lower, upper, none}));
        QVERIFY(cases("Play some jazz").empty());
        QVERIFY(cases("PLAY SOME JAZZ").empty());
    }

    void editDistanceCountsCodePoints() {
        QCOMPARE(editDistance(qt("kitten"), qt("sitting")), 3);
        QCOMPARE(editDistance(qt(""), qt("a😀")), 2);
    }

    void fuzzyMatchPrefersWordStartsAndRuns() {
        const auto score = [](const char* query, const char* name) { return fuzzyScore(qt(query), qt(name)); };
        QVERIFY(score("bt", "buy_tickets") > score("bt", "subtitles"));
        QVERIFY(score("gW", "GetWeather") > score("gw", "glowing"));
        QVERIFY(score("tim", "time") > score("tim", "tram_item"));
        QVERIFY(score("buy tick", "buy_tickets").has_value());
        QVERIFY(!score("tb", "buy_tickets").has_value());
    }
};

QTEST_GUILESS_MAIN(TokenizerTest)
#include "tokenizer_test.moc"
