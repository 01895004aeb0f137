#pragma once

#include "core/evaluate/estimate.h"

#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

/// Charts as plain values. `ui/charts` draws them.
namespace gleaner {

struct Axis {
    /// A share is between 0 and 1, and shown in percent.
    enum class Unit : std::uint8_t { number, count, share };

    QString title{};
    Unit unit = Unit::number;
    bool isLogarithmic = false;
    QStringList categories{}; ///< If there are any, a value is the index of one.
    // The data widen these.
    std::optional<double> least{};
    std::optional<double> most{};
};

struct Point {
    double x = 0;
    double y = 0;
    std::optional<Interval> interval{}; ///< Of `y`.
};

/// Colours with a meaning. From `firstOther` on, they only tell series apart.
enum Tone : std::uint8_t { accentTone, faultTone, quietTone, paleTone, firstOther };

/// The accent first, and then colours that differ from it and from each other.
constexpr Tone toneNumber(std::size_t index) {
    return index == 0 ? accentTone : static_cast<Tone>(firstOther + ((index - 1) % 100));
}

struct Series {
    enum class Shape : std::uint8_t {
        line,   ///< Its intervals make a band.
        dashes, ///< The same, for a reference or a forecast.
        dots,   ///< Its intervals are whiskers.
        bars,   ///< On those of the series before it, along an axis of categories.
    };

    QString name{};
    Shape shape = Shape::line;
    Tone tone = accentTone;
    std::vector<Point> points{};
};

struct Plot {
    /// A shaded part of the x axis.
    struct Stretch {
        QString name;
        Interval range;
    };

    Axis x{};
    Axis y{};
    std::vector<Series> series{};
    std::vector<Stretch> stretches{};
    bool isSideways = false; ///< The x axis runs down the left side, where long categories fit.
};

/// Counts of what was there against what was said.
struct Matrix {
    struct Cell {
        int row = 0;
        int column = 0;
        std::int64_t count = 0;
        bool isRight = false;
    };

    QString rowTitle{};
    QString columnTitle{};
    QStringList names{};       ///< Of the rows, and of the columns.
    std::vector<Cell> cells{}; ///< Without the empty ones. One place may have a right and a wrong one.
};

} // namespace gleaner
