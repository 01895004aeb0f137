#pragma once

#include "core/report/chart.h"

#include <span>

namespace gleaner::ui {

/// Maps an axis's values to the range from 0 to 1, and chooses its ticks.
class Scale {
public:
    struct Tick {
        double value;
        QString text;
    };
    enum class Ends : std::uint8_t { atData, atTicks };

    /// It aims at so many ticks.
    Scale(const Axis& axis, std::span<const double> values, int ticks, Ends ends);

    /// A value below a logarithmic axis is at its start.
    [[nodiscard]] double shareOf(double value) const;
    [[nodiscard]] const std::vector<Tick>& ticks() const { return m_ticks; }

private:
    void fitLinear(const Axis& axis, int ticks, Ends ends);
    void fitLogarithmic(Ends ends);

    bool m_isLogarithmic;
    double m_least = 0;
    double m_most = 1;
    std::vector<Tick> m_ticks;
};

} // namespace gleaner::ui
