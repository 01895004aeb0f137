#include "core/agree/statistics.h"
#include "core/model/random.h"

#include <QTest>

#include <array>

using namespace gleaner;

namespace {

/// A row for each observer and a character for each unit; a dot is a missing value.
Coincidences observed(std::initializer_list<std::string_view> rows) {
    Coincidences coincidences;
    for (std::size_t unit = 0; unit < rows.begin()->size(); ++unit) {
        std::vector<std::uint32_t> values;
        for (const std::string_view row : rows) {
            if (row[unit] != '.') {
                values.push_back(static_cast<unsigned char>(row[unit]));
            }
        }
        coincidences.addUnit(values);
    }
    return coincidences;
}

PairTable crossed(const std::vector<std::vector<int>>& counts) {
    PairTable table;
    for (std::uint32_t first = 0; first < counts.size(); ++first) {
        for (std::uint32_t second = 0; second < counts.size(); ++second) {
            for (int unit = 0; unit < counts[first][second]; ++unit) {
                table.add(first, second);
            }
        }
    }
    return table;
}

QString printed(std::optional<double> value, int decimals = 3) {
    return value ? QString::number(*value, 'f', decimals) : QStringLiteral("none");
}

QString printed(Proportion proportion) {
    return printed(proportion.interval().first, 4) + u' ' + printed(proportion.interval().second, 4);
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability", examples A, B and C.
    void alphaMatchesKrippendorffsExamples() {
        QCOMPARE(printed(observed({"0100000010", "1110010000"}).alpha()), u"0.095");
        QCOMPARE(printed(observed({"aabbdcccedda", "babbbccceddd"}).alpha()), u"0.692");
        const Coincidences withGaps = observed({"123321412...", "1233224125.3", ".3332342251.", "12332441251."});
        QCOMPARE(printed(withGaps.alpha()), u"0.743");
        QCOMPARE(withGaps.units(), 11);
    }

    // Cohen (1960), "A Coefficient of Agreement for Nominal Scales", table 2; and Viera and Garrett (2005),
    // "Understanding Interobserver Agreement: The Kappa Statistic", table 1.
    void kappaMatchesPublishedExamples() {
        const PairTable cohen = crossed({{88, 14, 18}, {10, 40, 10}, {2, 6, 12}});
        QCOMPARE(printed(cohen.kappa()), u"0.492");
        QCOMPARE(printed(cohen.agreement()), u"0.700");
        QCOMPARE(cohen.units(), 200);
        QCOMPARE(printed(crossed({{15, 5}, {10, 70}}).kappa(), 2), u"0.57");
    }

    // Newcombe (1998), "Two-Sided Confidence Intervals for the Single Proportion", the score method's examples.
    void intervalsMatchNewcombesExamples() {
        QCOMPARE(printed({81, 263}), u"0.2553 0.3662");
        QCOMPARE(printed({15, 148}), u"0.0624 0.1605");
        QCOMPARE(printed({0, 20}), u"0.0000 0.1611");
        QCOMPARE(printed({1, 29}), u"0.0061 0.1718");
        QCOMPARE(printed({20, 20}), u"0.8389 1.0000");
    }

    void oneValuesFigureIsThatOfTheRecodedData() {
        Random random(1);
        std::array<Coincidences, 2> alphas;
        std::array<PairTable, 2> kappas;
        for (int unit = 0; unit < 300; ++unit) {
            std::vector<std::uint32_t> values(2 + random.below(4), random.below(5));
            values[random.below(values.size())] = random.below(5);
            for (std::size_t pass = 0; pass < 2; ++pass) {
                alphas[pass].addUnit(values);
                kappas[pass].add(values[0], values[1]);
                std::ranges::transform(values, values.begin(), [](std::uint32_t value) { return value == 3; });
            }
        }
        QCOMPARE(printed(alphas[0].alphaOf(3), 9), printed(alphas[1].alpha(), 9));
        QCOMPARE(printed(kappas[0].kappaOf(3), 9), printed(kappas[1].kappa(), 9));
    }

    void undefinedFiguresAreAbsent() {
        QVERIFY(!Coincidences().alpha() && !PairTable().kappa() && !PairTable().agreement());
        QVERIFY(!observed({"aab", "aa."}).alpha());
        QVERIFY(!observed({"aa", "aa"}).alphaOf('a'));
        QVERIFY(!observed({"ab", "ab"}).alphaOf('c'));
        QVERIFY(!crossed({{7}}).kappa() && !crossed({{7}}).kappaOf(0));
        QVERIFY(!crossed({{1, 2}, {3, 4}}).kappaOf(2));
        QVERIFY(!Proportion().share());
        QCOMPARE(printed(Proportion()), u"0.0000 1.0000");
    }
};

QTEST_GUILESS_MAIN(StatisticsTest)
#include "statistics_test.moc"
