#include "core/agree/statistics.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gleaner {
namespace {

double product(std::int64_t first, std::int64_t second) {
    return static_cast<double>(first) * static_cast<double>(second);
}

/// Alpha and kappa are both 1 − (disagreement observed) / (disagreement expected by chance).
std::optional<double> beyondChance(double observed, double expected) {
    return expected > 0 ? std::optional(1 - (observed / expected)) : std::nullopt;
}

} // namespace

// A unit of m values, of which m_c are c, adds m_c (m − m_c) / (m − 1) to d_c, the coincidences of c with other values.
void Coincidences::addUnit(std::span<const std::uint32_t> values) {
    const std::int64_t size = std::ssize(values);
    if (size < 2) {
        return;
    }
    std::vector<std::uint32_t> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    for (auto run = sorted.begin(); run != sorted.end();) {
        const std::int64_t alike = std::upper_bound(run, sorted.end(), *run) - run;
        Margin& margin = m_margins[*run];
        margin.total += alike;
        margin.offDiagonal += product(alike, size - alike) / static_cast<double>(size - 1);
        run += alike;
    }
    m_values += size;
    ++m_units;
}

// α = 1 − (n − 1) Σ d_c / Σ n_c (n − n_c)
std::optional<double> Coincidences::alpha() const {
    double observed = 0;
    double expected = 0;
    for (const auto& [value, margin] : m_margins) {
        observed += margin.offDiagonal;
        expected += product(margin.total, m_values - margin.total);
    }
    return beyondChance(static_cast<double>(m_values - 1) * observed, expected);
}

// α_c = 1 − (n − 1) d_c / (n_c (n − n_c))
std::optional<double> Coincidences::alphaOf(std::uint32_t value) const {
    const auto found = m_margins.find(value);
    const Margin margin = found == m_margins.end() ? Margin{} : found->second;
    return beyondChance(static_cast<double>(m_values - 1) * margin.offDiagonal,
                        product(margin.total, m_values - margin.total));
}

void PairTable::add(std::uint32_t first, std::uint32_t second) {
    ++m_margins[first].first;
    ++m_margins[second].second;
    if (first == second) {
        ++m_margins[first].both;
        ++m_agreed;
    }
    ++m_units;
}

// κ = 1 − n (n − agreed) / Σ a_c (n − b_c), where the raters chose c a_c and b_c times.
std::optional<double> PairTable::kappa() const {
    double expected = 0;
    for (const auto& [value, margin] : m_margins) {
        expected += product(margin.first, m_units - margin.second);
    }
    return beyondChance(product(m_units, m_units - m_agreed), expected);
}

// κ_c = 1 − n (a_c + b_c − 2 both_c) / (a_c (n − b_c) + b_c (n − a_c))
std::optional<double> PairTable::kappaOf(std::uint32_t value) const {
    const auto found = m_margins.find(value);
    const auto [first, second, both] = found == m_margins.end() ? Margin{} : found->second;
    return beyondChance(product(m_units, first + second - (2 * both)),
                        product(first, m_units - second) + product(second, m_units - first));
}

std::optional<double> PairTable::agreement() const {
    return Proportion{.hits = m_agreed, .total = m_units}.share();
}

std::optional<double> Proportion::share() const {
    return total > 0 ? std::optional(static_cast<double>(hits) / static_cast<double>(total)) : std::nullopt;
}

// (2r + z² ± z √(z² + 4r (n − r) / n)) / (2 (n + z²)), for r hits of n.
std::pair<double, double> Proportion::interval() const {
    if (total <= 0) {
        return {0, 1};
    }
    constexpr double z = 1.959963984540054;
    const auto trials = static_cast<double>(total);
    const double centre = (2 * static_cast<double>(hits)) + (z * z);
    const double reach = z * std::sqrt((z * z) + (4 * product(hits, total - hits) / trials));
    const double scale = 2 * (trials + (z * z));
    return {hits == 0 ? 0 : (centre - reach) / scale, hits == total ? 1 : (centre + reach) / scale};
}

} // namespace gleaner
