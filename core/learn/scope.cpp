#include "core/learn/scope.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gleaner {
namespace {

constexpr double least = 1e-6;

template <class Function = std::identity>
double meanOf(const std::vector<double>& values, const Function& function = {}) {
    return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(), function) /
           static_cast<double>(values.size());
}

double varianceOfMean(const std::vector<double>& values) {
    const double mean = meanOf(values);
    return meanOf(values, [&](double value) { return (value - mean) * (value - mean); }) /
           static_cast<double>(values.size());
}

} // namespace

Scope::Scope(Claims claims, std::size_t classes) {
    // Between two classes, a weak claim may as well mean that both fit.
    if (claims.heldOut.empty() || classes < 3) {
        return;
    }
    const auto middle = claims.heldOut.begin() + (std::ssize(claims.heldOut) / 2);
    std::ranges::nth_element(claims.heldOut, middle);
    m_typicalClaim = std::max(*middle, least);
    m_strangeClaim = m_typicalClaim * (1 - (2 / static_cast<double>(classes))) / 6;
    m_odds = claims.unlabelled.empty() ? 0 : oddsFrom(claims);
}

// The pool's claims are modelled as the held-out ones, each weighted by 1 + odds × weakness. This matches their mean.
double Scope::oddsFrom(const Claims& claims) const {
    const double noise = std::sqrt(varianceOfMean(claims.heldOut) + varianceOfMean(claims.unlabelled));
    const double ofPool = meanOf(claims.unlabelled) + (2 * noise);
    const double shortfall = meanOf(claims.heldOut) - ofPool;
    if (shortfall <= 0) {
        return 0;
    }
    const double pull = meanOf(claims.heldOut, [&](double claim) { return (ofPool - claim) * weakness(claim); });
    // No more than half of the pool is put down to it, since labels may also just be unlike the traffic.
    const double most = 1 / meanOf(claims.heldOut, [&](double claim) { return weakness(claim); });
    return shortfall < most * pull ? shortfall / pull : most;
}

double Scope::weakness(double claim) const {
    return std::exp(-6 * std::clamp(claim / m_typicalClaim, 0.0, 10.0));
}

double Scope::chanceOfKnown(double claim) const {
    return 1 / (1 + std::pow(m_strangeClaim / std::max(claim, least), 4) + (m_odds * weakness(claim)));
}

} // namespace gleaner
