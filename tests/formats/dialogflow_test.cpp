#include "core/formats/json_edit.h"
#include "core/formats/span_text.h"
#include "tests/support/reading.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QRegularExpression>

using namespace gleaner;
using namespace gleaner::test;

namespace {

using Files = std::map<std::string, std::string>;

constexpr std::array editions{"dialogflow", "dialogflow-cx"};

constexpr std::string_view bookings = R"([
  {
    "id": "2e346a7f-65ad-48b0-bf6c-2ec127f7eae7",
    "data": [
      {
        "text": "I\u0027d 😀 ",
        "userDefined": false
      },
      {
        "text": "fix",
        "meta": "@sys.ignore",
        "userDefined": true
      },
      {
        "text": " my bike ",
        "userDefined": false
      },
      {
        "text": "today",
        "alias": "date",
        "meta": "@sys.date",
        "userDefined": false
      }
    ],
    "count": 2
  },
  {
    "data": [
      {
        "text": "hello"
      }
    ],
    "updated": 15
  }
])";

Files esAgent() {
    return {{"agent.json", "{\n  \"language\": \"en\",\n  \"supportedLanguages\": []\n}"},
            {"intents/book.json", R"({"name": "book/repair", "responses": [{"parameters": [)"
                                  R"({"name": "date", "dataType": "@sys.date"}], "speech": "Fine."}]})"},
            {"intents/book_usersays_en.json", std::string(bookings)},
            {"intents/greet.json", R"({"name": "greet"})"},
            {"intents/greet_usersays_en.json", R"([{"data": [{"text": "hi"}]}])"},
            {"intents/lost.json", R"({"name": "Sorry", "fallbackIntent": true})"},
            {"entities/part.json", R"({"name": "part"})"},
            {"entities/part_entries_en.json", R"([{"value": "tyre", "synonyms": ["tyre", "tire"]}])"}};
}

Files cxAgent() {
    return {{"agent.json", "{\n  \"defaultLanguageCode\": \"en\"\n}\n"},
            {"intents/order/order.json", R"({
  "displayName": "order",
  "parameters": [ {
    "id": "size",
    "entityType": "@ShirtSize"
  } ],
  "numTrainingPhrases": 1
}
)"},
            {"intents/order/trainingPhrases/en.json", R"({
  "trainingPhrases": [ {
    "parts": [ {
      "text": "one in ",
      "auto": true
    }, {
      "text": "XL",
      "parameterId": "size"
    } ],
    "repeatCount": 1,
    "languageCode": "en"
  } ]
}
)"},
            {"intents/what%27s up/trainingPhrases/fr.json", R"({"trainingPhrases": [{"parts": [{"text": "ça va"}]}]})"},
            {"intents/no/no.json", R"({"displayName": "Default Negative Intent", "isFallback": true})"},
            {"intents/no/trainingPhrases/en.json", "{}"},
            {"entityTypes/code/code.json", R"({"displayName": "code", "kind": "KIND_REGEXP"})"},
            {"entityTypes/code/entities/en.json", R"({"entities": [{"value": "[A-Z]+", "synonyms": ["[A-Z]+"]}]})"}};
}

/// "intent: text with [a span|its slot{details}]" for each row, sorted.
QStringList briefOf(std::span<const Row> rows) {
    QStringList lines;
    for (const Row& row : rows) {
        QString line = qt(row.meaning.intent) + qt(": ");
        for (const TextPiece& piece : piecesOf(row)) {
            line +=
                piece.span == nullptr
                    ? qt(piece.text)
                    : QStringLiteral("[%1|%2%3]").arg(qt(piece.text), qt(piece.span->label), qt(piece.span->details));
        }
        lines << line;
    }
    lines.sort();
    return lines;
}

QStringList briefOf(const QString& path) {
    const Reading reading = readingOf(path);
    return briefOf(reading.rows()) + reading.faults;
}

QStringList lines(std::initializer_list<std::string_view> texts) {
    QStringList all;
    std::ranges::transform(texts, std::back_inserter(all), qt);
    return all;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view by) {
    return qt(text).replace(qt(part), qt(by)).toStdString();
}

Row withMetadata(Row row, std::string metadata) {
    row.metadata = std::move(metadata);
    return row;
}

Span detailed(Span plain, std::string details) {
    plain.details = std::move(details);
    return plain;
}

/// An agent in a temporary folder.
class Bot {
public:
    explicit Bot(const Files& files, const QString& top = {}) {
        for (const auto& [name, bytes] : files) {
            writeFile(m_folder.filePath(top + qt(name)), bytes);
        }
    }

    [[nodiscard]] QString path(const char* name = "") const { return m_folder.filePath(QString::fromUtf8(name)); }
    [[nodiscard]] QString text(const char* name) const { return QString::fromUtf8(bytesOf(path(name))); }

    /// One that changes nothing yet.
    [[nodiscard]] BotEdit editOf(std::string_view start) const {
        for (const Record& record : readingOf(path()).records) {
            if (record.text.starts_with(start)) {
                return {.place = record.place, .row = static_cast<const Row&>(record)};
            }
        }
        qFatal("No such phrase");
    }

    [[nodiscard]] BotEdit change(std::string_view start, Row row) const {
        return {.place = editOf(start).place, .row = std::move(row)};
    }

    /// Stores the changes, and gives the names of the files, or the error.
    QStringList rewrite(const std::vector<BotEdit>& edits) {
        const auto changes = guarded([&] {
            Input input(path(), {});
            return formatOf(input)->rewrite(input, edits, losses);
        });
        if (!changes) {
            return {changes.error().message};
        }
        QStringList names;
        for (const FileChange& change : *changes) {
            const QString file = m_folder.filePath(change.name);
            const std::string before = QFile::exists(file) ? bytesOf(file).toStdString() : std::string();
            names << (before == change.before ? change.name : QStringLiteral("wrong bytes before"));
            writeFile(file, change.after);
        }
        return names;
    }

    Losses losses;

private:
    QTemporaryDir m_folder;
};

} // namespace

class DialogflowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsRenamedPhrasesAndTemplatesOfPlainWords() {
        const Bot bot(Files{{"greet_usersays_en (1).json", R"([{"data": [{"text": "hi"}], "isTemplate": true}])"}});
        QCOMPARE(briefOf(bot.path("greet_usersays_en (1).json")), lines({"greet: hi"}));
    }

    void readsEs() {
        Files files = esAgent();
        files["intents/lost_usersays_pt-br.json"] = R"([{"data": [{"text": "oi"}]}, {"data": [{"text": " "}]},
            {"data": [{"text": "at @sys.time:time"}], "isTemplate": true}, {"text": "no parts"},
            {"data": [{"text": "tyre", "meta": "@part"}, {"text": "s", "meta": "@sys.ignore", "alias": "x"}]}])";
        files["intents/greet.json"] = R"({"name": "greet", "userSays": [{"data": [{"text": "hi"}]}]})";
        const Bot bot(files, QStringLiteral("top/"));
        writeFile(bot.path("more.csv"), "text\nhello\n");
        const Reading reading = readingOf(bot.path());
        QCOMPARE(reading.format(), "dialogflow");
        QCOMPARE(briefOf(reading.rows()), lines({"Sorry: [tyre|part]s", "Sorry: oi",
                                                 R"(book/repair: I'd 😀 fix my bike [today|date{"type": "sys.date"}])",
                                                 "book/repair: hello", "greet: hi"}));
        QCOMPARE(reading.records[0].metadata,
                 R"({"id": "2e346a7f-65ad-48b0-bf6c-2ec127f7eae7", "language": "en", "count": 2})");
        QCOMPARE(reading.records[3].metadata, R"({"language": "pt-br"})");
        QVERIFY(reading.records[3].isNegative && !reading.records[0].isNegative);
        QCOMPARE(reading.lost("patterns"), 1);
        QCOMPARE(reading.lost("without_text"), 1);
        QCOMPARE(reading.lost("outside_agent"), 1);
        QCOMPARE(reading.lost("older_phrases"), 1);
        GLEANER_COMPARE_PART(reading.faults.join(u'\n'), "2: a training phrase needs “data”");
        const std::vector<EntityList> lists{{.kind = EntityList::Kind::synonym,
                                             .name = "tyre",
                                             .entries = {"tire"},
                                             .entity = "part",
                                             .language = "en"},
                                            {.name = "part", .entries = {"tyre"}, .language = "en"}};
        QCOMPARE(reading.findings.lists, lists);
    }

    void readsCx() {
        const Bot bot(cxAgent(), QStringLiteral("a/b/"));
        const Reading reading = readingOf(bot.path());
        QCOMPARE(reading.format(), "dialogflow-cx");
        QCOMPARE(briefOf(bot.path()), lines({R"(order: one in [XL|size{"type": "ShirtSize"}])", "what's up: ça va"}));
        const std::vector<EntityList> lists{
            {.kind = EntityList::Kind::regex, .name = "code", .entries = {"[A-Z]+"}, .language = "en"}};
        QCOMPARE(reading.findings.lists, lists);
        QVERIFY(reading.findings.losses.entries().empty());
    }

    void readsPiecesOfAnAgent() {
        const Bot es(esAgent());
        QCOMPARE(briefOf(es.path("intents")), briefOf(es.path()));
        QCOMPARE(briefOf(es.path("intents/greet_usersays_en.json")), lines({"greet: hi"}));
        const Bot cx(cxAgent());
        QCOMPARE(briefOf(cx.path("intents")), briefOf(cx.path()));
        QCOMPARE(briefOf(cx.path("intents/order/trainingPhrases/en.json")), lines({"order: one in [XL|size]"}));
    }

    void refusesWhatItCannotRead() {
        const Bot bot(esAgent());
        writeFile(bot.path("intents/greet_usersays_en.json"), "[\n{\"data\": [}]");
        GLEANER_COMPARE_PART(readingOf(bot.path()).faults.join(u'\n'), "greet_usersays_en.json:2");
        writeFile(bot.path("intents/greet_usersays_en.json"), R"({"hello": 1})");
        GLEANER_COMPARE_PART(readingOf(bot.path()).faults.join(u'\n'), "expected a list of training phrases");
        GLEANER_COMPARE_PART(readingOf(bot.path(), {.format = "dialogflow-cx"}).faults.join(u'\n'), "no intents");
        const QString blob = writeFile(bot.path("agent.blob"), std::string_view("\n\x8a\1\0\xff", 5));
        GLEANER_COMPARE_PART(readingOf(blob).faults.join(u'\n'), "binary export");
    }

    void leavesOtherFilesAlone() {
        const Bot bot({{"agent.json", R"({"text": "mine"})"},
                       {"intents/a.json", R"({"text": "hi", "name": "a", "userSays": [{"data": []}]})"}});
        QCOMPARE(readingOf(bot.path()).format(), "jsonl");
        QCOMPARE(readingOf(bot.path("intents/a.json")).format(), "jsonl");
    }

    void readsAndWritesTheSamples() {
        if (!QFile::exists(sharedSample("dialogflow"))) {
            QSKIP("The samples are not beside the checkout");
        }
        for (const auto& [name, rows, spans] :
             {std::tuple("dialogflow/bike-shop.zip", 13, 7), std::tuple("dialogflow/two-locales.zip", 2, 0),
              std::tuple("dialogflow/restaurants-en-es", 48, 12)}) {
            const Reading reading = readingOf(sharedSample(name));
            QCOMPARE(std::ssize(reading.records), rows);
            QCOMPARE(briefOf(reading.rows()).join(u' ').count(u'|'), spans);
            const Bot place({});
            QVERIFY(
                writeAs("dialogflow", place.path("a.zip"), reading.rows(), reading.findings.lists).entries().empty());
            const Reading again = readingOf(place.path("a.zip"));
            QCOMPARE(again.rows(), reading.rows());
            QCOMPARE(again.findings.lists, reading.findings.lists);
        }
    }

    void writesAnyIntentName() {
        std::vector<Row> rows;
        for (const char* name : {"a/b", "a_b", "..", ".hidden", "CON", "x_usersays_en", "x", "node_modules", "100%41",
                                 "%1", "trainingPhrases", "天气?", "end.", "~$x", "__MACOSX"}) {
            rows.push_back(labelled("say 😀 \"this\"\n", "", name, {span(4, 5, "face")}));
        }
        rows.push_back(labelled("long", "", QString(100, u'语').toStdString()));
        for (const char* edition : editions) {
            for (const char* target : {"agent", "agent.zip"}) {
                const Bot place({});
                QVERIFY(writeAs(edition, place.path(target), rows).entries().empty());
                QCOMPARE(readingOf(place.path(target)).format(), edition);
                QCOMPARE(briefOf(place.path(target)), briefOf(rows));
                QCOMPARE(readingOf(place.path(target)).records.at(0).metadata, R"({"language": "en"})");
            }
        }
    }

    void writesLanguagesAndCountsLosses() {
        const std::vector rows{
            withMetadata(labelled("à Köln", "travel", "go", {span(2, 6, "città d'arrivo")}),
                         R"({"language": "fr_CA", "id": 7})"),
            withMetadata(
                labelled("1 2", "", "count", {detailed(span(0, 1, "n"), R"({"type": "sys.number"})"), span(2, 3, "n")}),
                R"({"language": "de"})"),
            withMetadata(labelled("bla", "", "out_of_scope"), R"({"language": "de"})"), Row{.text = "nothing"}};
        const Bot place({});
        const Losses losses = writeAs("dialogflow", place.path("es"), rows);
        QCOMPARE(jsonOf(losses), R"({"without_intent": 1, "domains": 1, "metadata": 1, "renamed": 1})");
        QCOMPARE(briefOf(place.path("es")), lines({R"(count: [1|n{"type": "sys.number"}] [2|n{"type": "sys.number"}])",
                                                   "go: à [Köln|citta_d_arrivo]", "out_of_scope: bla"}));
        GLEANER_COMPARE_PART(place.text("es/agent.json"), R"("language": "fr-ca")");
        GLEANER_COMPARE_PART(place.text("es/agent.json").simplified(), R"("supportedLanguages": [ "de" ])");
        GLEANER_COMPARE_PART(place.text("es/intents/count.json"), R"("isList": true)");
        GLEANER_COMPARE_PART(place.text("es/intents/out_of_scope.json"), R"("fallbackIntent": true)");
        GLEANER_COMPARE_PART(place.text("es/entities/citta_d_arrivo_entries_fr-ca.json"), "Köln");

        writeAs("dialogflow-cx", place.path("cx"), rows);
        QCOMPARE(briefOf(place.path("cx")).front(), u"Default Negative Intent: bla");
        GLEANER_COMPARE_PART(place.text("cx/intents/Default Welcome Intent/Default Welcome Intent.json"),
                             "-000000000000");
    }

    void writesEntities() {
        using Kind = EntityList::Kind;
        const std::vector rows{
            labelled("NYC Rome 12", "", "go",
                     {span(0, 3, "city"), detailed(span(4, 8, "city"), R"({"value": "Roma"})"), span(9, 11, "zip")})};
        const std::vector<EntityList> lists{{.kind = Kind::synonym, .name = "New York", .entries = {"nyc"}},
                                            {.kind = Kind::synonym, .name = "unused", .entries = {"spare"}},
                                            {.kind = Kind::regex, .name = "zip", .entries = {"\\d+", "(?<=a)b"}}};
        const std::vector<EntityList> expected{
            {.kind = Kind::synonym, .name = "New York", .entries = {"nyc"}, .entity = "city", .language = "en"},
            {.kind = Kind::synonym, .name = "Roma", .entries = {"Rome"}, .entity = "city", .language = "en"},
            {.name = "city", .entries = {"New York", "Roma"}, .language = "en"},
            {.kind = Kind::regex, .name = "zip", .entries = {"\\d+"}, .language = "en"}};
        for (const char* edition : editions) {
            const Bot place({});
            QCOMPARE(jsonOf(writeAs(edition, place.path("a"), rows, lists)),
                     R"({"foreign_patterns": 1, "span_details": 1, "entity_lists": 1})");
            QCOMPARE(readingOf(place.path("a")).findings.lists, expected);
        }
    }

    void rewritesNothingForTheSameRows() {
        Bot es(esAgent());
        QCOMPARE(es.rewrite({es.editOf("I'd"), es.editOf("hello"), es.editOf("hi")}), QStringList());
        Bot cx(cxAgent());
        QCOMPARE(cx.rewrite({cx.change("one", labelled("one in XL", "", "Order", {span(7, 9, "size")}))}),
                 QStringList());
    }

    void rewritesOnlyTheEditedParts() {
        for (const auto& [newline, indent] : {std::pair("\n", "  "), std::pair("\r\n", "\t")}) {
            const auto styled = [newline, indent](std::string_view text) {
                return qt(replaced(replaced(text, "\n", newline), "  ", indent));
            };
            Files files = esAgent();
            files["intents/book_usersays_en.json"] = styled(bookings).toStdString();
            Bot bot(files);
            QCOMPARE(bot.rewrite({bot.change(
                         "I'd", labelled("I'd 😀 fix Al's bike today", "", "book/repair", {span(20, 25, "date")}))}),
                     lines({"intents/book_usersays_en.json"}));
            QCOMPARE(bot.text("intents/book_usersays_en.json"), styled(replaced(bookings, " my ", " Al\\u0027s ")));
        }
    }

    void movesAndRemovesPhrases() {
        Bot bot(esAgent(), QStringLiteral("top/"));
        QCOMPARE(bot.rewrite({bot.change("hello", labelled("hello", "", "greet")), {.place = bot.editOf("hi").place}}),
                 lines({"top/intents/book_usersays_en.json", "top/intents/greet_usersays_en.json"}));
        QCOMPARE(bot.text("top/intents/greet_usersays_en.json"), uR"([{"data": [{"text": "hello"}], "updated": 15}])");
        QCOMPARE(bot.text("top/intents/book_usersays_en.json"),
                 qt(bookings.substr(0, bookings.rfind(",\n  {"))) + qt("\n]"));
        bot.rewrite({bot.change("hello", labelled("hello", "", "book/repair"))});
        QCOMPARE(bot.text("top/intents/book_usersays_en.json"), qt(bookings));
        QCOMPARE(bot.text("top/intents/greet_usersays_en.json"), u"[]");
    }

    void addsWhatAPhraseNeeds() {
        Bot bot(esAgent());
        const Row tomorrow = labelled("hi red tyre tomorrow", "", "greet",
                                      {span(3, 6, "colour"), span(7, 11, "part"), span(12, 20, "date")});
        QCOMPARE(bot.rewrite({{.row = withMetadata(tomorrow, R"({"language": "en-GB"})")},
                              {.row = withMetadata(labelled("salut", "", "BOOK"), R"({"language": "fr"})")},
                              {.row = Row{.text = "um"}, .isNegative = true}}),
                 lines({"agent.json", "entities/colour.json", "entities/colour_entries_en.json", "intents/BOOK-2.json",
                        "intents/BOOK-2_usersays_fr.json", "intents/greet.json", "intents/greet_usersays_en.json",
                        "intents/lost_usersays_en.json"}));
        QCOMPARE(briefOf(bot.path()).filter(QRegularExpression(QStringLiteral("^[A-Z]|red"))),
                 lines({"BOOK: salut", "Sorry: um",
                        R"(greet: hi [red|colour] [tyre|part] [tomorrow|date{"type": "sys.date"}])"}));
        QCOMPARE(bot.text("intents/greet.json").count(u"dataType"), 3);
        QCOMPARE(bot.text("agent.json"),
                 u"{\n  \"language\": \"en\",\n  \"supportedLanguages\": [\n    \"fr\"\n  ]\n}");
    }

    void addsTheValuesThatAnEntityLacks() {
        Files files = esAgent();
        files["entities/open.json"] = R"({"name": "open", "automatedExpansion": true})";
        files["entities/both.json"] = R"({"name": "both", "isEnum": true})";
        files["entities/both_entries_en.json"] = R"([{"value": "@part @open"}])";
        Bot bot(files);
        const std::vector spans{span(0, 4, "part"),   span(5, 9, "part"),
                                span(10, 14, "part"), detailed(span(15, 20, "part"), R"({"value": "tyre"})"),
                                span(21, 22, "open"), span(23, 24, "both")};
        QCOMPARE(bot.rewrite({{.row = labelled("Tire bell Bell wheel x y", "", "greet", spans)}}),
                 lines({"entities/part_entries_en.json", "intents/greet.json", "intents/greet_usersays_en.json"}));
        QCOMPARE(bot.text("entities/part_entries_en.json").remove(u' '),
                 qt(R"([{"value":"tyre","synonyms":["tyre","tire","wheel"]},{"value":"bell","synonyms":["bell"]}])"));

        files = cxAgent();
        files["entityTypes/ShirtSize/ShirtSize.json"] = R"({"displayName": "ShirtSize", "kind": "KIND_MAP"})";
        Bot cx(files);
        QCOMPARE(cx.rewrite({{.row = labelled("S AB", "", "order", {span(0, 1, "size"), span(2, 4, "code")})}})
                     .filter(qt("entityTypes")),
                 lines({"entityTypes/ShirtSize/entities/en.json"}));
        QCOMPARE(readingOf(cx.path()).findings.lists.at(0).entries, Texts{"S"});
    }

    void countsWhatStaysInTheAgent() {
        Files files = esAgent();
        files["intents/greet.json"] = R"({"name": "greet", "contexts": ["new"], "responses": [)"
                                      R"({"messages": [{"type": "0", "speech": []}]}]})";
        files["intents/lost.json"] = R"({"name": "Sorry", "responses": [{"affectedContexts": [{"name": "lost"}],)"
                                     R"( "messages": [{"type": 4, "payload": {}}]}]})";
        const Reading es = readingOf(Bot(files).path());
        QCOMPARE(std::tuple(es.lost("responses"), es.lost("contexts"), es.lost("without_examples")),
                 std::tuple(2, 2, 0));
        files = cxAgent();
        files["flows/Start/Start.json"] = files["webhooks/shop.json"] = "{}";
        QCOMPARE(readingOf(Bot(files).path()).lost("without_examples"), 2);
    }

    void rewritesTheOldLayout() {
        Bot bot({{"agent.json", R"({"language": "de"})"},
                 {"intents/a.json", R"({"name":"a","userSays":[{"data":[{"text":"gr\u00fcn"}]}],"auto":true})"},
                 {"intents/b.json", R"({"name": "b", "templates": ["um @sys.time:t"]})"}});
        QCOMPARE(readingOf(bot.path()).lost("patterns"), 1);
        QCOMPARE(briefOf(bot.path("intents/a.json")), lines({"a: grün"}));
        QCOMPARE(bot.rewrite({bot.change("grün", labelled("grün!", "", "a")),
                              {.row = labelled("rot", "", "c", {span(0, 3, "farbe")})}}),
                 lines({"entities/farbe.json", "intents/a.json", "intents/c.json"}));
        QCOMPARE(bot.text("intents/a.json"),
                 qt(R"({"name":"a","userSays":[{"data":[{"text":"gr\u00fcn!","userDefined":false}]}],"auto":true})"));
        QCOMPARE(briefOf(bot.path()), lines({"a: grün!", "c: [rot|farbe]"}));
        QCOMPARE(readingOf(bot.path()).findings.lists.at(0).language, "de");
    }

    void rewritesCx() {
        Bot bot(cxAgent());
        const QString phrases = bot.text("intents/order/trainingPhrases/en.json");
        bot.rewrite({{.row = labelled("2 in S", "", "order",
                                      {detailed(span(0, 1, "n"), R"({"type": "sys.number"})"), span(5, 6, "size")})},
                     {.row = labelled("um", "", "oos"), .isNegative = true}});
        QCOMPARE(bot.text("intents/order/order.json"), uR"({
  "displayName": "order",
  "parameters": [ {
    "id": "size",
    "entityType": "@ShirtSize"
  }, {
    "id": "n",
    "entityType": "@sys.number"
  } ],
  "numTrainingPhrases": 2
}
)");
        QCOMPARE(briefOf(bot.path()).mid(0, 2),
                 lines({"Default Negative Intent: um",
                        R"(order: [2|n{"type": "sys.number"}] in [S|size{"type": "ShirtSize"}])"}));
        QCOMPARE(bot.losses.countOf("renamed"), 1);

        bot.rewrite({bot.change("one", labelled("one in XL", "", "swap", {span(7, 9, "size")}))});
        QCOMPARE(bot.text("intents/swap/trainingPhrases/en.json"), phrases);
        GLEANER_COMPARE_PART(bot.text("intents/swap/swap.json"), "@ShirtSize");
    }

    void refusesWhatItCannotRewrite() {
        Bot bot(esAgent());
        GLEANER_COMPARE_PART(bot.rewrite({{.place = "intents/greet_usersays_en.json#1"}}).front(),
                             "no training phrase");
        GLEANER_COMPARE_PART(bot.rewrite({bot.editOf("hi"), bot.editOf("hi")}).front(), "no training phrase");
        QFile::remove(bot.path("agent.json"));
        GLEANER_COMPARE_PART(bot.rewrite({}).front(), "has no agent.json");
    }

    void editsListsInPlace() {
        const Tree tree = treeOf(" {\"a\": [ 1 ,2,\n 3 ], \"b\": null}\n");
        JsonEdit edit(tree, {});
        edit.remove(tree.root()["a"].at(0));
        edit.extend(tree.root(), "a", std::array{std::string("4")});
        edit.extend(tree.root(), "b", std::array{std::string("5")});
        edit.set(tree.root(), "c", "6");
        QCOMPARE(edit.result(), " {\"a\": [ 2,\n 3,\n 4 ], \"b\": [5], \"c\": 6}\n");
    }
};

QTEST_GUILESS_MAIN(DialogflowTest)
#include "dialogflow_test.moc"
