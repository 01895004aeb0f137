#include "core/crowd/design_check.h"
#include "core/crowd/questions.h"
#include "core/crowd/sequences.h"
#include "core/formats/design_file.h"
#include "core/text/edit_distance.h"
#include "core/text/utf8.h"
#include "tests/support/crowd.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

int plainDistance(const std::u32string& first, const std::u32string& second) {
    std::vector<int> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char32_t letter : first) {
        int diagonal = row[0]++;
        for (std::size_t column = 0; column < second.size(); ++column) {
            const int substituted = diagonal + (letter == second[column] ? 0 : 1);
            diagonal = std::exchange(row[column + 1], std::min({substituted, row[column] + 1, row[column + 1] + 1}));
        }
    }
    return row.back();
}

std::u32string randomWord(Random& random, std::size_t longest) {
    return toCodePoints(randomText(random, std::array<std::string_view, 4>{"a", "b", "c", "水"}, longest));
}

} // namespace

class ValidatorsTest : public QObject {
    Q_OBJECT

    JobDesign m_job = travelDesign();
    EarlierPhrasings m_earlier;

    CheckedPhrasing check(std::string_view typed, const Sequence& sequence = {0, 1}, const char* language = "en") {
        return checkPhrasing(typed, m_job, m_job.intents[0], &sequence, {language, &m_earlier});
    }

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void bareValuesTakeTheirSlotsByPosition() {
        const Row expected{"🚌 I need to reach Den Haag on the 7:30 train",
                           {.slots = {{span(18, 26, "destination"), span(34, 44, "vehicle")}}}};
        for (const char* typed : {"🚌 I need to reach {Den Haag} on the {7:30 train}",
                                  " 🚌\tI need  to reach{ Den Haag }on the ｛7:30 train｝\n",
                                  "🚌 I need to reach {Destination: Den Haag} on the {vehicle:7:30 train}"}) {
            const CheckedPhrasing checked = check(typed);
            QCOMPARE(checked.row, expected);
            QVERIFY2(checked.findings.empty(), typed);
        }
        QCOMPARE(withBraces(expected), "🚌 I need to reach {Den Haag} on the {7:30 train}");
        QCOMPARE(check("I need to reach {Den Haag} on the {").row.meaning.spans()[0].label, "destination");
    }

    void eachFaultSaysHowToMendIt() {
        const auto row = [&](const std::string& typed, Fault fault, const char* advice) {
            const std::vector<Finding> findings = check(typed).findings;
            QVERIFY2(findings.size() == 1 && findings[0].fault == fault, typed.substr(0, 80).c_str());
            GLEANER_COMPARE_PART(QString(findings[0].message), advice);
        };
        row("{Oslo}, {bus}!", Fault::length, "whole request");
        row("I must reach {Oslo on the {bus}", Fault::braces, "no partner");
        row("I must reach {{Oslo}} on the {bus}", Fault::braces, "no partner");
        row("I must reach { } on the {bus}", Fault::braces, "empty");
        row("I must reach Oslo on the {bus}", Fault::sequence, "destination, then vehicle");
        row("I must reach {Oslo} on the {bus} at {six}", Fault::sequence, "too many");
        row("I want a {vehicle: bus} that goes to {destination: Oslo}", Fault::sequence, "another order");
        row("I want a {Ferry} that goes to {Oslo}", Fault::value, "write {destination: Ferry}");
        row("I must reach {destination} on the {bus}", Fault::value, "real value");
        row("ich möchte heute gerne nach {Oslo} mit dem {Zug} fahren", Fault::language, "English");
        row("Get me to {Oslo} by {camel}s!!!!!!", Fault::likeExample, "other words");
        row(std::string(400, 'a'), Fault::length, "300");
        row(std::string(100'000, '{'), Fault::length, "300");
    }

    void aKnownValueOfAnotherSlotPassesWhereItCanBeMeant() {
        QVERIFY(check("I must reach {destination: Ferry} on the {bus}").findings.empty());
        JobDesign job = m_job;
        job.intents[0].parameters[1] = {.name = "origin", .values = {"Porto", "Lima"}};
        const Sequence both{0, 1};
        QVERIFY(
            checkPhrasing("I must reach {Lima} from {Leiden}", job, job.intents[0], &both, {"en"}).findings.empty());
    }

    void foreignValuesAreNoForeignLanguage() {
        QVERIFY(check("how do I reach {Santiago de Compostela de los Caballeros} on the {新幹線}").findings.empty());
    }

    void earlierPhrasingsAreComparedWithValuesMasked() {
        m_earlier.add(maskedForm(check("Is there a way to {Oslo} using a {bus}?").row));
        QCOMPARE(check("is there a way to {New York}, using an {airship}").findings.at(0).fault, Fault::likeEarlier);
        QVERIFY(check("is there any way to {Oslo} using a {bus}").findings.empty());
        QCOMPARE(maskedForm({"带我去 北京 吧！", {.slots = {{span(4, 6, "destination")}}}}), U"带我去\uFFFC吧");
    }

    void withoutASequenceKnownValuesShowTheirSlots() {
        const IntentDesign& intent = m_job.intents[0];
        QCOMPARE(readPhrasing("a {tram} to {destination: Delft}", intent, nullptr).sequence, (Sequence{1, 0}));
        QCOMPARE(readPhrasing("a {camel} please", intent, nullptr).findings.at(0).fault, Fault::sequence);
    }

    void theDistanceEqualsThePlainOne() {
        Random random(3);
        for (int trial = 0; trial < 2000; ++trial) {
            const std::u32string first = randomWord(random, trial % 2 == 0 ? 10 : 200);
            const std::u32string second = randomWord(random, trial % 3 == 0 ? 10 : 200);
            QCOMPARE(EditDistance(first).to(second), plainDistance(first, second));
        }
    }

    void theIndexMissesNoNearPhrasing() {
        Random random(4);
        EarlierPhrasings index;
        std::vector<std::u32string> all;
        for (int trial = 0; trial < 600; ++trial) {
            const std::u32string text = randomWord(random, 16);
            const int edits = trial % 6;
            QCOMPARE(index.hasNearer(text, edits),
                     std::ranges::any_of(all, [&](const auto& other) { return plainDistance(text, other) < edits; }));
            index.add(all.emplace_back(text));
        }
    }

    void everyExampleFitsItsSequence() {
        IntentDesign intent{.name = "updateHTTPRoute",
                            .isUpdate = true,
                            .parameters = {{.name = "from"},
                                           {.name = "seatCount", .values = {"{2}", "a: b"}},
                                           {.name = "note", .values = {" ", "é 😀"}}},
                            .examples = {{{0}, "leave from {home}"}, {{1}, "no value"}}};
        visitSequences(intent, [&](const Sequence& sequence) {
            const Row example = writingTaskOf(m_job, intent, sequence).row;
            const CheckedPhrasing read = readPhrasing(withBraces(example), intent, &sequence);
            QVERIFY(read.findings.empty() && read.row == example);
        });
        QCOMPARE(writingTaskOf(m_job, intent, {0}).row.text, "leave from home");
        GLEANER_COMPARE_PART(qt(writingTaskOf(m_job, intent, {1}).row.text), "update http route with seat count");
        GLEANER_COMPARE_PART(qt(writingTaskOf(m_job, intent, {1}).instructions), "never the old one");
    }

    void evenTheSmallestDesignGetsEnoughQuestions() {
        const JobDesign job{.name = "Hello", .domain = "chat", .intents = {{.name = "say_hello"}}};
        QCOMPARE(faultIn(job), QString());
        const std::vector<Question> questions = madeQuestionsOf(job);
        QCOMPARE(2 * std::ranges::count(questions, true, &Question::fits), std::ssize(questions));
    }

    void aFaultyDesignSaysWhy() {
        const auto faultAfter = [](const std::function<void(JobDesign&)>& edit) {
            JobDesign job = travelDesign();
            edit(job);
            return faultIn(job);
        };
        GLEANER_COMPARE_PART(faultAfter([](JobDesign& job) { job.writers = 0; }), "from 1 to 1,000");
        GLEANER_COMPARE_PART(faultAfter([](JobDesign& job) { job.domain.clear(); }), "domain");
        GLEANER_COMPARE_PART(faultAfter([](JobDesign& job) { job.intents[0].parameters[1].name = "Destination"; }),
                             "two parameters");
        GLEANER_COMPARE_PART(faultAfter([](JobDesign& job) { job.intents[0].examples[{0}] = "go"; }), "does not fit");
        GLEANER_COMPARE_PART(faultAfter([](JobDesign& job) { job.questionsToQualify = 7; }), "has 6");
    }

    void aDesignSurvivesItsFile() {
        JobDesign job = travelDesign();
        job.intents[0].switchedOff = {{1, 0}};
        job.intents[0].examples = {{{0}, "to {“Oslo”}"}};
        job.rule.threshold = {3, 4};
        for (const DesignFor kind : {DesignFor::person, DesignFor::project}) {
            QCOMPARE(designIn(jsonOf(job, kind), {}, kind), job);
        }
        const auto errorIn = [](const char* json) {
            return errorOf(guarded([&] { return designIn(json, qt("a.json"), DesignFor::person); }));
        };
        GLEANER_COMPARE_PART(errorIn("{\n\"writers\": 3,,}"), "a.json:2");
        GLEANER_COMPARE_PART(errorIn(R"({"intents": [{"longest": 2.5}]})"), "intents[0].longest”: it must be a whole");
        GLEANER_COMPARE_PART(errorIn(R"({"writer": 3})"), "“writer” is unknown");
        GLEANER_COMPARE_PART(errorIn(R"({"intents": [{"sequences": [{"parameters": ["x"]}]}]})"), "“x”");
    }
};

QTEST_GUILESS_MAIN(ValidatorsTest)
#include "validators_test.moc"
