#include "ui/charts/scale.h"

#include "core/task/tr.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace gleaner::ui {
namespace {

QString spelt(double value) {
    return QLocale().toString(QString::number(value + 0.0, 'g', 10).toDouble(), 'f', QLocale::FloatingPointShortest);
}

/// 1, 2 or 5 times a power of ten.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * 0.999) {
            return factor * power;
        }
    }
    return 10 * power;
}

} // namespace

Scale::Scale(const Axis& axis, std::span<const double> values, int ticks, Ends ends)
    : m_isLogarithmic(axis.isLogarithmic) {
    if (!axis.categories.isEmpty()) {
        for (const QString& category : axis.categories) {
            m_ticks.push_back({static_cast<double>(m_ticks.size()), category});
        }
        m_least = -0.5;
        m_most = static_cast<double>(m_ticks.size()) - 0.5;
        return;
    }
    std::vector<double> all(values.begin(), values.end());
    for (const std::optional<double>& end : {axis.least, axis.most}) {
        if (end) {
            all.push_back(*end);
        }
    }
    std::erase_if(all, [&](double value) { return !std::isfinite(value) || (m_isLogarithmic && value <= 0); });
    m_least = all.empty() ? 1 : std::ranges::min(all);
    m_most = all.empty() ? 1 : std::ranges::max(all);
    m_isLogarithmic ? fitLogarithmic(ends) : fitLinear(axis, ticks, ends);
}

double Scale::shareOf(double value) const {
    if (m_isLogarithmic) {
        return std::log(std::max(value, m_least) / m_least) / std::log(m_most / m_least);
    }
    return (value - m_least) / (m_most - m_least);
}

void Scale::fitLinear(const Axis& axis, int ticks, Ends ends) {
    const bool isShare = axis.unit == Axis::Unit::share;
    if (m_most - m_least < 1e-12) {
        const double room = std::max(isShare ? 0.01 : 1.0, std::abs(m_most) / 10);
        m_least == 0 ? m_most += room : m_least -= room;
    }
    const double step =
        std::max(axis.unit == Axis::Unit::count ? 1.0 : 0.0, roundStep((m_most - m_least) / std::max(2, ticks)));
    if (ends == Ends::atTicks) { // A value that is a hair past a tick does not call for another.
        m_least = std::min(m_least, step * std::floor((m_least / step) + 0.06));
        m_most = std::max(m_most, step * std::ceil((m_most / step) - 0.06));
    }
    for (auto tick = std::llround(std::ceil((m_least / step) - 1e-6));
         static_cast<double>(tick) <= (m_most / step) + 1e-6; ++tick) {
        const double value = static_cast<double>(tick) * step;
        m_ticks.push_back({value, isShare ? Tr::tr("%1%").arg(spelt(100 * value)) : spelt(value)});
    }
}

void Scale::fitLogarithmic(Ends ends) {
    // A bar of the least value must still show.
    m_least /= ends == Ends::atTicks ? 1.5 : 1.15;
    m_most *= ends == Ends::atTicks ? 1.5 : 1.15;
    const bool isShort = m_most / m_least < 300;
    for (auto power = static_cast<int>(std::floor(std::log10(m_least))); power <= std::log10(m_most); ++power) {
        for (const int factor : {1, 2, 5}) {
            const double value = factor * std::pow(10, power);
            if ((factor == 1 || isShort) && value >= m_least && value <= m_most) {
                m_ticks.push_back({value, spelt(value)});
            }
        }
    }
}

} // namespace gleaner::ui
