#pragma once

namespace gleaner {

struct Interval {
    double low = 0;
    double high = 0;

    [[nodiscard]] bool contains(double value) const { return low <= value && value <= high; }
};

/// With its 95% interval, unless something else is said.
struct Estimate {
    double value = 0;
    Interval interval{};
};

/// Standard errors on either side of an estimate that make that interval.
constexpr double errorsFor95 = 1.959964;

} // namespace gleaner
