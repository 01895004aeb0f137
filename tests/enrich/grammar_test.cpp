#include "core/enrich/grammar.h"
#include "core/formats/row_check.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

QString faultIn(const QString& source) {
    return errorOf(guarded([&] { return Grammar(source, qt("g.txt")); }));
}

std::map<std::string, std::vector<Span>> expansionsOf(const Grammar& grammar) {
    std::map<std::string, std::vector<Span>> rows;
    Random random(1);
    for (int draw = 0; draw < 300; ++draw) {
        const Row row = grammar.expand(grammar.intents().front(), 1, random);
        rows[row.text] = must(row.meaning.slots);
    }
    return rows;
}

} // namespace

class GrammarTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void everyChoiceComesWithItsSpans() {
        const Sandbox sandbox;
        const QString file =
            sandbox.write("g.txt", "\xEF\xBB\xBF# Trips\r\n<city> = Łódź | 🗼 town\r\n<when>=now|\r\n\r\n"
                                   "  [travel / go]\r\n(go |) to {to:city}  {when} \\(soon\\)\r\n");
        const Grammar grammar = Grammar::read(file);
        QCOMPARE(grammar.intents().front().domain + '/' + grammar.intents().front().name, "travel/go");
        const auto rows = expansionsOf(grammar);
        QCOMPARE(rows.size(), 8U);
        QCOMPARE(rows.at("go to 🗼 town now (soon)"), (std::vector{span(6, 12, "to"), span(13, 16, "when")}));
        QCOMPARE(rows.at("to Łódź (soon)"), std::vector{span(3, 7, "to")});
    }

    void aFaultNamesItsLine() {
        for (const auto& [source, fault] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"hello", "g.txt:1: a template needs"},
                 {"# nothing", "g.txt:1: the grammar has no line"},
                 {"[greet]\nhi", "g.txt:1: an intent starts"},
                 {"[a/]\nhi", "g.txt:1: a name is missing"},
                 {"[a/b]\n[a/c]\nhi", "g.txt:1: the intent has no templates"},
                 {"[a/b]\n\n(hi | ho", "g.txt:3: a “)” is missing"},
                 {"[a/b]\nhi)", "g.txt:2: a “(” is missing"},
                 {"[a/b]\nto {city", "g.txt:2: a “}” is missing"},
                 {"[a/b]\n3 > 2", "g.txt:2: a “>” closes nothing"},
                 {"[a/b]\nhi\n<who>", "g.txt:3: there is no rule <who>"},
                 {"[a/b]\n{city: oslo | lima}", "g.txt:2: braces hold"},
                 {"<a> = x\n<a> = y", "g.txt:2: the rule <a> is defined in line 1"},
                 {"[a/b]\n<x>\n<x> = y | <z>\n<z> = <x>", "g.txt:3: a rule leads back to itself"},
                 {"<in> = x\n<out> = {in}\n[a/b]\n{out}", "g.txt:4: the slot {out} has another slot"}}) {
            QCOMPARE(faultIn(qt(source)).left(qt(fault).size()), qt(fault));
        }
    }

    void whatWouldNeverFinishIsRefused() {
        GLEANER_COMPARE_PART(faultIn(qt("[a/b]\n") + QString(100'000, u'(')), "nested more than 32");
        const auto chain = [](int length, const char* rule) {
            QString source = qt("[a/b]\n<r0>\n<r%1> =\n").arg(length);
            for (int link = 0; link < length; ++link) {
                source += qt(rule).arg(link).arg(link + 1);
            }
            return source;
        };
        GLEANER_COMPARE_PART(faultIn(chain(20'000, "<r%1> = <r%2>\n")), "nested more than 32");
        GLEANER_COMPARE_PART(faultIn(chain(25, "<r%1> = <r%2><r%2><r%2>\n")), "more than 10,000 characters");
        const Sandbox sandbox;
        const QString large = sandbox.write("large.txt", "[a/b]\n" + std::string(Grammar::mostBytes, 'x'));
        GLEANER_COMPARE_PART(errorOf(guarded([&] { return Grammar::read(large); })), "large.txt:2: a grammar can have");
    }

    void anyTextIsRefusedOrGivesSoundRows() {
        constexpr auto alphabet = std::to_array<std::string_view>(
            {"(", ")", "|", "{x}", "{s:x}", "<x>", " ", " ", "é", "😀", "\\", "\n", "{", ">", "(a|)", "word"});
        Random random(7);
        int expanded = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const QString source = qt("<x> = | 中 | a b\n[d/i]\n" + randomText(random, alphabet, 8));
            auto row = guarded([&] {
                const Grammar grammar(source);
                return grammar.expand(grammar.intents().front(), 1, random);
            });
            if (row && !row->text.empty()) {
                QCOMPARE(tidyAndCheck(row->text, row->meaning), QString());
                ++expanded;
            }
        }
        QVERIFY(expanded > 300);
    }
};

QTEST_GUILESS_MAIN(GrammarTest)
#include "grammar_test.moc"
