#include "core/report/confusion_panel.h"
#include "tests/support/sandbox.h"
#include "ui/charts/html_report.h"
#include "ui/charts/pictures.h"
#include "ui/charts/scale.h"

#include <QImage>
#include <QXmlStreamReader>

using namespace gleaner;
using namespace gleaner::test;
using namespace gleaner::ui;

namespace {

constexpr const char* hostile = "=1+1 <script>&\x01\"</svg>";

Panel lineOf(std::vector<Point> points, const QString& name = qt("Model")) {
    return {.id = "line",
            .title = name,
            .sentence = name,
            .picture = Plot{.x = {.title = qt("Size")},
                            .y = {.title = qt("Rate"), .unit = Axis::Unit::share},
                            .series = {{.name = name, .points = std::move(points)}}}};
}

Spots spotsOf(const Panel& panel, int width = 600) {
    QImage image(width, qCeil(heightFor(panel.picture, width, QFont())), QImage::Format_RGB32);
    QPainter painter(&image);
    const Spots spots = paintChart(panel.picture, painter, image.rect(), paletteFor(Shade::light));
    const bool areInside =
        std::ranges::all_of(spots, [&](const Spot& spot) { return QRectF(image.rect()).contains(spot.box.center()); });
    return areInside ? spots : Spots();
}

QStringList ticksOf(const Axis& axis, const std::vector<double>& values) {
    QStringList texts;
    const Scale scale(axis, values, 5, Scale::Ends::atTicks);
    std::ranges::transform(scale.ticks(), std::back_inserter(texts), &Scale::Tick::text);
    return texts;
}

/// Each intent is right ten times, and taken for the next as often as its number modulo 7.
std::shared_ptr<const Measured> withIntents(IntentId count) {
    Results results;
    for (IntentId intent = 1; intent <= count; ++intent) {
        results.schema.domains[1 + (intent % 10)] = {.name = "domain" + std::to_string(intent % 10)};
        results.schema.intents[intent] = {.name = "intent" + std::to_string(intent), .domain = 1 + (intent % 10)};
    }
    const auto labelOf = [&](IntentId intent) { return Label{results.schema.intents.at(intent).domain, intent}; };
    for (IntentId intent = 1; intent <= count; ++intent) {
        for (int row = 0; row < 10 + (intent % 7); ++row) {
            results.rows.push_back(
                {.text = "text", .truth = labelOf(intent), .guess = labelOf(row < 10 ? intent : (intent % count) + 1)});
        }
    }
    return std::make_shared<const Measured>(std::move(results));
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void ticksAreRoundAndCoverTheData() {
        QCOMPARE(ticksOf({.unit = Axis::Unit::share}, {0.113, 0.19}).join(u' '), qt("10% 12% 14% 16% 18% 20%"));
        QCOMPARE(ticksOf({.least = 0}, {1.01}).join(u' '), qt("0 0.5 1"));
        QCOMPARE(ticksOf({.unit = Axis::Unit::count}, {0, 2}).join(u' '), qt("0 1 2"));
        QCOMPARE(ticksOf({.isLogarithmic = true}, {0, 1, 5000}).join(u' '), qt("1 10 100 1,000"));
    }

    void noDataLittleAndMuchAllDraw() {
        QCOMPARE(spotsOf(lineOf({})).size(), 0);
        QCOMPARE(spotsOf(lineOf({{0, 0}})).size(), 1);
        std::vector<Point> many;
        many.reserve(2000);
        for (int point = 0; point < 2000; ++point) {
            many.push_back({point * 1e6, -0.5, Interval{-1, 0.25}});
        }
        const Spots spots = spotsOf(lineOf(many));
        QCOMPARE(spots.size(), 2000);
        QCOMPARE(spotAt(spots, spots[1].box.center())->text,
                 qt("Model\nSize: 1,000,000\nRate: -50.0% (-100.0% to 25.0%)"));
        QVERIFY(spotAt(spots, {0, 0}) == nullptr);
    }

    void aMatrixOf150IntentsStaysReadableAndEveryRowIsInACell() {
        const auto model = withIntents(150);
        for (const ConfusionScope scope : {ConfusionScope(),
                                           {ConfusionScope::byDomain},
                                           {ConfusionScope::oneDomain, 3},
                                           {ConfusionScope::everyIntent}}) {
            const Panel panel = confusionPanel(model, scope);
            const auto& matrix = std::get<Matrix>(panel.picture);
            QVERIFY(matrix.names.size() <= 20 || scope.kind == ConfusionScope::everyIntent);
            QCOMPARE(spotsOf(panel, 1100).size(), matrix.cells.size());
            std::int64_t rows = 0;
            for (const Matrix::Cell& cell : matrix.cells) {
                rows += cell.count;
                if (cell.row != cell.column) {
                    QCOMPARE(std::ssize(panel.open(cell.row, cell.column).utterances), cell.count);
                }
            }
            QCOMPARE(rows, std::ssize(model->results.rows));
        }
    }

    void aChartIsSavedInThreeWaysAndBothThemes() {
        const Sandbox sandbox;
        const Panel panel = lineOf({{1, -0.25}, {2, 0.5, Interval{0.4, 0.6}}}, qt(hostile));
        must(exportPanel(panel, sandbox.path("a.PNG"), paletteFor(Shade::dark)));
        QCOMPARE(QImage(sandbox.path("a.PNG")).pixelColor(0, 0), paletteFor(Shade::dark).color(QPalette::Base));

        must(exportPanel(panel, sandbox.path("a.csv"), {}));
        QVERIFY(bytesOf(sandbox.path("a.csv")).startsWith("Series,Size,Rate,Low,High\n\"'=1+1"));
        QVERIFY(bytesOf(sandbox.path("a.csv")).contains(",1,-0.25,,\n") &&
                bytesOf(sandbox.path("a.csv")).endsWith(",2,0.5,0.4,0.6\n"));

        must(exportPanel(panel, sandbox.path("a.svg"), paletteFor(Shade::light)));
        QXmlStreamReader xml(bytesOf(sandbox.path("a.svg")));
        QString words;
        while (!xml.atEnd()) {
            xml.readNext();
            QVERIFY(xml.name() != u"script");
            words += xml.text();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(words.contains(qt("<script>")) && words.contains(qt("Rate: 50.0%")));
        GLEANER_COMPARE_PART(errorOf(exportPanel(panel, sandbox.project().path(), {})), "saved as .png");
    }

    void aReportIsOneFileInWhichUsersTextStaysText() {
        const Sandbox sandbox;
        const QString name = qt(hostile);
        const Report report{.title = name,
                            .sections = {{.title = name,
                                          .note = name,
                                          .panels = {lineOf({{1, 1}}, name),
                                                     {.picture = TextTable{{name}, {name}}, .isHeadline = true}}}}};
        must(writeHtml(report, sandbox.path("r.html")));
        const QByteArray html = bytesOf(sandbox.path("r.html"));
        QVERIFY(!html.contains("<script") && !html.contains("src=") && !html.contains("href="));
        QVERIFY(html.count("</svg>") == 1 && html.contains("@media print"));
        GLEANER_COMPARE_PART(errorOf(writeHtml(report, sandbox.project().path())), "ends in .html");
    }
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
