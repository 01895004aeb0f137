#include "core/formats/api_description.h"
#include "core/model/random.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"

#include <QDir>

#include <sys/stat.h>

using namespace gleaner;
using namespace gleaner::test;

namespace {

const char* const version = "openapi: 3.1.0\n";

/// "name" for each parameter, with "!" if it is required, and in brackets if it is unused.
QString brief(const IntentDesign& intent) {
    QStringList parts;
    for (const Parameter& parameter : intent.parameters) {
        const QString name = qt(parameter.name);
        parts += parameter.isUsed ? name + qt(parameter.isRequired ? "!" : "") : u'(' + name + u')';
    }
    return parts.join(u' ');
}

Parameter parameterOf(const IntentDesign& intent, std::string_view name) {
    const auto found = std::ranges::find(intent.parameters, name, &Parameter::name);
    return must(found == intent.parameters.end() ? std::nullopt : std::optional(*found));
}

QString valuesOf(const IntentDesign& intent, std::string_view name) {
    QStringList values;
    std::ranges::transform(parameterOf(intent, name).values, std::back_inserter(values), qt);
    return values.join(u'|');
}

/// With each "@" as the number, and each "^" as the next.
std::string repeated(const char* pattern, int times) {
    QString text;
    for (int number = 0; number < times; ++number) {
        text += qt(pattern).replace(u'@', QString::number(number)).replace(u'^', QString::number(number + 1));
    }
    return text.toStdString();
}

/// From single quotes, since moc loses its way in a raw string with double ones.
std::string asJson(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string withBody(const std::string& schema) {
    return std::string(version) + "paths:\n  /a:\n    post:\n      requestBody:\n        content:\n" +
           "          application/json:\n            schema: " + schema + '\n';
}

std::string withParameters(const std::string& list) {
    return std::string(version) + "paths:\n  /a:\n    get:\n      parameters: [" + list + "]\n";
}

} // namespace

class ApiDescriptionTest : public QObject {
    Q_OBJECT

    Result<ApiDescription> read(std::string_view text, const char* name = "api.yaml") {
        return readApiDescription(m_sandbox.write(name, text), m_sandbox.progress);
    }
    IntentDesign intentIn(std::string_view text) { return must(read(text)).intents.front(); }

    Sandbox m_sandbox;

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void operationsGetNamesAndPhrases() {
        const ApiDescription api = must(read(R"(
openapi: 3.0.3
info: {title: Shop}
paths:
  /api/v1/categories:
    get: {}
    post: {}
    head: {}
  /api/v1/categories/{id}:
    get: {}
    patch: {}
  /orders/{id}/cancel: {post: {}}
  /a:
    get: {operationId: findPetsByStatus, summary: Finds Pets by status}
    post: {operationId: find-pets-by-status, deprecated: true}
    delete: {operationId: PetsController_remove}
  /b:
    get: {operationId: GET_b-json, summary: Order status}
    post: {operationId: changeSeatUsingPOST_1}
  x-note: {get: {}}
)"));
        QCOMPARE(api.title, "Shop");
        QStringList lines;
        for (const IntentDesign& intent : api.intents) {
            lines +=
                qt(intent.name + ": " + intent.phrase + (intent.isUpdate ? " *" : "") + (intent.isUsed ? "" : " -"));
        }
        QCOMPARE(lines.join(u'\n'), qt(R"(list_categories: list categories
create_category: create category
check_categories: check categories -
get_category: get category
update_category: update category *
cancel_order: cancel order
find_pets_by_status: find pets
find_pets_by_status_2: find pets -
pets_remove: remove pets
get_order_status: get order status
change_seat: change seat *)"));
        QCOMPARE(api.intents[0].about, "List categories.");
        QCOMPARE(brief(api.intents[3]), u"category_id!");
    }

    void proseBecomesOnePlainSentence() {
        const auto about = [&](const std::string& text) {
            return qt(
                intentIn(withParameters("{name: a, in: query, description: \"" + text + "\"}")).parameters[0].about);
        };
        QCOMPARE(about("the **full** `first_name`, e.g. [Ana](http://a.b/c). More."),
                 u"The full first_name, e.g. Ana.");
        QCOMPARE(about("<p>Fish &amp; <b>chips</b></p><script>x()</script><p>More"), u"Fish & chips.");
        QCOMPARE(about("One of:\\n- a\\n- b"), u"One of.");
        QVERIFY(about(repeated("word ", 500)).size() <= 160);
    }

    void anOperationOverridesItsPathsParameters() {
        const IntentDesign intent = intentIn(R"(
openapi: 3.1.0
paths:
  /users/{name}:
    parameters:
      - {name: name, in: path, required: true}
      - {name: mode, in: query, required: true, schema: {enum: [a, b]}}
      - {name: city, in: header}
    put:
      parameters:
        - {$ref: '#/components/parameters/mode', description: Nearer.}
        - {name: city, in: query}
      requestBody: {content: {application/json: {schema: {properties: {name: {type: string}}}}}}
components: {parameters: {mode: {name: mode, in: query, description: Further., schema: {enum: [c, d]}}}}
)");
        QCOMPARE(brief(intent), u"name! mode (city_2) city new_name");
        QCOMPARE(valuesOf(intent, "mode"), u"c|d");
        QCOMPARE(parameterOf(intent, "mode").about, "Nearer.");
    }

    void versionTwoInJsonHasBodiesAndForms() {
        const ApiDescription api =
            must(read("\xEF\xBB\xBF{\r\n\t\"swagger\":\t\"2.0\",\r\n" + asJson(R"('paths': {'\/a': {
            'post': {'parameters': [
                {'name': 'mood', 'in': 'formData', 'type': 'array', 'items': {'enum': ['\ud83d\ude00', 1.50]}},
                {'name': 'photo', 'in': 'formData', 'type': 'file'}]},
            'put': {'parameters': [{'name': 'body', 'in': 'body', 'schema': {'$ref': '#/definitions/A'}}]}}},
            'definitions': {'A': {'required': ['size'], 'properties': {'size': {'type': 'integer'}}}}})"),
                      "api.json"));
        QCOMPARE(brief(api.intents[0]), u"mood (photo)");
        QCOMPARE(valuesOf(api.intents[0], "mood"), u"😀|1.50");
        QCOMPARE(brief(api.intents[1]), u"size!");
    }

    void composedAndNestedBodiesBecomeFields() {
        const IntentDesign intent = intentIn(withBody("{$ref: '#/Trip'}") + R"(
Base: {required: [id, origin], properties: {id: {readOnly: true}, origin: {type: string}}}
Trip:
  allOf:
    - $ref: '#/Base'
    - $ref: '#/Trip'
    - required: [traveller]
      properties:
        traveller: {required: [age], properties: {age: {type: [integer, 'null']}, travellerName: {}}}
        stops: {type: array, items: {required: [city], properties: {city: {}}}}
        onward: {$ref: '#/Trip'}
        extras: {type: object}
  oneOf:
    - {required: [card, seat], properties: {card: {}, seat: {enum: [aisle]}}}
    - {required: [voucher, seat], properties: {voucher: {}, seat: {const: window}}}
  anyOf: [{required: [meal], properties: {meal: {}}}, {properties: {pet: {}}}]
)");
        QCOMPARE(brief(intent), u"(id) origin! (onward) (extras) card! seat! voucher! meal pet traveller_age! "
                                u"traveller_name stops_city");
        QCOMPARE(valuesOf(intent, "seat"), u"aisle|window");
        QVERIFY(!parameterOf(intent, "card").group.empty());
        QCOMPARE(parameterOf(intent, "card").group, parameterOf(intent, "voucher").group);
        QCOMPARE(parameterOf(intent, "origin").leadIn, "from");
        QCOMPARE(parameterOf(intent, "seat").leadIn, "");
        QCOMPARE(intent.longest, 6);
    }

    void valuesComeFromWhereverTheyAreGiven() {
        const IntentDesign intent = intentIn(withParameters(R"(
        {name: a, in: query, example: x, schema: {examples: [y, x, '{z}', string], default: w}},
        {name: b, in: query, examples: {one: {value: [p, q]}, two: {$ref: '#/Example'}}},
        {name: c, in: query, schema: {enum: [no, null, 007], example: other}},
        {name: d, in: query, content: {application/json: {schema: {properties: {e: {}}}, example: {e: deep}}}},
        {name: f, in: query, schema: {type: integer, minimum: 100, maximum: 104}},
        {name: g, in: query, schema: {type: string, format: date}},
        {name: h, in: query, schema: {<<: [{type: integer, default: 1}], default: 2}})") +
                                             "Example: {value: r}");
        QCOMPARE(valuesOf(intent, "a"), u"x|y|w");
        QCOMPARE(valuesOf(intent, "b"), u"p|q|r");
        QCOMPARE(valuesOf(intent, "c"), u"no|007");
        QCOMPARE(valuesOf(intent, "d_e"), u"deep");
        QCOMPARE(valuesOf(intent, "f"), u"102|101");
        QCOMPARE(valuesOf(intent, "g"), u"March 14|next Friday");
        QCOMPARE(valuesOf(intent, "h"), u"2");
    }

    void whatNobodySaysIsUnused() {
        const IntentDesign intent = intentIn(withParameters(R"(
        {name: X-Trace, in: header}, {name: session, in: cookie}, {name: apiKey, in: query, example: abc},
        {name: who, in: query}, {name: page, in: query}, {name: size, in: query}, {name: $top, in: query},
        {name: format, in: query, schema: {enum: [json, xml]}}, {name: old, in: query, deprecated: true},
        {name: colour, in: query})") + "components: {securitySchemes: {a: {type: apiKey, in: query, name: who}}}");
        QCOMPARE(brief(intent), u"(x_trace) (session) (api_key) (who) (page) (size) (top) (format) (old) colour");
        QCOMPARE(valuesOf(intent, "api_key"), u"");
        QCOMPARE(brief(intentIn(withParameters(
                     "{name: size, in: query}, {name: format, in: query, schema: {enum: [paperback, audio]}}"))),
                 u"size format");
    }

    void aHugeOperationStaysWithinADesignsLimits() {
        const ApiDescription api = must(read(
            withBody("{required: [" + repeated("f@, ", 30) + "], properties: {" + repeated("f@: {}, ", 300) + "}}")));
        const IntentDesign& intent = api.intents.front();
        QCOMPARE(intent.parameters.size(), 200);
        QCOMPARE(std::ranges::count_if(intent.parameters, &Parameter::isUsed), IntentDesign::mostParameters);
        QCOMPARE(std::ranges::count_if(intent.parameters, &Parameter::isRequired), 4);
        QCOMPARE(api.notes.size(), 3);
    }

    void referencesCrossFilesAndCycles() {
        QVERIFY(QDir().mkpath(m_sandbox.path("x/v1")) && QDir().mkpath(m_sandbox.path("x/common")));
        m_sandbox.write("x/common/my item.yml", "post: {requestBody: {$ref: 'parts.json#/a~1b/1'}}");
        m_sandbox.write("x/common/parts.json",
                        asJson(R"({'a/b': [0, {'content': {'text/plain': {'schema': {'$ref': '#pet'}}}}],
            'Pet': {'$anchor': 'pet', 'properties': {'owner': {'$ref': '../v1/api.yaml#/Owner'}}}})"));
        const ApiDescription api = must(read(std::string(version) + R"(
paths: {/pets: {$ref: '../common/my%20item.yml'}}
Owner: {properties: {city: {}, pet: {$ref: '../common/parts.json#/Pet'}}})",
                                             "x/v1/api.yaml"));
        QCOMPARE(brief(api.intents.front()), u"owner_city (owner_pet)");
        QCOMPARE(api.notes, QStringList());
    }

    void aReferenceOutOfReachIsLeftOutWithANote() {
        QVERIFY(QDir().mkpath(m_sandbox.path("y/v1/.hidden")));
        for (const char* name : {"far.yaml", "y/v1/notes.txt", "y/v1/.hidden/a.yaml"}) {
            m_sandbox.write(name, "{name: leaked, in: query}");
        }
        QVERIFY(QFile::link(m_sandbox.path("far.yaml"), m_sandbox.path("y/v1/link.yaml")));
        QCOMPARE(mkfifo(qPrintable(m_sandbox.path("y/v1/pipe.yaml")), 0600), 0);
        const std::vector<std::pair<std::string, const char*>> cases{
            {"https://example.invalid/a.yaml", "never fetched"},
            {"//example.invalid/a.yaml", "never fetched"},
            {"../../far.yaml", "above"},
            {m_sandbox.path("far.yaml").toStdString(), "above"},
            {"link.yaml", "above"},
            {".hidden/a.yaml", "hidden"},
            {"notes.txt", "ordinary files"},
            {"pipe.yaml", "ordinary files"},
            {"absent.yaml", "no such file"},
            {"#/absent", "nothing of that name"},
            {"#/paths/~1a/get/parameters/0", "further references"}};
        for (const auto& [reference, cause] : cases) {
            const ApiDescription api =
                must(read(withParameters("{$ref: '" + reference + "'}, {name: kept, in: query}"), "y/v1/api.yaml"));
            QCOMPARE(brief(api.intents.front()), u"kept");
            GLEANER_COMPARE_PART(api.notes.join(u'\n'), "api.yaml:5: ");
            GLEANER_COMPARE_PART(api.notes.join(u'\n'), cause);
        }
    }

    void aBadFileIsRefusedWithItsLine() {
        GLEANER_COMPARE_PART(errorOf(read("")), "api.yaml:1: this is not an OpenAPI");
        GLEANER_COMPARE_PART(errorOf(read("a: 1\nswagger: '1.2'")), "api.yaml:2: the version is “1.2”");
        GLEANER_COMPARE_PART(errorOf(read(version)), "no operations");
        GLEANER_COMPARE_PART(errorOf(read("a: 1\nb: c: d")), "api.yaml:2: broken YAML");
        GLEANER_COMPARE_PART(errorOf(read("{\n\"a\": 1\n\"b\": 2}", "api.json")), "api.json:3: broken JSON");
        GLEANER_COMPARE_PART(errorOf(read("a: 1\nb: \xE9")), "api.yaml:2: the bytes are not UTF-8");
        GLEANER_COMPARE_PART(errorOf(read("a: &a [*a]")), "its own anchor");
        m_sandbox.write("broken.yaml", "a: 1\n\nb: c: d");
        GLEANER_COMPARE_PART(errorOf(read(withBody("{$ref: broken.yaml}"))), "broken.yaml:3: broken YAML");
    }

    void whatMultipliesIsReadOnceOrRefused() {
        const std::string aliases =
            "a0: &a0 {properties: {x: {}}}\n" + repeated("a^: &a^ {allOf: [*a@, *a@, *a@]}\n", 60);
        QCOMPARE(brief(intentIn(aliases + withBody("*a60"))), u"x");
        const std::string wide = "s@: {properties: {" + repeated("p@: {$ref: '#/sNEXT'}, ", 50) + "}}\n";
        const std::string levels = repeated(qPrintable(qt(wide).replace(qt("NEXT"), qt("^"))), 20);
        QVERIFY(intentIn(withBody("{$ref: '#/s0'}") + levels).parameters.size() <= 200);

        GLEANER_COMPARE_PART(errorOf(read(repeated("{\"a\":", 1000), "api.json")), "nested more than 200");
        GLEANER_COMPARE_PART(errorOf(read("a: " + std::string(1000, '['))), "nested more than 200");
        GLEANER_COMPARE_PART(errorOf(read("a: " + std::string(3 << 20, 'x'))), "longer than 2 MiB");
        GLEANER_COMPARE_PART(errorOf(read(withBody("{$ref: '#/s0'}") + repeated("s@: {$ref: '#/s^'}\n", 300))),
                             "more than 200 deep");
        GLEANER_COMPARE_PART(
            errorOf(read("a: &a {" + repeated("k@: 1, ", 2000) + "}\n" + repeated("b@: {<<: *a}\n", 2000))),
            "keys and values");
        GLEANER_COMPARE_PART(errorOf(read(version + ("paths:\n" + repeated("  /a@: {get: {}}\n", 5001)))),
                             "operations");
        GLEANER_COMPARE_PART(
            errorOf(read("a: &a {name: a, in: query}\nb: &b {get: {parameters: [" + repeated("*a, ", 5000) + "]}}\n" +
                         version + "paths:\n" + repeated("  /a@: *b\n", 4000))),
            "written out");
    }

    void aDamagedDescriptionGivesAnErrorOrUsableNames() {
        const std::string sound = withBody("{required: [a], properties: {a: {enum: [1, 2]}, A: {$ref: '#/B'}}}") +
                                  "      parameters: [{name: a, in: path}, {name: '-', in: query}]\n"
                                  "B: &b {oneOf: [{items: {$ref: '#/B'}}, {properties: {c: {type: number}}}]}\n";
        const std::string_view marks = "{}[]:,&*#/'\" \n-a";
        Random random(1);
        int readable = 0;
        for (int round = 0; round < 500; ++round) {
            std::string text = sound;
            text[random.below(text.size())] = marks[random.below(marks.size())];
            const Result<ApiDescription> api = read(text);
            if (!api) {
                GLEANER_COMPARE_PART(errorOf(api), "api.yaml:");
                continue;
            }
            ++readable;
            std::set<std::string> names{""};
            for (const Parameter& parameter : api->intents.front().parameters) {
                QVERIFY2(names.insert(parameter.name).second, text.c_str());
            }
        }
        QVERIFY(readable > 50);
    }

    void readingCanBeCancelled() {
        Progress progress;
        progress.cancel();
        const auto api = readApiDescription(m_sandbox.write("api.yaml", withParameters("")), progress);
        QVERIFY(!api && api.error().kind == Error::Kind::cancelled);
    }

    void publicDescriptionsAreReadWhole() {
        if (!QFile::exists(sharedData("../samples/openapi"))) {
            QSKIP("The public descriptions are not in ../shared/samples.");
        }
        const auto intentsOf = [&](const char* name) {
            return must(readApiDescription(sharedData("../samples/openapi/") + qt(name), m_sandbox.progress)).intents;
        };
        const auto pets = intentsOf("petstore.yaml");
        QCOMPARE(pets.size(), 19);
        QCOMPARE(brief(pets[1]), u"id name! (photo_urls) status category_id category_name tags_id tags_name");
        const auto game = intentsOf("tictactoe.yaml");
        QCOMPARE(game.size(), 3);
        QCOMPARE(brief(game[2]), u"row! column! (progress_url) mark!");
        std::size_t parameters = 0;
        for (const IntentDesign& intent : intentsOf("nyt-books.json")) {
            parameters += intent.parameters.size();
        }
        QCOMPARE(parameters, 39);
    }
};

QTEST_GUILESS_MAIN(ApiDescriptionTest)
#include "api_description_test.moc"
